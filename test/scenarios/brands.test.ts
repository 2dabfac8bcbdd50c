import { memoryStore } from '@paddlock/adapter-memory';
import { DAY_MS, MINUTE_MS } from '@paddlock/domain/ports';
import { expect, test } from 'vitest';
import { seededRandom } from '../../packages/adapter-paddle/src/testing/random.ts';
import { loadSettings } from '../../packages/cli/src/settings.ts';
import { paddlockOptionsFrom } from '../../packages/cli/src/wiring.ts';
import { collect } from '../books/trading.ts';
import { noticeTypes } from '../support/sales.ts';
import { openShop } from '../support/shop.ts';
import { auditWithPaddle, unhurried } from '../support/unhurried.ts';

/** One Paddle account, with a one-off product and a plan of each brand, on each of Billing and Classic. */
async function twoBrands() {
  const shop = await openShop('memory', { accountField: 'user' });
  const { billing, classic } = shop.paddle;
  const brand = (name) => {
    const prices = [{}, { interval: 'month' }].map((cycle, index) =>
      billing.addPrice({ amount: 1000, productId: `pro_${name}${index}`, ...cycle }),
    );
    const plans = [{}, { interval: 'month' }].map((cycle) => classic.addProduct({ amount: 1000, ...cycle }));
    return {
      name,
      prices,
      plans,
      products: [...prices.map(({ productId }) => productId), ...plans.map(({ id }) => id)],
    };
  };
  const open = (products, store = memoryStore({ clock: shop.clock })) => shop.openNode({ store, products });
  return { ...shop, ink: brand('ink'), quill: brand('quill'), open };
}

/** Each subscription then changes to the other brand's plan and renews, which must not take it there. */
function trade({ paddle: { billing, classic }, clock }, own, other) {
  const user = { user: own.name };
  const [sale, plan] = own.prices.map((price) => billing.buy({ items: [price], customData: user }));
  const [classicSale, classicPlan] = own.plans.map(({ id }) =>
    classic.buy({ productId: id, passthrough: user }),
  );
  clock.advance(2 * DAY_MS);
  billing.refund(sale.transactionId, { amount: 100 });
  classic.refund(classicSale.orderId, { amount: 100 });
  billing.change(plan.subscriptionId, { items: [other.prices[1]], proration: 'do_not_bill' });
  classic.change(classicPlan.subscriptionId, { productId: other.plans[1].id, billImmediately: false });
  billing.renew(plan.subscriptionId);
  classic.renew(classicPlan.subscriptionId);
}

async function expectOnly(node, { name }) {
  const { data } = await node.listOrders({ limit: 100 });
  expect(data.map(({ account, kind }) => `${account} ${kind}`).sort()).toEqual([
    ...Array(4).fill(`${name} purchase`),
    ...Array(2).fill(`${name} renewal`),
  ]);
  const rows = await collect(node.moneyMovements({ from: '2000', to: '2099' }));
  expect(rows.map(({ account }) => account)).toEqual(Array(8).fill(name));
  expect(await node.entitlements(name === 'ink' ? 'quill' : 'ink')).toEqual([]);
  expect((await node.listEvents({ status: 'waiting' })).data).toEqual([]);
  expect((await node.audit()).findings).toEqual([]);
}

async function traded() {
  const shop = await twoBrands();
  trade(shop, shop.ink, shop.quill);
  trade(shop, shop.quill, shop.ink);
  shop.clock.advance(MINUTE_MS);
  return shop;
}

test('each brand books and tells its own sales, and their renewals', async () => {
  const shop = await traded();
  for (const brand of [shop.ink, shop.quill]) {
    const node = shop.open(brand.products);
    await shop.deliver(shop.paddle.events, node);
    await expectOnly(node, brand);
    const { data } = await node.listNotices();
    expect(new Set(data.map(({ order, subscription }) => (order ?? subscription).account))).toEqual(
      new Set([brand.name]),
    );
    expect(data.filter(({ type }) => type === 'subscription.renewed')).toHaveLength(2);
  }
});

test('the books are the same in any order of arrival', async () => {
  const shop = await traded();
  const signed = new Map(shop.paddle.events.map((event) => [event, shop.paddle.sign(event)]));
  shop.paddle.sign = (event) => signed.get(event);
  for (let seed = 1; seed <= 25; seed++) {
    const random = seededRandom(seed, 0);
    const events = shop.paddle.events
      .map((event) => ({ event, key: random() }))
      .sort((a, b) => a.key - b.key);
    const node = shop.open(shop.ink.products);
    await shop.deliver(
      events.map(({ event }) => event),
      node,
    );
    await expectOnly(node, shop.ink);
    const types = await noticeTypes(node);
    expect(types.filter((type) => type === 'order.paid')).toHaveLength(4);
  }
});

test.each([
  ['an import', 100, (node, options) => node.importHistory(options)],
  ['a reconcile', 0, (node, options) => node.reconcile({ since: '2020-01-01', ...options })],
])('%s keeps to the products, and so does the audit', async (_, days, run) => {
  const shop = await traded();
  shop.clock.advance(days * DAY_MS);
  const node = shop.open(shop.ink.products);
  const missing = (await auditWithPaddle(node, shop.clock)).findings.map(({ subject }) => subject);
  const isQuills = ({ customData, passthrough }) =>
    JSON.stringify([customData, passthrough]).includes('quill');
  const { billing, classic } = shop.paddle;
  const [theirs, ours] = [true, false].map((wanted) =>
    [...billing.transactions.list(), ...classic.orders.list()]
      .filter((each) => isQuills(each) === wanted)
      .map(({ id }) => id),
  );
  expect(missing).toEqual(expect.arrayContaining(ours));
  expect(missing.filter((id) => theirs.includes(id))).toEqual([]);

  await run(node, unhurried(shop.clock));

  await expectOnly(node, shop.ink);
  expect((await auditWithPaddle(node, shop.clock)).findings).toEqual([]);
});

test('a stamp outranks the products, and one listed item is enough', async () => {
  const { paddle, deliver, open, ink, quill } = await twoBrands();
  const node = open(ink.products.map((id) => ` ${id.toUpperCase()} `));
  const items = [{ priceId: quill.prices[0].id, quantity: 1 }];
  const { customData } = await node.checkout({
    attemptId: 'attempt-1',
    account: 'ada',
    currency: 'USD',
    items,
  });
  await deliver(paddle.billing.buy({ items: [quill.prices[0]], customData }), node);
  await deliver(
    paddle.billing.buy({ items: [ink.prices[0]], customData: { paddlock_store: 'quill' } }),
    node,
  );
  await deliver(
    paddle.billing.buy({ items: [quill.prices[0], ink.prices[0]], customData: { user: 'bob' } }),
    node,
  );
  await deliver(paddle.classic.review(paddle.classic.buy({ productId: quill.plans[0].id }).orderId), node);
  expect((await node.listOrders({ status: 'paid' })).data.map(({ account }) => account)).toEqual([
    'ada',
    'bob',
  ]);
  expect((await node.listCases()).data).toEqual([]);
});

test('an import books the sales of a product that was left out, and takes none away', async () => {
  const shop = await traded();
  const store = memoryStore({ clock: shop.clock });
  await shop.deliver(shop.paddle.events, shop.open(['pro_typo'], store));

  const mended = shop.open(shop.ink.products, store);
  expect((await auditWithPaddle(mended, shop.clock)).findingCount).toBeGreaterThan(0);
  await mended.importHistory(unhurried(shop.clock));
  await expectOnly(mended, shop.ink);

  const narrowed = shop.open(['pro_typo'], store);
  await narrowed.importHistory(unhurried(shop.clock));
  await expectOnly(narrowed, shop.ink);
});

test.each([[['pri_01h']], [[]], [['Inkwell Pro']]])('%j is no list of products', async (products) => {
  const { openNode } = await openShop('memory');
  expect(() => openNode({ products })).toThrow(/products.*product id/);
});

test("a subscription that moves to Billing stays its brand's, whatever product it has there", async () => {
  const { paddle, deliver, open, ink, quill, clock } = await twoBrands();
  const node = open(ink.products);
  for (const { name, plans } of [ink, quill]) {
    const sale = paddle.classic.buy({ productId: plans[1].id, passthrough: { user: name } });
    await deliver(sale, node);
    const moved = await deliver(paddle.classic.importIntoBilling(sale.subscriptionId), node);
    await deliver(paddle.billing.renew(moved.subscriptionId), node);
  }
  expect((await node.listOrders()).data.map(({ account, kind }) => `${account} ${kind}`)).toEqual([
    'ink purchase',
    'ink renewal',
  ]);
  expect((await auditWithPaddle(node, clock)).findings).toEqual([]);
});

test('the settings reach the options as people type them, and a bad one is named', async () => {
  const common = { PADDLE_ENVIRONMENT: 'sandbox', PADDLOCK_DATABASE_URL: 'memory:' };
  const given = { PADDLOCK_PRODUCTS: 'pro_01H, 551234,', PADDLOCK_NOTIFY_FROM: '2027-03-01 13:00:00+01:00' };
  expect(await paddlockOptionsFrom(loadSettings({ ...common, ...given }))).toMatchObject({
    products: ['pro_01h', '551234'],
    notifyFrom: '2027-03-01T12:00:00Z',
  });
  for (const [name, value] of Object.entries({
    PADDLOCK_PRODUCTS: '551234;551235',
    PADDLOCK_NOTIFY_FROM: '1/3/2027',
  }))
    expect(() => loadSettings({ ...common, [name]: value })).toThrow(name);
});

test('an audit of empty books finds every renewal, when there are more than it holds', async () => {
  const shop = await twoBrands();
  const { classic } = shop.paddle;
  const subscriptionIds = [shop.ink, shop.quill].flatMap(({ name, plans }) =>
    Array.from(
      { length: 50 },
      () => classic.buy({ productId: plans[1].id, passthrough: { user: name } }).subscriptionId,
    ),
  );
  for (let month = 0; month < 18; month++) {
    shop.clock.advance(31 * DAY_MS);
    for (const id of subscriptionIds) classic.renew(id);
  }
  shop.clock.advance(200 * DAY_MS);
  const ours = classic.orders.list().filter(({ passthrough }) => JSON.stringify(passthrough).includes('ink'));
  const node = shop.open(shop.ink.products);

  const missing = [];
  await auditWithPaddle(node, shop.clock, { onFinding: ({ subject }) => missing.push(subject) });

  expect(ours).toHaveLength(950);
  expect(missing.sort()).toEqual([...ours.map(({ id }) => id), ...subscriptionIds.slice(0, 50)].sort());
});
