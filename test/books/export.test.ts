import { movementsCsv } from '@paddlock/domain';
import { majorUnits, readPeriod } from '@paddlock/domain/ports';
import { describe, expect, it } from 'vitest';
import { stampOf } from '../support/sales.ts';
import { openShop } from '../support/shop.ts';
import { onEachStore } from '../support/stores.ts';
import { collect } from './trading.ts';

const YEAR = { from: '2027', to: '2027' };
const movements = (paddlock, period = YEAR) => collect(paddlock.moneyMovements(period));
const csvOf = async (paddlock) => (await collect(movementsCsv(paddlock.moneyMovements(YEAR)))).join('');

onEachStore('an export', (kind) => {
  it('lists all cash and credit, and nothing else', async () => {
    const { paddlock, paddle, checkout, deliver } = await openShop(kind);
    const { billing } = paddle;
    const { oneTime, monthly } = billing.prices;
    const { customData } = await checkout(oneTime.id);
    const first = await deliver(billing.buy({ items: [oneTime], customData, taxRate: 0.2 }));
    await deliver(billing.refund(first.transactionId, { amount: 600 }));
    await deliver(billing.refund(first.transactionId, { amount: 7, pending: true }));
    await deliver(billing.credit(first.transactionId, { amount: 8 }));
    const duplicate = await deliver(billing.buy({ items: [oneTime], customData }));
    await deliver(billing.reverse((await deliver(billing.chargeback(duplicate.transactionId))).adjustmentId));
    const { subscriptionId } = await deliver(billing.buy({ items: [monthly] }));
    await deliver(billing.renew(subscriptionId, { credit: 'all' }));
    await deliver(billing.renew(subscriptionId, { credit: 300 }));
    await paddlock.enterRenewal(subscriptionId, {
      transactionId: 'txn_typed',
      periodEnd: '2028-01-01',
      total: 999,
    });
    await deliver(billing.buy({ items: [oneTime], customData: stampOf('theirs', 'other') }));

    const rows = await movements(paddlock);
    expect(rows.map(({ type, amount }) => `${type} ${amount}`)).toEqual([
      'payment 5880',
      'refund -600',
      'credit 0',
      'payment 4900',
      'chargeback -4900',
      'chargeback_reverse 4900',
      'payment 1000',
      'payment 0',
      'payment 700',
    ]);
    expect(rows.map(({ tax }) => tax).slice(0, 2)).toEqual([980, -100]);
    for (const { amount, creditUsed, tax, fee, earnings } of rows)
      expect(amount + creditUsed - tax - fee).toBe(earnings);
    expect(rows.filter(({ disputeFee }) => disputeFee).map(({ type }) => type)).toEqual(['chargeback']);
    expect(rows.map(({ creditUsed }) => creditUsed).filter(Boolean)).toEqual([-8, 1000, 300]);
  });
});

it('shows waiting money once, though it moves to an order that was already read', async () => {
  let meanwhile = async () => {};
  const onePerPage = (orders) => ({
    ...orders,
    list: (query) => orders.list({ ...query, limit: 1 }).finally(meanwhile),
  });
  const shop = await openShop('memory', {
    wrapStore: (store) => ({ ...store, orders: onePerPage(store.orders) }),
  });
  const { paddlock, paddle, checkout, deliver } = shop;
  const { oneTime } = paddle.billing.prices;
  const { order } = await checkout(oneTime.id);
  const early = await deliver(paddle.billing.buy({ items: [oneTime], customData: stampOf('unknown') }));
  await deliver(paddle.billing.refund(paddle.billing.buy({ items: [oneTime] }).transactionId));
  expect(await movements(paddlock)).toMatchObject([
    { booking: 'waiting', amount: 4900, orderId: null },
    { booking: 'waiting', amount: -4900 },
  ]);

  meanwhile = async () => {
    meanwhile = async () => {};
    await paddlock.assignEvent(early.events.at(-1).id, { orderId: order.id });
  };
  expect(await movements(paddlock)).toMatchObject([
    { booking: 'booked', orderId: order.id },
    { amount: -4900 },
  ]);
});

it('puts each movement in one month, and a refund in that of its approval', async () => {
  const { paddlock, paddle, clock, deliver } = await openShop('memory');
  clock.advanceTo('2027-01-31T23:59:59Z');
  const sale = await deliver(paddle.billing.buy({ items: [paddle.billing.prices.oneTime] }));
  const refund = await deliver(paddle.billing.refund(sale.transactionId, { pending: true }));
  clock.advanceTo('2027-02-01T00:00:00Z');
  await deliver(paddle.billing.approve(refund.adjustmentId));
  expect(await movements(paddlock, { from: '2027-01-01', to: '2027-01-31' })).toMatchObject([
    { type: 'payment' },
  ]);
  expect(await movements(paddlock, { from: '2027-02', to: '2027-02' })).toMatchObject([{ type: 'refund' }]);
});

it('keeps text as text and amounts as numbers', async () => {
  const { paddlock, paddle, checkout, deliver } = await openShop('memory');
  const { billing, classic } = paddle;
  expect(await csvOf(paddlock)).toMatch(/^date,time_utc,type,.*,account,payout_currency,.*\n$/);
  for (const account of ['=1+1', '-2', '@x', 'a;=b', 'say "hi",\r\nZoë']) {
    const { customData } = await checkout(billing.prices.yen.id, { account, currency: 'JPY' });
    await deliver(billing.buy({ items: [billing.prices.yen], customData }));
  }
  const sale = await deliver(classic.buy({ productId: classic.products.oneTime.id }));
  await deliver(classic.refund(sale.orderId, { amount: 5 }));
  const csv = await csvOf(paddlock);
  for (const cell of ["'=1+1", "'-2", "'@x", '"a;=b"', '"say ""hi"",\r\nZoë"'])
    expect(csv).toContain(`,${cell},JPY,`);
  expect(csv).toContain(',payment,booked,JPY,1500,0,125,1375,');
  expect(csv).toContain(',refund,booked,USD,-0.05,0.00,');
});

it('writes the largest amount exactly', () => {
  expect(majorUnits(-Number.MAX_SAFE_INTEGER, 'EUR')).toBe('-90071992547409.91');
});

describe('a period', () => {
  it.each([
    '2027-01-31',
    ' 2027/1/31 ',
    '20270131',
    '31.01.2027',
    '1/31/2027',
    '31 Jan 2027',
    'January 31st, 2027',
    'jan 2027',
    '2027-01',
    '01/2027',
    '2027-02-01T01:00:00+01:00',
  ])('to %j ends as February starts', (to) => {
    expect(Date.parse(readPeriod({ from: '2027', to }).endsAt)).toBe(Date.UTC(2027, 1));
  });

  it.each([
    ['01/02/2027', /day or the month first/],
    ['2027-02-30', /not in the calendar/],
    ['2027-13', /not in the calendar/],
    ['31/1/27', /four-digit year/],
    ['yesterday', /four-digit year/],
    ['Q1 2027', /not a date/],
    ['2027-01-31 12:00', /with its zone/],
    ['2026-12-31', /before it starts/],
  ])('to %j is refused', (to, cause) => {
    expect(() => readPeriod({ from: '2027', to })).toThrow(cause);
  });
});
