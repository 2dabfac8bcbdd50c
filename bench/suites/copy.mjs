// A large database goes from MariaDB through the other stores and back.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { auditBooks } from '../audit-books.mjs';
import { progress, table, target } from '../report.mjs';
import { MEMORY_LIMIT_MB } from '../rig.mjs';
import { fill } from './scale.mjs';

const NAMES = { mysql: 'MariaDB', sqlite: 'SQLite', postgres: 'PostgreSQL' };
const ROUTE = ['sqlite', 'postgres', 'mysql'];

export async function run(rig, { large: orders }) {
  let kind = 'mysql';
  let databaseUrl = await rig.freshDatabase(kind);
  const server = await rig.startServer('paddlock', databaseUrl);
  await fill(rig, server, orders);
  await server.stop();

  const legs = [];
  for (const nextKind of ROUTE) {
    const targetUrl = await rig.freshDatabase(nextKind);
    const name = `${NAMES[kind]} to ${NAMES[nextKind]}`;
    progress(name);
    const result = await rig.command(['copy', '--to', targetUrl, '--json'], databaseUrl);
    const { rows } = JSON.parse(readFileSync(result.outputPath, 'utf8'));
    assert.equal(rows.orders, orders, 'Every order must be copied');
    legs.push({ ...result, name, rows: Object.values(rows).reduce((total, count) => total + count) });
    [kind, databaseUrl] = [nextKind, targetUrl];
  }
  await auditBooks(rig, databaseUrl, { orders });

  table(
    `Copying ${orders} orders`,
    ['', 'Rows', 'Seconds', 'Peak memory (MB)'],
    legs.map(({ name, rows, seconds, peakMb }) => [name, rows, seconds, peakMb]),
  );
  target('copy, peak memory in MB', Math.max(...legs.map(({ peakMb }) => peakMb)), {
    atMost: MEMORY_LIMIT_MB,
  });
}
