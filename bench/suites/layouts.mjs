// The webhook load on other stores, on two nodes, and with other sales than the usual.
import { table } from '../report.mjs';
import { sell, WARM_UP } from '../rig.mjs';

const LAYOUTS = [
  { title: 'SQLite', store: 'sqlite' },
  { title: 'SQLite, two nodes', store: 'sqlite', nodes: 2 },
  { title: 'MariaDB, two nodes', nodes: 2 },
  { title: 'MariaDB, sales that start a subscription', shape: { recurring: true } },
  { title: 'MariaDB, non-ASCII text in each body', shape: { ascii: false } },
  { title: 'MariaDB, 100 items in each sale', shape: { items: 100 }, share: 1 / 30 },
];

export async function run(rig, { orders }) {
  const rows = [];
  for (const { title, store, nodes = 1, shape, share = 1 } of LAYOUTS) {
    const databaseUrl = await rig.freshDatabase(store);
    const servers = [];
    for (let node = 0; node < nodes; node++) servers.push(await rig.startServer('paddlock', databaseUrl));
    await sell(rig, servers, { ...WARM_UP, count: Math.ceil(WARM_UP.count * share * nodes), shape });
    const result = await sell(rig, servers, { first: 0, count: Math.ceil(orders * share), shape });
    for (const server of servers) await server.stop();
    await rig.command(['audit'], databaseUrl);
    rows.push([title, result.perSecond, result.p99Ms, result.checkoutsPerSecond]);
  }
  table(
    'Other layouts, on 128 connections',
    ['', 'Deliveries a second', 'p99 (ms)', 'Checkouts a second'],
    rows,
  );
}
