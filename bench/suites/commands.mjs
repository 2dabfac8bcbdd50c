// The `paddlock` command, from its start to its exit, against the fake Paddle.
import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import { table, target } from '../report.mjs';
import { medians } from '../statistics.mjs';

const EXPORT = ['export', '--from', '2000-01-01', '--to', '2100-01-01'];

export async function run(rig, { rounds }) {
  const rows = [];
  const databaseUrl = await rig.freshDatabase();
  for (const args of [['--help'], ['migrate'], ['audit'], EXPORT]) {
    const results = [];
    for (let index = 0; index < rounds; index++) results.push(await rig.command(args, databaseUrl));
    const { seconds, peakMb } = medians(results);
    rows.push([`${args[0]}, empty database`, seconds, peakMb]);
  }
  const startedAt = performance.now();
  const server = await rig.startServer('paddlock', databaseUrl);
  rows.push(['serve, until ready', (performance.now() - startedAt) / 1000, '']);
  await server.stop();

  let peakMb = 0;
  for (const sales of [10, 2000]) {
    const paddle = fakePaddle({ seed: 1 });
    await paddle.listen();
    const { PADDLE_API_KEY, PADDLE_API_URL } = paddle.env;
    for (let sale = 0; sale < sales; sale++) paddle.billing.buy({ items: [paddle.billing.prices.oneTime] });
    for (const name of ['reconcile', 'import']) {
      const result = await rig.command([name], await rig.freshDatabase(), { PADDLE_API_KEY, PADDLE_API_URL });
      rows.push([`${name}, ${sales} sales (${paddle.events.length} events)`, result.seconds, result.peakMb]);
      peakMb = Math.max(peakMb, result.peakMb);
    }
    await paddle.close();
  }
  table('Commands', ['', 'Seconds', 'Peak memory (MB)'], rows);
  target('peak memory of reconcile and import (MB)', peakMb, { atMost: 256 });
}
