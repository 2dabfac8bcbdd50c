import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DAY_MS } from '@paddlock/domain/ports';
import { expect, it } from 'vitest';
import { eventsOf, openCaseKinds, orderOf, receiveEdited, sell, sold } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';
import { onEachStore } from '../support/stores.ts';

const CLASSIC = { provider: 'classic' };
const REFUND = 'POST */payment/refund';
const samples = process.env.PADDLE_SAMPLES_DIR;

onEachStore('Classic', (kind) => {
  it('activates once when subscription_created races the first payment', async () => {
    const shop = await openShop(kind);
    const nodes = [shop.openNode(), shop.openNode()];
    const races = [
      (events) => shop.deliver(events),
      (events) => shop.deliver(events.toReversed()),
      (events) => Promise.all(events.map((event, index) => shop.receive(event, nodes[index]))),
    ];
    const sales = await Promise.all(races.map(() => sell(shop, 'monthly', CLASSIC)));
    for (const [index, race] of races.entries()) {
      const { subscriptionId, orderId, events } = sales[index];
      await race(events);
      const told = await shop.noticeTypes({ subscriptionId });
      expect(told.filter((type) => type !== 'subscription.changed')).toEqual(['subscription.activated']);
      expect(await shop.paddlock.getSubscription(subscriptionId)).toMatchObject({
        account: 'ada',
        firstOrderId: orderId,
        paidThrough: '2027-02-01T00:00:00Z',
      });
    }
  });

  it('books a sale once, whatever repeats it or fulfils it', async () => {
    const shop = await openShop(kind);
    const sale = await sold(shop, 'oneTime', CLASSIC);
    expect(await shop.receive(sale.events[0], shop.openNode())).toMatchObject({ repeated: true });
    expect(await shop.receive(shop.paddle.classic.fulfill(sale.transactionId).events[0])).toMatchObject({
      status: 'ignored',
    });
    expect(await shop.noticeTypes({ orderId: sale.orderId })).toEqual(['order.paid']);
  });

  it('books a sale with junk in its passthrough to the user id, else the email', async () => {
    const shop = await openShop(kind);
    const { classic } = shop.paddle;
    const junk = [
      '',
      '42',
      'null',
      '[{}]',
      '{"paddlock_attempt":',
      '{"paddlock_attempt":{"a":1}}',
      '{"paddlock_attempt":""}',
      'é+&=%',
    ];
    for (const passthrough of junk) {
      const plan = await shop.deliver(classic.buy({ productId: classic.products.monthly.id, passthrough }));
      expect(await orderOf(shop, plan.orderId), passthrough).toMatchObject({
        status: 'paid',
        account: `classic:${plan.userId}`,
      });
      const once = classic.buy({
        productId: classic.products.oneTime.id,
        passthrough,
        email: 'a+b@example.com',
      });
      await receiveEdited(shop, once.events[0], (fields) => delete fields.user_id);
      expect(await orderOf(shop, once.orderId), passthrough).toMatchObject({
        status: 'paid',
        account: 'a+b@example.com',
      });
    }
  });

  it('holds a plan at a lower price, though added tax lifts the total above the order', async () => {
    const shop = await openShop(kind);
    const [payment] = eventsOf(await sell(shop, 'monthly', CLASSIC), 'subscription_payment_succeeded');
    const priceId = shop.paddle.classic.products.monthly.id;
    const { order, customData } = await shop.checkout(priceId, {
      items: [{ priceId, quantity: 1, unitAmount: 1100 }],
    });
    const taxed = { passthrough: JSON.stringify(customData), sale_gross: '12.00', payment_tax: '2.00' };
    await receiveEdited(shop, payment, (fields) => Object.assign(fields, taxed));
    expect(await shop.paddlock.getOrder(order.id)).toMatchObject({ status: 'on_hold', total: 1200 });
    expect(await openCaseKinds(shop)).toEqual(['underpaid']);
  });

  it('grants a subscription whose payment names no next bill date', async () => {
    const shop = await openShop(kind);
    const [payment] = eventsOf(await sell(shop, 'monthly', CLASSIC), 'subscription_payment_succeeded');
    await receiveEdited(shop, payment, (fields) => delete fields.next_bill_date);
    expect(await shop.paddlock.entitlements('ada')).toMatchObject([
      { active: true, until: '2027-02-01T00:00:00.000Z' },
    ]);
  });

  it.each([
    ['accepted', 'paid', []],
    ['rejected', 'on_hold', ['high-risk']],
  ])('holds a sale under review, which is then %s', async (verdict, status, cases) => {
    const shop = await openShop(kind);
    const {
      paddlock,
      paddle: { classic },
      deliver,
    } = shop;
    const sale = await sell(shop, 'monthly', CLASSIC);
    const { reviewId } = await deliver(classic.review(sale.transactionId));
    await deliver(sale);
    expect(await openCaseKinds(shop)).toEqual(['high-risk']);
    expect(await paddlock.entitlements('ada')).toMatchObject([{ active: false, reason: 'on_hold' }]);

    await deliver(classic.closeReview(reviewId, verdict));
    expect(await paddlock.getOrder(sale.orderId)).toMatchObject({ status });
    expect(await paddlock.entitlements('ada')).toMatchObject([{ active: status === 'paid' }]);
    expect(await openCaseKinds(shop)).toEqual(cases);
  });

  it('lists a review that names no order', async () => {
    const {
      paddlock,
      paddle: { classic },
      deliver,
    } = await openShop(kind);
    await deliver(classic.review(classic.buy({ productId: classic.products.oneTime.id }).orderId));
    expect((await paddlock.listCases()).data).toMatchObject([
      { kind: 'high-risk', status: 'open', orderId: null },
    ]);
  });

  async function refundable() {
    const shop = await openShop(kind, { reconcileEveryMs: 0 });
    const sale = await sold(shop, 'oneTime', CLASSIC);
    const { classic } = shop.paddle;
    return {
      ...shop,
      shop,
      sale,
      classic,
      ask: async (requestId, amount) =>
        (await shop.paddlock.refund(sale.orderId, { requestId, amount, reason: 'Asked' })).refund,
      rows: async () =>
        (await shop.paddlock.getOrder(sale.orderId)).refunds.map(
          ({ requestId, status }) => `${requestId} ${status}`,
        ),
    };
  }

  it('matches equal refunds by their tag, and else by their amount', async () => {
    const { classic, deliver, ask, rows } = await refundable();
    for (const requestId of ['a', 'b', 'c']) await ask(requestId, 1000);
    const [a, , c] = classic.refunds.list();
    await deliver(classic.approve(c.id));
    expect(await rows()).toEqual(['a sent', 'b sent', 'c approved']);
    await deliver(classic.approve(a.id, { reason: '' }));
    expect(await rows()).toEqual(['a approved', 'b sent', 'c approved']);
    expect(classic.refunds.list()).toHaveLength(3);
  });

  it('corrects a match by amount when the tagged refund follows', async () => {
    const { sale, classic, deliver, ask, rows } = await refundable();
    await ask('ours', 1000);
    await deliver(classic.refund(sale.transactionId, { amount: 1000 }));
    await deliver(classic.approve(classic.refunds.list()[0].id));
    expect(await rows()).toEqual(['ours approved', 'null approved']);
    expect(classic.refunds.list()).toHaveLength(2);
  });

  it('reads an error sent with HTTP 200 as a refusal, and settles a lost reply by its alert', async () => {
    const { paddle, classic, deliver, ask, rows } = await refundable();
    paddle.fail(REFUND, { with: 'refusal', code: 172 });
    expect(await ask('refused')).toMatchObject({ status: 'failed', failure: { code: '172' } });
    paddle.fail(REFUND, { with: 'lost_reply' });
    expect(await ask('lost')).toMatchObject({ status: 'sending' });
    await deliver(classic.approve(classic.refunds.list()[0].id, { reason: '' }));
    expect(await rows()).toEqual(['refused failed', 'lost approved']);
    expect(classic.refunds.list()).toHaveLength(1);
  });

  it('asks a person after seven days about a refund with no alert', async () => {
    const { shop, paddlock, classic, clock, ask } = await refundable();
    await ask('silent');
    classic.reject(classic.refunds.list()[0].id);
    for (const [days, cases] of [
      [6, []],
      [1, ['refund-unknown']],
    ]) {
      clock.advance(days * DAY_MS);
      await paddlock.runDue();
      expect(await openCaseKinds(shop)).toEqual(cases);
    }
    expect(classic.refunds.list()).toHaveLength(1);
  });

  it('sells through a pay link, and pauses or cancels at the end of the period', async () => {
    const { paddlock, paddle, checkout, deliver } = await openShop(kind);
    const { order } = await checkout(paddle.classic.products.monthly.id);
    const { subscriptionId } = await deliver(
      paddle.classic.pay((await paddlock.createPaymentLink(order.id)).url),
    );
    expect(await paddlock.getOrder(order.id)).toMatchObject({ status: 'paid', subscriptionId });

    await expect(
      paddlock.pauseSubscription(subscriptionId, { effectiveFrom: 'immediately' }),
    ).rejects.toMatchObject({ providerCode: 'not_supported' });
    await paddlock.cancelSubscription(subscriptionId);
    await deliver(paddle.calls.at(-1).events);
    expect(await paddlock.getSubscription(subscriptionId)).toMatchObject({
      status: 'canceled',
      accessUntil: '2027-02-01T00:00:00Z',
    });
  });

  it.skipIf(!samples)(
    "applies or keeps every public sample, Billing's too, and can be read afterwards",
    async () => {
      const { paddlock, receive } = await openShop(kind);
      const statuses = [];
      for (const provider of ['classic', 'billing']) {
        for (const name of readdirSync(join(samples, provider)).filter((file) =>
          /^webhook|\.form$/.test(file),
        )) {
          const text = readFileSync(join(samples, provider, name), 'utf8').trim();
          const fields =
            provider === 'billing' ? JSON.parse(text) : Object.fromEntries(new URLSearchParams(text));
          delete fields.p_signature;
          const { status, note } = await receive({ provider, payload: () => fields });
          statuses.push(`${name} ${status} ${note}`);
        }
      }
      expect(statuses.length).toBeGreaterThan(30);
      expect(statuses.filter((line) => line.includes(' failed '))).toEqual([]);
      for (const { account } of (await paddlock.listSubscriptions()).data)
        expect(await paddlock.entitlements(account)).not.toEqual([]);
    },
  );
});
