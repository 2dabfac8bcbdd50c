// The webhook goals: Paddlock beside the careful handler, with the database near and far.
import { readFileSync } from 'node:fs';
import { checkSales, checkShop } from '../check-books.mjs';
import { PUBLISHED_SALE } from '../load/sales.mjs';
import { printProfile } from '../profile.mjs';
import { progress, table, target } from '../report.mjs';
import { sell, WARM_UP } from '../rig.mjs';
import { medians } from '../statistics.mjs';

/** A shop's buyers bring this many times the events of a first sale. */
const SHOP_SCALE = 10;
const inFives = (count) => 5 * Math.ceil(count / 5);

const WORKLOADS = {
  "A whole shop's events": {
    async send(rig, server, { first, count }) {
      const job = { first, count: inFives(count / SHOP_SCALE) };
      await rig.load([server], { ...job, kind: 'shop checkouts' });
      return { ...(await rig.load([server], { ...job, kind: 'shop' })), count: job.count };
    },
    check: checkShop,
  },
  'Three-item subscription sales': {
    async send(rig, server, job) {
      return { ...(await sell(rig, [server], { ...job, shape: PUBLISHED_SALE, lag: 0 })), count: job.count };
    },
    check: checkSales,
  },
};
const DISTANCES = [
  { name: 'on loopback', delayMs: 0, floor: 3, goal: 4 },
  { name: '2 ms away', delayMs: 2, floor: 5, goal: 8 },
];

async function round(rig, kind, { send, check }, delayMs, orders, nodeArgs) {
  const databaseUrl = await rig.freshDatabase('mysql');
  const relay = delayMs > 0 ? await rig.startRelay(databaseUrl, delayMs) : undefined;
  const server = await rig.startServer(kind, relay?.url ?? databaseUrl, {}, nodeArgs);
  // The careful handler is several times slower, and as steady over a shorter run.
  const share = kind === 'careful' ? 1 / 4 : 1;
  const warmUp = await send(rig, server, { ...WARM_UP, count: WARM_UP.count * share });
  const timed = await send(rig, server, { first: 0, count: Math.ceil(orders * share) });
  await server.stop();
  relay?.stop();
  await check(rig, kind, databaseUrl, warmUp.count + timed.count);
  return timed;
}

export async function run(rig, { rounds, orders }) {
  const rows = [];
  for (const [title, workload] of Object.entries(WORKLOADS)) {
    for (const distance of DISTANCES) {
      const name = `${title}, database ${distance.name}`;
      const results = { careful: [], paddlock: [] };
      // In turn, so that a slow minute of the machine falls on both.
      for (let index = 0; index < rounds; index++) {
        for (const [kind, all] of Object.entries(results)) {
          all.push(await round(rig, kind, workload, distance.delayMs, orders));
          progress(`${name}, ${kind}: ${Math.round(all.at(-1).perSecond)} a second`);
        }
      }
      rows.push({
        ...distance,
        workload,
        name,
        careful: medians(results.careful),
        paddlock: medians(results.paddlock),
      });
    }
  }
  table(
    'Webhooks on 128 connections, against the careful handler',
    ['', 'Careful, a second', 'Paddlock, a second', 'Server CPU (µs)', 'MariaDB CPU (µs)'],
    rows.map(({ name, careful, paddlock }) => [
      name,
      careful.perSecond,
      paddlock.perSecond,
      paddlock.serverCpuUs,
      paddlock.databaseCpuUs,
    ]),
  );
  for (const { name, careful, paddlock, floor, goal, workload, delayMs } of rows) {
    const ratio = paddlock.perSecond / careful.perSecond;
    target(`${name}, the floor`, ratio, { atLeast: floor });
    if (target(`${name}, the goal`, ratio, { atLeast: goal })) continue;
    const profiling = ['--cpu-prof', '--cpu-prof-name=server.cpuprofile'];
    await round(rig, 'paddlock', workload, delayMs, orders, profiling);
    const profile = JSON.parse(readFileSync(rig.pathOf('server.cpuprofile'), 'utf8'));
    printProfile('one more round, from start to exit', profile);
  }
}
