// What one locked order, whose webhooks keep coming, costs all the others.
import assert from 'node:assert/strict';
import { auditPaidOrders } from '../audit-books.mjs';
import { libraryClient } from '../clients.mjs';
import { signatureOf } from '../load/requests.mjs';
import { salesOf } from '../load/sales.mjs';
import { table, target } from '../report.mjs';
import { sell, WARM_UP } from '../rig.mjs';
import { inRounds, medians } from '../statistics.mjs';

const LEAST_LOCKED_MS = 20_000;
const LOCKED_SALE = 800_000_000;
const WAITERS = 8;

export async function run(rig, { rounds, orders }) {
  const databaseUrl = await rig.freshDatabase();
  const server = await rig.startServer('paddlock', databaseUrl);
  let roundsRun = 0;
  const round = () => sell(rig, [server], { first: roundsRun++ * orders, count: orders });
  await sell(rig, [server], WARM_UP);
  const free = await inRounds(rounds, round);

  const sales = salesOf();
  const paddlock = libraryClient(databaseUrl);
  const { order } = await paddlock.checkout(sales.checkout(LOCKED_SALE));
  const body = sales.completed(LOCKED_SALE);
  const deliver = async () => {
    const headers = { 'content-type': 'application/json', 'paddle-signature': signatureOf(body) };
    return (await fetch(`${server.url}/webhooks/paddle/billing`, { method: 'POST', headers, body })).json();
  };
  const locked = [];
  await paddlock.orderMutex(order.id).run(async () => {
    const untilMs = performance.now() + LEAST_LOCKED_MS;
    const goesOn = () => locked.length < rounds || performance.now() < untilMs;
    const waiters = Array.from({ length: WAITERS }, async () => {
      while (goesOn()) assert.equal((await deliver()).code, 'lock_timeout');
    });
    while (goesOn()) locked.push(await round());
    await Promise.all(waiters);
  });
  assert.equal((await deliver()).status, 'applied', 'The retry failed once the lock was free');
  await paddlock.close();
  await server.stop();
  const sold = WARM_UP.count + roundsRun * orders + 1;
  await auditPaidOrders(rig, databaseUrl, { orders: sold, notices: sold });

  const row = (title, results) => {
    const { perSecond, p99Ms } = medians(results);
    return [title, results.length, perSecond, p99Ms, Math.max(...results.map((result) => result.p99Ms))];
  };
  table(
    `One order locked for at least ${LEAST_LOCKED_MS / 1000} s, with ${WAITERS} webhooks waiting for it`,
    ['Other orders', 'Rounds', 'Deliveries a second', 'p99 (ms)', 'p99 of the worst round (ms)'],
    [row('nothing locked', free), row('one order locked', locked)],
  );
  target('p99 beside a locked order', medians(locked).p99Ms / medians(free).p99Ms, { atMost: 2 });
}
