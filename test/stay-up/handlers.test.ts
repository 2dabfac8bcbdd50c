import { setImmediate } from 'node:timers/promises';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '@paddlock/domain/ports';
import { expect, it, vi } from 'vitest';
import { openSite } from '../http/site.ts';
import { paidAtPaddle } from '../support/sales.ts';
import { openShop } from '../support/shop.ts';
import { eventually, stillClock } from '../support/store-hooks.ts';
import { onEachStore } from '../support/stores.ts';
import { down, failForLong, killableNode, sell } from './support.ts';

const deliveriesOf = async ({ paddlock }) =>
  (await paddlock.listNotices()).data.flatMap((each) => each.deliveries);

it.each([
  ['before', ['hung', 'healthy']],
  ['after', ['healthy', 'hung']],
])('a hung handler %s a healthy one delays it by one time-out at most', async (_, names) => {
  const shop = await openShop('memory');
  await sell(shop, 600);
  const clock = stillClock(shop.clock.now());
  const node = shop.openNode({ clock });
  const handlers = { hung: vi.fn(() => new Promise(() => {})), healthy: vi.fn() };
  for (const name of names) node.on('order.paid', name, handlers[name]);
  const running = node.runDue({ budgetMs: 11 * SECOND_MS });
  await eventually(() => expect(handlers.hung).toHaveBeenCalledTimes(256));

  clock.advance(SECOND_MS);
  await eventually(() => expect(handlers.healthy.mock.calls.length).toBeGreaterThanOrEqual(600 - 256));
  expect(handlers.hung).toHaveBeenCalledTimes(256);
  clock.advance(9 * SECOND_MS);
  await eventually(() => expect(handlers.healthy).toHaveBeenCalledTimes(600));

  const finishing = setInterval(() => clock.advance(10 * SECOND_MS), 5);
  await running.finally(() => clearInterval(finishing));
});

it.each([
  [1, 50],
  [2, 16],
  [3, 1],
])('after %i kills in a row during retries, %i notices go out at once', async (kills, expected) => {
  const shop = await openShop('memory');
  const mail = vi.fn(down);
  shop.paddlock.on('order.paid', 'mail', mail);
  await sell(shop, 50);
  await shop.paddlock.runDue();
  for (let round = 0; round < (kills === 3 ? 6 : kills); round++) {
    shop.clock.advance(MINUTE_MS);
    const { node, kill } = killableNode(shop);
    node.on('order.paid', 'mail', kill);
    await node.runDue().catch(() => {});
  }
  let [atOnce, most] = [0, 0];
  mail.mockImplementation(async () => {
    most = Math.max(most, ++atOnce);
    await setImmediate();
    atOnce -= 1;
  });

  shop.clock.advance(MINUTE_MS);
  expect(await shop.paddlock.runDue()).toMatchObject({ delivered: 50 });

  expect(most).toBe(expected);
});

async function shopWithBacklog(kind = 'memory') {
  const shop = await openShop(kind);
  const mail = vi.fn(down);
  shop.paddlock.on('*', 'mail', mail);
  await sell(shop, 5);
  await failForLong(shop);
  expect(await deliveriesOf(shop)).toMatchObject(Array(5).fill({ attempts: 12 }));
  return { shop, mail };
}

it('a backlog follows the first new notice that its handler takes', async () => {
  const { shop, mail } = await shopWithBacklog();
  mail.mockImplementation(() => {});
  await sell(shop, 1);

  expect(await shop.paddlock.runDue()).toMatchObject({ delivered: 6 });
});

it('with no new notice, a try each minute finds that the handler is back, and costs no attempt', async () => {
  const { shop, mail } = await shopWithBacklog();
  const before = await deliveriesOf(shop);
  shop.clock.advance(MINUTE_MS);
  expect(await shop.paddlock.runDue()).toMatchObject({ failed: 1 });
  expect(await deliveriesOf(shop)).toEqual(before);

  mail.mockImplementation(() => {});
  shop.clock.advance(MINUTE_MS);
  expect(await shop.paddlock.runDue()).toMatchObject({ delivered: 5 });
});

it('notices that always fail are not tried again at each success of their handler', async () => {
  const { shop, mail } = await shopWithBacklog();
  const hopeless = new Set(mail.mock.calls.map(([{ id }]) => id));
  mail.mockImplementation(({ id }) => hopeless.has(id) && down());
  const failures = [];
  for (let sale = 0; sale < 4; sale++) {
    await sell(shop, 1);
    failures.push((await shop.paddlock.runDue()).failed);
    shop.clock.advance(MINUTE_MS);
  }

  expect(failures).toEqual([5, 0, 0, 0]);
});

onEachStore('retrying all notices', (kind) => {
  it('sends the dead and the failing at once and in order, and each shows its next attempt', async () => {
    const shop = await openShop(kind, { handlerAttempts: 2 });
    const { paddlock, paddle, clock } = shop;
    const mail = vi.fn(down);
    paddlock.on('*', 'mail', mail);
    for (const waitMs of [HOUR_MS, 0]) {
      const { completed, transactionId } = await paidAtPaddle(shop);
      await shop.receive(completed);
      await shop.deliver(paddle.billing.refund(transactionId, { amount: 100 }));
      await paddlock.runDue();
      clock.advance(waitMs);
    }
    expect((await deliveriesOf(shop)).map(({ status, nextAttemptAt }) => [status, nextAttemptAt])).toEqual([
      ['dead', null],
      ['pending', null],
      ['pending', new Date(clock.now() + SECOND_MS).toISOString()],
      ['pending', null],
    ]);

    mail.mockClear().mockImplementation(() => {});
    expect(await paddlock.retryNotices()).toEqual({ retried: 2 });
    expect(await paddlock.runDue()).toMatchObject({ delivered: 4 });

    const heard = mail.mock.calls.map(([notice]) => notice);
    for (const { order } of heard) {
      const ofOrder = heard.filter((notice) => notice.order.id === order.id);
      expect(ofOrder.map(({ type }) => type)).toEqual(['order.paid', 'order.refunded']);
    }
  });
});

it('the API retries all notices', async () => {
  const { paddlock, sell, post, get } = await openSite({ handlerAttempts: 1 });
  paddlock.on('*', 'mail', down);
  await sell();
  await paddlock.runDue();

  expect((await post('/v1/notices/retry')).body).toEqual({ retried: 1 });
  expect((await get('/v1/notices')).body.data[0].deliveries).toMatchObject([
    { status: 'pending', nextAttemptAt: expect.any(String) },
  ]);
});
