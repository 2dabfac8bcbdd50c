import { majorUnits } from '@paddlock/domain/ports';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { classic, classicBody, STAMP, thrownBy } from './payloads.ts';

const facts = (fields) => classic.read(classicBody(fields)).translate().facts;
const SALE = {
  order_id: '007',
  currency: 'USD',
  sale_gross: '19.99',
  payment_tax: '0',
  email: 'ada@example.com',
};
const SUBSCRIPTION = { subscription_id: '5', subscription_plan_id: '8', user_id: '3', status: 'active' };
const sale = (fields) =>
  facts({ alert_name: 'payment_succeeded', product_id: '9', ...SALE, ...fields })[0].snapshot;
const recurring = (fields) =>
  facts({
    alert_name: 'subscription_payment_succeeded',
    ...SALE,
    ...SUBSCRIPTION,
    next_bill_date: '2026-04-10',
    ...fields,
  });
const subscribed = (name, fields) =>
  facts({ alert_name: `subscription_${name}`, ...SUBSCRIPTION, ...fields })[0];
const newest = (...all) => all.toSorted((a, b) => (a.revision < b.revision ? 1 : -1))[0];

describe('the form', () => {
  test.each([
    '',
    'alert_name=payment_succeeded',
    'alert_id=&alert_name=x&p_order_id=1',
    `alert_id=1${'&a'.repeat(1000)}`,
  ])('form %# is malformed', (text) =>
    expect(thrownBy(() => classic.read(Buffer.from(text))).code).toBe('malformed'),
  );

  test('a fulfillment call has a stable id and is ignored, like an unknown alert', () => {
    const call = (text) => classic.read(Buffer.from(text));
    expect(call('p_order_id=1&event_time=a').id).toBe(call('p_order_id=1&event_time=b').id);
    expect(call('p_order_id=1').id).not.toBe(call('p_order_id=2').id);
    expect(call('p_order_id=1').translate()).toHaveProperty('ignored');
    expect(call('alert_id=1&alert_name=constructor').translate()).toHaveProperty('ignored');
  });

  test.each([
    [{ event_time: 'event_time' }, 'event_time'],
    [{ order_id: '' }, 'order_id'],
    [{ sale_gross: '1,50' }, 'sale_gross'],
    [{ sale_gross: '1e3' }, 'sale_gross'],
    [{ sale_gross: '-1' }, 'sale_gross'],
    [{ sale_gross: '1.999' }, 'sale_gross'],
  ])('%j is named', (fields, name) => expect(() => sale(fields)).toThrow(name));
});

describe('payments', () => {
  test.each([
    ['19.99', 'USD', 1999],
    ['628.6', 'USD', 62860],
    ['1500.00', 'JPY', 1500],
    ['1,234,567.80', 'HUF', 123456780],
    ['0', 'EUR', 0],
  ])('%s %s is %i', (gross, currency, total) =>
    expect(sale({ sale_gross: gross, currency }).total).toBe(total),
  );

  test('any amount survives the trip through decimals', () => {
    const amounts = fc.integer({ min: 0, max: 9_999_999_999_999 });
    fc.assert(
      fc.property(amounts, fc.constantFrom('USD', 'JPY'), (amount, currency) => {
        return sale({ sale_gross: majorUnits(amount, currency), currency }).total === amount;
      }),
      { seed: 1 },
    );
  });

  test('tax and fees are rounded to minor units', () => {
    expect(sale({ fee: '1.005', earnings: '-0.004' })).toMatchObject({ fee: 101, earnings: 0 });
  });

  test.each(['', '12', '{broken', '[]', 'null', '{"paddlock_attempt":4}'])(
    'passthrough %j still books',
    (passthrough) => {
      expect(sale({ passthrough })).toMatchObject({ stamp: { attemptId: null }, account: 'ada@example.com' });
    },
  );

  test('the stamp and account come from passthrough or custom_data, then the user id', () => {
    const data = JSON.stringify({ ...STAMP, user: 12 });
    for (const fields of [{ passthrough: data }, { passthrough: 'text', custom_data: data }]) {
      expect(sale(fields)).toMatchObject({ stamp: { store: 'main', attemptId: 'attempt-1' }, account: '12' });
    }
    expect(sale({ user_id: '3' })).toMatchObject({ account: 'classic:3', customerId: '3', unowned: true });
  });

  const listPrice = (fields) => sale(fields).items[0].listPrice?.amount ?? Number.POSITIVE_INFINITY;

  test.each([
    ['tax added', { sale_gross: '23.99', payment_tax: '4' }],
    ['tax included', { payment_tax: '3.33' }],
    ['included tax waived for a business', { sale_gross: '15.74', country: 'HU' }],
    ['British VAT waived', { sale_gross: '16.66', country: 'GB' }],
    ['Australian GST waived on three seats', { sale_gross: '54.51', quantity: '3', country: 'AU' }],
    ['a coupon', { sale_gross: '1', coupon: 'SPRING' }],
    ['three seats', { sale_gross: '59.97', quantity: '3' }],
  ])('19.99 is not underpaid with %s', (_, fields) => expect(listPrice(fields)).toBeGreaterThanOrEqual(1999));

  test.each([
    { sale_gross: '19.98', country: 'US' },
    { sale_gross: '19.98', country: 'DE', used_price_override: 'true' },
    { sale_gross: '16.70', country: 'DE' },
    { sale_gross: '17.99', country: 'AU' },
    { sale_gross: '15.99', country: 'GB' },
    { sale_gross: '19.98', country: 'HK' },
    { sale_gross: '19.99', quantity: '2' },
  ])('19.99 is underpaid with %j', (fields) => expect(listPrice(fields)).toBeLessThan(1999));

  test.each([
    ['tax added to a lower price', { unit_price: '17.99', sale_gross: '21.59', payment_tax: '3.60' }, 1799],
    ['a lower price and no tax', { unit_price: '17.99', sale_gross: '17.99', country: 'DE' }, 1799],
    ['a lower price for its renewals', { unit_price: '5.00' }, 500],
    ['less paid than it states', { unit_price: '19.99', sale_gross: '5.00' }, 500],
    ['included tax waived', { unit_price: '19.99', sale_gross: '16.80', country: 'DE' }, 1999],
    ['three seats', { unit_price: '19.99', sale_gross: '59.97', quantity: '3' }, 1999],
    ['a stated price of zero', { unit_price: '0' }, 1999],
    ['a placeholder for its price', { unit_price: 'unit_price' }, 1999],
    ['a free trial', { unit_price: '5.00', sale_gross: '0', status: 'trialing' }, 500],
    ['a free trial and no price', { unit_price: '0.00', sale_gross: '0', status: 'trialing' }, undefined],
    ['a paid trial', { unit_price: '1.00', sale_gross: '1.00', status: 'trialing' }, undefined],
    ['a coupon', { unit_price: '5.00', sale_gross: '5.00', coupon: 'SPRING' }, undefined],
  ])('the list price of a plan with %s', (_, fields, amount) => {
    const [{ snapshot }] = recurring({ initial_payment: '1', ...fields });
    expect(snapshot.items[0].listPrice?.amount).toBe(amount);
  });

  test('a first subscription payment gives the payment and its subscription', () => {
    const period = { startsAt: '2026-03-10T12:00:00Z', endsAt: '2026-04-10T00:00:00Z' };
    expect(recurring({ initial_payment: 'true' })).toMatchObject([
      {
        transactionId: '007',
        subscriptionId: '5',
        snapshot: { kind: 'purchase', period, items: [{ priceId: '8', periodDays: 31 }] },
      },
      { type: 'subscription', firstTransactionId: '007', fields: { period, account: 'classic:3' } },
      { type: 'customer', customerId: '3', boughtAt: period.startsAt },
    ]);
    expect(recurring({ initial_payment: '0' })).toMatchObject([
      { snapshot: { kind: 'renewal' } },
      { firstTransactionId: null },
      { type: 'customer', boughtAt: undefined },
    ]);
  });

  test.each([{ status: 'trialing' }, { unit_price: '19.99' }])(
    'a free start with %j is a trial',
    (fields) => {
      const [{ snapshot }] = recurring({ initial_payment: '1', sale_gross: '0', ...fields });
      expect(snapshot.trial).toBe(true);
    },
  );

  test.each(['', '2026-03-10'])('with the next bill date %j a plan still recurs', (date) => {
    expect(recurring({ next_bill_date: date })[0].snapshot.items[0].periodDays).toBeGreaterThan(0);
  });
});

describe('subscriptions', () => {
  test('a failed payment says nothing of the period or a pause', () => {
    const all = facts({
      alert_name: 'subscription_payment_failed',
      ...SALE,
      ...SUBSCRIPTION,
      status: 'past_due',
    });
    expect(all.map(({ type, fields }) => (fields ? Object.keys(fields) : type))).toEqual([
      ['state', 'items', 'account', 'unowned', 'customerId'],
      'customer',
    ]);
  });

  test('the dated cancellation outranks every other alert', () => {
    const cancelled = subscribed('cancelled', {
      status: 'deleted',
      cancellation_effective_date: '2026-04-10',
    });
    const later = { event_time: '2026-03-11 00:00:00' };
    const mention = subscribed('updated', { ...later, status: 'deleted' });
    expect(newest(mention, cancelled).fields.state).toEqual({
      status: 'canceled',
      stopsAt: '2026-04-10T00:00:00Z',
    });
    expect(newest(subscribed('updated', later), mention)).toBe(mention);
  });

  test('access lasts until a scheduled pause', () => {
    const pause = { paused_at: '2026-03-10 12:00:00', paused_from: '2026-04-10 00:00:00' };
    const from = '2026-04-10T00:00:00Z';
    expect(subscribed('updated', pause).fields).toMatchObject({
      state: { status: 'active' },
      period: { endsAt: from },
      scheduledChange: { action: 'pause', effectiveAt: from },
    });
    expect(subscribed('updated', { ...pause, status: 'paused' }).fields.state.stopsAt).toBe(from);
    expect(subscribed('updated').fields.scheduledChange).toBeNull();
  });

  test('within a second the kind of alert decides, then its id as a number', () => {
    const succeeded = recurring({ alert_id: '2' })[1];
    expect(newest(subscribed('created'), subscribed('payment_failed'), succeeded)).toBe(succeeded);
    const updates = ['9', '10'].map((id) => subscribed('updated', { alert_id: id, new_quantity: id }));
    expect(newest(succeeded, ...updates).fields.items[0].quantity).toBe(10);
  });
});

describe('refunds, disputes and reviews', () => {
  test('a refund is its gross amount, and leaves the subscription alone', () => {
    const refund = {
      amount: '10',
      gross_refund: '12',
      tax_refund: '2',
      earnings_decrease: '-0.1',
      refund_type: 'full',
    };
    expect(
      facts({ alert_name: 'subscription_payment_refunded', ...SALE, ...SUBSCRIPTION, ...refund }),
    ).toMatchObject([
      {
        transactionId: '007',
        snapshot: { id: 'alert:100', status: 'approved', full: true, amount: 1200, tax: 200, earnings: -10 },
      },
    ]);
  });

  test.each([
    ['created', 'chargeback', { amount: 1500, currency: 'USD' }],
    ['closed', 'chargeback_reverse', { amount: 1500, currency: 'USD' }],
  ])('a dispute %s is a %s', (name, action, disputeFee) => {
    expect(
      facts({
        alert_name: `payment_dispute_${name}`,
        ...SALE,
        currency: 'JPY',
        amount: '900',
        fee_usd: '15',
      }),
    ).toMatchObject([{ snapshot: { id: 'dispute:100', action, amount: 900, disputeFee } }]);
  });

  test('a decided review outranks a later pending one', () => {
    const review = (fields) =>
      facts({ alert_name: 'high_risk_transaction_updated', case_id: '4', ...fields })[0].review;
    const unknown = review({ status: 'status', event_time: '2026-03-11 00:00:00' });
    expect(unknown).toMatchObject({ id: '4', status: 'pending' });
    expect(newest(unknown, review({ status: 'accepted' })).status).toBe('accepted');
  });
});
