import { SECOND_MS } from '@paddlock/domain/ports';
import type { Customer } from './flows.ts';

export type Heard = Map<string, string[]>;

/** All that can be read about one account, with ids numbered and times counted from the start of its run. */
export async function booksOf({ shop: { paddlock }, account }: Customer, heard: Heard, startMs: number) {
  const orders = (await paddlock.listOrders({ account })).data;
  const subscriptions = (await paddlock.listSubscriptions({ account })).data;
  const subjects = [
    ...orders.map(({ id }) => ({ orderId: id })),
    ...subscriptions.map(({ id }) => ({ subscriptionId: id })),
  ];
  const notices = await Promise.all(
    subjects.map(async (subject) => (await paddlock.listNotices(subject)).data),
  );
  const cases = await Promise.all(
    orders.map(async ({ id }) => (await paddlock.listCases({ orderId: id })).data),
  );
  const events = await Promise.all(
    subjects.map(async (subject) => (await paddlock.listEvents(subject)).data),
  );
  const books = {
    orders,
    subscriptions,
    entitlements: await paddlock.entitlements(account),
    cases: cases.flat().map(({ kind, status }) => ({ kind, status })),
    events: events.flat().map(({ type, status }) => ({ type, status })),
    notices: notices.flat().map(({ id, type, status }) => ({
      type,
      status,
      heardBy: [...new Set(heard.get(id))],
    })),
  };
  const numbers = new Map<string, number>();
  return JSON.parse(JSON.stringify(books), (key, value) => {
    if (typeof value !== 'string') return value;
    if (/^\d{4}-\d\d-\d\dT/.test(value)) return Math.floor((Date.parse(value) - startMs) / SECOND_MS);
    if (!/^(id|invoiceNumber)$|Id$/.test(key))
      return value.replace(account, 'ACCOUNT').replace(/ref_\w+/, 'REFUND');
    if (!numbers.has(value)) numbers.set(value, numbers.size);
    return numbers.get(value);
  });
}
