// `paddlock import` and `audit --paddle` on years of Classic, which only its lists tell of.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { DAY_MS, instantAt } from '@paddlock/domain/ports';
import { movableClock } from 'paddlock';
import { fakePaddle } from 'paddlock/testing';
import { figure, table, target } from '../report.mjs';
import { MEMORY_LIMIT_MB } from '../rig.mjs';

const YEARS = 8;
const YEAR_MS = 366 * DAY_MS;

/** Every other customer buys once. The rest renew each year, and one in four of them leaves. */
function playYears(customers) {
  const clock = movableClock(instantAt(Date.now() - YEARS * YEAR_MS));
  const paddle = fakePaddle({ seed: 1, clock });
  const { classic } = paddle;
  let subscriptionIds = [];
  for (let year = 0; year < YEARS; year++) {
    const [staying, leaving] = [true, false].map((stays) =>
      subscriptionIds.filter((_, index) => index % 4 > 0 === stays),
    );
    for (const id of leaving) classic.cancel(id);
    for (const id of staying) classic.renew(id);
    subscriptionIds = staying;
    for (let buyer = 0; buyer < customers / YEARS / 2; buyer++) {
      classic.buy({ productId: classic.products.oneTime.id });
      subscriptionIds.push(classic.buy({ productId: classic.products.annual.id }).subscriptionId);
    }
    clock.advance(YEAR_MS);
  }
  return paddle;
}

export async function run(rig, { orders: customers }) {
  const paddle = playYears(customers);
  await paddle.listen();
  const payments = paddle.classic.orders.list().length;
  const env = Object.fromEntries(Object.entries(paddle.env).filter(([name]) => name.includes('CLASSIC')));
  const databaseUrl = await rig.freshDatabase();

  const results = [];
  for (const [title, args, countIn] of [
    ['Import', ['import'], ({ providers }) => providers[0].counts.payments.applied],
    ['Import again', ['import'], ({ providers }) => providers[0].counts.payments.repeated],
    ['Audit against Paddle', ['audit', '--paddle'], ({ checked }) => checked.orders],
  ]) {
    const callsBefore = paddle.calls.length;
    const { seconds, peakMb, outputPath } = await rig.command([...args, '--json'], databaseUrl, env);
    assert.equal(countIn(JSON.parse(readFileSync(outputPath, 'utf8'))), payments);
    results.push({ title, seconds, calls: paddle.calls.length - callsBefore, peakMb });
  }
  await paddle.close();
  table(
    `${figure(customers)} Classic customers, with ${figure(payments)} payments in ${YEARS} years`,
    ['', 'Seconds', 'Calls to Paddle', 'Peak memory (MB)'],
    results.map(Object.values),
  );
  target("peak memory on Classic's history (MB)", Math.max(...results.map(({ peakMb }) => peakMb)), {
    atMost: MEMORY_LIMIT_MB,
  });
}
