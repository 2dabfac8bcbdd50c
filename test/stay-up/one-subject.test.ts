import { expect, it } from 'vitest';
import { casesOf, eventOf, paidAtPaddle } from '../support/sales.ts';
import { openShop } from '../support/shop.ts';
import { overriding } from '../support/store-hooks.ts';
import { down } from './support.ts';

async function rowsReadToDrain(renewals) {
  const shop = await openShop('memory');
  const { billing } = shop.paddle;
  const { subscriptionId } = await shop.deliver(billing.buy({ items: [billing.prices.monthly] }));
  for (let month = 0; month < renewals; month++)
    await shop.receive(eventOf(billing.renew(subscriptionId), 'transaction.completed'));
  let rows = 0;
  const counting =
    (outbox, name) =>
    async (...args) => {
      const found = await outbox[name](...args);
      rows += found.length;
      return found;
    };
  const node = shop.openNode({
    wrapStore(store) {
      const reads = ['get', 'unrouted', 'due', 'firstUnfinished'].map((name) => [
        name,
        counting(store.outbox, name),
      ]);
      return overriding(store, { outbox: overriding(store.outbox, Object.fromEntries(reads)) });
    },
  });
  node.on('subscription.renewed', 'extend', () => {});
  node.on('*', 'broken', down);
  expect(await node.deliverNotices()).toMatchObject({ delivered: renewals });
  return rows;
}

it("draining four times a subject's notices reads four times the rows", async () => {
  expect((await rowsReadToDrain(80)) / (await rowsReadToDrain(20))).toBeLessThan(4.5);
});

it('keeps the payment past the limit of an order as a failed event, and opens a case', async () => {
  const shop = await openShop('memory');
  const { paddlock, paddle } = shop;
  const { orderId, customData, completed, transactionId } = await paidAtPaddle(shop);
  await shop.receive(completed);
  const payAgain = () =>
    shop.receive(
      eventOf(
        paddle.billing.buy({ items: [paddle.billing.prices.oneTime], customData }),
        'transaction.completed',
      ),
    );
  for (let payment = 2; payment <= 100; payment++)
    expect(await payAgain()).toMatchObject({ status: 'applied' });

  for (let over = 0; over < 2; over++)
    expect(await payAgain()).toMatchObject({ status: 'failed', note: expect.stringContaining('is full') });

  await shop.deliver(paddle.billing.refund(transactionId, { amount: 1 }));
  expect((await paddlock.listEvents({ status: 'failed' })).data).toHaveLength(2);
  expect((await paddlock.getOrder(orderId)).payments).toHaveLength(100);
  expect((await casesOf(shop, { limit: 1000 })).filter((each) => each !== 'duplicate open')).toContain(
    'unrecorded open',
  );
});

/** An order with this many refunds of a cent at Paddle. Paddlock has heard only of its payment. */
async function refundedAtPaddle(count) {
  const shop = await openShop('memory');
  const { orderId, completed, transactionId } = await paidAtPaddle(shop);
  await shop.receive(completed);
  const refundCent = () => shop.paddle.billing.refund(transactionId, { amount: 1 }).events.at(-1);
  return { shop, orderId, transactionId, refundCent, events: Array.from({ length: count }, refundCent) };
}

it('does the same with partial refunds, refuses to send more, and still takes a dispute', async () => {
  const { shop, orderId, transactionId, refundCent, events } = await refundedAtPaddle(202);
  const { paddlock, paddle } = shop;
  await shop.deliver(events);

  expect(await paddlock.getOrder(orderId)).toMatchObject({ refunded: 200 });
  expect(await casesOf(shop)).toEqual(['unrecorded open']);
  await expect(
    paddlock.refund(orderId, { requestId: 'more', amount: 1, reason: 'Goodwill' }),
  ).rejects.toThrow('is full');

  await paddlock.resolveCase((await paddlock.listCases()).data[0].id);
  await shop.receive(refundCent());
  expect(await casesOf(shop)).toEqual(['unrecorded resolved', 'unrecorded open']);

  await shop.deliver(paddle.billing.chargeback(transactionId));
  expect(await paddlock.getOrder(orderId)).toMatchObject({ status: 'disputed' });
  expect((await paddlock.audit()).findings).toEqual([]);
});

it("keeps a place for Paddle's report of a refund whose reply was lost", async () => {
  const { shop, orderId, refundCent, events } = await refundedAtPaddle(199);
  const { paddlock, paddle } = shop;
  await shop.deliver(events);
  paddle.fail('POST /adjustments', { with: 'lost_reply' });
  await paddlock.refund(orderId, { requestId: 'last', amount: 7, reason: 'Goodwill' });
  const report = paddle.events.at(-1);

  expect(await shop.receive(refundCent())).toMatchObject({ status: 'failed' });
  expect(await shop.receive(report)).toMatchObject({ status: 'applied' });
});

it('an order that is past a limit already takes news of what it has, credits, and a refund of the rest', async () => {
  const { shop, orderId, transactionId, events } = await refundedAtPaddle(205);
  const { paddlock, paddle, clock } = shop;
  clock.advance(1000);
  await paddlock.importHistory();
  expect(await paddlock.getOrder(orderId)).toMatchObject({ refunded: 205 });

  for (const event of [events.at(-1), paddle.billing.credit(transactionId, { amount: 1 }).events.at(-1)])
    expect(await shop.receive(event)).toMatchObject({ status: 'applied' });
  await paddlock.refund(orderId, { requestId: 'rest', reason: 'Goodwill' });
  await shop.deliver(paddle.billing.approve(paddle.billing.adjustments.list().at(-1).id));

  expect(await paddlock.getOrder(orderId)).toMatchObject({ status: 'refunded' });
  expect(await casesOf(shop)).toEqual([]);
});

it('takes more credits than refunds, and they use none of the room for refunds', async () => {
  const { shop, transactionId, refundCent } = await refundedAtPaddle(0);
  for (let credit = 0; credit < 201; credit++)
    await shop.deliver(shop.paddle.billing.credit(transactionId, { amount: 1 }));

  expect(await shop.receive(refundCent())).toMatchObject({ status: 'applied' });
  expect(await casesOf(shop)).toEqual([]);
});
