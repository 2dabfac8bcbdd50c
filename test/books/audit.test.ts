import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { openShop } from '../support/shop.ts';
import { onEachStore } from '../support/stores.ts';
import { rawStore, trade } from './trading.ts';

onEachStore('an audit', (kind) => {
  it('finds nothing in sound books, and changes nothing', async () => {
    const shop = await openShop(kind);
    await trade(shop);
    const store = rawStore(shop);
    const before = await store.everything();
    const [orders, subscriptions, cases, events, notices, customers, emails, accounts] = before.map(
      (rows) => rows.length,
    );
    expect(await shop.paddlock.audit()).toEqual({
      checked: { orders, subscriptions, cases, events, notices, customers, emails, accounts },
      compared: {},
      findings: [],
      findingCount: 0,
      busy: 0,
    });
    expect(await store.everything()).toEqual(before);
  });

  it('raises no alarm over an event that failed at first and now waits', async () => {
    const { paddle, paddlock, receive } = await openShop(kind);
    const { orderId } = paddle.classic.buy({ productId: paddle.classic.products.oneTime.id });
    const [refund] = paddle.classic.refund(orderId).events;
    const unreadable = { ...refund, payload: () => ({ ...refund.payload(), currency: '' }) };
    expect((await receive(unreadable)).status).toBe('failed');
    expect((await receive(refund)).status).toBe('waiting');
    expect((await paddlock.audit()).findings).toEqual([]);
  });

  it('raises no alarm when a webhook lands between each two of its reads', async () => {
    const shop = await openShop(kind);
    const { billing } = shop.paddle;
    const { plain, subscribed, waiting } = await trade(shop);
    const interruptions = [
      () => shop.checkout(billing.prices.oneTime.id, { attemptId: 'unknown' }),
      ...Array.from({ length: 12 }, () => async () => {
        await shop.deliver(billing.refund(plain.transactionId, { amount: 10 }));
        await shop.deliver(billing.refund(waiting.transactionId, { amount: 10 }));
        await shop.deliver(billing.renew(subscribed.subscriptionId));
      }),
    ];
    let rereads = 0;
    const interrupted = (repository) => ({
      ...repository,
      async get(ids) {
        if (ids.includes(plain.orderId)) rereads += 1;
        await interruptions.pop()?.();
        return repository.get(ids);
      },
    });
    const auditor = shop.openNode({
      wrapStore: (store) => ({
        ...store,
        markers: interrupted(store.markers),
        cases: interrupted(store.cases),
      }),
    });
    expect((await auditor.audit()).findings).toEqual([]);
    expect(rereads).toBeGreaterThan(1);
  });
});

async function damageable() {
  const shop = await openShop('sqlite');
  const sales = await trade(shop);
  const store = rawStore(shop);
  const changer = (kind) => async (id, change) => {
    const [record] = await store[kind].get([id]);
    change(record);
    await store.write({ [kind]: [{ ...record, version: record.version + 1 }] });
  };
  const [order, subscription] = [changer('orders'), changer('subscriptions')];
  /** Tells the host again what it has been told. */
  async function repeatNotice(change, subject, type) {
    const notices = (await store.outbox.list({ limit: 1000 })).data.filter(
      (each) => each.subject === subject,
    );
    const sequence = notices.at(-1).sequence + 1;
    const copy = { ...notices.find((notice) => notice.type === type), sequence };
    await store.write({ notices: [{ ...copy, id: `ntc_${subject}_again` }] });
    await change(subject, (record) =>
      Object.assign(record, { sequence, noticeKeys: [...record.noticeKeys, 'again'] }),
    );
  }
  const setEvent = ({ events }, outcome) =>
    store.write({
      eventOutcomes: [{ id: events.at(-1).id, orderId: null, subscriptionId: null, note: '', ...outcome }],
    });
  const waitingId = (await store.orders.links([sales.waiting.transactionId]))[0].orderId;
  return { ...shop, ...sales, store, order, subscription, repeatNotice, setEvent, waitingId };
}

const set = (fields) => (record) => Object.assign(record, fields);
const inPayment = (change) => (order) => change(order.payments[0]);

const DAMAGE = [
  [
    'transaction',
    /is linked to ord_/,
    async (b) => {
      const [{ payments }] = await b.store.orders.get([b.plain.orderId]);
      await b.order(b.disputed.orderId, (order) => order.payments.push(payments[0]));
    },
  ],
  ['transaction', /2 times/, (b) => b.order(b.plain.orderId, ({ payments }) => payments.push(payments[0]))],
  ['transaction', /does not hold it/, (b) => b.order(b.plain.orderId, set({ payments: [] }))],
  ['booking', /Booked is false/, (b) => b.order(b.plain.orderId, set({ booked: false }))],
  [
    'status',
    /Status is paid, but should be disputed/,
    (b) => b.order(b.disputed.orderId, set({ status: 'paid' })),
  ],
  ['status', /should be on_hold/, (b) => b.order(b.mismatched.orderId, set({ status: 'paid' }))],
  ['status', /Kind is purchase/, (b) => b.order(b.renewal.id, set({ kind: 'purchase' }))],
  ['refunded', /is 1800, but should be 900/, (b) => b.order(b.refunded.orderId, set({ refunded: 1800 }))],
  [
    'cases',
    /not in its payment's currency/,
    (b) =>
      b.order(
        b.refunded.orderId,
        inPayment(({ adjustments }) => set({ currency: 'EUR' })(adjustments[0])),
      ),
  ],
  [
    'refunded',
    /adjustment twice/,
    (b) =>
      b.order(
        b.refunded.orderId,
        inPayment(({ adjustments }) => adjustments.push(adjustments[0])),
      ),
  ],
  [
    'grants',
    /not what was paid for/,
    (b) => b.order(b.plain.orderId, ({ grants }) => grants.push(grants[0])),
  ],
  ['grants', /not marked as granted/, (b) => b.order(b.plain.orderId, set({ granted: false }))],
  ['grants', /is not booked/, (b) => b.order(b.waitingId, set({ grants: [{ productId: 'p' }] }))],
  ['account', /its checkout/, (b) => b.order(b.plain.orderId, set({ account: 'eve' }))],
  [
    'account',
    /not that of sub_/,
    (b) => b.order(b.renewal.id, set({ account: 'eve', inherited: { account: 'eve' } })),
  ],
  ['account', /its first order/, (b) => b.subscription(b.subscribed.subscriptionId, set({ account: 'eve' }))],
  [
    'refund-limit',
    /9000 is refunded/,
    (b) =>
      b.order(
        b.refunded.orderId,
        inPayment(({ adjustments }) => set({ amount: 9000 })(adjustments[0])),
      ),
  ],
  [
    'refund-limit',
    /4901 is reserved/,
    (b) =>
      b.order(b.refunded.orderId, ({ ledger }) =>
        ledger.push({ ...ledger[0], id: 'ref_2', adjustmentId: null, amount: 4001 }),
      ),
  ],
  [
    'refund-limit',
    /does not hold/,
    (b) => b.order(b.refunded.orderId, ({ ledger }) => set({ transactionId: 'txn_x' })(ledger[0])),
  ],
  ['notices', /Notice 2 of 2 is missing/, (b) => b.order(b.plain.orderId, set({ noticeKeys: ['1', '2'] }))],
  ['notices', /Its sequence is 2,/, (b) => b.order(b.plain.orderId, set({ sequence: 2 }))],
  ['notices', /does not rise/, (b) => b.order(b.plain.orderId, set({ noticeKeys: ['1', '1'] }))],
  ['notices', /does not count it/, (b) => b.order(b.refunded.orderId, set({ noticeKeys: ['1'] }))],
  ['notices', /has 0 order.paid/, (b) => b.order(b.plain.orderId, set({ noticeKeys: [] }))],
  ['notices', /has 2 order.paid/, (b) => b.repeatNotice(b.order, b.plain.orderId, 'order.paid')],
  [
    'notices',
    /activated 2 times/,
    (b) => b.repeatNotice(b.subscription, b.subscribed.subscriptionId, 'subscription.activated'),
  ],
  [
    'notices',
    /no subscription.activated/,
    (b) => b.subscription(b.subscribed.subscriptionId, set({ noticeKeys: [] })),
  ],
  [
    'notices',
    /renewal notice of .* and /,
    (b) => b.repeatNotice(b.subscription, b.subscribed.subscriptionId, 'subscription.renewed'),
  ],
  [
    'notices',
    /subject ord_x is missing/,
    (b) => b.store.write({ notices: [{ id: 'ntc_ord_x_1', subject: 'ord_x', sequence: 1, data: {} }] }),
  ],
  [
    'markers',
    /number of markers/,
    (b) => b.store.write({ markers: [{ orderId: b.plain.orderId, reference: 'stray' }] }),
  ],
  [
    'markers',
    /:rejected is missing/,
    (b) =>
      b.order(
        b.refunded.orderId,
        inPayment(({ adjustments }) => set({ status: 'rejected' })(adjustments[0])),
      ),
  ],
  ['cases', /has no case/, (b) => b.order(b.twice.orderId, set({ cases: [] }))],
  ['cases', /does not list it/, (b) => b.order(b.mismatched.orderId, set({ cases: [] }))],
  [
    'cases',
    /shows it differently/,
    (b) => b.order(b.twice.orderId, ({ cases }) => set({ detail: '' })(cases[0])),
  ],
  ['inbox', /is applied, but should be waiting/, (b) => b.setEvent(b.waiting, { status: 'applied' })],
  ['inbox', /ord_x is missing/, (b) => b.setEvent(b.plain, { status: 'applied', orderId: 'ord_x' })],
  ['waiting', /nothing will wake it/, (b) => b.setEvent(b.plain, { status: 'waiting' })],
  ['waiting', /no follow-up/, (b) => b.order(b.waitingId, set({ dueAtMs: null }))],
  ['waiting', /should be waiting/, (b) => b.order(b.waitingId, inPayment(set({ parked: null })))],
  [
    'subscription',
    /Its subscription .* does not list it/,
    (b) => b.subscription(b.subscribed.subscriptionId, ({ orderIds }) => orderIds.pop()),
  ],
  [
    'subscription',
    /Its order .* does not list it/,
    (b) => b.order(b.renewal.id, set({ subscriptionIds: [] })),
  ],
  [
    'subscription',
    /its first payment/,
    (b) => b.subscription(b.subscribed.subscriptionId, set({ origin: null })),
  ],
  ['subscription', /continues it/, (b) => b.subscription(b.imported.subscriptionId, set({ continues: 'x' }))],
  [
    'paid-through',
    /is 2030/,
    (b) =>
      b.subscription(b.subscribed.subscriptionId, ({ terms }) =>
        set({ endsAt: '2030-01-01T00:00:00Z' })(terms.at(-1)),
      ),
  ],
  [
    'paid-through',
    /is refunded, but should be paid/,
    (b) => b.subscription(b.subscribed.subscriptionId, ({ terms }) => set({ block: 'refunded' })(terms[0])),
  ],
  [
    'paid-through',
    /not taken over/,
    (b) => b.subscription(b.imported.subscriptionId, ({ inheritance }) => set({ terms: [] })(inheritance)),
  ],
  ['unreadable', /wrong shape/, (b) => b.order(b.plain.orderId, set({ ledger: null }))],
];

describe('an audit of damaged books', () => {
  it.each(DAMAGE)('finds %s: %s', async (check, detail, damage) => {
    const books = await damageable();
    await damage(books);
    const { findings } = await books.paddlock.audit();
    expect(findings).toContainEqual({
      check,
      subject: expect.any(String),
      detail: expect.stringMatching(detail),
    });
    expect(JSON.stringify(findings)).not.toMatch(/\b(ada|eve)\b/);
  });

  it('streams every finding, keeps a hundred, and reads in batches', async () => {
    let reads = 0;
    const count = (read) => (ids) => {
      reads += 1;
      return read(ids);
    };
    const shop = await openShop('memory', {
      wrapStore: (store) => ({ ...store, markers: { get: count(store.markers.get) } }),
    });
    const store = rawStore(shop);
    await shop.checkout('pri_1');
    const [model] = (await store.orders.list({ limit: 1 })).data;
    const idOf = (index) => createHash('sha1').update(String(index)).digest('hex');
    await store.write({
      orders: Array.from({ length: 1000 }, (_, index) => ({ ...model, id: idOf(index), refunded: 1 })),
    });

    const heard = new Set();
    const report = await shop.paddlock.audit({ onFinding: ({ subject }) => heard.add(subject) });
    expect([heard.size, report.findingCount, report.findings.length]).toEqual([1000, 1000, 100]);
    expect(reads).toBeLessThanOrEqual(10);
  });
});
