import { describe, expect, it } from 'vitest';
import { PROVIDERS, sell, sellerOn, sold } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';
import { restorableShop } from './restorable.ts';

const WISH = { requestId: 'once', amount: 1000, reason: 'Not needed' };

async function lostRefund(provider = 'billing', wish = WISH) {
  const shop = await restorableShop();
  const seller = sellerOn(shop, provider);
  const { orderId, transactionId } = await sold(shop, 'oneTime', { provider });
  const restore = await shop.backUp();
  const { refund } = await shop.paddlock.refund(orderId, wish);
  seller.approve(seller.refundsOf(transactionId)[0].id);
  await restore();
  return { ...shop, orderId, refund, atPaddle: () => seller.refundsOf(transactionId) };
}

describe('a refund request that a restore has lost', () => {
  it.each([
    ['billing', false, WISH],
    ['billing', true, WISH],
    ['billing', true, { ...WISH, amount: undefined }],
    ['classic', true, WISH],
  ])('is a repeat on %s (reconciled: %s)', async (provider, reconciled, wish) => {
    const { paddlock, orderId, refund, atPaddle } = await lostRefund(provider, wish);
    if (reconciled) await paddlock.reconcile();
    const { id, requestId, amount, reason } = refund;
    const again = { id, requestId, amount, reason, status: 'approved' };

    expect(await paddlock.refund(orderId, wish)).toMatchObject({ created: false, refund: again });
    expect(atPaddle()).toHaveLength(1);
    expect(await paddlock.getOrder(orderId)).toMatchObject({ refunded: amount, refunds: [again] });
    expect((await paddlock.audit()).findings).toEqual([]);
  });

  it.each([999, undefined])('is a conflict when repeated with the amount %s', async (amount) => {
    const { paddlock, orderId, atPaddle } = await lostRefund();
    await expect(paddlock.refund(orderId, { ...WISH, amount })).rejects.toMatchObject({ code: 'conflict' });
    expect(atPaddle()).toHaveLength(1);
  });

  it('is not sent while Paddle cannot say what it holds, and keeps its request id', async () => {
    const { paddlock, paddle, orderId, atPaddle } = await lostRefund();
    paddle.fail('GET /adjustments', { with: 'rate_limit', retryAfterSeconds: 60 });

    await expect(paddlock.refund(orderId, WISH)).rejects.toMatchObject({ code: 'provider_refused' });
    expect(await paddlock.refund(orderId, WISH)).toMatchObject({ refund: { status: 'approved' } });
    expect(atPaddle()).toHaveLength(1);
  });
});

describe.each(PROVIDERS)('a request id on %s', (provider) => {
  it('is a conflict with another amount or payment, and a repeat with the same', async () => {
    const shop = await openShop('memory');
    const seller = sellerOn(shop, provider);
    const { orderId, transactionId, customData } = await shop.deliver(
      await sell(shop, 'oneTime', { provider }),
    );
    const second = await shop.deliver(seller.buy(seller.prices.oneTime, { customData }));
    const refund = (changes) => shop.paddlock.refund(orderId, { ...WISH, ...changes });
    await refund({});

    for (const other of [{ amount: 1001 }, { amount: undefined }, { transactionId: second.transactionId }])
      await expect(refund(other)).rejects.toMatchObject({ code: 'conflict', message: /amount 1000/ });
    expect(await refund({ transactionId, reason: 'Other words' })).toMatchObject({ created: false });
    expect((await shop.paddlock.getOrder(orderId)).refunds).toHaveLength(1);
  });
});
