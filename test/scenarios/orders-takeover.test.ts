import { expect, it } from 'vitest';
import { paidAtPaddle } from '../support/sales.ts';
import { openShop } from '../support/shop.ts';

it('tells the host when a second payment takes over from a partly refunded one', async () => {
  const shop = await openShop('memory');
  const { paddlock, paddle, deliver } = shop;
  const { orderId, transactionId, customData } = await deliver(await paidAtPaddle(shop));
  await deliver(paddle.billing.buy({ items: [paddle.billing.prices.oneTime], customData }));
  await deliver(paddle.billing.refund(transactionId, { amount: 100 }));

  await deliver(paddle.billing.refund(transactionId));

  expect((await paddlock.listNotices({ orderId })).data.at(-1)).toMatchObject({
    type: 'order.restored',
    order: { status: 'paid', refunded: 0 },
  });
});
