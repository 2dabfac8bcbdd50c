import type { Paddlock } from '@paddlock/domain';

const ALL = { limit: 1000 };

/** Everything that a host can read back, as one list. */
export async function readBooks(paddlock: Paddlock): Promise<object[]> {
  const orders = (await paddlock.listOrders(ALL)).data;
  const accounts = [...new Set(orders.map(({ account }) => account))];
  return [
    ...orders,
    ...(await paddlock.listSubscriptions(ALL)).data,
    ...(await paddlock.listCases(ALL)).data,
    ...(await paddlock.listEvents(ALL)).data,
    ...(await paddlock.listNotices(ALL)).data,
    ...(await Promise.all(accounts.map((account) => paddlock.entitlements(account)))),
  ];
}

/** What a host can also read from format 2 on. */
export async function readAccounts(paddlock: Paddlock): Promise<object[]> {
  const accounts = [...new Set((await paddlock.listOrders(ALL)).data.map(({ account }) => account))];
  return Promise.all(accounts.flatMap((account) => [paddlock.getAccount(account), paddlock.access(account)]));
}
