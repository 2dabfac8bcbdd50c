// The `paddlock` command, from its start to its exit, against the fake Paddle.
import { bodyOf, fakePaddle } from 'paddlock/testing';
import { auditPaidOrders } from '../audit-books.mjs';
import { figure, table, target } from '../report.mjs';
import { EXPORT_ALL, MEMORY_LIMIT_MB } from '../rig.mjs';
import { inRounds, medians } from '../statistics.mjs';

/**
 * Each fits in the 120 pages that a run reads in a minute, so no time is the pacer's. That allows
 * about 3,000 payments, so the last history outgrows the memory limit by the size of each.
 */
const HISTORIES = [
  { sales: 100, items: 1, commands: ['reconcile', 'import'] },
  { sales: 2000, items: 1, commands: ['reconcile', 'import'] },
  { sales: 150, items: 100, commands: ['import'] },
  { sales: 3000, items: 100, commands: ['import'] },
];

async function timeStartUp(rig, rounds) {
  const rows = [];
  const databaseUrl = await rig.freshDatabase();
  for (const args of [['--help'], ['migrate'], ['audit'], EXPORT_ALL]) {
    const { seconds, peakMb } = medians(await inRounds(rounds, () => rig.command(args, databaseUrl)));
    rows.push([args[0], seconds, peakMb]);
  }
  const starts = await inRounds(rounds, async () => {
    const startedAt = performance.now();
    const server = await rig.startServer('paddlock', databaseUrl);
    const seconds = (performance.now() - startedAt) / 1000;
    await server.stop();
    return { seconds };
  });
  return [...rows, ['serve, until ready', medians(starts).seconds, '']];
}

async function timeRecovery(rig, { sales, items, commands }) {
  // The sales are older than the database, so reconciling leaves them alone unless it is told otherwise.
  const options = { reconcile: ['--since', new Date(Date.now() - 60_000).toISOString()], import: [] };
  const paddle = fakePaddle({ seed: 1 });
  await paddle.listen();
  const { PADDLE_API_KEY, PADDLE_API_URL } = paddle.env;
  const prices = Array.from({ length: items }, (_, index) =>
    paddle.billing.addPrice({ amount: 1000 + index }),
  );
  for (let sale = 0; sale < sales; sale++) paddle.billing.buy({ items: prices });
  const completion = paddle.events.findLast(({ type }) => type === 'transaction.completed');
  const paymentsMb = (sales * bodyOf(completion).length) / 2 ** 20;

  const results = [];
  for (const command of commands) {
    const databaseUrl = await rig.freshDatabase();
    const args = [command, ...options[command]];
    const result = await rig.command(args, databaseUrl, { PADDLE_API_KEY, PADDLE_API_URL });
    // What is imported is history, of which the host is not told.
    await auditPaidOrders(rig, databaseUrl, { orders: sales, notices: command === 'import' ? 0 : sales });
    results.push({ ...result, title: `${command}, ${figure(sales)} sales`, items, paymentsMb });
  }
  await paddle.close();
  return results;
}

export async function run(rig, { rounds }) {
  table('Commands on an empty database', ['', 'Seconds', 'Peak memory (MB)'], await timeStartUp(rig, rounds));
  const results = [];
  for (const history of HISTORIES) results.push(...(await timeRecovery(rig, history)));
  table(
    'Reconcile and import',
    ['', 'Items in each', 'Payments as JSON (MB)', 'Seconds', 'Peak memory (MB)'],
    results.map(({ title, items, paymentsMb, seconds, peakMb }) => [
      title,
      items,
      paymentsMb,
      seconds,
      peakMb,
    ]),
  );
  target('peak memory of reconcile and import (MB)', Math.max(...results.map(({ peakMb }) => peakMb)), {
    atMost: MEMORY_LIMIT_MB,
  });
}
