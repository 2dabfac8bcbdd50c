import { paddleBilling, paddleClassic } from '@paddlock/adapter-paddle';
import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import { describe, expect, it } from 'vitest';
import { playBilling, playClassic } from './fake-histories.ts';

function start() {
  const paddle = fakePaddle();
  return {
    paddle,
    billing: paddleBilling(paddle.billingOptions),
    classic: paddleClassic(paddle.classicOptions),
  };
}

const customData = { paddlock_store: 'main', paddlock_attempt: 'a' };

describe('the real providers against the fake Paddle', () => {
  it('verify every event, and find the payments that Paddle holds', () => {
    const { paddle, ...providers } = start();
    playBilling(paddle);
    playClassic(paddle);
    const totals = new Map();
    for (const event of paddle.events) {
      const { headers, body: text } = paddle.sign(event);
      const body = Buffer.from(text);
      providers[event.provider].verify({ body, header: (name) => headers[name] }, Date.now());
      for (const fact of providers[event.provider].read(body).translate().facts ?? []) {
        if (fact.type === 'payment') totals.set(fact.transactionId, fact.snapshot.total);
      }
    }
    const sales = paddle.billing.transactions
      .list({ status: 'completed' })
      .filter(({ origin }) => origin !== 'subscription_payment_method_change');
    expect(totals).toEqual(
      new Map([...sales, ...paddle.classic.orders.list()].map(({ id, total }) => [id, total])),
    );
  });

  it('sell, refund and command through Billing', async () => {
    const { paddle, billing } = start();
    const { gateway } = billing;
    const items = [{ priceId: paddle.billing.prices.monthly.id, quantity: 2 }];
    const { transactionId } = await gateway.createPaymentLink({ currency: 'USD', items, customData });
    const { subscriptionId, customerId } = paddle.billing.pay(transactionId);
    const [{ snapshot }] = await gateway.findTransaction(transactionId);
    const lines = [{ id: snapshot.lines[0].id, amount: 150 }];
    await gateway.refund({ transactionId, currency: 'USD', amount: 150, full: false, lines, reason: 'why' });
    expect(await gateway.findAdjustments(transactionId)).toMatchObject([
      { snapshot: { amount: 150, status: 'pending' } },
    ]);
    expect(await gateway.createPortalLink(customerId, subscriptionId)).toMatch(/^https:/);
    const statuses = [];
    for (const command of [
      { action: 'change', items: [{ ...items[0], quantity: 5 }], proration: 'prorated_next_billing_period' },
      { action: 'cancel', effectiveFrom: 'next_billing_period' },
      { action: 'withdraw' },
      { action: 'pause', effectiveFrom: 'immediately' },
      { action: 'resume' },
    ]) {
      statuses.push((await gateway.commandSubscription(subscriptionId, command))[0].fields.state.status);
    }
    expect(statuses).toEqual(['active', 'active', 'active', 'paused', 'active']);
  });

  it('sell, refund and command through Classic', async () => {
    const { paddle, classic } = start();
    const { gateway } = classic;
    const items = [{ priceId: paddle.classic.products.monthly.id, quantity: 2 }];
    const { url } = await gateway.createPaymentLink({ currency: 'USD', items, customData });
    const { orderId, subscriptionId } = paddle.classic.pay(url);
    await gateway.refund({
      transactionId: orderId,
      currency: 'USD',
      amount: 1999,
      full: false,
      lines: [],
      reason: 'why',
    });
    expect(paddle.classic.refunds.list()).toMatchObject([{ orderId, total: 1999, status: 'pending' }]);
    await gateway.commandSubscription(subscriptionId, {
      action: 'cancel',
      effectiveFrom: 'next_billing_period',
    });
    expect(paddle.classic.subscriptions.get(subscriptionId).status).toBe('deleted');
  });
});
