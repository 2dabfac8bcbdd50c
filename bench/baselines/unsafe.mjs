// One upsert for each event: no lock, no record of the event, and the last writer wins.
import { tables as carefulTables } from './careful.mjs';

export const tables = carefulTables.slice(0, 1);

export async function handle(pool, { data: { id, customData, details } }) {
  await pool.execute(
    `INSERT INTO orders VALUES (?, 'paid', ?, ?, ?) ON DUPLICATE KEY UPDATE status = 'paid',
      transaction_id = VALUES(transaction_id), total = VALUES(total), tax = VALUES(tax)`,
    [customData.paddlock_attempt, id, details.totals.total, details.totals.tax],
  );
}
