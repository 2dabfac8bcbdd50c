// `paddlock migrate` on a large database of release 0.1.
import { auditBooks } from '../audit-books.mjs';
import { fillFormat1, ORDERS_PER_COPY } from '../load/format-1.mjs';
import { progress, table, target } from '../report.mjs';
import { MEMORY_LIMIT_MB } from '../rig.mjs';

export async function run(rig, { large }) {
  const results = [];
  for (const kind of ['sqlite', 'mysql']) {
    const databaseUrl = await rig.freshDatabase(kind);
    const counts = await fillFormat1(kind, databaseUrl, Math.ceil(large / ORDERS_PER_COPY));
    progress(`${kind} holds ${JSON.stringify(counts)}`);
    const { seconds, peakMb } = await rig.command(['migrate'], databaseUrl);
    // As many notices as before: the new format by itself sends none.
    const { orders, subscriptions, notices } = counts;
    await auditBooks(rig, databaseUrl, { orders, subscriptions, notices });
    const rows = Object.values(counts).reduce((total, count) => total + count);
    results.push({ kind, orders, rows, seconds, peakMb });
  }
  table(
    'Migrating from 0.1',
    ['', 'Orders', 'Rows', 'Seconds', 'Peak memory (MB)'],
    results.map(Object.values),
  );
  target('peak memory of migrate (MB)', Math.max(...results.map(({ peakMb }) => peakMb)), {
    atMost: MEMORY_LIMIT_MB,
  });
}
