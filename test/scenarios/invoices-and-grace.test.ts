import { describe, expect, it } from 'vitest';
import { expectInAnyOrder, openPlanShop } from '../support/any-arrival.ts';
import { PROVIDERS, sellerOn } from '../support/seller.ts';

it.each(PROVIDERS)('gives the whole grace after a lengthened trial on %s', async (provider) => {
  const shop = await openPlanShop(provider);
  const seller = sellerOn(shop, provider);
  const trial = shop.plan('Trial', 1000, 'month', { trialDays: 7 });
  const { subscriptionId } = seller.buy(trial, { customData: await shop.order(trial) });
  shop.days(1);
  shop.paddle[provider].extend(subscriptionId, { days: 30 });
  shop.days(36.1);
  seller.renew(subscriptionId, { outcome: 'failed' });
  await expectInAnyOrder(shop, { 29: ['Trial 1'], 30: [] }, []);
});

describe('an invoice, net 30', () => {
  async function invoiced(priceOf = (shop) => shop.basic) {
    const shop = await openPlanShop();
    const { billing } = shop.paddle;
    const price = priceOf(shop);
    const invoice = billing.invoice({ items: [price], customData: await shop.order(price) });
    return { ...shop, billing, invoice, id: invoice.transactionId };
  }

  it('grants until its due date plus grace, and for its period once paid', async () => {
    const shop = await invoiced();
    await expectInAnyOrder(shop, { 0: ['Basic 1'], 59: ['Basic 1'], 61: [] }, []);
    shop.days(31);
    shop.billing.overdue(shop.id);
    await expectInAnyOrder(shop, { 28: ['Basic 1'], 30: [] }, [`unpaid ${shop.id}`]);
    shop.days(59);
    await expectInAnyOrder(shop, { 0: [] }, [`unpaid ${shop.id}`]);
    shop.billing.pay(shop.id);
    await expectInAnyOrder(shop, { 0: ['Basic 1'], 274: ['Basic 1'] }, []);
    shop.billing.refund(shop.id);
    await expectInAnyOrder(shop, { 0: [] }, [`unpaid ${shop.id}`]);
    shop.billing.cancel(shop.invoice.subscriptionId, { effectiveFrom: 'immediately' });
    await expectInAnyOrder(shop, { 0: [] }, []);
  });

  it('opens its case by the clock, and is no payment until it is paid', async () => {
    const shop = await invoiced();
    const { paddlock } = shop;
    await shop.deliver(shop.invoice);
    await shop.deliver(shop.billing.credit(shop.id, { amount: 100 }));
    const [order] = (await paddlock.listOrders()).data;
    expect(order).toMatchObject({ status: 'billed', payments: [], bill: { transactionId: shop.id } });
    await expect(paddlock.cancelOrder(order.id)).rejects.toMatchObject({ code: 'conflict' });
    shop.days(90);
    await paddlock.runDue();
    expect(await shop.cases(paddlock)).toEqual([`unpaid ${shop.id}`]);
    await shop.deliver(shop.billing.pay(shop.id));
    expect((await shop.noticeTypes({ orderId: order.id })).sort()).toEqual([
      'case.opened',
      'order.billed',
      'order.paid',
      'order.unpaid',
    ]);
  });

  it('does not start grace afresh with each unpaid month', async () => {
    const shop = await invoiced(({ plan }) => plan('Monthly', 1000, 'month'));
    shop.days(31);
    shop.billing.overdue(shop.id);
    const second = shop.billing.renew(shop.invoice.subscriptionId);
    await expectInAnyOrder(shop, { 28: ['Monthly 1'], 30: [] }, [`unpaid ${shop.id}`]);
    shop.days(29);
    shop.billing.pay(shop.id);
    await expectInAnyOrder(shop, { 30: ['Monthly 1'], 32: [] }, []);
    shop.days(2);
    await expectInAnyOrder(shop, { 0: ['Monthly 1'] }, [`unpaid ${second.transactionId}`]);
  });

  it('tells the host when a disputed change leaves only a canceled invoice to fall back on', async () => {
    const shop = await invoiced(({ plan }) => plan('Monthly', 1000, 'month'));
    const { billing } = shop;
    shop.days(1);
    const { transactionId } = billing.change(shop.invoice.subscriptionId, { items: [shop.pro] });
    billing.pay(transactionId);
    billing.cancelTransaction(shop.id);
    billing.chargeback(transactionId);
    await expectInAnyOrder(shop, { 0: [] }, [`unpaid ${transactionId}`]);
  });

  it('grants nothing once it is canceled', async () => {
    const shop = await invoiced();
    shop.billing.cancelTransaction(shop.id);
    shop.days(1);
    await expectInAnyOrder(shop, { 0: [] }, [`unpaid ${shop.id}`]);
  });

  it('grants a one-time item in the same way', async () => {
    const shop = await invoiced(({ plan }) => plan('Licence', 4900, undefined));
    await expectInAnyOrder(shop, { 59: ['Licence 1'], 61: [] }, []);
    shop.days(61);
    await expectInAnyOrder(shop, { 0: [] }, [`unpaid ${shop.id}`]);
    shop.billing.pay(shop.id);
    await expectInAnyOrder(shop, { 9000: ['Licence 1'] }, []);
  });

  it('for an upgrade falls back when it is not paid', async () => {
    const shop = await invoiced();
    shop.billing.pay(shop.id);
    shop.days(100);
    shop.billing.change(shop.invoice.subscriptionId, { items: [shop.pro] });
    await expectInAnyOrder(shop, { 59: ['Pro 1'], 61: ['Basic 1'] }, []);
  });
});

describe('a typed renewal', () => {
  async function subscribed() {
    const shop = await openPlanShop();
    const { subscriptionId: id } = await shop.deliver(
      shop.paddle.billing.buy({ items: [shop.basic], customData: await shop.order(shop.basic) }),
    );
    const enter = (periodEnd, transactionId = 'txn_typed') =>
      shop.paddlock.enterRenewal(id, { transactionId, periodEnd });
    return { ...shop, id, enter };
  }

  it('is refused when it ends more than a period ahead', async () => {
    const { enter, paddlock } = await subscribed();
    await expect(enter('2209-01-04T00:00:00Z')).rejects.toMatchObject({
      code: 'invalid',
      message: expect.stringContaining('periodEnd'),
    });
    expect((await paddlock.listOrders()).data).toHaveLength(1);
  });

  it('is taken back by canceling its order, and can be entered again', async () => {
    const shop = await subscribed();
    const { paddlock, enter, id } = shop;
    const before = await paddlock.getSubscription(id);
    const { order } = await enter('2029-01-01T00:00:00Z');
    for (const _ of [1, 2])
      expect(await paddlock.cancelOrder(order.id)).toMatchObject({ status: 'canceled', payments: [] });
    expect(await paddlock.getSubscription(id)).toEqual(before);
    expect((await paddlock.audit()).findings).toEqual([]);

    expect(await enter('2028-12-01T00:00:00Z')).toMatchObject({ created: true, order: { status: 'paid' } });
    expect((await shop.noticeTypes({ subscriptionId: id })).slice(-3)).toEqual([
      'subscription.renewed',
      'subscription.changed',
      'subscription.renewed',
    ]);
    expect((await paddlock.audit()).findings).toEqual([]);
  });

  it('that was taken back is booked when Paddle reports it, and then stays', async () => {
    const shop = await subscribed();
    const renewal = shop.paddle.billing.renew(shop.id);
    const { order } = await shop.enter('2029-01-01T00:00:00Z', renewal.transactionId);
    await shop.paddlock.cancelOrder(order.id);
    await shop.deliver(renewal);
    expect([await shop.access(shop.paddlock, 700), await shop.cases(shop.paddlock)]).toEqual([
      ['Basic 1'],
      [],
    ]);
    await expect(shop.paddlock.cancelOrder(order.id)).rejects.toMatchObject({ code: 'conflict' });
  });
});
