// The same work on 10,000 orders and on a million.
import { mysqlStore } from '@paddlock/adapter-mysql';
import { createPaddlock } from '@paddlock/domain';
import { accountOf, transactionIdOf } from '../load/sales.mjs';
import { progress, table, target } from '../report.mjs';
import { memoryMb, sell, WARM_UP } from '../rig.mjs';
import { medianMs, medians } from '../statistics.mjs';

const SMALL = 10_000;
const FILL_STEP = 50_000;
const READS = 300;
/** Small, so that timing the small database does not make it a large one. */
const SALES_PER_ROUND = 4000;
const MEMORY_LIMIT_MB = 256;

/** One signed `transaction.completed` for each order, through the server. Returns its memory after each step. */
async function fill(rig, server, orders) {
  const residentMb = [];
  for (let first = 0; first < orders; first += FILL_STEP) {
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

/** Another `shift` reads other orders, so that a warm-up run warms the code and not the pages. */
async function timeReads(databaseUrl, orders, shift) {
  const paddlock = createPaddlock({ store: mysqlStore(databaseUrl) });
  // Spread over the whole database, and different for each kind of read, so that none warms another's pages.
  const saleAt = (index, offset) => Math.floor(((index + shift + offset / 8) * orders) / READS);
  const orderIds = [];
  const reads = {
    entitlements: (index) => paddlock.entitlements(accountOf(saleAt(index, 0))),
    'order by transaction': async (index) =>
      orderIds.push(
        (await paddlock.listOrders({ transactionId: transactionIdOf(saleAt(index, 1)) })).data[0].id,
      ),
    'order timeline': (index) => paddlock.timeline({ orderId: orderIds[index] }),
    search: (index) => paddlock.search(transactionIdOf(saleAt(index, 2))),
    'console overview': () => paddlock.overview(),
  };
  const timesMs = {};
  for (const [name, read] of Object.entries(reads)) timesMs[name] = await medianMs(READS, read);
  await paddlock.close();
  return timesMs;
}

async function measure(rig, orders, { rounds }) {
  const databaseUrl = await rig.freshDatabase();
  const server = await rig.startServer('paddlock', databaseUrl);
  const residentMb = await fill(rig, server, orders);
  await timeReads(databaseUrl, orders, 0.5);
  const readsMs = await timeReads(databaseUrl, orders, 0);
  await sell(rig, [server], WARM_UP);
  const results = [];
  for (let index = 0; index < rounds; index++) {
    results.push(
      await sell(rig, [server], { first: orders + index * SALES_PER_ROUND, count: SALES_PER_ROUND }),
    );
  }
  const peakMb = memoryMb(server.pid, 'VmHWM');
  await server.stop();
  const audit = await rig.command(['audit'], databaseUrl);
  const exported = await rig.command(['export', '--from', '2000-01-01', '--to', '2100-01-01'], databaseUrl);
  return { ...medians(results), residentMb, peakMb, readsMs, audit, exported };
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
      row('MariaDB CPU for each (µs)', ({ databaseCpuUs }) => databaseCpuUs),
      ...Object.keys(small.readsMs).map((name) => row(`${name} (ms)`, ({ readsMs }) => readsMs[name])),
      row('serve, peak memory (MB)', ({ peakMb }) => peakMb),
      row('audit (s)', ({ audit }) => audit.seconds),
      row('audit, peak memory (MB)', ({ audit }) => audit.peakMb),
      row('export (s)', ({ exported }) => exported.seconds),
      row('export, peak memory (MB)', ({ exported }) => exported.peakMb),
    ],
  );
  console.log(
    `Resident MB after each ${FILL_STEP} deliveries: ${large.residentMb.map(Math.round).join(' ')}`,
  );
  target('throughput, large against small', large.perSecond / small.perSecond, { atLeast: 0.8 });
  for (const name of Object.keys(small.readsMs))
    target(`${name}, large against small`, large.readsMs[name] / small.readsMs[name], { atMost: 2 });
  target(
    'peak memory of serve, audit and export (MB)',
    Math.max(large.peakMb, large.audit.peakMb, large.exported.peakMb),
    { atMost: MEMORY_LIMIT_MB },
  );
}
