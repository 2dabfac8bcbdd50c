import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { paddleBilling, paddleClassic } from '../src/index.ts';
import { billing, billingBody, classic } from './payloads.ts';

const directory = process.env.PADDLE_SAMPLES_DIR;
const sample = (path) => readFileSync(join(directory, path));
const samples = (folder, pattern) => {
  const names = readdirSync(join(directory, folder)).filter((name) => pattern.test(name));
  expect(names).not.toEqual([]);
  return names.map((name) => [name, sample(join(folder, name))]);
};

/** Gateways whose every call is answered with one sample, without a network. */
function answering(path, status = 200) {
  const options = { environment: 'live', fetch: async () => new Response(sample(path), { status }) };
  return path.startsWith('billing')
    ? paddleBilling({ ...options, apiKey: 'key' }).gateway
    : paddleClassic({ ...options, vendorId: 1, authCode: 'code' }).gateway;
}

const REFUND = { transactionId: '1', currency: 'USD', amount: 1, full: true, lines: [], reason: 'Why' };

describe.skipIf(!directory)("Paddle's public samples", () => {
  test('every Billing webhook translates, and no fact holds card details', () => {
    for (const [name, body] of samples('billing', /^webhook/)) {
      const { event_type: type, data } = JSON.parse(body);
      const { facts } = billing.read(body).translate();
      const [entity] = type.split('.');
      const expected = {
        subscription: [{ subscriptionId: data.id, fields: { state: { status: data.status } } }],
        adjustment: [
          { transactionId: data.transaction_id, snapshot: { amount: Number(data.totals?.total) } },
        ],
        transaction: ['paid', 'completed'].includes(data.status)
          ? [
              {
                transactionId: data.id,
                snapshot: { total: Number(data.details.totals.total), prorated: false },
              },
            ]
          : type === 'transaction.payment_failed'
            ? [{ type: 'decline', transactionId: data.id }]
            : data.collection_mode === 'manual' && data.billed_at
              ? [{ type: 'bill', bill: { invoiced: true, total: Number(data.details.totals.total) } }]
              : [],
      };
      expect(facts, name).toMatchObject(expected[entity]);
      for (const { method_details: method } of data.payments ?? []) {
        if (method?.card) expect(JSON.stringify(facts)).not.toContain(method.card.cardholder_name);
      }
    }
  });

  test('paid and completed tell of one payment, and completed wins', () => {
    const [paid, completed] = ['paid', 'completed'].map(
      (status) =>
        billing.read(sample(`billing/webhook.transaction.${status}.json`)).translate().facts[0].snapshot,
    );
    expect(completed).toMatchObject({ total: 65215, tax: 5315, paidAt: paid.paidAt, items: paid.items });
    expect(completed.revision > paid.revision).toBe(true);
  });

  test('an invoice is due when its payment terms end', () => {
    const [{ bill }] = billing.read(sample('billing/webhook.transaction.billed.json')).translate().facts;
    expect(bill.debt).toEqual({ dueAt: '2024-04-26T10:30:27.198043152Z', overdue: false, canceledAt: null });
  });

  test('every listed entity translates', () => {
    const factsIn = (entity) =>
      JSON.parse(sample(`billing/api.${entity}s.list.json`)).data.flatMap(
        (data) => billing.read(billingBody(`${entity}.updated`, data)).translate().facts,
      );
    const payments = factsIn('transaction').filter(({ type }) => type === 'payment');
    expect(payments.map(({ snapshot }) => [snapshot.kind, snapshot.prorated])).toEqual([
      ['purchase', false],
      ['renewal', false],
    ]);
    expect(factsIn('subscription').every(({ fields }) => fields.state && fields.items.length > 0)).toBe(true);
  });

  test('every API reply is understood', async () => {
    for (const [name] of samples('billing', /^api\.subscriptions\.(get|cancel|pause|resume)/)) {
      expect(
        await answering(`billing/${name}`).commandSubscription('sub_1', { action: 'withdraw' }),
      ).toHaveLength(1);
    }
    expect(await answering('billing/api.transactions.get.json').findTransaction('txn_1')).toMatchObject([
      { type: 'payment' },
    ]);
    expect(
      await answering('billing/api.subscriptions.payment-method-transaction.json').findTransaction('txn_1'),
    ).toEqual([]);
    expect((await answering('billing/api.adjustments.create.json').refund(REFUND)).facts).toHaveLength(1);
    const adjustments = await answering('billing/api.adjustments.list.json').findAdjustments('txn_1');
    expect(adjustments.map(({ snapshot }) => snapshot.amount > 0 && snapshot.earnings > 0)).toEqual(
      Array(5).fill(true),
    );
    expect(await answering('classic/api.refund.ok.json').refund(REFUND)).toEqual({
      adjustmentId: null,
      facts: [],
    });
  });

  test.each([
    ['billing/error.bad_request.json', 400, 'bad_request'],
    ['billing/error.too_many_requests.json', 429, 'too_many_requests'],
    ['classic/api.refund.error-172.json', 200, '172'],
  ])('%s is a refusal', async (path, status, providerCode) => {
    await expect(answering(path, status).refund(REFUND)).rejects.toMatchObject({ providerCode });
  });

  test('every Classic alert translates, placeholders and all', () => {
    const expected = [
      [/locker/, undefined],
      [/high_risk/, ['review']],
      [/refunded|dispute/, ['adjustment']],
      [/subscription_payment_succeeded/, ['payment', 'subscription', 'customer']],
      [/subscription/, ['subscription', 'customer']],
      [/payment_succeeded/, ['payment', 'customer']],
    ];
    for (const [name, body] of samples('classic', /\.form$/)) {
      const types = classic
        .read(body)
        .translate()
        .facts?.map((fact) => fact.type);
      expect(types, name).toEqual(expected.find(([pattern]) => pattern.test(name))[1]);
    }
  });

  test('each signed alert verifies, and does not with one changed byte', () => {
    const { verify } = paddleClassic({
      environment: 'live',
      publicKey: String(sample('classic/key.devoxa.pem')),
    });
    for (const [name, body] of samples('classic', /^signed/)) {
      verify({ body }, 0);
      for (let index = 0; index < body.length; index += 13) {
        const changed = Buffer.from(body);
        changed[index] = body[index] === 0x7a ? 0x79 : 0x7a;
        expect(() => verify({ body: changed }, 0), `${name} at ${index}`).toThrow(/p_signature/);
      }
    }
  });
});
