// The webhook load on PostgreSQL, directly and behind PgBouncer, beside the same on MariaDB.
import { table, target } from '../report.mjs';
import { medians } from '../statistics.mjs';
import { round } from './webhooks.mjs';

const STORES = { mysql: 'MariaDB', postgres: 'PostgreSQL', pgbouncer: 'PostgreSQL behind PgBouncer' };

export async function run(rig, { rounds, orders }) {
  const results = { mysql: [], postgres: [], pgbouncer: [] };
  // In turn, so that a slow minute of the machine falls on all of them.
  for (let index = 0; index < rounds; index++) {
    for (const store of Object.keys(STORES)) results[store].push(await round(rig, 'paddlock', orders, store));
  }
  const rows = Object.entries(STORES).map(([store, title]) => ({ title, ...medians(results[store]) }));
  const columns = {
    Store: 'title',
    'Deliveries a second': 'perSecond',
    'p99 (ms)': 'p99Ms',
    'Checkouts a second': 'checkoutsPerSecond',
    'One connection, median (ms)': 'loneMs',
    'Server CPU (µs)': 'serverCpuUs',
    'Database CPU (µs)': 'databaseCpuUs',
  };
  table(
    'Webhooks on each database server, on 128 connections',
    Object.keys(columns),
    rows.map((row) => Object.values(columns).map((field) => row[field])),
  );
  const [mariadb, ...others] = rows;
  for (const { title, perSecond } of others) {
    target(`throughput on ${title} against MariaDB`, perSecond / mariadb.perSecond, { atLeast: 0.8 });
  }
}
