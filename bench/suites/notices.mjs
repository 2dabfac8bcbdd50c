// Whether notices keep pace with intake, to a handler and to a URL that both do nothing.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { openSql } from '../../test/support/sql.mjs';
import { auditBooks } from '../audit-books.mjs';
import { table, target } from '../report.mjs';
import { sell, WARM_UP } from '../rig.mjs';
import { inRounds, medians } from '../statistics.mjs';

async function secondsToDrain(sql, notices) {
  const startedAt = performance.now();
  for (;;) {
    const seconds = (performance.now() - startedAt) / 1000;
    const [{ count }] = await sql.query(
      "SELECT COUNT(*) AS count FROM paddlock_deliveries WHERE by_status = 'delivered'",
    );
    if (count === notices) return seconds;
    if (count > notices || seconds > 60) throw new Error(`${count} of ${notices} notices were delivered`);
    await sleep(50);
  }
}

async function round(rig, kind, env, orders) {
  const databaseUrl = await rig.freshDatabase();
  const server = await rig.startServer(kind, databaseUrl, env);
  const sql = openSql(databaseUrl);
  await sell(rig, [server], WARM_UP);
  await secondsToDrain(sql, WARM_UP.count);
  const intake = await sell(rig, [server], { first: 0, count: orders });
  const drainSeconds = await secondsToDrain(sql, WARM_UP.count + orders);
  await sql.close();
  await server.stop();
  await auditBooks(rig, databaseUrl, { orders: WARM_UP.count + orders });
  return { ...intake, drainSeconds, pace: intake.seconds / (intake.seconds + drainSeconds) };
}

export async function run(rig, { rounds, orders }) {
  const host = createServer((request, response) => request.resume().on('end', () => response.end())).listen(
    0,
    '127.0.0.1',
  );
  await once(host, 'listening');
  const notify = {
    PADDLOCK_NOTIFY_URL: `http://127.0.0.1:${host.address().port}/`,
    PADDLOCK_NOTIFY_SECRET: `whsec_${btoa('benchmark'.repeat(3))}`,
  };
  const rows = [];
  for (const [title, kind, env] of [
    ['a handler', 'embedded with a handler', {}],
    ['a URL', 'paddlock', notify],
  ]) {
    rows.push({ title, ...medians(await inRounds(rounds, () => round(rig, kind, env, orders))) });
  }
  host.close();
  table(
    'Notices under full load',
    ['To', 'Deliveries taken in a second', 'Seconds of load', 'Seconds to drain after it'],
    rows.map((row) => [row.title, row.perSecond, row.seconds, row.drainSeconds.toFixed(2)]),
  );
  target('pace of notices to a handler against intake', rows[0].pace, { atLeast: 0.95 });
}
