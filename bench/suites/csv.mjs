// `paddlock import --csv` on a large file. It uses SQLite, whose memory counts as the command's own.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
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
  const path = rig.pathOf('sales.csv');
  await writeFile(path, fileOf(large));

  const args = ['import', '--csv', path, '--json'];
  const { seconds, peakMb, outputPath } = await rig.command(args, await rig.freshDatabase('sqlite'));
  assert.equal(JSON.parse(readFileSync(outputPath, 'utf8')).sales.added, large);
  table(
    `A CSV of ${figure(large)} rows`,
    ['Store', 'Seconds', 'Rows a second', 'Peak memory (MB)'],
    [['SQLite', seconds, large / seconds, peakMb]],
  );
  target('peak memory of import --csv (MB)', peakMb, { atMost: MEMORY_LIMIT_MB });
}
