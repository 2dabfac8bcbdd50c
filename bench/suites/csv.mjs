// `paddlock import --csv` on a large file: into an empty database, and then again.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { auditBooks } from '../audit-books.mjs';
import { figure, table, target } from '../report.mjs';
import { MEMORY_LIMIT_MB } from '../rig.mjs';

const ROWS_PER_WRITE = 1000;

/** Every fourth row is a subscription, and each has an account and an email of its own. */
function* fileOf(rows) {
  yield 'account,provider,product_id,transaction_id,subscription_id,paid_through,email,quantity,currency,total,paid_at\n';
  for (let first = 0; first < rows; first += ROWS_PER_WRITE) {
    let text = '';
    for (let row = first; row < Math.min(rows, first + ROWS_PER_WRITE); row++) {
      const paidAt = new Date(Date.UTC(2018, 0, 1) + (row % 70_000) * 3_600_000).toISOString().slice(0, 19);
      const sale = row % 4 === 0 ? `551235,,${row + 1},2030-01-31` : `551234,${row + 1},,`;
      text += `user_${row},classic,${sale},buyer${row}@example.com,1,USD,49.00,${paidAt}\n`;
    }
    yield text;
  }
}

export async function run(rig, { large }) {
  const folder = mkdtempSync(join(tmpdir(), 'paddlock-csv-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const path = join(folder, 'sales.csv');
  await writeFile(path, fileOf(large));
  const databaseUrl = await rig.freshDatabase();

  const results = [];
  for (const [title, outcome, ...flags] of [
    ['Check the file', 'added', '--dry-run'],
    ['Import', 'added'],
    ['Import again', 'unchanged'],
  ]) {
    const args = ['import', '--csv', path, '--json', ...flags];
    const { seconds, peakMb, outputPath } = await rig.command(args, databaseUrl);
    assert.equal(JSON.parse(readFileSync(outputPath, 'utf8')).sales[outcome], large);
    results.push({ title, seconds, rowsPerSecond: large / seconds, peakMb });
  }
  const subscriptions = Math.ceil(large / 4);
  await auditBooks(rig, databaseUrl, { orders: large - subscriptions, subscriptions, notices: 0 });
  table(
    `A CSV of ${figure(large)} rows`,
    ['', 'Seconds', 'Rows a second', 'Peak memory (MB)'],
    results.map(Object.values),
  );
  target('peak memory of import --csv (MB)', Math.max(...results.map(({ peakMb }) => peakMb)), {
    atMost: MEMORY_LIMIT_MB,
  });
}
