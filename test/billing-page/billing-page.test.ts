import { paddleBilling } from '@paddlock/adapter-paddle';
import { DAY_MS, MINUTE_MS } from '@paddlock/domain/ports';
import { describe, expect, test } from 'vitest';
import { openShop } from '../support/shop.ts';

const MASTERCARD = { brand: 'mastercard', last4: '4444' };
const DOWN = {
  with: 'refusal',
  code: 'internal_error',
  status: 503,
  times: Number.POSITIVE_INFINITY,
} as const;

const plans = {
  free: { default: true },
  pro: { prices: { monthly: 'pri_monthly', annual: 'pri_annual' } },
  team: { prices: { monthly: 'pri_team' } },
};

async function open(kind = 'memory', options = {}) {
  const shop = await openShop(kind, { plans, accountField: 'account', ...options });
  const { billing } = shop.paddle;
  billing.addPrice({
    id: 'pri_monthly',
    amount: 1000,
    interval: 'month',
    localAmounts: { EUR: 900, JPY: 1500 },
  });
  billing.addPrice({
    id: 'pri_annual',
    amount: 10_000,
    interval: 'year',
    trialDays: 14,
    localAmounts: { EUR: 9000 },
  });
  billing.addPrice({ id: 'pri_team', amount: 800, interval: 'month', seats: { minimum: 5, maximum: 50 } });
  const catchUp = () => shop.deliver(shop.paddle.events);
  async function subscribe(account = 'ada', terms = {}, priceId = 'pri_monthly') {
    return shop.deliver(billing.subscribe({ items: [{ priceId }], customData: { account }, ...terms }));
  }
  const first = async (account = 'ada') => (await shop.paddlock.billing(account)).subscriptions[0];
  return { ...shop, billing, subscribe, first, catchUp };
}

describe('prices', () => {
  const totals = ({ data }) => data.map(({ total }) => total?.formatted);

  test.each([
    [undefined, null, ['$10.00', '$100.00', '$8.00']],
    ['XX', null, ['$10.00', '$100.00', '$8.00']],
    ['RU', 'RU', ['$10.00', '$100.00', '$8.00']],
    [' de ', 'DE', ['€10.71', '€107.10', '$9.52']],
    ['UK', 'GB', ['$12.00', '$120.00', '$9.60']],
    ['JP', 'JP', ['¥1,650', '$110.00', '$8.80']],
  ])('for the country %j are local, with tax', async (given, country, expected) => {
    const list = await (await open()).paddlock.prices({ country: given });
    expect([list.country, totals(list), list.missing]).toEqual([country, expected, []]);
  });

  test('name the plan, cycle, trial and seats', async () => {
    const { data } = await (await open()).paddlock.prices({ country: 'DE' });
    expect(data.slice(1)).toMatchObject([
      { plan: 'pro', price: 'annual', interval: 'year', frequency: 1, trialDays: 14, tax: { amount: 1710 } },
      {
        plan: 'team',
        price: 'monthly',
        priceId: 'pri_team',
        trial: null,
        seats: { minimum: 5, maximum: 50 },
      },
    ]);
  });

  test('cost a crowd one visit to Paddle, and outlast an outage for a day', async () => {
    const { paddlock, paddle, clock } = await open();
    await Promise.all(Array.from({ length: 50 }, () => paddlock.prices()));
    await paddlock.prices();
    expect(paddle.calls.map(({ path }) => path)).toEqual(['/prices', '/pricing-preview']);

    paddle.fail('POST /pricing-preview', DOWN);
    clock.advance(16 * MINUTE_MS);
    const stale = await paddlock.prices();
    expect(totals(stale)).toEqual(['$10.00', '$100.00', '$8.00']);
    expect(stale.missing).toMatchObject([
      { what: 'prices', code: 'provider_unavailable', knownAt: '2027-01-01T00:00:00.000Z' },
    ]);
    clock.advance(DAY_MS);
    expect(await paddlock.prices()).toMatchObject({
      data: [{ plan: 'pro', total: null }, {}, {}],
      missing: [{ knownAt: null }],
    });
  });

  test('leave out only the one that is archived', async () => {
    const { paddlock, billing } = await open();
    billing.addPrice({ id: 'pri_annual', amount: 10_000, interval: 'year', archived: true });
    const list = await paddlock.prices();
    expect(totals(list)).toEqual(['$10.00', undefined, '$8.00']);
    expect(list.missing).toMatchObject([{ code: 'not_found', cause: expect.stringContaining('pri_annual') }]);
  });

  test('need plans, and a country code', async () => {
    const { paddlock, openNode } = await open();
    await expect(paddlock.prices({ country: 'Germany' })).rejects.toThrow(/country.*two-letter/);
    await expect(openNode({ plans: undefined }).prices()).rejects.toMatchObject({ code: 'not_configured' });
  });
});

describe("an account's billing", () => {
  test.each(['memory', 'sqlite', 'mysql', 'postgres'])(
    'has the next charge, card and invoices on %s',
    async (kind) => {
      const { paddlock, billing, subscribe, deliver, clock, checkout } = await open(kind);
      const sale = await subscribe('ada', { country: 'GB', card: MASTERCARD });
      await subscribe('bob');
      await checkout(billing.prices.oneTime.id);
      clock.advance(31 * DAY_MS);
      const renewal = await deliver(billing.renew(sale.subscriptionId));
      await deliver(billing.refund(sale.transactionId, { amount: 200 }));

      const at = expect.stringMatching(/^2027-03-01T/);
      expect(await paddlock.billing('ada')).toMatchObject({
        subscriptions: [
          {
            id: sale.subscriptionId,
            plan: 'pro',
            price: 'monthly',
            seats: 1,
            renewsAt: at,
            nextCharge: { amount: 1200, currency: 'USD', formatted: '$12.00', at },
            amountDue: null,
            card: { type: 'card', ...MASTERCARD, expiryMonth: 9, expiryYear: 2040 },
          },
        ],
        invoices: [
          { transactionId: renewal.transactionId, status: 'paid', total: { amount: 1200 }, hasPdf: true },
          { transactionId: sale.transactionId, status: 'partially_refunded', refunded: { amount: 200 } },
        ],
        missing: [],
      });
      expect((await paddlock.billing('ada', { limit: 1 })).invoices).toHaveLength(1);
      expect(await paddlock.billing('nobody')).toEqual({
        account: 'nobody',
        subscriptions: [],
        invoices: [],
        missing: [],
      });
    },
  );

  test('shows what is past due at once, and the new card once it has paid', async () => {
    const { paddlock, billing, subscribe, deliver, first } = await open();
    const { subscriptionId } = await subscribe();
    await first();
    const failed = await deliver(billing.renew(subscriptionId, { outcome: 'failed' }));
    expect(await first()).toMatchObject({
      status: 'past_due',
      amountDue: { amount: 1000 },
      card: { last4: '4242' },
    });

    const link = await paddlock.createCardLink(subscriptionId, { account: 'ada' });
    expect(link).toEqual({
      transactionId: failed.transactionId,
      url: expect.stringContaining(`_ptxn=${failed.transactionId}`),
    });
    await deliver(billing.pay(link.transactionId, { card: MASTERCARD }));
    expect(await first()).toMatchObject({ status: 'active', amountDue: null, card: MASTERCARD });
  });

  test('shows a new card that cost nothing, which leaves the books as they were', async () => {
    const { paddlock, billing, deliver, first, checkout, catchUp } = await open();
    const { customData } = await checkout('pri_monthly');
    const { subscriptionId } = await deliver(
      billing.subscribe({ items: [{ priceId: 'pri_monthly' }], customData }),
    );
    const orders = await paddlock.listOrders();
    const { transactionId } = await paddlock.createCardLink(subscriptionId);
    expect((await first()).card.last4).toBe('4242');
    billing.pay(transactionId, { card: MASTERCARD });
    await catchUp();
    expect((await first()).card).toMatchObject(MASTERCARD);
    expect(await paddlock.listOrders()).toEqual(orders);
    expect((await paddlock.audit()).findings).toEqual([]);
  });

  test('has no next charge once a cancellation is scheduled, and lists an ended subscription last', async () => {
    const { paddlock, paddle, billing, subscribe, deliver } = await open();
    const running = await subscribe();
    const ended = await subscribe('ada', {}, 'pri_annual');
    await deliver(billing.cancel(ended.subscriptionId, { effectiveFrom: 'immediately' }));
    await paddlock.billing('ada');
    await paddlock.cancelSubscription(running.subscriptionId);
    expect((await paddlock.billing('ada')).subscriptions).toMatchObject([
      { id: running.subscriptionId, scheduledChange: { action: 'cancel' }, renewsAt: null, nextCharge: null },
      { id: ended.subscriptionId, status: 'canceled' },
    ]);
    expect(JSON.stringify(paddle.calls.map(({ path, query }) => [path, query]))).not.toContain(
      ended.subscriptionId,
    );
  });

  test('adds up open invoices, and has no card for them', async () => {
    const { paddlock, billing, deliver, clock } = await open();
    const invoice = await deliver(
      billing.invoice({ items: [{ priceId: 'pri_monthly' }], customData: { account: 'ada' }, termsDays: 14 }),
    );
    clock.advance(31 * DAY_MS);
    await deliver(billing.renew(invoice.subscriptionId));
    const page = await paddlock.billing('ada');
    expect(page).toMatchObject({
      subscriptions: [{ amountDue: { amount: 2000 }, card: null }],
      invoices: [{ status: 'due' }, { status: 'overdue', hasPdf: true }],
    });
    expect((await paddlock.createInvoiceLink(page.invoices[1].orderId)).url).toContain(invoice.transactionId);
  });

  test("has a Classic subscription's next charge and card, and no PDF", async () => {
    const { paddlock, paddle, deliver } = await open();
    const { classic } = paddle;
    const { subscriptionId } = await deliver(
      classic.buy({ productId: classic.products.monthly.id, passthrough: '{"account":"ada"}' }),
    );
    const page = await paddlock.billing('ada');
    expect(page).toMatchObject({
      subscriptions: [
        {
          nextCharge: { amount: 1000, currency: 'USD' },
          card: { brand: 'visa', last4: '4242', expiryYear: 2040 },
        },
      ],
      invoices: [{ status: 'paid', hasPdf: false }],
      missing: [],
    });
    expect((await paddlock.createCardLink(subscriptionId)).url).toContain('/subscription/update');
    const lacking = { providerCode: 'not_supported' };
    await expect(paddlock.createInvoiceLink(page.invoices[0].orderId)).rejects.toMatchObject(lacking);
    await expect(
      paddlock.previewChange(subscriptionId, { items: [{ priceId: '1', quantity: 1 }] }),
    ).rejects.toMatchObject(lacking);
  });

  test('asks Paddle about ten subscriptions at most, and says so', async () => {
    const { paddlock, paddle, subscribe } = await open();
    for (let count = 0; count < 12; count++) await subscribe();
    const { subscriptions, missing } = await paddlock.billing('ada');
    expect([subscriptions.length, paddle.calls.length, missing.length, missing[0].code]).toEqual([
      12,
      20,
      6,
      'overloaded',
    ]);
  });
});

describe('while Paddle cannot be asked', () => {
  const FROM_THE_BOOKS = {
    subscriptions: [
      { status: 'active', renewsAt: expect.stringMatching(/^2027-02-01/), nextCharge: null, card: null },
    ],
    invoices: [{ status: 'paid' }],
  };
  const gaps = (code) => ['nextCharge', 'amountDue', 'card'].map((what) => ({ what, code, knownAt: null }));

  test('a page waits three seconds, and the late answer serves the next visit', async () => {
    const { paddlock, paddle, subscribe, clock } = await open();
    await subscribe();
    let answer = () => {};
    const held = new Promise((resolve) => {
      answer = resolve;
    });
    paddle.beforeReply('*', () => held, { times: 2 });
    const page = paddlock.billing('ada');
    await expect.poll(() => paddle.calls.length).toBe(2);
    clock.advance(3000);
    expect(await page).toMatchObject({ ...FROM_THE_BOOKS, missing: gaps('provider_unavailable') });
    answer();
    expect(await paddlock.billing('ada')).toMatchObject({
      subscriptions: [{ card: { last4: '4242' } }],
      missing: [],
    });
    expect(paddle.calls).toHaveLength(2);
  });

  test('the last answer stands in, but not once the subscription has changed', async () => {
    const { paddlock, paddle, billing, subscribe, deliver, clock } = await open();
    const { subscriptionId } = await subscribe();
    await paddlock.billing('ada');
    paddle.fail('*', { ...DOWN, code: 'forbidden', status: 403 });
    clock.advance(2 * MINUTE_MS);
    expect(await paddlock.billing('ada')).toMatchObject({
      subscriptions: [{ nextCharge: { amount: 1000 } }],
      missing: [{ subscriptionId, knownAt: '2027-01-01T00:00:00.000Z' }, {}, {}],
    });
    await deliver(
      billing.change(subscriptionId, {
        items: [{ priceId: 'pri_monthly', quantity: 2 }],
        proration: 'do_not_bill',
      }),
    );
    expect(await paddlock.billing('ada')).toMatchObject({
      ...FROM_THE_BOOKS,
      missing: gaps('provider_refused'),
    });
  });

  test('for want of an API key, the books still answer', async () => {
    const { openNode, subscribe } = await open();
    await subscribe();
    const node = openNode({
      plans,
      providers: [paddleBilling({ environment: 'sandbox', accountField: 'account' })],
    });
    expect(await node.billing('ada')).toMatchObject({ ...FROM_THE_BOOKS, missing: gaps('not_configured') });
    expect((await node.prices()).missing).toMatchObject([{ code: 'not_configured' }]);
  });
});

test.each([
  ['throws', () => Promise.reject(new Error('Down'))],
  ['holds junk', () => 'null'],
])('a cache that %s changes no answer', async (_, get) => {
  const { subscribe, first } = await open('memory', { cache: { get, set: get } });
  await subscribe();
  expect(await first()).toMatchObject({ nextCharge: { amount: 1000 }, card: { last4: '4242' } });
});

describe('a preview', () => {
  const seats = (quantity, priceId = 'pri_monthly') => ({ items: [{ priceId, quantity }] });

  test('says what the change then costs, and changes nothing', async () => {
    const { paddlock, paddle, billing, subscribe, clock, catchUp } = await open();
    const { subscriptionId } = await subscribe('ada', { country: 'GB' });
    clock.advance(15.5 * DAY_MS);
    const events = paddle.events.length;
    expect(await paddlock.previewChange(subscriptionId, seats(3))).toMatchObject({
      now: { amount: 1200, formatted: '$12.00' },
      credit: { amount: 600 },
      next: { amount: 3600, at: expect.stringMatching(/^2027-02-01/) },
      recurring: { amount: 3600 },
    });
    expect(paddle.events).toHaveLength(events);
    await paddlock.changeSubscription(subscriptionId, seats(3));
    expect(billing.transactions.list().at(-1).grandTotal).toBe(1200);
    await catchUp();
    const [invoice] = (await paddlock.billing('ada')).invoices;
    expect(invoice).toMatchObject({ total: { amount: 1800 }, charged: { amount: 1200 } });
  });

  test('of fewer seats takes the credit off the next charge', async () => {
    const { paddlock, subscribe, clock } = await open();
    const { subscriptionId } = await subscribe('ada', seats(4));
    clock.advance(15.5 * DAY_MS);
    expect(await paddlock.previewChange(subscriptionId, seats(3))).toMatchObject({
      now: { amount: 0 },
      next: { amount: 2500 },
      recurring: { amount: 3000 },
    });
  });

  test('on trial costs nothing now', async () => {
    const { paddlock, subscribe } = await open();
    const { subscriptionId } = await subscribe('ada', {}, 'pri_annual');
    expect(await paddlock.previewChange(subscriptionId, seats(2, 'pri_annual'))).toMatchObject({
      now: { amount: 0 },
      next: { amount: 20_000, at: expect.stringMatching(/^2027-01-15/) },
    });
  });
});

test("a buyer who types another's email sees nothing of theirs", async () => {
  const { paddlock, subscribe } = await open();
  const kate = await subscribe('kate', { email: 'kate@example.com', card: MASTERCARD });
  const mallory = await subscribe('mallory', { email: 'kate@example.com' });
  expect(mallory.customerId).toBe(kate.customerId);
  const [{ orderId }] = (await paddlock.billing('kate')).invoices;

  const page = await paddlock.billing('mallory');
  expect(page).toMatchObject({
    subscriptions: [{ id: mallory.subscriptionId, card: { last4: '4242' } }],
    invoices: [{}],
  });
  expect(JSON.stringify(page)).not.toMatch(
    new RegExp(`kate|mastercard|${kate.subscriptionId}|${kate.transactionId}`),
  );

  const attempts = [
    (as) => paddlock.createCardLink(kate.subscriptionId, as),
    (as) => paddlock.createPortalLink(kate.subscriptionId, as),
    (as) => paddlock.createInvoiceLink(orderId, as),
    (as) =>
      paddlock.createInvoiceLink(page.invoices[0].orderId, { ...as, transactionId: kate.transactionId }),
    (as) => paddlock.previewChange(kate.subscriptionId, { ...as, seats: 2 }),
    (as) => paddlock.cancelSubscription(kate.subscriptionId, as),
  ];
  for (const attempt of attempts) {
    await expect(attempt({ account: 'mallory' })).rejects.toMatchObject({ code: 'not_found' });
    // What a host passes for a visitor who is signed out.
    await expect(attempt({ account: undefined })).rejects.toThrow(/^account: /);
  }
});
