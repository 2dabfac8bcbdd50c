// The webhook load on other stores, on two nodes, and with other sales than the usual.
import { auditPaidOrders } from '../audit-books.mjs';
import { table } from '../report.mjs';
import { sell, WARM_UP } from '../rig.mjs';
import { inRounds, medians } from '../statistics.mjs';

/** Of `--orders`, for each round. The rounds share their servers and one warm-up. */
const ROUND_SHARE = 1 / 3;
const LAYOUTS = [
  { title: 'SQLite', store: 'sqlite' },
  { title: 'SQLite, two nodes', store: 'sqlite', nodes: 2 },
  { title: 'PostgreSQL', store: 'postgres' },
  { title: 'PostgreSQL, two nodes', store: 'postgres', nodes: 2 },
  { title: 'MariaDB' },
  { title: 'MariaDB, two nodes', nodes: 2 },
  { title: 'MariaDB, sales that start a subscription', shape: { recurring: 2 } },
  { title: 'MariaDB, non-ASCII text in each body', shape: { ascii: false } },
  { title: 'MariaDB, 100 items in each sale', shape: { items: 100 }, share: 1 / 15 },
];

async function measure(rig, { store = 'mysql', nodes = 1, shape, share = 1 }, { rounds, orders }) {
  const databaseUrl = await rig.freshDatabase(store);
  const warmUp = { ...WARM_UP, count: Math.ceil(WARM_UP.count * share * nodes), shape };
  const count = Math.ceil(orders * ROUND_SHARE * share);

  async function onFreshServers(send) {
    const servers = await inRounds(nodes, () => rig.startServer('paddlock', databaseUrl));
    await send(servers, warmUp);
    const results = await inRounds(rounds, (round) => send(servers, { first: round * count, count, shape }));
    for (const server of servers) await server.stop();
    return medians(results);
  }

  const sales = await onFreshServers((servers, job) => sell(rig, servers, job));
  // These servers have seen none of the events, so each repeat is looked up in the database.
  const repeats = await onFreshServers((servers, job) => rig.load(servers, { ...job, kind: 'payments' }));
  const sold = warmUp.count + rounds * count;
  await auditPaidOrders(rig, databaseUrl, { orders: sold, events: 2 * sold });
  return [sales.perSecond, sales.p99Ms, sales.checkoutsPerSecond, repeats.perSecond];
}

export async function run(rig, sizes) {
  const rows = [];
  for (const layout of LAYOUTS) rows.push([layout.title, ...(await measure(rig, layout, sizes))]);
  table(
    'Other layouts, on 128 connections',
    ['', 'Deliveries a second', 'p99 (ms)', 'Checkouts a second', 'Uncached repeats a second'],
    rows,
  );
}
