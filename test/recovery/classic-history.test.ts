import { memoryStore } from '@paddlock/adapter-memory';
import { paddleClassic } from '@paddlock/adapter-paddle';
import { DAY_MS, instantAt, MINUTE_MS, SECOND_MS } from '@paddlock/domain/ports';
import { expect, onTestFinished, test } from 'vitest';
import { collect } from '../books/trading.ts';
import { noticeTypes } from '../support/sales.ts';
import { openShop } from '../support/shop.ts';
import { onEachStore } from '../support/stores.ts';
import { auditWithPaddle, unhurried } from '../support/unhurried.ts';
import { openedAfter, rowsOf } from './trade.ts';

const CLASSIC = { provider: 'classic' };

const buy = ({ classic }, product, account, options = {}) =>
  classic.buy({ productId: classic.products[product].id, passthrough: { user: account }, ...options });

/** A shop whose story ended this many days before its database first ran. */
function openedLongAfter(kind, story, days = 305, options = {}) {
  const past = (shop) => {
    const made = story(shop);
    shop.clock.advance(days * DAY_MS);
    return made;
  };
  return openedAfter(kind, past, { accountField: 'user', ...options });
}

const importAll = ({ paddlock, clock }, node = paddlock) =>
  node.importHistory({ ...CLASSIC, ...unhurried(clock) });

const orderOf = async (paddlock, transactionId) => (await paddlock.listOrders({ transactionId })).data[0];

async function accessOf(paddlock, account) {
  return (await paddlock.entitlements(account))
    .filter(({ active }) => active)
    .map(({ quantity }) => quantity);
}

function years({ paddle, clock }) {
  const { classic } = paddle;
  const lifetime = buy(paddle, 'oneTime', 'lifetime', { taxRate: 0.2 });
  const refunded = buy(paddle, 'oneTime', 'refunded');
  const partly = buy(paddle, 'oneTime', 'partly');
  const disputed = buy(paddle, 'oneTime', 'disputed');
  classic.refund(refunded.orderId);
  classic.refund(partly.orderId, { amount: 900 });
  classic.dispute(disputed.orderId);
  const annual = buy(paddle, 'annual', 'annual', { quantity: 3 });
  const [leaving, left, forgiven, regretful] = ['leaving', 'left', 'forgiven', 'regretful'].map((account) =>
    buy(paddle, 'annual', account),
  );
  classic.cancel(left.subscriptionId);
  classic.refund(forgiven.orderId);
  clock.advance(365 * DAY_MS);
  const renewal = classic.renew(annual.subscriptionId);
  for (const { subscriptionId } of [leaving, forgiven]) classic.renew(subscriptionId);
  classic.refund(classic.renew(regretful.subscriptionId).orderId);
  classic.cancel(leaving.subscriptionId);
  const paused = buy(paddle, 'monthly', 'paused');
  classic.pause(paused.subscriptionId);
  classic.applyScheduledChange(paused.subscriptionId);
  classic.cancel(buy(paddle, 'trial', 'tried').subscriptionId);
  return { lifetime, refunded, partly, disputed, annual, renewal, leaving };
}

onEachStore("Classic's whole history", (kind) => {
  test('gives each old customer the access that was paid for, silently and once', async () => {
    const shop = await openedLongAfter(kind, years);
    const { paddlock, before, paddle } = shop;
    const store = shop.database.open();
    onTestFinished(() => store.close());

    const [report] = (await importAll(shop)).providers;

    expect(report).toMatchObject({
      counts: { payments: { read: 15, history: 15 }, subscriptions: { read: 7 } },
      warnings: [],
    });
    const expected = {
      ...{ lifetime: [1], partly: [1], annual: [3], leaving: [1], forgiven: [1] },
      ...{ refunded: [], disputed: [], left: [], regretful: [], paused: [], tried: [] },
    };
    for (const [account, seats] of Object.entries(expected))
      expect([account, await accessOf(paddlock, account)]).toEqual([account, seats]);
    for (const { subscriptionId } of [before.annual, before.leaving]) {
      const { paidThrough } = await paddlock.getSubscription(subscriptionId);
      expect(paidThrough.slice(0, 10)).toBe(paddle.classic.subscriptions.get(subscriptionId).nextBillDate);
    }
    expect(await orderOf(paddlock, before.annual.orderId)).toMatchObject({ kind: 'purchase' });
    expect(await orderOf(paddlock, before.renewal.orderId)).toMatchObject({ kind: 'renewal' });
    await paddlock.runDue();
    expect(await noticeTypes(paddlock)).toEqual([]);
    expect((await paddlock.listCases()).data).toEqual([]);
    expect((await auditWithPaddle(paddlock, shop.clock)).findings).toEqual([]);

    const rows = await rowsOf(store);
    await importAll(shop);
    expect(await rowsOf(store)).toEqual(rows);
  });
});

test('what the lists lack is unknown, until an alert tells it', async () => {
  const shop = await openedLongAfter('memory', years);
  const { paddlock, before, deliver } = shop;
  await importAll(shop);

  expect(await orderOf(paddlock, before.lifetime.orderId)).toMatchObject({
    total: 5880,
    tax: null,
    payments: [{ tax: null, fee: null, earnings: null, unknown: ['tax', 'quantity'] }],
  });
  expect(await orderOf(paddlock, before.partly.orderId)).toMatchObject({
    status: 'partially_refunded',
    refunds: [],
    payments: [{ unknown: ['tax', 'quantity', 'refunded'] }],
  });
  const rows = await collect(paddlock.moneyMovements({ from: '2000', to: '2099' }));
  expect(rows.filter(({ account }) => account === 'partly')).toMatchObject([
    { type: 'payment', amount: 4900, tax: null, unknown: ['tax'] },
    { type: 'refund', amount: null, tax: null, unknown: ['amount', 'date', 'tax'] },
  ]);

  await deliver(before.lifetime);
  await importAll(shop);

  const filled = await orderOf(paddlock, before.lifetime.orderId);
  expect(filled).toMatchObject({ tax: 980, account: 'lifetime', payments: [{ fee: expect.any(Number) }] });
  expect(filled.payments[0].unknown).toBeUndefined();
  expect(await noticeTypes(paddlock)).toEqual([]);
});

test('renewals, refunds and disputes land on old sales, and no start is told', async () => {
  const shop = await openedLongAfter('memory', years);
  const { paddlock, paddle, before, deliver, clock } = shop;
  await importAll(shop);
  clock.advance(61 * DAY_MS);

  await deliver(paddle.classic.renew(before.annual.subscriptionId));
  await deliver(paddle.classic.refund(before.lifetime.orderId));
  await deliver(paddle.classic.closeDispute(before.disputed.orderId));

  expect((await paddlock.listNotices()).data).toMatchObject([
    { type: 'subscription.renewed', subscription: { account: 'annual' } },
    { type: 'order.refunded', order: { account: 'lifetime', status: 'refunded' } },
    { type: 'order.dispute_won', order: { account: 'disputed', status: 'paid' } },
  ]);
  await expect(
    paddlock.refund((await orderOf(paddlock, before.refunded.orderId)).id, {
      requestId: 'r',
      reason: 'Twice',
    }),
  ).rejects.toThrow();
  expect(paddle.calls.filter(({ path }) => path === '/payment/refund')).toEqual([]);
});

test('a refund, dispute or cancellation that the list shows first counts once, and is told', async () => {
  const shop = await openedLongAfter('memory', ({ paddle }) =>
    ['oneTime', 'oneTime', 'annual'].map((product) => buy(paddle, product, product)),
  );
  const { paddlock, paddle, before, clock } = shop;
  const { classic } = paddle;
  const late = [];
  paddle.beforeEffect('POST /subscription/plans', () => {
    clock.advance(SECOND_MS);
    late.push(classic.refund(before[0].orderId, { amount: 900 }), classic.refund(before[0].orderId));
    late.push(classic.dispute(before[1].orderId), classic.cancel(before[2].subscriptionId));
  });
  await importAll(shop);
  expect(await noticeTypes(paddlock)).toEqual([]);

  for (const story of late) {
    await shop.deliver(story);
    expect(await orderOf(paddlock, before[0].orderId)).toMatchObject({ status: 'refunded', refunded: 4900 });
  }

  expect(await noticeTypes(paddlock)).toEqual([
    'order.refunded',
    'order.refunded',
    'order.disputed',
    'subscription.canceled',
  ]);
  expect((await orderOf(paddlock, before[0].orderId)).refunds.map(({ amount }) => amount)).toEqual([
    900, 4000,
  ]);
  expect((await orderOf(paddlock, before[1].orderId)).disputes).toHaveLength(1);
  expect((await paddlock.audit()).findings).toEqual([]);
});

test('a sale made since the database first ran is told from its alert, with its seats', async () => {
  const shop = await openedLongAfter('memory', () => {});
  shop.clock.advance(MINUTE_MS);
  buy(shop.paddle, 'oneTime', 'ada', { quantity: 5 });
  shop.clock.advance(MINUTE_MS);
  await importAll(shop);
  expect((await shop.paddlock.listNotices()).data).toMatchObject([
    { type: 'order.paid', order: { tax: 0, items: [{ quantity: 5 }] } },
  ]);
});

test('the lists give the access that every alert would have', async () => {
  const stories = (shop) => {
    const { paddle, clock } = shop;
    const { classic } = paddle;
    const [upgraded, extended, overdue, pausing] = ['a', 'b', 'c', 'd'].map(
      (account) => buy(paddle, 'annual', account).subscriptionId,
    );
    clock.advance(200 * DAY_MS);
    classic.change(upgraded, { quantity: 4 });
    classic.extend(extended, { days: 45 });
    classic.pause(pausing);
    clock.advance(165 * DAY_MS);
    classic.renew(overdue, { outcome: 'failed' });
  };
  const shop = await openedLongAfter('memory', stories, 2);
  const control = shop.openNode({ store: memoryStore({ clock: shop.clock }) });
  await shop.deliver(shop.paddle.events, control);
  await importAll(shop);
  const gist = async (node, account) =>
    (await node.entitlements(account)).map(({ until, ...rest }) => ({ ...rest, until: until?.slice(0, 10) }));
  for (const account of 'abcd')
    expect(await gist(shop.paddlock, account)).toEqual(await gist(control, account));
});

test('a long history is paced, shows progress, and is finished by another process', async () => {
  const shop = await openedLongAfter('memory', ({ paddle }) => {
    for (let buyer = 0; buyer < 650; buyer++) buy(paddle, 'annual', `buyer-${buyer}`);
  });
  const { paddle, paddlock, clock } = shop;
  const stop = new AbortController();
  const onProgress = ({ subject, counts }) => subject === 'payments' && counts.read > 0 && stop.abort();
  const first = await paddlock.importHistory({ ...CLASSIC, onProgress, signal: stop.signal });
  expect(first).toMatchObject({ complete: false, providers: [{ counts: { payments: { read: 300 } } }] });

  clock.advance(MINUTE_MS);
  paddle.fail('POST /subscription/users', { with: 'rate_limit', retryAfterSeconds: 30 });
  expect((await importAll(shop, shop.openNode())).providers).toMatchObject([
    { resumed: true, counts: { payments: { read: 350, applied: 350 }, subscriptions: { read: 650 } } },
  ]);
  for (const account of ['buyer-0', 'buyer-649']) expect(await accessOf(paddlock, account)).toEqual([1]);
  expect(paddle.calls.length).toBeLessThan(140);
});

test('a list that is refused, or a row that is bad, is named, and the rest is booked', async () => {
  const shop = await openedLongAfter('memory', ({ paddle }) =>
    ['annual', 'annual', 'oneTime'].map((product, index) => buy(paddle, product, `buyer-${index}`)),
  );
  const { paddle, clock, before } = shop;
  paddle.fail('POST /product/get_products', { with: 'refusal', code: '107' });
  const fetch = async (url, init) => {
    const reply = await (await paddle.fetch(url, init)).json();
    for (const row of url.endsWith('/transactions') ? reply.response : [])
      if (row.order_id === before[1].orderId) row.amount = 'lots';
    return Response.json(reply);
  };
  const node = shop.openNode({
    providers: [paddleClassic({ ...paddle.classicOptions, clock, fetch, accountField: 'user' })],
  });
  const [{ counts, warnings }] = (await importAll(shop, node)).providers;
  expect(counts.payments).toMatchObject({ applied: 1, failed: 2 });
  expect(warnings).toEqual([
    expect.stringContaining('list of products'),
    expect.stringMatching(`${before[1].orderId}.*amount`),
  ]);
});

test('the audit names what the lists have and the books lack, or have otherwise', async () => {
  const shop = await openedLongAfter('memory', ({ paddle }) => [
    buy(paddle, 'oneTime', 'a'),
    buy(paddle, 'annual', 'b'),
  ]);
  const { paddle, paddlock, before, clock } = shop;
  const [sale, plan] = before;
  const findings = async () =>
    (await auditWithPaddle(paddlock, shop.clock)).findings
      .map(({ check, subject }) => `${check} ${subject}`)
      .sort();
  expect(await findings()).toEqual(
    [sale.orderId, plan.orderId, plan.subscriptionId].map((id) => `missing ${id}`).sort(),
  );

  await importAll(shop);
  paddle.classic.refund(sale.orderId);
  paddle.classic.cancel(plan.subscriptionId);
  clock.advance(100 * DAY_MS);
  expect(await findings()).toEqual([sale.orderId, plan.subscriptionId].map((id) => `different ${id}`).sort());

  await importAll(shop);
  expect(await findings()).toEqual([]);
});

test('the export warns when its period reaches past what is known in full', async () => {
  const shop = await openedLongAfter('memory', years);
  const { paddlock, clock } = shop;
  const from = (daysAgo) => ({ from: instantAt(clock.now() - daysAgo * DAY_MS), to: '2099' });
  expect(await paddlock.exportWarnings(from(0))).toEqual([]);
  expect(await paddlock.exportWarnings(from(30))).toEqual([
    expect.stringMatching(/billing.*paddlock import/),
    expect.stringMatching(/classic.*paddlock import/),
  ]);
  await paddlock.importHistory({ provider: 'billing' });
  await importAll(shop);
  expect(await paddlock.exportWarnings(from(30))).toEqual([]);
  expect(await paddlock.exportWarnings(from(91))).toEqual([expect.stringMatching(/classic.*lack tax/)]);
});

test.each([
  ['before', ['subscription.canceled']],
  ['after', []],
])(
  'an unknown subscription that is canceled %s its move to Billing is not activated',
  async (when, types) => {
    const { paddle, paddlock, deliver, noticeTypes } = await openShop('memory');
    const { subscriptionId } = buy(paddle, 'annual', 'ada');
    const stories = [paddle.classic.importIntoBilling(subscriptionId), paddle.classic.cancel(subscriptionId)];
    for (const story of when === 'before' ? stories.reverse() : stories) await deliver(story);
    expect(await noticeTypes({ subscriptionId })).toEqual(types);
    expect((await paddlock.audit()).findings).toEqual([]);
  },
);

test('a new subscription whose cancellation overtakes its sale is still activated, once', async () => {
  const { paddle, deliver, noticeTypes } = await openShop('memory');
  const sale = buy(paddle, 'annual', 'ada');
  await deliver(paddle.classic.cancel(sale.subscriptionId));
  await deliver(sale);
  expect(await noticeTypes({ subscriptionId: sale.subscriptionId })).toEqual([
    'subscription.canceled',
    'subscription.activated',
    'subscription.canceled',
  ]);
});

test('a subscription that was imported disputed comes back with no activation and no old renewal', async () => {
  const shop = await openedLongAfter(
    'memory',
    ({ paddle, clock }) => {
      const { subscriptionId } = buy(paddle, 'annual', 'ada');
      const [, , last] = [1, 2, 3].map(() => {
        clock.advance(366 * DAY_MS);
        return paddle.classic.renew(subscriptionId);
      });
      paddle.classic.dispute(last.orderId);
      // The newest page of the list then holds the disputed payment alone.
      for (let buyer = 0; buyer < 299; buyer++) buy(paddle, 'annual', `buyer-${buyer}`);
      return last;
    },
    100,
  );
  await importAll(shop);
  expect(await accessOf(shop.paddlock, 'ada')).toEqual([]);

  await shop.deliver(shop.paddle.classic.closeDispute(shop.before.orderId));

  expect(await accessOf(shop.paddlock, 'ada')).toEqual([1]);
  expect(await noticeTypes(shop.paddlock)).toEqual(['order.dispute_won', 'subscription.changed']);
  await importAll(shop);
  const { disputes } = await orderOf(shop.paddlock, shop.before.orderId);
  expect(disputes.map(({ action }) => action)).toEqual(['chargeback', 'chargeback_reverse']);
});

test('an old refund of unknown size stays unknown beside a new one, and the rest needs an amount', async () => {
  const shop = await openedLongAfter('memory', years);
  const { paddlock, paddle, before, clock } = shop;
  await importAll(shop);
  clock.advance(MINUTE_MS);
  await shop.deliver(paddle.classic.refund(before.partly.orderId, { amount: 500 }));

  const order = await orderOf(paddlock, before.partly.orderId);
  expect(order).toMatchObject({
    refunded: 500,
    payments: [{ unknown: expect.arrayContaining(['refunded']) }],
  });
  await expect(paddlock.refund(order.id, { requestId: 'r', reason: 'The rest' })).rejects.toThrow(
    /give the amount/,
  );
});

test("a subscriber keeps the account of its payments when its first sale's plan is gone", async () => {
  const shop = await openedLongAfter('memory', years);
  const { paddle, clock, before } = shop;
  const fetch = async (url, init) => {
    const { success, response } = await (await paddle.fetch(url, init)).json();
    const isKept = ({ order_id }) => order_id !== before.annual.orderId;
    return Response.json({
      success,
      response: url.endsWith('/transactions') ? response.filter(isKept) : response,
    });
  };
  const providers = [paddleClassic({ ...paddle.classicOptions, clock, fetch, accountField: 'user' })];
  await importAll(shop, shop.openNode({ providers }));
  expect(await accessOf(shop.paddlock, 'annual')).toEqual([3]);
});

test('another import brings no erased buyer back, and writes nothing', async () => {
  const shop = await openedLongAfter('memory', ({ paddle }) =>
    ['annual', 'oneTime'].map((product) =>
      buy(paddle, product, 'ada-lovelace', { email: 'ada@example.com' }),
    ),
  );
  const store = shop.database.open();
  await importAll(shop);
  await shop.paddlock.eraseAccount('ada-lovelace');
  const rows = await rowsOf(store);
  shop.clock.advance(DAY_MS);

  await importAll(shop);

  expect(await rowsOf(store)).toEqual(rows);
  expect(await shop.paddlock.search('ada@example.com')).toEqual([]);
  expect((await auditWithPaddle(shop.paddlock, shop.clock)).findings).toEqual([]);
});

test('an old subscription moves to Billing with its account, and is never activated', async () => {
  const shop = await openedLongAfter('memory', ({ paddle }) => buy(paddle, 'annual', 'ada'));
  const { paddle, paddlock, before, deliver, clock } = shop;
  await importAll(shop);
  clock.advance(MINUTE_MS);

  await deliver(paddle.classic.importIntoBilling(before.subscriptionId));
  await deliver(paddle.classic.cancel(before.subscriptionId));
  await importAll(shop);

  expect(await accessOf(paddlock, 'ada')).toEqual([1]);
  expect(await noticeTypes(paddlock)).toEqual(['subscription.changed']);
  expect((await auditWithPaddle(paddlock, clock)).findings).toEqual([]);
});
