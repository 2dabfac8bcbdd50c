import { paddleBilling } from '@paddlock/adapter-paddle';
import { DAY_MS } from '@paddlock/domain/ports';
import { describe, expect, it } from 'vitest';
import { start } from './fake-stage.ts';

const lastOf = ({ events }, type) => events.findLast((event) => event.type === type).payload().data;

describe("the fake Paddle's invoices", () => {
  it('start a subscription when billed, and bring money only when paid', () => {
    const { paddle, billing, annual, billed, held } = start();
    const invoice = billing.invoice({ items: [annual], termsDays: 14, taxRate: 0.2 });
    const manual = {
      collection_mode: 'manual',
      billing_details: { payment_terms: { interval: 'day', frequency: 14 } },
    };
    expect(lastOf(invoice, 'transaction.billed')).toMatchObject({
      ...manual,
      subscription_id: null,
      checkout: { url: null },
    });
    expect(lastOf(invoice, 'subscription.created')).toMatchObject({
      ...manual,
      status: 'active',
      transaction_id: invoice.transactionId,
    });
    const { invoiceNumber, period } = billed(invoice);
    expect(period).toEqual(held(invoice).period);
    expect(paddle.totals()).toEqual({});

    billing.overdue(invoice.transactionId);
    expect([billed(invoice).status, held(invoice).status]).toEqual(['past_due', 'past_due']);
    billing.pay(invoice.transactionId);
    expect(billed(invoice)).toMatchObject({ status: 'completed', invoiceNumber, period });
    expect(billing.subscriptions.list()).toMatchObject([{ status: 'active' }]);
    expect(paddle.totals().USD).toEqual({
      cash: 12_000,
      tax: 2000,
      fees: 650,
      earnings: 9350,
      disputeFees: 0,
    });
  });

  it('go on while one is overdue, and leave it past due until none is', () => {
    const { billing, monthly, billed, held } = start();
    const first = billing.invoice({ items: [monthly] });
    billing.overdue(first.transactionId);
    const second = billing.renew(first.subscriptionId);
    expect(billed(second)).toMatchObject({ status: 'billed', termsDays: 30, attempts: [] });
    billing.overdue(second.transactionId);
    billing.pay(first.transactionId);
    expect(held(first).status).toBe('past_due');
    billing.cancelTransaction(second.transactionId);
    expect(held(first).status).toBe('active');
  });

  it('ask for less after a credit, and are completed by one for the rest', async () => {
    const { billing, oneTime, billed, call } = start();
    const invoice = billing.invoice({ items: [oneTime] });
    const credit = billing.credit(invoice.transactionId, { amount: 900 });
    expect(lastOf(credit, 'adjustment.created').credit_applied_to_balance).toBe(false);
    expect(billed(invoice)).toMatchObject({ status: 'billed', total: 4900, credit: 900, grandTotal: 4000 });
    const rest = { action: 'credit', type: 'full', transaction_id: invoice.transactionId, reason: 'Waived' };
    expect(await call('POST', '/adjustments', rest)).toBe('ok');
    expect(billed(invoice)).toMatchObject({ status: 'completed', grandTotal: 0, attempts: [] });
    expect(await call('POST', '/adjustments', rest)).toBe('adjustment_invalid_credit_action');
  });
});

describe("the fake Paddle's trials", () => {
  it('start without a card, and then renew only once one is added', () => {
    const { billing, billed, held } = start();
    const items = [billing.addPrice({ amount: 1000, interval: 'month', trialDays: 7, cardless: true })];
    const [kept, left] = [billing.subscribe({ items }), billing.subscribe({ items })];
    expect(billed(kept)).toMatchObject({ origin: 'api', total: 0, attempts: [] });
    expect(lastOf(kept, 'subscription.created')).toMatchObject({ status: 'trialing', next_billed_at: null });
    for (const story of [billing.renew, billing.pause, billing.cancel])
      expect(() => story(kept.subscriptionId)).toThrow('no payment method');
    billing.changeCard(kept.subscriptionId);
    expect(billed(billing.renew(kept.subscriptionId)).grandTotal).toBe(1000);
    billing.expireTrial(left.subscriptionId);
    expect(held(left)).toMatchObject({ status: 'canceled', canceledAt: held(left).trial.endsAt });
  });

  it('are lengthened with no transaction, and billed from the new end', async () => {
    const { paddle, billing, trial, billed, call } = start();
    const { subscriptionId } = billing.subscribe({ items: [trial] });
    const extended = billing.extend(subscriptionId, { days: 30 });
    expect(lastOf(extended, 'subscription.updated').items[0].trial_dates.ends_at).toMatch(/^2030-05-15/);
    const moved = { next_billed_at: '2030-06-01T00:00:00Z', proration_billing_mode: 'do_not_bill' };
    expect(await call('PATCH', `/subscriptions/${subscriptionId}`, moved)).toBe('ok');
    expect(billing.transactions.list()).toHaveLength(1);
    expect(billed(billing.renew(subscriptionId)).period.startsAt).toMatch(/^2030-06-01/);

    const { classic } = paddle;
    const sale = classic.buy({ productId: classic.products.trial.id });
    expect(classic.extend(sale.subscriptionId, { days: 30 }).events[0].payload()).toMatchObject({
      status: 'trialing',
      next_bill_date: '2030-05-15',
    });
  });
});

describe("the fake Paddle's upgrades", () => {
  function halfway() {
    const stage = start();
    const sale = stage.billing.subscribe({ items: [stage.monthly] });
    stage.clock.advance(15 * DAY_MS);
    return { ...stage, sale, id: sale.subscriptionId, items: [{ priceId: stage.monthly.id, quantity: 3 }] };
  }

  it('that fail leave the new items past due', () => {
    const { billing, billed, held, id, items } = halfway();
    const failed = billing.change(id, { items, outcome: 'failed' });
    expect(billed(failed)).toMatchObject({
      status: 'past_due',
      origin: 'subscription_update',
      grandTotal: 1000,
    });
    expect(held(failed)).toMatchObject({ status: 'past_due', items: [{ quantity: 3 }] });
    billing.recover(id);
    expect(held(failed)).toMatchObject({ status: 'active', items: [{ quantity: 3 }] });
  });

  it('that the API is told to prevent change nothing, and take their credit back', async () => {
    const { billing, billed, held, call, sale, id, monthly } = halfway();
    const before = held(sale);
    billing.declineNextChange(id);
    const body = {
      items: [{ price_id: monthly.id, quantity: 3 }],
      proration_billing_mode: 'prorated_immediately',
    };
    expect(await call('PATCH', `/subscriptions/${id}`, body)).toBe('subscription_payment_declined');
    expect(held(sale)).toEqual(before);
    expect(billing.adjustments.list().map(({ action, status }) => `${action} ${status}`)).toEqual([
      'credit reversed',
      'credit_reverse approved',
    ]);
    expect(billed(billing.renew(id)).grandTotal).toBe(1000);
  });

  it('that are deferred credit the unused time at the renewal', () => {
    const { billing, billed, id, items } = halfway();
    billing.change(id, { items, proration: 'prorated_next_billing_period' });
    expect(billing.adjustments.list()).toEqual([]);
    expect(billed(billing.renew(id))).toMatchObject({ total: 4500, credit: 500, grandTotal: 4000 });
  });
});

it('refunds one line of a payment', () => {
  const { billing, oneTime, monthly, billed } = start();
  const sale = billing.buy({ items: [oneTime, monthly], taxRate: 0.1 });
  const refund = billing.refund(sale.transactionId, { priceId: monthly.id });
  expect(lastOf(refund, 'adjustment.updated')).toMatchObject({
    type: 'partial',
    items: [{ item_id: billed(sale).lines[1].id, type: 'full', amount: '1100' }],
  });
  expect(() => billing.refund(sale.transactionId, { priceId: monthly.id })).toThrow('Only 0 is left');
});

it('forbids what a key may not do, and makes no transaction without a default payment link', async () => {
  const { call } = start({ permissions: ['subscription.write', 'transaction.read'] });
  expect(await call('GET', '/subscriptions')).toBe('ok');
  expect(await call('GET', '/adjustments')).toBe('forbidden');
  expect(await call('POST', '/transactions', {})).toBe('forbidden');

  const { paddle, oneTime } = start({ defaultPaymentLink: null });
  const request = { currency: 'USD', items: [{ priceId: oneTime.id, quantity: 1 }], customData: {} };
  await expect(paddleBilling(paddle.billingOptions).gateway.createPaymentLink(request)).rejects.toMatchObject(
    {
      providerCode: 'transaction_default_checkout_url_not_set',
    },
  );
});
