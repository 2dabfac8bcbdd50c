import { createPaddlock, paddleBilling, webhookHandler } from 'paddlock';
import { memoryStore } from 'paddlock/memory';
import { fakePaddle, movableClock } from 'paddlock/testing';
import { expect, test } from 'vitest';

test('a year of renewals sends twelve receipts, and access ends when they stop', async () => {
  const clock = movableClock('2027-01-01T00:00:00Z');
  const paddle = fakePaddle({ clock, seed: 1 });
  const paddlock = createPaddlock({
    store: memoryStore({ clock }),
    providers: [paddleBilling({ ...paddle.billingOptions, clock })],
    clock,
  });
  const receipts: (number | null)[] = [];
  paddlock.on('subscription.renewed', 'receipt', ({ order }) => receipts.push(order.total));

  const items = [{ priceId: paddle.billing.prices.monthly.id, quantity: 1 }];
  const { customData } = await paddlock.checkout({
    attemptId: 'first',
    account: 'user-42',
    currency: 'USD',
    items,
  });
  const { subscriptionId } = paddle.billing.subscribe({ items, customData });

  for (let month = 1; month <= 12; month++) {
    clock.advanceTo(new Date(Date.UTC(2027, month)).toISOString());
    paddle.billing.renew(subscriptionId);
    await paddle.deliver({ to: webhookHandler(paddlock), duplicates: 1, shuffle: true });
    await paddlock.runDue();
    expect(await paddlock.entitlements('user-42')).toMatchObject([{ active: true }]);
  }

  expect(receipts).toEqual(Array(12).fill(1000));
  clock.advanceTo('2028-02-03T00:00:00Z');
  expect(await paddlock.entitlements('user-42')).toMatchObject([{ active: false, reason: 'lapsed' }]);
});
