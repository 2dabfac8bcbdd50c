// Reading one account, however many orders it has.
import assert from 'node:assert/strict';
import { CONSOLE_PAGE_SIZE, ordersShown } from '../clients.mjs';
import { perSecond } from '../statistics.mjs';
import { many } from './stopwatch.mjs';

const READS = 50;

export async function timeAccount({ client, paddle: { billing }, time, deliver }, orders) {
  const items = [billing.prices.oneTime];
  const { customerId: account } = billing.buy({ items });
  await perSecond(orders, 64, () =>
    deliver(billing.buy({ items, customerId: account }), 'transaction.completed'),
  );

  const reads = many(READS, () => account);
  const timeRead = (name, read, check) => time(`${name}, account with ${orders}`, reads, read, check);
  const firstPage = Math.min(orders, CONSOLE_PAGE_SIZE);
  await timeRead('entitlements', client.entitlements, ([{ quantity }]) => assert.equal(quantity, orders));
  await timeRead(
    `newest ${CONSOLE_PAGE_SIZE} orders`,
    () => client.listOrders({ account, limit: CONSOLE_PAGE_SIZE, newestFirst: true }),
    ({ data }) => assert.equal(data.filter(({ status }) => status === 'paid').length, firstPage),
  );
  await timeRead('search', client.search, ([first]) => assert.deepEqual(first, { kind: 'account', account }));
  if (!client.consolePage) return;
  await timeRead(
    'console page',
    () => client.consolePage(`/account?id=${account}`),
    (html) => assert.equal(ordersShown(html), firstPage),
  );
}
