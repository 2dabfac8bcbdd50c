import { DAY_MS } from '@paddlock/domain/ports';
import { expect, it } from 'vitest';
import {
  eventsOf,
  openCaseKinds,
  orderOf,
  reachRenewal,
  receiveEdited,
  sell,
  sold,
} from '../support/seller.ts';
import { openShop } from '../support/shop.ts';
import { onEachStore } from '../support/stores.ts';

onEachStore('a subscription', (kind) => {
  async function subscribed(priceName = 'monthly') {
    const shop = await openShop(kind);
    const sale = await sold(shop, priceName);
    const id = sale.subscriptionId;
    let told = (await shop.noticeTypes({ subscriptionId: id })).length;
    return {
      ...shop,
      shop,
      sale,
      id,
      billing: shop.paddle.billing,
      read: () => shop.paddlock.getSubscription(id),
      async news() {
        const fresh = (await shop.noticeTypes({ subscriptionId: id })).slice(told);
        told += fresh.length;
        return fresh;
      },
    };
  }

  it.each(['subscription.created', 'transaction.completed'])(
    'is activated once, by %s if that is first',
    async (type) => {
      const shop = await openShop(kind);
      const { subscriptionId, orderId, ...sale } = await sell(shop, 'monthly');

      await shop.deliver(eventsOf(sale, type));
      expect(await shop.noticeTypes({ subscriptionId })).toEqual(['subscription.activated']);
      expect(await shop.paddlock.getSubscription(subscriptionId)).toMatchObject({
        account: 'ada',
        status: 'active',
        firstOrderId: orderId,
      });

      const other = shop.openNode();
      await Promise.all(sale.events.flatMap((event) => [shop.receive(event), shop.receive(event, other)]));
      const types = await shop.noticeTypes({ subscriptionId });
      expect(types.filter((told) => told !== 'subscription.changed')).toEqual(['subscription.activated']);
    },
  );

  it("is activated for the checkout's account even when a refund came before everything", async () => {
    const shop = await openShop(kind);
    const sale = await sell(shop, 'monthly');
    await shop.deliver(shop.paddle.billing.refund(sale.transactionId, { amount: 100 }));

    await shop.deliver(eventsOf(sale, 'subscription.created'));
    const { data } = await shop.paddlock.listNotices({ subscriptionId: sale.subscriptionId });
    expect(data).toMatchObject([{ type: 'subscription.activated', subscription: { account: 'ada' } }]);

    await shop.deliver(sale);
    expect(await shop.paddlock.getOrder(sale.orderId)).toMatchObject({ refunded: 100 });
    expect((await shop.paddlock.listEvents({ status: 'waiting' })).data).toEqual([]);
  });

  it('goes from a trial to its first paid period', async () => {
    const { shop, id, billing, deliver, read, news } = await subscribed('trial');
    expect(await read()).toMatchObject({
      status: 'trialing',
      paidThrough: expect.stringMatching(/^2027-01-15/),
    });

    await reachRenewal(shop, id);
    await deliver(billing.renew(id));
    expect(await read()).toMatchObject({
      status: 'active',
      paidThrough: expect.stringMatching(/^2027-02-15/),
    });
    expect(await news()).toEqual(['subscription.changed', 'subscription.renewed']);
  });

  it('tells the host when the seller makes a trial longer', async () => {
    const { shop, id, billing, read, news } = await subscribed('trial');
    const [updated] = billing.withdrawScheduledChange(id).events;
    await receiveEdited(shop, updated, ({ data }) => {
      data.current_billing_period.ends_at = '2027-01-25T00:00:00Z';
    });
    expect(await news()).toEqual(['subscription.changed']);
    expect(await read()).toMatchObject({ accessUntil: '2027-01-26T00:00:00.000Z' });
  });

  it('falls past due without moving paid-through, and recovers', async () => {
    const { shop, id, billing, deliver, read, news } = await subscribed();
    const paidThrough = await reachRenewal(shop, id);

    await deliver(billing.renew(id, { outcome: 'failed' }));
    expect(await read()).toMatchObject({ status: 'past_due', paidThrough });
    expect(await news()).toEqual(['subscription.past_due']);

    await deliver(billing.changeCard(id));
    expect(await read()).toMatchObject({
      status: 'active',
      paidThrough: expect.stringMatching(/^2027-03-01/),
    });
    expect(await news()).toEqual(['subscription.renewed', 'subscription.recovered']);
  });

  it('never lets an older event overwrite a newer one', async () => {
    const { id, billing, deliver, read } = await subscribed();
    const seats = (quantity) =>
      billing.change(id, { items: [{ priceId: billing.prices.monthly.id, quantity }] });
    const stories = [seats(2), seats(5), billing.cancel(id, { effectiveFrom: 'immediately' })];

    await deliver(stories.flatMap(({ events }) => events).reverse());
    expect(await read()).toMatchObject({ status: 'canceled', items: [{ quantity: 5 }] });
  });

  it('tells first payments, renewals, prorations, charges and card changes apart', async () => {
    const { shop, id, billing, paddlock, clock, deliver, read, sale } = await subscribed();
    const { paidThrough } = await read();
    clock.advance(10 * DAY_MS);
    await deliver(billing.change(id, { items: [{ priceId: billing.prices.monthly.id, quantity: 2 }] }));
    const charge = await deliver(billing.charge(id, { items: [billing.prices.oneTime] }));
    await deliver(billing.changeCard(id));
    expect(await read()).toMatchObject({ paidThrough });
    await reachRenewal(shop, id);
    await deliver(billing.renew(id));

    const { data } = await paddlock.listOrders({ subscriptionId: id });
    expect(data.map((order) => order.kind)).toEqual(['purchase', 'change', 'charge', 'renewal']);
    expect(data.map(({ account, payments }) => [account, payments.length])).toEqual(
      Array(4).fill(['ada', 1]),
    );
    expect(data[0].id).toBe(sale.orderId);
    const told = await Promise.all(data.map((order) => shop.noticeTypes({ orderId: order.id })));
    expect(told).toEqual([['order.paid'], [], ['order.paid'], []]);
    expect(await orderOf(shop, charge.transactionId)).toMatchObject({ total: 4900 });
  });

  it('does not rest on seats billed in full in mid-period, though no payment opened that period', async () => {
    const { id, billing, clock, deliver, paddlock, sale } = await subscribed('annual');
    const seats = (quantity) => [{ priceId: billing.prices.monthly.id, quantity }];
    await deliver(billing.change(id, { items: seats(1), proration: 'do_not_bill' }));
    clock.advance(DAY_MS);
    const added = await deliver(billing.change(id, { items: seats(4), proration: 'full_immediately' }));

    await deliver(billing.refund(added.transactionId));
    expect(await paddlock.entitlements('ada')).toMatchObject([{ active: true }]);

    await deliver(billing.refund(sale.transactionId));
    expect(await paddlock.entitlements('ada')).toMatchObject([{ active: false, reason: 'refunded' }]);
  });

  it('counts a renewal first, and follows its first order to the account when that is known', async () => {
    const shop = await openShop(kind);
    const { paddlock, deliver, paddle } = shop;
    const { monthly } = paddle.billing.prices;
    const customData = { paddlock_store: 'main', paddlock_attempt: 'late' };
    const sale = paddle.billing.buy({ items: [monthly], customData });
    const { subscriptionId, customerId } = sale;
    const renewal = paddle.billing.renew(subscriptionId);

    await deliver(eventsOf(renewal, 'transaction.completed'));
    expect(await orderOf(shop, renewal.transactionId)).toMatchObject({
      kind: 'renewal',
      status: 'paid',
      account: customerId,
    });
    expect(await paddlock.entitlements(customerId)).toMatchObject([{ active: true }]);
    expect(await shop.noticeTypes({ subscriptionId })).toEqual([
      'subscription.activated',
      'subscription.renewed',
    ]);

    await deliver(sale);
    await shop.checkout(monthly.id, { attemptId: 'late' });
    expect((await paddlock.listOrders({ account: 'ada' })).data).toHaveLength(2);
    expect(await paddlock.entitlements(customerId)).toEqual([]);
    expect(await paddlock.entitlements('ada')).toMatchObject([{ active: true, quantity: 1 }]);
    const { data } = await paddlock.listNotices({ subscriptionId });
    expect(data.at(-1)).toMatchObject({ type: 'subscription.changed', subscription: { account: 'ada' } });
  });

  it('grants nothing while its first payment is held, and is activated by the release', async () => {
    const shop = await openShop(kind);
    const { subscriptionId, orderId, events } = await sell(shop, 'monthly');
    await shop.paddlock.holdOrder(orderId);
    await shop.deliver(events);
    await shop.deliver(shop.paddle.billing.renew(subscriptionId));
    expect(await shop.paddlock.entitlements('ada')).toMatchObject([{ active: false, reason: 'on_hold' }]);
    expect(await shop.noticeTypes({ subscriptionId })).toEqual([]);

    await shop.paddlock.releaseOrder(orderId);
    expect(await shop.paddlock.entitlements('ada')).toMatchObject([{ active: true, quantity: 1 }]);
    expect(await shop.noticeTypes({ subscriptionId })).toEqual([
      'subscription.activated',
      'subscription.renewed',
    ]);
  });

  it('grants nothing as a duplicate, and takes over if the first is refunded', async () => {
    const { shop, sale, billing, paddlock, deliver, read } = await subscribed();
    const twin = await deliver(billing.buy({ items: [billing.prices.monthly], customData: sale.customData }));
    expect(await paddlock.getSubscription(twin.subscriptionId)).toMatchObject({
      blockedBy: 'duplicate',
      accessUntil: null,
    });
    expect(await shop.noticeTypes({ subscriptionId: twin.subscriptionId })).toEqual([]);
    expect(await paddlock.entitlements('ada')).toMatchObject([{ active: true, quantity: 1 }]);

    await deliver(billing.refund(sale.transactionId));
    expect(await read()).toMatchObject({ accessUntil: null });
    expect(await paddlock.getSubscription(twin.subscriptionId)).toMatchObject({ blockedBy: null });
    expect(await paddlock.entitlements('ada')).toMatchObject([{ active: true, quantity: 1 }]);
    // Paddle goes on billing the one that was refunded.
    expect(await openCaseKinds(shop)).toEqual(['duplicate']);
  });

  it("follows Paddle's reply to each command, and its webhook then tells nothing new", async () => {
    const { id, billing, paddle, paddlock, deliver, news } = await subscribed();
    const { monthly, annual } = billing.prices;
    const changeTo =
      ({ id: priceId }, quantity) =>
      () =>
        paddlock.changeSubscription(id, { items: [{ priceId, quantity }], proration: 'do_not_bill' });
    const steps = [
      [
        () => paddlock.cancelSubscription(id),
        { status: 'active', scheduledChange: { action: 'cancel' } },
        'changed',
      ],
      [() => paddlock.withdrawScheduledChange(id), { scheduledChange: null }, 'changed'],
      [changeTo(monthly, 3), { items: [{ quantity: 3 }] }, 'changed'],
      [changeTo(annual, 3), { items: [{ priceId: annual.id }] }, 'changed'],
      [
        () => paddlock.pauseSubscription(id, { effectiveFrom: 'immediately' }),
        { status: 'paused' },
        'paused',
      ],
      [() => paddlock.resumeSubscription(id), { status: 'active' }, 'resumed'],
      [
        () => paddlock.cancelSubscription(id, { effectiveFrom: 'immediately' }),
        { status: 'canceled' },
        'canceled',
      ],
    ];
    for (const [command, expected, notice] of steps) {
      expect(await command()).toMatchObject(expected);
      await deliver(paddle.calls.at(-1).events.filter(({ type }) => type.startsWith('subscription.')));
      expect(await news()).toEqual([`subscription.${notice}`]);
    }
  });

  it("passes on Paddle's refusal with its code, and sends no write twice", async () => {
    const { id, paddle, paddlock, read } = await subscribed();
    const before = await read();
    const faults = [
      [
        { with: 'refusal', code: 'subscription_locked_renewal', status: 409 },
        { code: 'provider_refused', providerCode: 'subscription_locked_renewal' },
      ],
      [
        { with: 'rate_limit', retryAfterSeconds: 2 },
        { code: 'provider_refused', retryAfterMs: 2000 },
      ],
      [{ with: 'server_error' }, { code: 'provider_unavailable' }],
    ];
    for (const [fault, error] of faults) {
      paddle.fail('POST /subscriptions/*', fault);
      await expect(paddlock.cancelSubscription(id)).rejects.toMatchObject(error);
    }
    expect(paddle.calls).toHaveLength(faults.length);
    expect(await read()).toEqual(before);
  });

  it('gives up on a call that hangs, and learns its effect from the webhook', async () => {
    const { id, paddle, paddlock, clock, deliver, read } = await subscribed();
    paddle.fail('POST /subscriptions/*', { with: 'hang', afterEffect: true });
    paddle.beforeReply('POST /subscriptions/*', () => clock.advance(15_000));
    await expect(paddlock.cancelSubscription(id)).rejects.toMatchObject({ code: 'provider_unavailable' });

    await deliver(paddle.calls[0].events);
    expect(await read()).toMatchObject({ scheduledChange: { action: 'cancel' } });
  });

  it('is bought through a payment link, seen by a waiting read with no webhook, and has a portal', async () => {
    const { paddle, paddlock, checkout } = await openShop(kind);
    const { order } = await checkout(paddle.billing.prices.monthly.id);
    const { transactionId } = await paddlock.createPaymentLink(order.id);
    const { subscriptionId, customerId } = paddle.billing.pay(transactionId);
    paddle.fail('GET /transactions/*', { with: 'rate_limit', retryAfterSeconds: 0 });

    expect(await paddlock.getOrder(order.id, { waitMs: 50_000 })).toMatchObject({
      status: 'paid',
      subscriptionId,
    });
    expect(await paddlock.createPortalLink(subscriptionId)).toEqual({
      url: expect.stringMatching(/^https:/),
      signedIn: false,
    });
    expect(paddle.calls.at(-1).path).toBe(`/customers/${customerId}/portal-sessions`);
  });

  it('makes no call for a subscription that it does not know', async () => {
    const { paddle, paddlock } = await openShop(kind);
    await expect(paddlock.cancelSubscription('sub_unknown')).rejects.toMatchObject({ code: 'not_found' });
    expect(paddle.calls).toEqual([]);
  });
});
