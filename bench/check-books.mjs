// A fast handler that books wrongly has measured nothing.
import assert from 'node:assert/strict';
import { queryAt } from '../test/support/sql.mjs';
import { auditBooks, auditPaidOrders, countStatuses } from './audit-books.mjs';
import { shopTotals } from './load/shop.mjs';

async function checkRows(databaseUrl, counts) {
  for (const [rows, expected] of Object.entries(counts)) {
    const [{ count }] = await queryAt(databaseUrl, `SELECT COUNT(*) AS count FROM ${rows}`);
    assert.equal(count, expected, rows);
  }
}

/** The handler must have booked each of the sales once. */
export async function checkSales(rig, kind, databaseUrl, sales) {
  if (kind === 'paddlock')
    return auditPaidOrders(rig, databaseUrl, { orders: sales, events: 2 * sales, cases: 0 });
  const paid = { "orders WHERE status = 'paid'": sales };
  const careful = { ...paid, "events WHERE status = 'done'": 2 * sales, markers: sales, outbox: sales };
  return checkRows(databaseUrl, { careful, unsafe: paid, 'parse-only': {} }[kind]);
}

export async function checkShop(rig, kind, databaseUrl, count) {
  const { orders, subscriptions, refunds } = shopTotals(count);
  if (kind === 'paddlock') {
    await auditBooks(rig, databaseUrl, { orders, subscriptions, cases: 0 });
    assert.deepEqual(await countStatuses(databaseUrl), { paid: orders - refunds, refunded: refunds });
    return;
  }
  await checkRows(databaseUrl, {
    "orders WHERE status = 'paid'": orders - refunds,
    "orders WHERE status = 'refunded'": refunds,
    subscriptions,
    "events WHERE status <> 'done'": 0,
  });
}
