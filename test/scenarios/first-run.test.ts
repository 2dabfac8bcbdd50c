import { HOUR_MS } from '@paddlock/domain/ports';
import { expect, it } from 'vitest';
import { openShop } from '../support/shop.ts';

it('tells the host of a lost sale, however long after going live it first reconciles', async () => {
  const { paddlock, paddle, clock, noticeTypes } = await openShop('memory', { reconcileEveryMs: 0 });
  await paddlock.ready();
  clock.advance(HOUR_MS);
  const { transactionId } = paddle.billing.buy({ items: [paddle.billing.prices.oneTime] });
  clock.advance(HOUR_MS);

  await paddlock.reconcile({ provider: 'billing' });

  const [order] = (await paddlock.listOrders({ transactionId })).data;
  expect(await noticeTypes({ orderId: order.id })).toEqual(['order.paid']);
});
