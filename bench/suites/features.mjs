// Each feature by itself, on a small input and a large one, through the library and over HTTP.
import { writeFileSync } from 'node:fs';
import { paddleBilling, paddleClassic } from 'paddlock';
import { fakePaddle } from 'paddlock/testing';
import { auditBooks } from '../audit-books.mjs';
import { httpClient, libraryClient } from '../clients.mjs';
import { timeAccount } from '../features/accounts.mjs';
import { timeClassic } from '../features/classic.mjs';
import { timeLocks } from '../features/locks.mjs';
import { timeOrders } from '../features/orders.mjs';
import { timePeople } from '../features/people.mjs';
import { plansOf, timePlans } from '../features/plans.mjs';
import { stopwatch } from '../features/stopwatch.mjs';
import { timeSubscription } from '../features/subscriptions.mjs';
import { table } from '../report.mjs';

/** A run replaces the times of the same run before it, so the repeated ones are warm-ups. */
const RUNS = [
  ...Array(4).fill([timeOrders, 1]),
  [timeOrders, 100],
  ...Array(4).fill([timeSubscription, 0]),
  [timeSubscription, 10],
  ...Array(2).fill([timeClassic]),
  ...Array(4).fill([timeAccount, 1]),
  [timeAccount, 5000],
  ...Array(2).fill([timePeople, 1]),
  [timePeople, 2000],
  ...Array(2).fill([timePlans, 0]),
  [timePlans, 10],
  [timeLocks],
];

const STORES = { mysql: 'MariaDB', postgres: 'PostgreSQL', sqlite: 'SQLite' };

function openLibrary(_rig, databaseUrl, paddle) {
  const providers = [paddleBilling(paddle.billingOptions), paddleClassic(paddle.classicOptions)];
  return libraryClient(databaseUrl, providers, plansOf(paddle));
}

async function openHttp(rig, databaseUrl, paddle) {
  const plansPath = rig.pathOf('plans.json');
  writeFileSync(plansPath, JSON.stringify(plansOf(paddle)));
  const server = await rig.startServer('paddlock', databaseUrl, { ...paddle.env, PADDLOCK_PLANS: plansPath });
  return { ...(await httpClient(server)), close: server.stop };
}

async function timeFeatures(rig, store, open) {
  const paddle = fakePaddle({ seed: 1 });
  await paddle.listen();
  const databaseUrl = await rig.freshDatabase(store);
  const watch = stopwatch(await open(rig, databaseUrl, paddle), paddle);
  for (const [timeFeature, size] of RUNS) {
    await timeFeature(watch, size);
    // The fake looks through all that it holds, and its time is part of a refund's.
    paddle.forget();
  }
  await watch.client.close();
  await paddle.close();
  await auditBooks(rig, databaseUrl);
  return watch.timesMs;
}

export async function run(rig) {
  const columns = {};
  for (const [way, open] of Object.entries({ Library: openLibrary, HTTP: openHttp })) {
    for (const [store, title] of Object.entries(STORES))
      columns[`${way}, ${title}`] = await timeFeatures(rig, store, open);
  }
  const timings = Object.values(columns);
  const names = new Set(timings.flatMap((timesMs) => [...timesMs.keys()]));
  table(
    'One call at a time, median (ms)',
    ['', ...Object.keys(columns)],
    [...names].map((name) => [name, ...timings.map((timesMs) => timesMs.get(name) ?? '')]),
  );
}
