import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '@paddlock/domain/ports';
import { expect, it, vi } from 'vitest';
import { casesOf, paidAtPaddle, stampOf } from '../support/sales.ts';
import { openShop } from '../support/shop.ts';
import { onEachStore } from '../support/stores.ts';
import { down, sell } from './support.ts';

/** A node whose clock can be put a day ahead for the length of some work. */
function driftingNode({ clock, openNode }, options = {}) {
  let aheadMs = 0;
  const node = openNode({ ...options, clock: { ...clock, now: () => clock.now() + aheadMs } });
  async function aDayAhead(work) {
    await node.ready();
    aheadMs = DAY_MS;
    await work();
    aheadMs = 0;
    clock.advance(5 * SECOND_MS);
  }
  return { node, aDayAhead };
}

onEachStore('after a clock was a day ahead', (kind) => {
  it('reconciliation and retries go on', async () => {
    const shop = await openShop(kind);
    const { node, aDayAhead } = driftingNode(shop, { reconcileEveryMs: HOUR_MS });
    const mail = vi.fn(down);
    node.on('order.paid', 'mail', mail);
    await sell(shop, 1);
    await aDayAhead(() => node.runDue());
    const { orderId } = await paidAtPaddle(shop);
    mail.mockClear().mockImplementation(() => {});
    shop.clock.advance(SECOND_MS);

    await node.runDue();

    expect(await node.getOrder(orderId)).toMatchObject({ status: 'paid' });
    expect(mail).toHaveBeenCalledTimes(2);
  });
});

it('a retry that a wrong clock put off comes even if its handler has no success', async () => {
  const shop = await openShop('memory');
  const { node, aDayAhead } = driftingNode(shop);
  node.on('order.paid', 'mail', down);
  await sell(shop, 1);
  await aDayAhead(() => node.runDue());

  expect(await node.runDue()).toMatchObject({ failed: 1 });
});

it('a payment that began to wait under a wrong clock gets its case in time', async () => {
  const shop = await openShop('memory');
  const { paddle, paddlock, clock } = shop;
  const { node, aDayAhead } = driftingNode(shop);
  paddle.billing.buy({
    items: [paddle.billing.prices.oneTime],
    customData: stampOf('unknown'),
  });
  // A webhook's signature would be stale by that clock.
  await aDayAhead(() => node.reconcile());

  for (const minutes of [10, 15]) {
    clock.advance(minutes * MINUTE_MS);
    await paddlock.runDue();
  }

  expect(await casesOf(shop)).toEqual(['unrecorded open']);
});

it('two nodes whose clocks differ by a day do not reconcile without end', async () => {
  const shop = await openShop('memory', { reconcileEveryMs: HOUR_MS });
  const { paddlock, paddle, clock } = shop;
  await paddlock.ready();
  const ahead = shop.openNode({
    reconcileEveryMs: HOUR_MS,
    clock: { ...clock, now: () => clock.now() + DAY_MS },
  });
  clock.advance(HOUR_MS);
  const takeTurns = async () => {
    for (const node of [ahead, paddlock, ahead, paddlock]) await node.runDue();
  };
  await takeTurns();
  const callsBefore = paddle.calls.length;
  expect(callsBefore).toBeGreaterThan(0);

  await takeTurns();

  expect(paddle.calls).toHaveLength(callsBefore);
});
