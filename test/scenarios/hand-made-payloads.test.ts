import { expect, it } from 'vitest';
import { collect } from '../books/trading.ts';
import { price } from '../support/hand-made.ts';
import { accessOn, inEveryArrival } from '../support/hand-made-story.ts';
import { noticeTypes, openCases } from '../support/sales.ts';

const BASIC = price('Basic', 10_000, 'year');
const PRO = price('Pro', 50_000, 'year');
const ADD_ON = price('AddOn', 100, 'year');
const MONTHLY = price('Monthly', 1000, 'month');
const TRIAL = price('Trial', 1000, 'month', { trial_period: { interval: 'day', frequency: 7 } });
const [APP, BOOK] = [price('App', 500), price('Book', 700)];
const YEAR = [0, 365];
const [CLASSIC_BASIC, CLASSIC_PRO] = ['1', '2'];

const onBasic = (play) => ({
  basket: [BASIC],
  play(billing) {
    billing.subscribe('txn_year', 0, [BASIC], YEAR);
    play(billing);
  },
});

const onTrial = (play) => ({
  basket: [TRIAL],
  play(billing) {
    billing.subscribe('txn_trial', 0, [TRIAL], [0, 7], { free: true });
    play(billing);
  },
});

const afterFailedClassicUpgrade = (play) => ({
  basket: [{ id: CLASSIC_BASIC }],
  play(_, classic) {
    classic.subscribe('5-1', CLASSIC_BASIC, 365);
    classic.update(10, CLASSIC_PRO, 365);
    classic.fail('5-2', 10.0001, CLASSIC_PRO);
    play(classic);
  },
});

/** `access` is by day, and its first day is the day of the check. */
const STORIES = {
  'an upgrade that is charged back': {
    ...onBasic((billing) => {
      billing.adjust('credit', 'txn_year', 10, { share: 0.97 });
      billing.change('txn_up', 10, [PRO], YEAR, { credit: 11_640 });
      billing.adjust('chargeback', 'txn_up', 15);
    }),
    access: { 20: ['Basic 1'], 364: ['Basic 1'], 367: [] },
    cases: ['unpaid txn_up'],
  },
  'an upgrade that is charged back after an add-on was paid for': {
    ...onBasic((billing) => {
      billing.change('txn_up', 10, [PRO], YEAR);
      billing.change('txn_more', 11, [PRO, ADD_ON], YEAR, { billed: [ADD_ON] });
      billing.adjust('chargeback', 'txn_up', 15);
    }),
    access: { 20: ['AddOn 1', 'Basic 1'] },
    cases: ['unpaid txn_up'],
  },
  'an upgrade whose charge fails': {
    ...onBasic((billing) => billing.change('txn_up', 10, [PRO], YEAR, { fails: true })),
    access: { 20: ['Pro 1'], 39: ['Pro 1'], 41: ['Basic 1'], 364: ['Basic 1'], 367: [] },
    cases: ['unpaid txn_up'],
  },
  'an upgrade whose charge fails while the subscription stays active': {
    ...onBasic((billing) => {
      billing.subscription('updated', 'active', 10, [PRO], YEAR);
      billing.transaction('txn_up', 'past_due', 10, [PRO], { origin: 'subscription_update', period: YEAR });
    }),
    access: { 39: ['Pro 1'], 41: ['Basic 1'] },
    cases: ['unpaid txn_up'],
  },
  'a failed upgrade and a cancellation, with no event of the charge': {
    ...onBasic((billing) => {
      billing.subscription('past_due', 'past_due', 10, [PRO], YEAR);
      billing.subscription('canceled', 'canceled', 40, [PRO], null);
    }),
    access: { 41: ['Basic 1'], 364: ['Basic 1'], 366: [] },
    cases: [],
  },
  'a refunded year under an upgrade that is kept': {
    ...onBasic((billing) => {
      billing.change('txn_up', 10, [PRO], YEAR);
      billing.adjust('refund', 'txn_year', 15);
    }),
    access: { 20: [] },
    cases: ['ungranted txn_up'],
  },
  'a failed renewal that is reported with the old period': {
    ...onBasic((billing) => billing.subscription('past_due', 'past_due', 365, [BASIC], YEAR)),
    access: { 367: ['Basic 1'], 394: ['Basic 1'], 396: [] },
    cases: [],
  },
  'a lengthened trial whose first charge fails': {
    ...onTrial((billing) => {
      billing.subscription('updated', 'trialing', 3, [TRIAL], [0, 37]);
      billing.subscription('past_due', 'past_due', 37, [TRIAL], [37, 67]);
    }),
    access: { 39: ['Trial 1'], 66: ['Trial 1'], 68: [] },
    cases: [],
  },
  'a trial that is cut short, and whose first charge fails': {
    ...onTrial((billing) => billing.subscription('past_due', 'past_due', 3, [TRIAL], [3, 33])),
    access: { 32: ['Trial 1'], 34: [] },
    cases: [],
  },
  'a first invoice, net 30, that is 60 days overdue': {
    basket: [BASIC],
    play(billing) {
      const terms = { origin: 'api', period: YEAR, termsDays: 30, billedOn: 0, first: 'txn_invoice' };
      billing.transaction('txn_invoice', 'billed', 0, [BASIC], { ...terms, subscription: null });
      billing.subscription('created', 'active', 0, [BASIC], YEAR, terms);
      billing.transaction('txn_invoice', 'past_due', 30, [BASIC], terms);
    },
    access: { 90: [] },
    cases: ['unpaid txn_invoice'],
  },
  'a line that is refunded in two halves': {
    basket: [APP, BOOK],
    play(billing) {
      billing.pay('txn_both', 0, [APP, BOOK], { subscription: null });
      for (const day of [1, 2]) billing.adjust('refund', 'txn_both', day, { prices: [APP], share: 0.5 });
    },
    access: { 3: ['Book 1'] },
    cases: [],
  },
  'a line that is refunded, removed and bought again': {
    basket: [BASIC, ADD_ON],
    play(billing) {
      billing.subscribe('txn_year', 0, [BASIC, ADD_ON], YEAR);
      billing.adjust('refund', 'txn_year', 2, { prices: [ADD_ON] });
      billing.subscription('updated', 'active', 3, [BASIC], YEAR);
      billing.change('txn_again', 20, [BASIC, ADD_ON], YEAR, { billed: [ADD_ON] });
    },
    access: { 21: ['AddOn 1', 'Basic 1'] },
    cases: [],
  },
  'a Classic upgrade whose charge fails': {
    ...afterFailedClassicUpgrade(() => {}),
    access: { 20: ['2 1'], 39: ['2 1'], 41: ['1 1'], 364: ['1 1'], 367: [] },
    cases: ['unpaid 5-1'],
  },
  'a Classic upgrade whose charge fails until Paddle cancels': {
    ...afterFailedClassicUpgrade((classic) => classic.cancel(25, CLASSIC_PRO)),
    access: { 26: ['1 1'], 364: ['1 1'], 366: [] },
    cases: [],
  },
  'a Classic upgrade that is paid at the second try': {
    ...afterFailedClassicUpgrade((classic) => classic.pay('5-2', 13, CLASSIC_PRO, 365)),
    access: { 50: ['2 1'] },
    cases: [],
  },
  'a Classic upgrade that is paid at the second try, and then disputed': {
    ...afterFailedClassicUpgrade((classic) => {
      classic.pay('5-2', 13, CLASSIC_PRO, 365);
      classic.alert('payment_dispute_created', 15, { order_id: '5-2', amount: '120', fee_usd: '20' });
    }),
    access: { 16: ['1 1'], 364: ['1 1'] },
    cases: ['unpaid 5-2'],
  },
};

it.each(Object.entries(STORIES))('follows the money through %s', (_, { access, cases, ...story }) =>
  inEveryArrival({ ...story, today: Number(Object.keys(access)[0]) }, async (node) => {
    for (const [day, expected] of Object.entries(access))
      expect(await accessOn(node, Number(day)), `on day ${day}`).toEqual(expected);
    expect(await openCases(node)).toEqual(cases);
  }),
);

it('adds up the money of seats that were paid for in two parts, and tells of a refund of either', () => {
  function play(billing) {
    billing.pay('txn_three', 0, [[APP, 3]], { subscription: null });
    billing.pay('txn_two', 1, [[APP, 2]], { subscription: null });
    billing.adjust('refund', 'txn_two', 2, { share: 0.1 });
  }
  return inEveryArrival({ basket: [{ ...APP, quantity: 5 }], play, today: 3 }, async (node) => {
    expect(await accessOn(node, 3)).toEqual(['App 5']);
    const order = { status: 'partially_refunded', total: 3000, tax: 500, refunded: 120 };
    expect((await node.listOrders()).data).toMatchObject([order]);
    expect(await noticeTypes(node)).toContain('order.refunded');
  });
});

it('never calls it a duplicate when a former subscriber pays under the old attempt id', () => {
  function play(billing) {
    billing.subscribe('txn_old', 0, [MONTHLY], [0, 30]);
    billing.subscription('canceled', 'canceled', 30, [MONTHLY], null);
    billing.subscribe('txn_new', 100, [MONTHLY], [100, 130], { subscription: 'sub_2' });
  }
  return inEveryArrival({ basket: [MONTHLY], play, today: 101 }, async (node, onTime) => {
    expect(await accessOn(node, 101)).toEqual(['Monthly 1']);
    expect(await openCases(node)).toEqual([]);
    if (onTime) expect(await noticeTypes(node)).not.toContain('case.opened');
  });
});

it.each(['active', 'past_due'])('tells of no arrears in a Classic resume whose payment says %s', (status) => {
  function play(_, classic) {
    classic.subscribe('5-1', CLASSIC_BASIC, 30);
    classic.update(30, CLASSIC_BASIC, null, { status: 'paused' });
    classic.pay('5-2', 100, CLASSIC_BASIC, 130, { status });
    classic.update(100, CLASSIC_BASIC, 130, { old_status: 'past_due' });
    classic.update(100, CLASSIC_BASIC, 100, { old_status: 'paused', status: 'past_due' });
  }
  return inEveryArrival({ basket: [{ id: CLASSIC_BASIC }], play, today: 101 }, async (node) => {
    expect(await node.getSubscription('11')).toMatchObject({ status: 'active' });
    expect(await noticeTypes(node)).not.toContain('subscription.past_due');
  });
});

it("takes the fee out of a Classic dispute's amount when a refund happens to equal it", () => {
  function play(_, classic) {
    const sale = { order_id: '9', product_id: '3' };
    classic.alert('payment_succeeded', 0, { ...sale, sale_gross: '49.00', payment_tax: '0' });
    classic.alert('payment_refunded', 1, { ...sale, gross_refund: '20.00', refund_type: 'partial' });
    classic.alert('payment_dispute_created', 2, { ...sale, amount: '49.00', fee_usd: '20.00' });
  }
  return inEveryArrival({ basket: [{ id: '3' }], play, today: 3 }, async (node) => {
    const rows = await collect(node.moneyMovements({ from: '2027-01-01', to: '2027-01-31' }));
    expect(rows.map(({ type, amount }) => `${type} ${amount}`)).toEqual([
      'payment 4900',
      'refund -2000',
      'chargeback -2900',
    ]);
  });
});
