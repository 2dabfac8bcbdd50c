// A fast handler that books wrongly has measured nothing.
import assert from 'node:assert/strict';
import { auditPaidOrders } from './audit-books.mjs';

const BASELINE_ROWS = {
  careful: ["orders WHERE status = 'paid' AND invoice_number IS NOT NULL", 'outbox'],
  unsafe: ["orders WHERE status = 'paid'"],
  'parse-only': [],
};

/** The handler must have booked each of the sales once. */
export async function checkBooks(rig, kind, databaseUrl, sales) {
  if (kind === 'paddlock') {
    await auditPaidOrders(rig, databaseUrl, { orders: sales, notices: sales, events: 2 * sales });
    return;
  }
  const database = new URL(databaseUrl).pathname.slice(1);
  for (const rows of BASELINE_ROWS[kind]) {
    const [[{ count }]] = await rig.admin.query(`SELECT COUNT(*) AS count FROM ${database}.${rows}`);
    assert.equal(count, sales, rows);
  }
}
