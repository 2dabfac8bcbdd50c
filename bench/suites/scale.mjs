// The same work on 10,000 orders and on a million.
import assert from 'node:assert/strict';
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { auditBooks } from '../audit-books.mjs';
import { httpClient, libraryClient } from '../clients.mjs';
import { progress, table, target } from '../report.mjs';
import { EXPORT_ALL, MEMORY_LIMIT_MB, memoryMb, sell, WARM_UP } from '../rig.mjs';
import { timeSpreadReads } from '../spread-reads.mjs';
import { inRounds, medians, percentile } from '../statistics.mjs';

const SMALL = 10_000;
const FILL_STEP = 50_000;
/** Memory rightly grows until the heap has found its size. */
const COLD_STEPS = 2;
/** Small, so that timing the small database does not make it a large one. */
const SALES_PER_ROUND = 4000;

/** One signed `transaction.completed` for each order, through the server. Returns its memory after each step. */
export async function fill(rig, server, orders, from = 0) {
  const residentMb = [];
  for (let first = from; first < orders; first += FILL_STEP) {
    const count = Math.min(FILL_STEP, orders - first);
    const { perSecond } = await rig.load([server], {
      kind: 'completions',
      first,
      count,
      shape: { checkedOut: false },
    });
    residentMb.push(memoryMb(server.pid, 'VmRSS'));
    progress(
      `${first + count} orders, ${Math.round(perSecond)} a second, ${Math.round(residentMb.at(-1))} MB`,
    );
  }
  return residentMb;
}

async function exportBooks(rig, databaseUrl, sales) {
  const result = await rig.command(EXPORT_ALL, databaseUrl);
  let lines = 0;
  for await (const _line of createInterface(createReadStream(result.outputPath))) lines += 1;
  assert.equal(lines, sales + 1, 'The export must have its headings and a row for each sale');
  return result;
}

async function measure(rig, orders, { rounds }) {
  const databaseUrl = await rig.freshDatabase();
  const half = Math.floor(orders / 2);
  const host = await rig.startServer('embedded', databaseUrl);
  await fill(rig, host, half);
  const hostPeakMb = memoryMb(host.pid, 'VmHWM');
  await host.stop();
  const server = await rig.startServer('paddlock', databaseUrl);
  const residentMb = await fill(rig, server, orders, half);
  const library = libraryClient(databaseUrl);
  const readsMs = await timeSpreadReads(library, await httpClient(server), orders);
  await library.close();
  await sell(rig, [server], WARM_UP);
  const results = await inRounds(rounds, (round) =>
    sell(rig, [server], { first: orders + round * SALES_PER_ROUND, count: SALES_PER_ROUND }),
  );
  const peakMb = memoryMb(server.pid, 'VmHWM');
  await server.stop();
  const sold = orders + WARM_UP.count + rounds * SALES_PER_ROUND;
  const audit = await auditBooks(rig, databaseUrl, { orders: sold, notices: sold });
  const exported = await exportBooks(rig, databaseUrl, sold);
  return { ...medians(results), residentMb, peakMb, hostPeakMb, readsMs, audit, exported };
}

/** By medians, since a single reading depends on when garbage was last collected. */
function judgeFlatness(residentMb) {
  console.log(`Resident MB after each ${FILL_STEP} deliveries: ${residentMb.map(Math.round).join(' ')}`);
  const warm = residentMb.slice(COLD_STEPS);
  if (warm.length < 2) return console.log('Too few deliveries to judge whether memory is flat');
  const third = Math.ceil(warm.length / 3);
  const growth = percentile(warm.slice(-third), 50) / percentile(warm.slice(0, third), 50);
  target('resident memory once warm, last third against first', growth, { atMost: 1.1 });
}

export async function run(rig, sizes) {
  const small = await measure(rig, SMALL, sizes);
  const large = await measure(rig, sizes.large, sizes);
  const row = (title, pick) => [title, pick(small), pick(large)];
  table(
    'Orders already stored',
    ['', SMALL, sizes.large],
    [
      row('deliveries a second', ({ perSecond }) => perSecond),
      row('database CPU for each (µs)', ({ databaseCpuUs }) => databaseCpuUs),
      ...Object.keys(small.readsMs).map((name) => row(`${name} (ms)`, ({ readsMs }) => readsMs[name])),
      row('serve, peak memory (MB)', ({ peakMb }) => peakMb),
      row('an embedding host, peak memory (MB)', ({ hostPeakMb }) => hostPeakMb),
      row('audit (s)', ({ audit }) => audit.seconds),
      row('audit, peak memory (MB)', ({ audit }) => audit.peakMb),
      row('export (s)', ({ exported }) => exported.seconds),
      row('export, peak memory (MB)', ({ exported }) => exported.peakMb),
    ],
  );
  judgeFlatness(large.residentMb);
  target('peak memory of an embedding host with no V8 flags (MB)', large.hostPeakMb, {
    atMost: MEMORY_LIMIT_MB,
  });
  target('throughput, large against small', large.perSecond / small.perSecond, { atLeast: 0.8 });
  for (const name of Object.keys(small.readsMs))
    target(`${name}, large against small`, large.readsMs[name] / small.readsMs[name], { atMost: 2 });
  target(
    'peak memory of serve, audit and export (MB)',
    Math.max(large.peakMb, large.audit.peakMb, large.exported.peakMb),
    { atMost: MEMORY_LIMIT_MB },
  );
}
