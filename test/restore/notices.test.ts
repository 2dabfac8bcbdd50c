import { DAY_MS, HOUR_MS, MINUTE_MS } from '@paddlock/domain/ports';
import { describe, expect, it } from 'vitest';
import { PROVIDERS, reachRenewal, sell, sellerOn, sold } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';
import { restorableShop } from './restorable.ts';

const typesOf = (notices) => notices.map(({ type }) => type);
const NOW = { effectiveFrom: 'immediately' } as const;

describe('after a restore, a host that drops known ids and lower sequences', () => {
  it('hears of a cancellation that follows a lost pause', async () => {
    const shop = await restorableShop();
    const { billing } = shop.paddle;
    const { subscriptionId: id } = await sold(shop, 'monthly');
    const restore = await shop.backUp();
    await shop.deliver(billing.pause(id, NOW));
    await shop.deliver(billing.resume(id, { continuePeriod: true }));
    await restore();
    await shop.deliver(billing.cancel(id, NOW));

    const accepted = await shop.accepted(id);
    expect(typesOf(accepted).slice(-3)).toEqual(
      ['paused', 'resumed', 'canceled'].map((type) => `subscription.${type}`),
    );
    expect(accepted.at(-1).sequence).toBeLessThan(2 ** 31);
  });

  it.each(PROVIDERS)('issues no second licence for a sale or a renewal on %s', async (provider) => {
    const shop = await restorableShop();
    const restore = await shop.backUp();
    const { orderId, subscriptionId } = await sold(shop, 'monthly', { provider });
    await reachRenewal(shop, subscriptionId);
    await shop.deliver(sellerOn(shop, provider).renew(subscriptionId));
    await restore();
    await shop.paddlock.reconcile();

    expect(typesOf(await shop.accepted(orderId))).toEqual(['order.paid']);
    const told = typesOf(await shop.accepted(subscriptionId)).filter(
      (type) => type !== 'subscription.changed',
    );
    expect(told).toEqual(['subscription.activated', 'subscription.renewed']);
    for (const type of ['order.paid', ...told])
      expect(typesOf(shop.heard).filter((each) => each === type)).toHaveLength(2);
  });

  it('hears only once more of a renewal that was typed and taken back', async () => {
    const shop = await restorableShop();
    const { paddlock, paddle } = shop;
    const { subscriptionId: id } = await sold(shop, 'monthly');
    await reachRenewal(shop, id);
    const renewal = paddle.billing.renew(id);
    const typed = { transactionId: renewal.transactionId, periodEnd: '2027-12-01' };
    await paddlock.cancelOrder((await paddlock.enterRenewal(id, typed)).order.id);
    const restore = await shop.backUp();
    await shop.deliver(renewal);
    await restore();
    await shop.deliver(renewal);

    const accepted = await shop.accepted(id);
    expect(typesOf(accepted).filter((type) => type === 'subscription.renewed')).toHaveLength(2);
    expect(accepted.at(-1).subscription.paidThrough).toMatch(/^2027-03-01/);
  });

  it('ends with the time that a renewal paid for, though it drops that notice', async () => {
    const shop = await restorableShop();
    const seller = sellerOn(shop, 'billing');
    const { subscriptionId: id } = await sold(shop, 'monthly');
    const restore = await shop.backUp();
    await shop.deliver(seller.change(id, seller.prices.monthly, 3));
    await reachRenewal(shop, id);
    await shop.deliver(seller.renew(id));
    const before = await shop.paddlock.getSubscription(id);
    await restore();
    await shop.paddlock.reconcile();

    expect((await shop.accepted(id)).at(-1).subscription).toEqual(before);
  });

  it('learns that a pause is over, though its end arrives first and changes nothing', async () => {
    const shop = await restorableShop();
    const { billing } = shop.paddle;
    const { subscriptionId: id } = await sold(shop, 'monthly');
    const restore = await shop.backUp();
    const paused = await shop.deliver(billing.pause(id, NOW));
    await restore();
    await shop.paddlock.runDue();
    await shop.deliver(billing.resume(id, { continuePeriod: true }));
    await shop.deliver(paused);

    expect((await shop.accepted(id)).at(-1).subscription.status).toBe('active');
  });

  it('learns that a dispute is won, though the reversal arrives first', async () => {
    const shop = await restorableShop();
    const { billing } = shop.paddle;
    const { orderId, transactionId } = await sold(shop);
    const restore = await shop.backUp();
    const { adjustmentId } = await shop.deliver(billing.chargeback(transactionId));
    await restore();
    await shop.deliver(billing.reverse(adjustmentId));
    await shop.paddlock.reconcile();

    expect((await shop.accepted(orderId)).at(-1).order.status).toBe('paid');
  });

  it('learns that a subscription grants nothing, though its refund comes back before its payment', async () => {
    const shop = await restorableShop();
    const restore = await shop.backUp();
    const { subscriptionId, transactionId } = await sold(shop, 'monthly');
    await restore();
    await shop.deliver(shop.paddle.billing.refund(transactionId));
    await shop.paddlock.reconcile();

    const { subscription } = (await shop.accepted(subscriptionId)).at(-1);
    expect(subscription).toMatchObject({ blockedBy: 'refunded', accessUntil: null });
  });

  it("learns by the clock that a duplicate's turn has come", async () => {
    const shop = await restorableShop();
    const { classic } = shop.paddle;
    const { annual } = classic.products;
    const seller = sellerOn(shop, 'classic');
    const { customData } = await shop.checkout(annual.id);
    const restore = await shop.backUp();
    const first = seller.buy(annual, { customData });
    shop.clock.advance(MINUTE_MS);
    const second = seller.buy(annual, { customData });
    seller.refund(second.transactionId);
    seller.cancel(first.subscriptionId);
    await shop.deliver(shop.paddle.events);
    await restore();
    await shop.paddlock.runDue();
    await shop.deliver(shop.paddle.events);
    const blockHeard = async () => (await shop.accepted(second.subscriptionId)).at(-1).subscription.blockedBy;
    expect(await blockHeard()).toBe('duplicate');

    shop.clock.advance(400 * DAY_MS);
    expect(await blockHeard()).toBe('refunded');
  });

  it('gets the licence of an order whose hold was lost', async () => {
    const shop = await restorableShop();
    const sale = await sell(shop);
    const restore = await shop.backUp();
    await shop.paddlock.holdOrder(sale.orderId);
    await restore();
    await shop.deliver(sale);

    expect(typesOf(await shop.accepted(sale.orderId))).toEqual(['order.held', 'order.paid']);
  });

  it('learns of a release that a person has to make again', async () => {
    const shop = await restorableShop();
    const { billing } = shop.paddle;
    const { order, customData } = await shop.checkout(billing.prices.monthly.id);
    const restore = await shop.backUp();
    await shop.deliver(billing.buy({ items: [billing.prices.oneTime], customData }));
    await shop.paddlock.releaseOrder(order.id);
    await restore();
    await shop.paddlock.reconcile();
    await shop.paddlock.releaseOrder(order.id);

    const accepted = await shop.accepted(order.id);
    expect(typesOf(accepted).filter((type) => type === 'order.paid')).toHaveLength(1);
    expect(accepted.at(-1).order.status).toBe('paid');
  });
});

describe('a notice', () => {
  it('of a first payment has the id that 0.1 gave it', async () => {
    const shop = await restorableShop();
    const { orderId, subscriptionId } = await sold(shop, 'monthly');
    for (const id of [orderId, subscriptionId]) expect((await shop.accepted(id))[0].id).toBe(`ntc_${id}_1`);
  });

  it("takes its sequence from the database's clock, and not from its node's", async () => {
    const shop = await restorableShop();
    const { orderId } = await sell(shop);
    const fast = shop.openNode({ clock: { ...shop.clock, now: () => shop.clock.now() + HOUR_MS } });
    const restore = await shop.backUp();
    await fast.holdOrder(orderId);
    await restore();
    await shop.paddlock.holdOrder(orderId);

    const [first, second] = (await shop.accepted(orderId)).map(({ sequence }) => sequence);
    expect(second - first).toBe(MINUTE_MS / 1000);
  });

  it('is not repeated for a late event when nothing was restored', async () => {
    const shop = await openShop('memory');
    const { billing } = shop.paddle;
    const { subscriptionId } = await sold(shop, 'monthly');
    const before = await shop.noticeTypes({ subscriptionId });
    shop.clock.advance(HOUR_MS);
    const paused = billing.pause(subscriptionId, NOW);
    await shop.deliver(billing.resume(subscriptionId, { continuePeriod: true }));
    shop.clock.advance(HOUR_MS);
    await shop.paddlock.runDue();
    await shop.deliver(paused);

    expect(await shop.noticeTypes({ subscriptionId })).toEqual(before);
  });
});
