// A fast handler that books wrongly has measured nothing.
const databaseOf = (url) => new URL(url).pathname.slice(1);

const COUNTS = {
  careful: (database) => [
    `${database}.orders WHERE status = 'paid' AND invoice_number IS NOT NULL`,
    `${database}.outbox`,
  ],
  unsafe: (database) => [`${database}.orders WHERE status = 'paid'`],
  'parse-only': () => [],
  paddlock: (database) => [
    `${database}.paddlock_orders WHERE document LIKE '%"status":"paid"%'`,
    `${database}.paddlock_notices`,
    `${database}.paddlock_events WHERE status = 'applied' AND document LIKE '%transaction.completed%'`,
  ],
};

/** Each of the handler's counts must equal the number of sales, and Paddlock must pass its own audit. */
export async function checkBooks(rig, kind, databaseUrl, sales) {
  for (const rows of COUNTS[kind](databaseOf(databaseUrl))) {
    const [[{ count }]] = await rig.admin.query(`SELECT COUNT(*) AS count FROM ${rows}`);
    if (count !== sales) throw new Error(`Expected ${sales} rows in ${rows}, and found ${count}`);
  }
  if (kind === 'paddlock') await rig.command(['audit'], databaseUrl);
}
