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

it('does the same with refunds, refuses to send more, and still takes a dispute', async () => {
  const shop = await openShop('memory');
  const { paddlock, paddle } = shop;
  const { orderId, completed, transactionId } = await paidAtPaddle(shop);
  await shop.receive(completed);
  for (let refund = 0; refund < 201; refund++)
    await shop.receive(paddle.billing.refund(transactionId, { amount: 1 }).events.at(-1));

  expect(await paddlock.getOrder(orderId)).toMatchObject({ refunded: 200 });
  expect(await casesOf(shop)).toEqual(['unrecorded open']);
  await expect(
    paddlock.refund(orderId, { requestId: 'more', amount: 1, reason: 'Goodwill' }),
  ).rejects.toThrow('is full');
  await shop.deliver(paddle.billing.chargeback(transactionId));
  expect(await paddlock.getOrder(orderId)).toMatchObject({ status: 'disputed' });
});
