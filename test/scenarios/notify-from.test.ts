import { DAY_MS, HOUR_MS, instantAt, MINUTE_MS, SECOND_MS } from '@paddlock/domain/ports';
import { expect, test } from 'vitest';
import { sell, sellClassic } from '../recovery/trade.ts';
import { openShop } from '../support/shop.ts';
import { onEachStore } from '../support/stores.ts';

/** A shop whose line is a day away, and a node that delivers by it. */
async function besideOldHandler(kind, wrapStore?) {
  const shop = await openShop(kind);
  const lineMs = shop.clock.now() + DAY_MS;
  const node = shop.openNode({ notifyFrom: instantAt(lineMs), wrapStore });
  const heard = [];
  node.on('*', 'shop', (notice) => void heard.push(notice));
  return {
    ...shop,
    node,
    moveTo: (afterLineMs) => shop.clock.advance(lineMs + afterLineMs - shop.clock.now()),
    async hear() {
      await node.runDue();
      return heard
        .splice(0)
        .map(({ type }) => type)
        .sort();
    },
  };
}

onEachStore('With notifyFrom', (kind) => {
  test('a sale goes by the time paid, whenever it arrives', async () => {
    const { paddle, node, deliver, moveTo, hear } = await besideOldHandler(kind);
    const sales = () => [sell, sellClassic].flatMap((each) => [each(paddle), each(paddle, 'monthly')]);
    const queued = sales();
    for (const sale of queued) await deliver(sale);
    moveTo(-SECOND_MS);
    const late = sales();
    moveTo(0);
    const atLine = sales();
    moveTo(2 * HOUR_MS);

    for (const sale of late) await deliver(sale);
    expect(await hear()).toEqual([]);
    expect((await node.listOrders({ status: 'paid' })).data).toHaveLength(8);
    expect(new Set((await node.listNotices()).data.map(({ status }) => status))).toEqual(
      new Set(['skipped']),
    );

    for (const sale of atLine) await deliver(sale);
    expect((await hear()).filter((type) => type !== 'subscription.changed')).toEqual([
      ...Array(4).fill('order.paid'),
      ...Array(2).fill('subscription.activated'),
    ]);
  });
});

/** Notices as 0.1 stored them. */
function withoutTimes(store) {
  const bare = (read) => async (argument) =>
    (await read(argument)).map(({ happenedAt: _, ...notice }) => notice);
  const { outbox } = store;
  return { ...store, outbox: { ...outbox, get: bare(outbox.get), unrouted: bare(outbox.unrouted) } };
}

test.each([
  ['now', undefined],
  ['by 0.1', withoutTimes],
])('what follows a sale goes by its own time, in notices queued %s', async (_, wrapStore) => {
  const { paddle, paddlock, deliver, moveTo, hear } = await besideOldHandler('memory', wrapStore);
  const { billing, classic } = paddle;
  const made = () => [
    sell(paddle),
    sellClassic(paddle),
    sell(paddle, 'monthly'),
    sellClassic(paddle, 'monthly'),
    sell(paddle, 'monthly'),
  ];
  const follow = ([sale, classicSale, plan, classicPlan, other]) => [
    billing.refund(sale.transactionId),
    classic.dispute(classicSale.orderId),
    billing.renew(plan.subscriptionId),
    classic.cancel(classicPlan.subscriptionId),
    billing.cancel(other.subscriptionId, { effectiveFrom: 'immediately' }),
  ];
  const [early, late, revoked] = [made(), made(), sell(paddle)];
  for (const story of [...early, ...late, revoked]) await deliver(story);
  const [order] = (await paddlock.listOrders({ transactionId: revoked.transactionId })).data;
  moveTo(-HOUR_MS);
  await paddlock.revokeOrder(order.id);
  moveTo(-MINUTE_MS);
  const beforeLine = follow(early);
  moveTo(MINUTE_MS);
  for (const story of beforeLine) await deliver(story);
  expect(await hear()).toEqual(['order.revoked']);

  for (const story of follow(late)) await deliver(story);
  expect(await hear()).toEqual([
    'order.disputed',
    'order.refunded',
    'subscription.canceled',
    'subscription.canceled',
    'subscription.renewed',
  ]);
});

test.each([
  [-SECOND_MS, []],
  [SECOND_MS, ['order.paid', 'subscription.activated']],
])('an activation near the line waits for its payment, made at %i ms', async (offsetMs, expected) => {
  const { paddle, deliver, moveTo, hear, clock } = await besideOldHandler('memory');
  moveTo(offsetMs);
  const [created, paid] = sellClassic(paddle, 'monthly').events;
  // The subscription's own alert is dated on the other side of the line.
  const event_time = instantAt(clock.now() - 2 * offsetMs)
    .slice(0, 19)
    .replace('T', ' ');
  await deliver([{ ...created, payload: () => ({ ...created.payload(), event_time }) }]);
  expect(await hear()).toEqual([]);

  await deliver([paid]);
  clock.advance(MINUTE_MS);
  expect((await hear()).filter((type) => type !== 'subscription.changed')).toEqual(expected);
});

test('a refund after the line is told, though it waited for a sale from before it', async () => {
  const { paddle, deliver, moveTo, hear } = await besideOldHandler('memory');
  const sale = sellClassic(paddle);
  moveTo(MINUTE_MS);
  await deliver(paddle.classic.refund(sale.orderId, { amount: 100 }));
  await deliver(sale);
  expect(await hear()).toEqual(['order.refunded']);
});

test('cases and grants are told before the line', async () => {
  const { paddle, paddlock, deliver, hear } = await besideOldHandler('memory');
  await deliver(paddle.classic.review(sellClassic(paddle).orderId));
  await paddlock.grant('ada', { requestId: 'gift', productId: 'pro_1' });
  expect(await hear()).toEqual(['case.opened', 'order.paid']);
});

test('a delivery that was being retried is skipped, and holds up no later one', async () => {
  const { paddle, paddlock, deliver, clock, openNode } = await openShop('memory');
  paddlock.on('*', 'shop', () => Promise.reject(new Error('Down')));
  const sale = await deliver(sellClassic(paddle));
  await paddlock.runDue();
  clock.advance(MINUTE_MS);
  const node = openNode({ notifyFrom: instantAt(clock.now()) });
  const heard = [];
  node.on('*', 'shop', ({ type }) => void heard.push(type));
  await deliver(paddle.classic.refund(sale.orderId));
  await node.runDue();
  expect(heard).toEqual(['order.refunded']);
});

test('an import tells of a sale between the line and the first run', async () => {
  const { paddle, clock, openNode } = await openShop('memory');
  sell(paddle);
  clock.advance(HOUR_MS);
  const notifyFrom = instantAt(clock.now());
  const { transactionId } = sell(paddle);
  clock.advance(HOUR_MS);
  const node = openNode({ notifyFrom });
  await node.importHistory({ provider: 'billing' });
  expect((await node.listNotices()).data).toMatchObject([{ order: { payments: [{ transactionId }] } }]);
});

test('a time with no zone is refused', async () => {
  const { openNode } = await openShop('memory');
  expect(() => openNode({ notifyFrom: '2027-03-01T09:00' })).toThrow(/notifyFrom: .*zone/);
});

test('a subscription that is known only by a renewal after the line is renewed, and not activated', async () => {
  const { paddle, paddlock, node, deliver, clock } = await besideOldHandler('memory');
  const [plan, classicPlan] = [sell(paddle, 'monthly'), sellClassic(paddle, 'monthly')];
  clock.advance(31 * DAY_MS);
  const renewals = [
    paddle.billing.renew(plan.subscriptionId),
    paddle.classic.renew(classicPlan.subscriptionId),
  ];
  for (const event of renewals.flatMap(({ events }) => events)) {
    await deliver([event]);
    clock.advance(2 * SECOND_MS);
    await node.runDue();
  }
  const statusesOf = async (wanted) =>
    (await paddlock.listNotices()).data.filter(({ type }) => type === wanted).map(({ status }) => status);
  expect(await statusesOf('subscription.activated')).toEqual(['skipped', 'skipped']);
  expect(await statusesOf('subscription.renewed')).toEqual(['delivered', 'delivered']);
});

test('what the clock brings before the line is not told, and a skipped renewal is applied', async () => {
  const { paddle, deliver, clock, openNode } = await openShop('memory');
  const node = openNode({ notifyFrom: instantAt(clock.now() + 200 * DAY_MS) });
  const heard = [];
  node.on('*', 'shop', ({ type }) => void heard.push(type));
  const { subscriptionId } = await deliver(sell(paddle, 'monthly'));
  await deliver(paddle.billing.invoice({ items: [paddle.billing.prices.oneTime] }));
  const { transactionId } = await deliver(paddle.billing.renew(subscriptionId));
  clock.advance(100 * DAY_MS);
  await node.runDue();
  await node.runDue();
  expect((await node.listNotices()).data).toContainEqual(expect.objectContaining({ type: 'order.unpaid' }));
  expect(heard.filter((type) => type !== 'case.opened')).toEqual([]);
  expect((await node.listOrders({ transactionId })).data).toMatchObject([{ applied: true }]);
});
