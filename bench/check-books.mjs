// A fast handler that books wrongly has measured nothing.
import assert from 'node:assert/strict';
import { queryAt } from '../test/support/sql.mjs';
import { auditPaidOrders } from './audit-books.mjs';

/** How many of these rows each sale must leave. */
const BASELINE_ROWS = {
  careful: {
    "orders WHERE status = 'paid' AND invoice_number IS NOT NULL": 1,
    "events WHERE status = 'done'": 2,
    markers: 2,
    outbox: 1,
  },
  unsafe: { "orders WHERE status = 'paid'": 1 },
  'parse-only': {},
};

/** The handler must have booked each of the sales once. */
export async function checkBooks(rig, kind, databaseUrl, sales) {
  if (kind === 'paddlock') {
    await auditPaidOrders(rig, databaseUrl, { orders: sales, notices: sales, events: 2 * sales });
    return;
  }
  for (const [rows, perSale] of Object.entries(BASELINE_ROWS[kind])) {
    const [{ count }] = await queryAt(databaseUrl, `SELECT COUNT(*) AS count FROM ${rows}`);
    assert.equal(count, perSale * sales, rows);
  }
}
