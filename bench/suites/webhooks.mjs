// Paddlock beside the three usual handlers, on one MariaDB.
import { checkSales } from '../check-books.mjs';
import { progress, table, target } from '../report.mjs';
import { sell, WARM_UP } from '../rig.mjs';
import { inRounds, medians } from '../statistics.mjs';

const HANDLERS = ['careful', 'unsafe', 'parse-only', 'paddlock'];
const LONE_SALES = 500;
/** Their events fit in the cache. The layouts suite times repeats that do not. */
const RECENT_SALES = 2000;

export async function round(rig, kind, orders, store = 'mysql') {
  const databaseUrl = await rig.freshDatabase(store);
  const server = await rig.startServer(kind, databaseUrl);
  await sell(rig, [server], WARM_UP);
  const busy = await sell(rig, [server], { first: 0, count: orders });
  const count = Math.min(orders, RECENT_SALES);
  const recent = { kind: 'payments', first: orders - count, count };
  const repeats = medians(await inRounds(5, () => rig.load([server], recent)));
  const lone = await sell(rig, [server], { first: orders, count: LONE_SALES, connections: 1 });
  await server.stop();
  await checkSales(rig, kind, databaseUrl, WARM_UP.count + orders + LONE_SALES);
  progress(`${kind} on ${store}: ${Math.round(busy.perSecond)} a second`);
  return { ...busy, repeatsPerSecond: repeats.perSecond, loneMs: lone.medianMs };
}

export async function run(rig, { rounds, orders }) {
  const results = Object.fromEntries(HANDLERS.map((kind) => [kind, []]));
  // In turn, so that a slow minute of the machine falls on all of them.
  for (let index = 0; index < rounds; index++) {
    for (const kind of HANDLERS) results[kind].push(await round(rig, kind, orders));
  }
  const [careful, unsafe, parseOnly, paddlock] = HANDLERS.map((kind) => medians(results[kind]));
  table(
    'Webhooks on 128 connections',
    [
      'Handler',
      'Deliveries a second',
      'p99 (ms)',
      'Repeats a second',
      'One connection, median (ms)',
      'Server CPU (µs)',
      'MariaDB CPU (µs)',
      'Generator CPU (µs)',
    ],
    [careful, unsafe, parseOnly, paddlock].map((row, index) => [
      HANDLERS[index],
      row.perSecond,
      row.p99Ms,
      row.repeatsPerSecond,
      row.loneMs,
      row.serverCpuUs,
      row.databaseCpuUs,
      row.generatorCpuUs,
    ]),
  );
  target('throughput against unsafe', paddlock.perSecond / unsafe.perSecond, { atLeast: 1 });
  target('p99 against careful', paddlock.p99Ms / careful.p99Ms, { atMost: 0.5 });
  target('one connection against careful', paddlock.loneMs / careful.loneMs, { atMost: 1.25 });
  target('repeats against parse-only', paddlock.repeatsPerSecond / parseOnly.perSecond, { atLeast: 0.8 });
}
