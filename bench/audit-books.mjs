// Checks of what a run booked, by the product's own readers, so that they hold on every store.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { everyRow } from '@paddlock/domain/ports';
import { libraryClient } from './clients.mjs';

/** `paddlock audit` must find nothing, and must have checked the `expected` numbers of rows. */
export async function auditBooks(rig, databaseUrl, expected = {}) {
  const result = await rig.command(['audit', '--json'], databaseUrl);
  const { checked } = JSON.parse(readFileSync(result.outputPath, 'utf8'));
  assert.deepEqual(checked, { ...checked, ...expected });
  return result;
}

/** How many orders have each status. The audit alone would pass books in which all were rightly put on hold. */
export async function countStatuses(databaseUrl) {
  const paddlock = libraryClient(databaseUrl);
  const counts = {};
  try {
    for await (const { status, payments } of everyRow(paddlock.listOrders)) {
      assert.deepEqual(
        payments.map((payment) => payment.status),
        ['completed'],
      );
      counts[status] = (counts[status] ?? 0) + 1;
    }
  } finally {
    await paddlock.close();
  }
  return counts;
}

export async function auditPaidOrders(rig, databaseUrl, expected) {
  await auditBooks(rig, databaseUrl, expected);
  assert.deepEqual(Object.keys(await countStatuses(databaseUrl)), ['paid']);
}
