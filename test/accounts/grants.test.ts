import { DAY_MS } from '@paddlock/domain/ports';
import { expect, it } from 'vitest';
import { openCaseKinds, orderOf, PROVIDERS, reachRenewal, sellerOn, sold } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';
import { onEachStore } from '../support/stores.ts';
import { accessOf, expectCleanAudit, noticesOf } from './support.ts';

onEachStore('a grant', (kind) => {
  const gift = { requestId: 'friend', productId: 'pro_editor', quantity: 2 };

  it('gives access once for each requestId, as an order that the host hears of', async () => {
    const shop = await openShop(kind);
    const { order, created } = await shop.paddlock.grant('ada', gift);

    expect(created).toBe(true);
    expect(order).toMatchObject({
      kind: 'grant',
      status: 'paid',
      account: 'ada',
      total: 0,
      items: [{ productId: 'pro_editor', quantity: 2 }],
    });
    expect(await shop.paddlock.grant('ada', gift)).toEqual({ order, created: false });
    await expect(shop.paddlock.grant('ada', { ...gift, quantity: 3 })).rejects.toMatchObject({
      code: 'conflict',
    });
    expect(await shop.paddlock.grant('bob', gift)).toMatchObject({ created: true });
    expect(await accessOf(shop, 'ada')).toEqual(['granted 2']);
    expect(await shop.noticeTypes({ orderId: order.id })).toEqual(['order.paid']);
    await expect(shop.paddlock.cancelOrder(order.id)).rejects.toThrow(/Revoke it/);
    await expectCleanAudit(shop);
  });

  it('ends by the clock, and deferred work tells the host', async () => {
    const shop = await openShop(kind);
    const { order } = await shop.paddlock.grant('ada', { ...gift, until: '2027-01-08' });
    expect(order.period.endsAt).toBe('2027-01-08T00:00:00Z');

    shop.clock.advance(7 * DAY_MS);
    expect(await accessOf(shop, 'ada')).toEqual(['expired 0']);
    await shop.paddlock.runDue();

    expect(await noticesOf(shop, { orderId: order.id })).toMatchObject([
      { type: 'order.paid' },
      { type: 'order.expired', order: { status: 'expired' } },
    ]);
    expect(await shop.paddlock.grant('ada', { ...gift, until: '2027-01-08' })).toMatchObject({
      created: false,
    });
    await expect(shop.paddlock.grant('bob', { ...gift, until: '2027-01-08' })).rejects.toThrow(
      /already passed/,
    );
    await expectCleanAudit(shop);
  });
});

onEachStore('a revocation', (kind) => {
  it.each([
    ['purchase', 'purchased 1'],
    ['grant', 'granted 1'],
  ])('of a %s ends its access with no call to Paddle, until it is reinstated', async (what, access) => {
    const shop = await openShop(kind);
    const { paddlock } = shop;
    const orderId =
      what === 'grant'
        ? (await paddlock.grant('ada', { requestId: 'r', productId: 'p' })).order.id
        : (await sold(shop)).orderId;

    for (const _ of [1, 2]) expect(await paddlock.revokeOrder(orderId)).toMatchObject({ status: 'revoked' });
    expect(await accessOf(shop, 'ada')).toEqual(['revoked 0']);
    await expectCleanAudit(shop);

    expect(await paddlock.reinstateOrder(orderId)).toMatchObject({ status: 'paid' });
    expect(await accessOf(shop, 'ada')).toEqual([access]);
    expect(await shop.noticeTypes({ orderId })).toEqual(['order.paid', 'order.revoked', 'order.restored']);
    expect(shop.paddle.calls).toEqual([]);
  });

  it.each(PROVIDERS.flatMap((provider) => ['subscription', 'first order'].map((named) => [named, provider])))(
    'of the %s on %s outlasts a renewal, and opens no case',
    async (named, provider) => {
      const shop = await openShop(kind);
      const { paddlock } = shop;
      const { subscriptionId, orderId } = await sold(shop, 'monthly', { provider });

      await (named === 'subscription'
        ? paddlock.revokeSubscription(subscriptionId)
        : paddlock.revokeOrder(orderId));
      expect((await noticesOf(shop, { subscriptionId })).at(-1)).toMatchObject({
        type: 'subscription.changed',
        subscription: { accessUntil: null, blockedBy: 'revoked' },
      });
      await reachRenewal(shop, subscriptionId);
      const { transactionId } = await shop.deliver(sellerOn(shop, provider).renew(subscriptionId));
      expect([await accessOf(shop, 'ada'), await openCaseKinds(shop)]).toEqual([['revoked 0'], []]);
      await expect(paddlock.revokeOrder((await orderOf(shop, transactionId)).id)).rejects.toThrow(
        subscriptionId,
      );
      await expectCleanAudit(shop);

      await paddlock.reinstateSubscription(subscriptionId);
      expect(await accessOf(shop, 'ada')).toEqual(['subscribed 1']);
      expect(await paddlock.getOrder(orderId)).toMatchObject({ status: 'paid' });
      await expectCleanAudit(shop);
    },
  );

  it('follows a Classic subscription into Billing', async () => {
    const shop = await openShop(kind);
    const old = await sold(shop, 'monthly', { provider: 'classic' });
    await shop.paddlock.revokeSubscription(old.subscriptionId);

    const { subscriptionId } = await shop.deliver(shop.paddle.classic.importIntoBilling(old.subscriptionId));
    expect(await accessOf(shop, 'ada')).toEqual(['revoked 0']);

    await shop.paddlock.reinstateSubscription(subscriptionId);
    expect(await accessOf(shop, 'ada')).toEqual(['subscribed 1']);
    await expectCleanAudit(shop);
  });

  it('is how a Classic subscription is canceled at once', async () => {
    const shop = await openShop(kind);
    const { subscriptionId } = await sold(shop, 'monthly', { provider: 'classic' });
    const cancel = () => shop.paddlock.cancelSubscription(subscriptionId, { effectiveFrom: 'immediately' });

    shop.paddle.fail('POST /subscription/users_cancel', { with: 'refusal', code: '107' });
    await expect(cancel()).rejects.toMatchObject({ code: 'provider_refused' });
    expect(await accessOf(shop, 'ada')).toEqual(['subscribed 1']);

    expect(await cancel()).toMatchObject({ accessUntil: null, blockedBy: 'revoked' });
    expect(shop.paddle.classic.subscriptions.get(subscriptionId).status).toBe('deleted');
    await shop.deliver(shop.paddle.events);
    expect(await cancel()).toMatchObject({ status: 'canceled', accessUntil: null });
    expect(await accessOf(shop, 'ada')).toEqual(['revoked 0']);
  });

  it('finishes a Classic cancellation whose reply was lost, before its alert comes', async () => {
    const shop = await openShop(kind);
    const { subscriptionId } = await sold(shop, 'monthly', { provider: 'classic' });
    const cancel = () => shop.paddlock.cancelSubscription(subscriptionId, { effectiveFrom: 'immediately' });

    // Classic gives this code for a canceled subscription too, but here it would go on billing.
    shop.paddle.fail('POST /subscription/users_cancel', { with: 'refusal', code: '119' });
    await expect(cancel()).rejects.toMatchObject({ code: 'provider_refused' });
    shop.paddle.fail('POST /subscription/users_cancel', { with: 'lost_reply' });
    await expect(cancel()).rejects.toMatchObject({ code: 'provider_unavailable' });
    expect(await accessOf(shop, 'ada')).toEqual(['subscribed 1']);

    expect(await cancel()).toMatchObject({ accessUntil: null, blockedBy: 'revoked' });
  });

  it('of an order that nobody has paid for is refused', async () => {
    const shop = await openShop(kind);
    const { order } = await shop.checkout(shop.paddle.billing.prices.oneTime.id);
    await expect(shop.paddlock.revokeOrder(order.id)).rejects.toThrow(/Hold or cancel it/);
  });
});
