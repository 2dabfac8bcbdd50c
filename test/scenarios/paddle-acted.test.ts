import { expect, test } from 'vitest';
import { sold } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';
import { overriding } from '../support/store-hooks.ts';

/** A node whose storage goes down as Paddle is about to answer its next call. */
async function failingAfterPaddle(shop) {
  let isDown = false;
  const whileUp = (target, method) => ({
    [method]: (...given) => (isDown ? Promise.reject(new Error('Down')) : target[method](...given)),
  });
  const node = shop.openNode({
    wrapStore: (store) =>
      overriding(store, {
        ...whileUp(store, 'session'),
        orders: overriding(store.orders, whileUp(store.orders, 'get')),
        subscriptions: overriding(store.subscriptions, whileUp(store.subscriptions, 'get')),
      }),
  });
  await node.ready();
  shop.paddle.beforeReply('*', () => {
    isDown = true;
  });
  return node;
}

test.each([
  ['cancelSubscription', () => ({ effectiveFrom: 'immediately' }), { status: 'canceled' }],
  ['cancelSubscription', () => ({}), { status: 'active', scheduledChange: { action: 'cancel' } }],
  ['pauseSubscription', () => ({ effectiveFrom: 'immediately' }), { status: 'paused' }],
  ['changeSubscription', (priceId) => ({ items: [{ priceId, quantity: 3 }] }), { items: [{ quantity: 3 }] }],
])("%s answers with Paddle's reply when storage then fails, case %#", async (method, input, expected) => {
  const shop = await openShop('memory');
  const { paddle, paddlock } = shop;
  const { subscriptionId } = await sold(shop, 'monthly');
  const before = await paddlock.getSubscription(subscriptionId);
  const eventCount = paddle.events.length;
  const node = await failingAfterPaddle(shop);

  const answer = await node[method](subscriptionId, input(paddle.billing.prices.monthly.id));

  expect(answer).toMatchObject({ ...expected, account: 'ada' });
  expect(await paddlock.getSubscription(subscriptionId)).toEqual(before);
  await shop.deliver(paddle.events.slice(eventCount));
  expect(await paddlock.getSubscription(subscriptionId)).toMatchObject(expected);
});

test('a Classic cancellation succeeds when storage then fails', async () => {
  const shop = await openShop('memory');
  const { subscriptionId } = await sold(shop, 'monthly', { provider: 'classic' });
  const node = await failingAfterPaddle(shop);

  expect(await node.cancelSubscription(subscriptionId)).toMatchObject({ id: subscriptionId });
  await expect(node.getSubscription(subscriptionId)).rejects.toMatchObject({ code: 'unavailable' });
});

test('a payment link is given when storage then fails, and pays for its order', async () => {
  const shop = await openShop('memory');
  const { billing } = shop.paddle;
  const { order } = await shop.checkout(billing.prices.oneTime.id);
  const node = await failingAfterPaddle(shop);

  const { transactionId } = await node.createPaymentLink(order.id);

  await shop.deliver(billing.pay(transactionId));
  expect(await shop.paddlock.getOrder(order.id)).toMatchObject({ status: 'paid' });
});
