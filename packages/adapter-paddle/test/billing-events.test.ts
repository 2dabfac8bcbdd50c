import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { paddleBilling } from '../src/index.ts';
import {
  adjustment,
  billing,
  billingBody,
  NOON,
  price,
  subscription,
  thrownBy,
  transaction,
} from './payloads.ts';

const translate = (type, data, changes) => billing.read(billingBody(type, data, changes)).translate();
const transactionFacts = (changes, totals) =>
  translate('transaction.updated', transaction(changes, totals)).facts;
const payment = (changes, totals) => transactionFacts(changes, totals)[0].snapshot;
const subscribed = (changes) => translate('subscription.updated', subscription(changes)).facts[0];
const adjusted = (changes) => translate('adjustment.updated', adjustment(changes)).facts[0].snapshot;
const LATER = '2026-03-11T00:00:00Z';

describe('the envelope', () => {
  test.each([
    '',
    '{"event_id":',
    'null',
    '[]',
    '{}',
    '{"event_id":7}',
    '{"event_id":"\\ud800"}',
    `{"event_id":"${'e'.repeat(129)}"}`,
  ])('%j is malformed', (text) =>
    expect(thrownBy(() => billing.read(Buffer.from(text))).code).toBe('malformed'),
  );

  test('an event with an id is read even when it cannot be understood', () => {
    const event = billing.read(Buffer.from('\uFEFF{"event_id":"evt_1"}'));
    expect(event).toMatchObject({ id: 'evt_1', type: 'unknown', occurredAt: null });
    expect(billing.read(Buffer.from(event.body())).id).toBe('evt_1');
    expect(() => event.translate()).toThrow(/event_type/);
  });

  test.each(['address.created', 'transaction.teleported', 'subscription.audited'])(
    '%s is ignored',
    (type) => {
      expect(translate(type, {})).toHaveProperty('ignored');
    },
  );

  test('a new kind of transaction event still books its payment', () => {
    expect(translate('transaction.teleported', transaction()).facts).toHaveLength(1);
  });

  test.each([{ event_id: 'ntfsimevt_1' }, { notification_id: 'ntfsimntf_1' }])(
    '%j counts only in the sandbox',
    (ids) => {
      const body = billingBody('transaction.paid', transaction(), ids);
      expect(billing.read(body).translate()).toEqual({ ignored: expect.stringContaining('simulator') });
      expect(paddleBilling({ environment: 'sandbox' }).read(body).translate().facts).toHaveLength(1);
    },
  );

  test('absurd nesting is refused, while brackets in text and a deep custom_data are not', () => {
    const withCustomData = (json) =>
      Buffer.from(
        String(billingBody('transaction.paid', transaction({ custom_data: 'HERE' }))).replace('"HERE"', json),
      );
    const nested = (depth) => withCustomData('['.repeat(depth) + ']'.repeat(depth));
    expect(() => billing.read(nested(400_000))).toThrow(/nests deeper/);
    expect(billing.read(nested(9000)).translate().facts).toHaveLength(1);
    expect(billing.read(withCustomData(`"\\"${'['.repeat(30_000)}"`)).translate().facts).toHaveLength(1);
  });
});

describe('transactions', () => {
  test('a completed sale', () => {
    expect(payment({ invoice_number: '1-2' })).toMatchObject({
      kind: 'purchase',
      completed: true,
      stamp: { store: 'main', attemptId: 'attempt-1' },
      account: 'ctm_1',
      total: 2400,
      tax: 400,
      grandTotal: 2400,
      fee: 170,
      earnings: 1830,
      invoiceNumber: '1-2',
      items: [
        {
          priceId: 'pri_team',
          productId: 'pro_editor',
          quantity: 2,
          listPrice: { amount: 1000 },
          periodDays: 30,
        },
      ],
      lines: [{ id: 'txnitm_1', amount: 2400 }],
    });
  });

  test.each([
    ['api', null, 'purchase'],
    ['subscription_recurring', 'sub_1', 'renewal'],
    ['subscription_update', 'sub_1', 'change'],
    ['subscription_charge', 'sub_1', 'charge'],
    ['subscription_import', 'sub_1', 'charge'],
    ['constructor', 'sub_1', 'purchase'],
    ['something_new', null, 'purchase'],
    ['subscription_payment_method_change', 'sub_1', undefined],
  ])('origin %s with subscription %s is a %s', (origin, id, kind) => {
    expect(transactionFacts({ origin, subscription_id: id })[0]?.snapshot.kind).toBe(kind);
  });

  test('only an unpaid checkout with an attempt id is an offer', () => {
    expect(transactionFacts({ status: 'ready', details: null })).toMatchObject([
      { type: 'offer', transactionId: 'txn_1' },
    ]);
    expect(transactionFacts({ status: 'ready', custom_data: null })).toEqual([]);
    expect(transactionFacts({ status: 'past_due', origin: 'subscription_recurring' })).toEqual([]);
  });

  test('completed outranks a later paid, and microseconds order the rest', () => {
    const paidAt = (time) => payment({ status: 'paid', updated_at: time }).revision;
    expect(payment().revision > paidAt(LATER)).toBe(true);
    expect(paidAt('2026-03-10T12:00:00.123457Z') > paidAt(NOON)).toBe(true);
  });

  test('it was paid when captured, else when billed, else when updated', () => {
    const payments = [null, { status: 'error' }, { status: 'captured', captured_at: '2026-03-10T11:30:00Z' }];
    expect(payment({ payments, billed_at: LATER }).paidAt).toBe('2026-03-10T11:30:00Z');
    expect(payment({ payments: [], billed_at: LATER }).paidAt).toBe(LATER);
    expect(payment().paidAt).toBe(NOON);
  });

  test.each([
    ['2026-03-01T01:00:00.123456789+02:00', '2026-02-28T23:00:00.123456789Z'],
    ['2028-02-29t23:00:00.10-05:30', '2028-03-01T04:30:00.10Z'],
  ])('%s is %s', (given, utc) => expect(payment({ created_at: given }).createdAt).toBe(utc));

  test('prorated means that every recurring item covers part of a period', () => {
    const item = (rate, quantity = 1) => ({ price: price(), quantity, proration: { rate } });
    const oneTime = { price: price({ billing_cycle: null }), quantity: 1 };
    const change = (...items) => payment({ origin: 'subscription_update', items });
    expect(change(item('0.5', 3), item('0.5', -2), oneTime)).toMatchObject({
      prorated: true,
      items: [{ quantity: 3 }, { periodDays: null }],
    });
    expect(change(item('1', 5), item('0.5', 3))).toMatchObject({ prorated: false, items: [{ quantity: 5 }] });
    expect(change(oneTime).prorated).toBe(false);
  });

  test.each([
    ['subscription_update', '1', '2026-01-28T12:00:59Z', false],
    ['subscription_update', '1', '2026-01-28T12:01:00Z', true],
    // A month from this day ends with the period too.
    ['subscription_update', '1', '2026-01-31T12:00:00Z', true],
    ['subscription_update', '0.5', '2026-02-13T00:00:00Z', true],
    ['subscription_recurring', '1', '2026-01-31T12:00:00Z', false],
  ])('a %s at the rate %s from %s is prorated: %s', (origin, rate, from, prorated) => {
    const whole = { starts_at: '2026-01-28T12:00:00Z', ends_at: '2026-02-28T12:00:00Z' };
    const proration = { rate, billing_period: { ...whole, starts_at: from } };
    const items = [{ price: price(), quantity: 2, proration }];
    expect(payment({ origin, items, billing_period: whole })).toMatchObject({
      prorated,
      period: { startsAt: prorated ? from : whole.starts_at, endsAt: whole.ends_at },
      items: [{ quantity: 2 }],
    });
  });

  test.each([
    ['week', 2, '2026-03-24T12:00:00Z', '2026-04-07T12:00:00Z'],
    ['month', 3, '2026-11-30T12:00:00Z', '2027-02-28T12:00:00Z'],
    ['year', 1, '2028-02-29T12:00:00Z', '2029-02-28T12:00:00Z'],
    ['fortnight', 1, '2026-03-10T12:00:00Z', '2026-03-24T12:00:00Z'],
  ])(
    'a change that opens a whole cycle of %s times %i is not prorated',
    (interval, frequency, starts_at, ends_at) => {
      const items = [{ price: price({ billing_cycle: { interval, frequency } }), quantity: 1 }];
      const opening = payment({
        origin: 'subscription_update',
        items,
        billing_period: { starts_at, ends_at },
      });
      expect(opening.prorated).toBe(false);
    },
  );

  test('only the first payment of a price with a trial is a trial', () => {
    const items = [{ price: price({ trial_period: { interval: 'week', frequency: 2 } }), quantity: 1 }];
    expect(payment({ items })).toMatchObject({ trial: true, items: [{ periodDays: 14 }] });
    expect(payment({ items, origin: 'subscription_recurring' })).toMatchObject({
      trial: false,
      items: [{ periodDays: 30 }],
    });
  });

  test.each([
    [{}, { total: '24.00' }, 'details.totals.total'],
    [{}, { tax: 400 }, 'details.totals.tax'],
    [{}, { grand_total: '9007199254740993' }, 'details.totals.grand_total'],
    [{ updated_at: '2026-02-30T00:00:00Z' }, {}, 'updated_at'],
    [{ created_at: '2026-03-10T12:00:00' }, {}, 'created_at'],
    [{ id: '' }, {}, 'id'],
    [{ items: Array(100_000).fill(0) }, {}, 'items: expected a list of at most 1000'],
  ])('bad field %# is named', (changes, totals, field) => {
    expect(() => payment(changes, totals)).toThrow(`transaction: ${field}`);
  });

  test.each([7, '', 'x'.repeat(256), '\ud800', {}, ['a'], true])(
    'junk %# in custom_data is absent',
    (junk) => {
      expect(
        payment({ custom_data: { paddlock_attempt: junk, paddlock_store: junk, user: junk } }),
      ).toMatchObject({
        stamp: { store: null, attemptId: null },
        account: junk === 7 ? '7' : 'ctm_1',
      });
    },
  );

  test('no custom_data fails a sale', () => {
    const stamped = fc.dictionary(
      fc.constantFrom('paddlock_attempt', 'paddlock_store', 'user'),
      fc.jsonValue(),
    );
    fc.assert(
      fc.property(fc.oneof(fc.jsonValue(), stamped), (data) => payment({ custom_data: data }).total === 2400),
      { seed: 1 },
    );
  });
});

describe('subscriptions', () => {
  test('every field, with recurring items only', () => {
    const fact = subscribed({
      transaction_id: 'txn_1',
      custom_data: { user: 'ada' },
      scheduled_change: { action: 'cancel', effective_at: LATER },
      items: [...subscription().items, { price: price({ id: 'pri_once' }), quantity: 1, recurring: false }],
    });
    expect(fact.firstTransactionId).toBe('txn_1');
    expect(fact.fields).toEqual({
      unowned: false,
      state: { status: 'active', stopsAt: null },
      items: [{ priceId: 'pri_team', productId: 'pro_editor', quantity: 2 }],
      period: { startsAt: '2026-03-10T12:00:00Z', endsAt: '2026-04-10T12:00:00Z' },
      scheduledChange: { action: 'cancel', effectiveAt: LATER, resumeAt: null },
      account: 'ada',
      customerId: 'ctm_1',
    });
  });

  test('an unknown status leaves out only the state', () => {
    const { state: _, ...rest } = subscribed().fields;
    expect(subscribed({ status: 'hibernating' }).fields).toStrictEqual(rest);
  });

  test('a pause or cancellation says when, and canceled is final', () => {
    expect(subscribed({ status: 'paused', paused_at: LATER }).fields.state.stopsAt).toBe(LATER);
    expect(subscribed({ status: 'canceled', paused_at: LATER }).fields.state.stopsAt).toBe(NOON);
    expect(subscribed({ status: 'canceled' }).revision > subscribed({ updated_at: LATER }).revision).toBe(
      true,
    );
  });

  test('only an import from Classic continues a subscription', () => {
    const from = (source) =>
      subscribed({ import_meta: { external_id: '42', imported_from: source } }).continues;
    expect([from('paddle_classic'), from('elsewhere')]).toEqual(['42', null]);
  });
});

describe('adjustments', () => {
  test('a reversal given as negative totals, and a chargeback with its fee', () => {
    const totals = { total: '-600', tax: '-100', fee: '-30', earnings: '-470' };
    expect(adjusted({ action: 'credit_reverse', totals })).toMatchObject({
      amount: 600,
      tax: 100,
      fee: 30,
      earnings: 470,
    });
    const payout = { currency_code: 'EUR', chargeback_fee: { amount: '1500' } };
    expect(adjusted({ action: 'chargeback', type: 'full', payout_totals: payout })).toMatchObject({
      full: true,
      disputeFee: { amount: 1500, currency: 'EUR' },
    });
  });

  test('unknown values move no money', () => {
    expect(adjusted({ action: 'gift', status: 'queued' })).toMatchObject({
      action: 'unknown',
      status: 'pending',
    });
  });

  test('a decision outranks a later pending, and a reversal an approval', () => {
    expect(adjusted().revision > adjusted({ status: 'pending_approval', updated_at: LATER }).revision).toBe(
      true,
    );
    expect(adjusted({ status: 'reversed' }).revision > adjusted().revision).toBe(true);
  });

  test('a long reason keeps its tag and stays well formed', () => {
    const { reason } = adjusted({ reason: `${'😀'.repeat(400)}[main refund 1]` });
    expect([reason.length, reason.isWellFormed(), reason.endsWith('[main refund 1]')]).toEqual([
      500,
      true,
      true,
    ]);
  });
});
