// Changing who has what, for a buyer with that many purchases from before their sign-up.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { perSecond } from '../statistics.mjs';

const FEW_BUYERS = 20;

async function newBuyer({ paddle: { billing }, deliver }, orders) {
  const name = `person-${randomUUID()}`;
  const email = `${name}@example.com`;
  const buy = () => billing.buy({ items: [billing.prices.oneTime], email });
  const first = buy();
  await deliver(first, 'customer.created');
  await perSecond(orders, 64, (index) => deliver(index === 0 ? first : buy(), 'transaction.completed'));
  return { name, email, team: `team of ${name}`, transactionId: first.transactionId };
}

export async function timePeople(watch, orders) {
  const { client, time, orderOf } = watch;
  const buyers = [];
  while (buyers.length < (orders === 1 ? FEW_BUYERS : 1)) buyers.push(await newBuyer(watch, orders));
  for (const buyer of buyers) buyer.orderId = (await orderOf(buyer.transactionId)).id;
  const timeEach = (name, work, check) => time(`${name}, buyer with ${orders}`, buyers, work, check);
  const expectHeld = async (account, quantity) =>
    assert.equal((await client.entitlements(account)).find(({ active }) => active)?.quantity ?? 0, quantity);

  await timeEach(
    'claim',
    ({ name, email }) => client.claimSales(name, { email }),
    (_, { name }) => expectHeld(name, orders),
  );
  await timeEach(
    'search by email',
    ({ email }) => client.search(email),
    (found, { name }) => assert(found.some(({ account }) => account === name)),
  );
  await timeEach(
    'merge',
    ({ name, team }) => client.mergeAccount(team, { from: name }),
    (_, { team }) => expectHeld(team, orders),
  );
  await timeEach(
    'revoke an order',
    ({ orderId }) => client.revokeOrder(orderId, {}),
    (_, { team }) => expectHeld(team, orders - 1),
  );
  await timeEach(
    'erase',
    ({ team }) => client.eraseAccount(team),
    (erased) => assert.equal(erased.orders, orders),
  );
}
