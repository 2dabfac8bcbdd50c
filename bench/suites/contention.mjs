// What one locked order, whose webhooks keep coming, costs all the others.
import { mysqlStore } from '@paddlock/adapter-mysql';
import { createPaddlock } from '@paddlock/domain';
import { signatureOf } from '../load/requests.mjs';
import { salesOf } from '../load/sales.mjs';
import { table, target } from '../report.mjs';
import { sell, WARM_UP } from '../rig.mjs';

const LOCKED_SECONDS = 20;
const LOCKED_SALE = 800_000_000;
const WAITERS = 8;

export async function run(rig) {
  const databaseUrl = await rig.freshDatabase();
  const server = await rig.startServer('paddlock', databaseUrl);
  await sell(rig, [server], WARM_UP);
  const { perSecond } = await sell(rig, [server], { ...WARM_UP, first: WARM_UP.first + WARM_UP.count });
  const count = Math.ceil((perSecond * LOCKED_SECONDS) / 2);
  const free = await sell(rig, [server], { first: 0, count });

  const sales = salesOf();
  const paddlock = createPaddlock({ store: mysqlStore(databaseUrl) });
  const { order } = await paddlock.checkout(sales.checkout(LOCKED_SALE));
  const body = sales.paid(LOCKED_SALE);
  const deliver = async () => {
    const headers = { 'content-type': 'application/json', 'paddle-signature': signatureOf(body) };
    return (await fetch(`${server.url}/webhooks/paddle/billing`, { method: 'POST', headers, body })).status;
  };
  const { value: locked } = await paddlock.orderMutex(order.id).run(async () => {
    let loading = true;
    const waiters = Array.from({ length: WAITERS }, async () => {
      while (loading) if ((await deliver()) < 500) throw new Error('A webhook got past the lock');
    });
    const result = await sell(rig, [server], { first: count, count });
    loading = false;
    await Promise.all(waiters);
    return result;
  });
  if ((await deliver()) !== 200) throw new Error('The retry failed once the lock was free');
  await paddlock.close();
  await server.stop();
  await rig.command(['audit'], databaseUrl);

  table(
    `One order locked, with ${WAITERS} webhooks waiting for it`,
    ['Other orders', 'Seconds', 'Deliveries a second', 'p99 (ms)'],
    [
      ['nothing locked', free.seconds, free.perSecond, free.p99Ms],
      ['one order locked', locked.seconds, locked.perSecond, locked.p99Ms],
    ],
  );
  target('p99 beside a locked order', locked.p99Ms / free.p99Ms, { atMost: 2 });
}
