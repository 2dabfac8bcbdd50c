import { DAY_MS } from '@paddlock/domain/ports';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { receiveEdited } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';
import { collect } from './trading.ts';

const SCALE = Number(process.env.EXPORT_SCALE ?? 1);
const movements = (paddlock, period = { from: '2027', to: '2040' }) =>
  collect(paddlock.moneyMovements(period));
const NOTHING = { cash: 0, tax: 0, fees: 0, earnings: 0, disputeFees: 0 };

function totalsOf(rows) {
  const totals = {};
  const add = (currency, name, amount) => {
    totals[currency] ??= { ...NOTHING };
    totals[currency][name] += amount;
  };
  for (const { currency, amount, tax, fee, earnings, disputeFee } of rows) {
    for (const entry of Object.entries({ cash: amount, tax, fees: fee, earnings })) add(currency, ...entry);
    if (disputeFee) add(disputeFee.currency, 'disputeFees', disputeFee.amount);
  }
  return totals;
}

const withMoney = (totals) =>
  Object.fromEntries(Object.entries(totals).filter(([, each]) => Object.values(each).some(Boolean)));

const pickOf = (holdings, { pick }, where = {}) => {
  const held = holdings.list(where);
  return held[pick % held.length]?.id ?? 'none';
};
const paymentOf = ({ billing }, step) => pickOf(billing.transactions, step, { status: 'completed' });
const subscriptionOf = (product, step) => pickOf(product.subscriptions, step);
const basketOf = ({ billing }, { price, quantity, taxRate, currency, amount, variant }) => ({
  items: [{ priceId: billing.prices[price].id, quantity }, ...(variant === 0 ? [billing.prices.yen] : [])],
  taxRate,
  currency,
  discount: variant === 1 ? amount : 0,
});
const partOf = ({ variant, amount }) => (variant % 2 === 0 ? undefined : amount);
const retainedOf = ({ pick }) => [0, 'all', 7][pick % 3];

/** Paddle refuses many of these in many states. A refused step is passed over. */
const STEPS = {
  buy: (paddle, step) => paddle.billing.buy(basketOf(paddle, step)),
  invoice: (paddle, step) => paddle.billing.invoice(basketOf(paddle, step)),
  pay: ({ billing }, step) => billing.pay(pickOf(billing.transactions, step, { paidAt: null })),
  creditInvoice: ({ billing }, step) =>
    billing.credit(pickOf(billing.transactions, step, { status: 'billed' }), { amount: partOf(step) }),
  renew: ({ billing }, step) =>
    billing.renew(subscriptionOf(billing, step), { outcome: step.variant === 0 ? 'failed' : 'paid' }),
  change: ({ billing }, step) =>
    billing.change(subscriptionOf(billing, step), {
      items: [
        {
          priceId: billing.prices[step.price === 'annual' ? 'annual' : 'monthly'].id,
          quantity: step.quantity,
        },
      ],
      proration: [undefined, undefined, 'prorated_next_billing_period', 'full_immediately'][step.pick % 4],
      outcome: ['failed', 'prevented'][step.variant],
      unusedTime: step.amount % 3 === 0 ? 'line' : 'credit',
    }),
  cancel: ({ billing }, step) =>
    billing.cancel(subscriptionOf(billing, step), { effectiveFrom: 'immediately' }),
  refund: (paddle, step) =>
    paddle.billing.refund(paymentOf(paddle, step), {
      amount: partOf(step),
      taxOnly: step.variant === 4,
      pending: step.variant === 5,
      retainedFee: retainedOf(step),
    }),
  credit: (paddle, step) => paddle.billing.credit(paymentOf(paddle, step), { amount: partOf(step) }),
  chargeback: (paddle, step) =>
    paddle.billing[step.variant < 4 ? 'chargeback' : 'chargebackWarning'](paymentOf(paddle, step), {
      amount: partOf(step),
      retainedFee: retainedOf(step),
    }),
  reverse: ({ billing }, step) =>
    billing.reverse(pickOf(billing.adjustments, step), { announceOriginal: step.variant > 1 }),
  classicBuy: ({ classic }, { price, quantity, taxRate, currency }) =>
    classic.buy({ productId: classic.products[price].id, quantity, taxRate, currency }),
  classicRenew: ({ classic }, step) => classic.renew(subscriptionOf(classic, step)),
  classicChange: ({ classic }, step) =>
    classic.change(subscriptionOf(classic, step), { quantity: step.quantity }),
  classicRefund: ({ classic }, step) =>
    classic.refund(pickOf(classic.orders, step), { amount: partOf(step), taxOnly: step.variant === 4 }),
  classicDispute: ({ classic }, step) => classic.dispute(pickOf(classic.orders, step)),
  classicWin: ({ classic }, step) => classic.closeDispute(pickOf(classic.orders, step, { openDisputes: 1 })),
};

const step = fc.noBias(
  fc.record({
    name: fc.constantFrom(...Object.keys(STEPS), 'buy', 'change', 'change', 'renew'),
    price: fc.constantFrom('monthly', 'monthly', 'annual', 'trial', 'oneTime'),
    quantity: fc.integer({ min: 1, max: 5 }),
    taxRate: fc.constantFrom(0, 0.08875, 0.19, 0.2),
    currency: fc.constantFrom('USD', 'USD', 'EUR', 'JPY'),
    amount: fc.integer({ min: 1, max: 999 }),
    variant: fc.nat(5),
    pick: fc.nat(100),
    days: fc.nat(3),
  }),
);

it("adds up to Paddle's own cash, tax, fees and earnings, in any order of arrival", {
  timeout: 120_000 * SCALE,
}, async () => {
  const [types, played] = [new Set(), new Set()];
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 1, maxLength: 40, size: 'max' }),
    fc.noShrink(fc.integer()),
    async (steps, seed) => {
      const { paddlock, paddle, clock, deliver } = await openShop('memory');
      for (const each of steps) {
        clock.advance(each.days * DAY_MS);
        try {
          STEPS[each.name](paddle, each);
          played.add(each.name);
        } catch (error) {
          if (error.name !== 'FakePaddleRefusal') throw error;
        }
      }
      const events = [...paddle.events];
      await deliver(
        fc.sample(fc.noBias(fc.shuffledSubarray(events, { minLength: events.length })), {
          seed,
          numRuns: 1,
        })[0],
      );
      const rows = await movements(paddlock);
      await paddlock.close();
      expect(withMoney(totalsOf(rows))).toEqual(withMoney(paddle.totals()));
      for (const { type, currency, amount, creditUsed, tax, fee, earnings, payout } of rows) {
        // The fake pays out in the currency of the sale.
        expect(payout).toEqual({ currency, amount, tax, fee, earnings });
        expect(amount + creditUsed - tax - fee - earnings).toBe(0);
        types.add(type);
      }
    },
  );
  await fc.assert(property, { seed: Number(process.env.EXPORT_SEED ?? 1), numRuns: 60 * SCALE });
  expect([types.size, played.size]).toEqual([8, Object.keys(STEPS).length]);
});

it('nets an upgrade to the figures that Paddle recorded for one', async () => {
  const shop = await openShop('memory');
  const { billing } = shop.paddle;
  const [basic, pro] = [1000, 5000].map((amount) =>
    billing.addPrice({ amount, interval: 'month', taxIncluded: true }),
  );
  const { subscriptionId } = await shop.deliver(billing.subscribe({ items: [basic], taxRate: 0.2 }));
  // The recorded amounts replace the fake's, so that this does not rest on its arithmetic.
  for (const event of billing.change(subscriptionId, { items: [pro] }).events) {
    await receiveEdited(shop, event, ({ data }) => {
      if (data.action === 'credit')
        Object.assign(data.totals, { total: '999', tax: '166', fee: '100', earnings: '733' });
      if (data.status === 'completed')
        Object.assign(data.details.totals, {
          total: '4996',
          credit: '999',
          grand_total: '3997',
          tax: '833',
          fee: '300',
          earnings: '3863',
        });
    });
  }
  const rows = await movements(shop.paddlock);
  expect(rows).toMatchObject([
    { type: 'payment', amount: 1000, creditUsed: 0, tax: 167, earnings: 733 },
    { type: 'credit', amount: 0, creditUsed: -999, tax: -166, earnings: -733 },
    { type: 'payment', amount: 3997, creditUsed: 999, tax: 833, earnings: 3863 },
  ]);
  expect(totalsOf(rows).USD).toMatchObject({ cash: 4997, tax: 834, earnings: 3863 });
});

it('counts a credit on an invoice in the month that the invoice is paid', async () => {
  const { paddlock, paddle, clock, deliver } = await openShop('memory');
  const { transactionId } = await deliver(paddle.billing.invoice({ items: [paddle.billing.prices.annual] }));
  await deliver(paddle.billing.credit(transactionId, { amount: 2500 }));
  expect(await movements(paddlock)).toEqual([]);
  clock.advanceTo('2027-02-10T00:00:00Z');
  await deliver(paddle.billing.pay(transactionId));
  expect(await movements(paddlock, { from: '2027-02', to: '2027-02' })).toMatchObject([
    { type: 'payment', amount: 7500, creditUsed: 2500 },
    { type: 'credit', creditUsed: -2500 },
  ]);
});

it.each([
  [0, -295, -4605],
  [45, -250, -4650],
  ['all', 0, -4900],
])('leaves a retained fee of %s with Paddle', async (retainedFee, fee, earnings) => {
  const { paddlock, paddle, deliver } = await openShop('memory');
  const { transactionId } = await deliver(paddle.billing.buy({ items: [paddle.billing.prices.oneTime] }));
  await deliver(paddle.billing.refund(transactionId, { retainedFee }));
  expect((await movements(paddlock))[1]).toMatchObject({ type: 'refund', amount: -4900, fee, earnings });
});

describe('a Classic dispute of a sale of 58.80, with a fee of 20 USD', () => {
  const NO_BALANCE = { balance_amount: '', balance_fee: '', balance_currency: '' };
  const IN_POUNDS = { balance_currency: 'GBP', balance_fee: '15.37' };

  it.each([
    ['USD', {}, 5880],
    ['USD', NO_BALANCE, 5880],
    ['USD', { ...NO_BALANCE, amount: '58.80' }, 5880],
    ['USD', { ...NO_BALANCE, amount: '32.00' }, 1200],
    ['USD', { ...IN_POUNDS, balance_amount: '45.19' }, 5880],
    ['EUR', { ...NO_BALANCE, amount: '77.31' }, 5880],
    ['EUR', { amount: '30.51', balance_amount: '12.00', balance_fee: '18.51' }, 1200],
    ['EUR', { ...IN_POUNDS, amount: '77.31', balance_amount: '48.80' }, 5880],
    ['EUR', { ...IN_POUNDS, amount: '30.51', balance_amount: '9.97' }, 1200],
  ])(
    'in %s, with the fields %j, takes %i and its tax; a win returns them and the fee',
    async (currency, fields, amount) => {
      const shop = await openShop('memory');
      const { classic } = shop.paddle;
      const sale = classic.buy({ productId: classic.products.oneTime.id, taxRate: 0.2, currency });
      await shop.deliver(sale);
      for (const event of [
        ...classic.dispute(sale.orderId).events,
        ...classic.closeDispute(sale.orderId).events,
      ]) {
        await shop.receive({ ...event, payload: () => ({ ...event.payload(), ...fields }) });
      }
      const [payment, lost, won] = await movements(shop.paddlock);
      const tax = Math.round(amount / 6);
      expect(lost).toMatchObject({
        amount: -amount,
        tax: -tax,
        earnings: tax - amount,
        disputeFee: { amount: 2000, currency: 'USD' },
      });
      expect(won).toMatchObject({
        amount,
        tax,
        earnings: amount - tax,
        disputeFee: { amount: -2000, currency: 'USD' },
      });
      expect((await shop.paddlock.getOrder(payment.orderId)).disputes).toMatchObject([
        { amount, fee: { amount: 2000 } },
        { amount, fee: null },
      ]);
    },
  );

  it("returns the opening alert's fee when the closing one has none", async () => {
    const { paddlock, paddle, deliver, receive } = await openShop('memory');
    const { orderId } = await deliver(
      paddle.classic.buy({ productId: paddle.classic.products.oneTime.id, taxRate: 0.2 }),
    );
    await deliver(paddle.classic.dispute(orderId));
    const [closed] = paddle.classic.closeDispute(orderId).events;
    await receive({ ...closed, payload: () => ({ ...closed.payload(), ...NO_BALANCE, fee_usd: '' }) });
    expect((await movements(paddlock))[2]).toMatchObject({ amount: 5880, disputeFee: { amount: -2000 } });
  });
});
