import { paddleBilling } from '@paddlock/adapter-paddle';
import { bodyOf } from '@paddlock/adapter-paddle/testing';
import { silentLogger } from '@paddlock/domain';
import { DAY_MS, HOUR_MS } from '@paddlock/domain/ports';
import Database from 'better-sqlite3';

import { describe, expect, it, vi } from 'vitest';
import { stampOf } from '../support/sales.ts';
import { openShop, type Shop } from '../support/shop.ts';
import { openSql, tablesAt } from '../support/sql.mjs';
import { aroundCommits } from '../support/store-hooks.ts';
import { onEachStore, SQL_STORES, type StoreKind } from '../support/stores.ts';
import { collect, failEvent, rawStore } from './trading.ts';

const NAME = 'zoë.quartz@example.com';

/** Every cell of every table that matches. */
async function cellsMatching({ database: { url } }: Shop, pattern: RegExp) {
  const tables = [];
  if (url.startsWith('sqlite:')) {
    const file = new Database(url.slice('sqlite:'.length), { readonly: true });
    for (const name of file.prepare("SELECT name FROM sqlite_master WHERE type = 'table'").pluck().all())
      tables.push(file.prepare(`SELECT * FROM ${name}`).all());
    file.close();
  } else {
    const sql = openSql(url);
    for (const name of await tablesAt(url)) tables.push(await sql.query(`SELECT * FROM ${name}`));
    await sql.close();
  }
  return tables
    .flat()
    .flatMap(Object.values)
    .map(String)
    .filter((cell) => pattern.test(cell));
}

/** A customer whose name has got everywhere that it can, beside another whose must stay. */
async function shopWithCustomer(kind: StoreKind) {
  const shop = await openShop(kind, { accountField: 'user' });
  const { paddle, checkout } = shop;
  const { billing } = paddle;
  const { monthly, oneTime } = billing.prices;
  const options = {
    handlerAttempts: 1,
  };
  const paddlock = shop.openNode(options);
  const deliver = (story) => shop.deliver(story, paddlock);
  paddlock.on('order.paid', 'mailer', ({ order }) =>
    Promise.reject(new Error(`No mailbox for ${order.account}`)),
  );

  const { order, customData } = await checkout(monthly.id, { account: NAME, attemptId: `${NAME}/1` });
  const sale = await deliver(billing.buy({ items: [monthly], customData: { ...customData, user: NAME } }));
  await deliver(billing.renew(sale.subscriptionId));
  const wish = {
    requestId: `${NAME}/r`,
    amount: 100,
    reason: 'Secret illness',
    note: 'Secret note',
    actor: NAME,
  };
  paddle.fail('POST /adjustments', { with: 'lost_reply' });
  await paddlock.refund(order.id, wish);
  await deliver(billing.refund(sale.transactionId, { amount: 50, reason: 'Secret dashboard reason' }));
  await deliver(billing.buy({ items: [oneTime], customData }));
  await paddlock.resolveCase((await paddlock.listCases()).data[0].id, { actor: NAME, note: 'Secret call' });
  await checkout(oneTime.id, { account: NAME, attemptId: `${NAME}/2` });
  const waiting = await deliver(
    billing.buy({ items: [oneTime], customData: { ...stampOf('lost'), user: NAME }, complete: false }),
  );
  await deliver(billing.buy({ items: [monthly], customData: { ...stampOf('x', 'other'), user: NAME } }));
  await failEvent(shop, 'evt_named', { user: NAME });
  await failEvent(shop, 'evt_by_id', { phone: 'Secret number' }, { customer_id: sale.customerId });

  const bystander = await checkout(monthly.id, { account: 'bob' });
  const gift = await deliver(
    billing.buy({ items: [monthly], customData: { ...bystander.customData, user: NAME } }),
  );
  await paddlock.refund(bystander.order.id, { requestId: 'b', amount: 1, reason: 'Bob keeps this' });
  await failEvent(shop, 'evt_other', { user: 'bob' });
  await paddlock.runDue();
  return {
    ...shop,
    paddlock,
    deliver,
    options,
    order,
    sale,
    wish,
    waiting,
    gift,
    bystander: bystander.order,
  };
}

const PERSONAL = /quartz|Secret/;
const cash = async (paddlock) =>
  (await collect(paddlock.moneyMovements({ from: '2027', to: '2027' }))).map(({ account, ...rest }) => rest);

onEachStore(
  'erasing an account',
  (kind) => {
    it('leaves its name in no table, and the money and other people as they were', async () => {
      const shop = await shopWithCustomer(kind);
      const { paddlock, sale, bystander } = shop;
      const before = [
        await cash(paddlock),
        // Bob's payment names her too, so its customer may be her.
        { ...(await paddlock.getOrder(bystander.id)), customerId: null },
        await paddlock.entitlements('bob'),
      ];
      expect((await cellsMatching(shop, PERSONAL)).length).toBeGreaterThan(20);

      const erasure = await paddlock.eraseAccount(NAME);
      expect(erasure).toMatchObject({ orders: 6, subscriptions: 3, failedBodies: 2 });
      expect(await cellsMatching(shop, PERSONAL)).toEqual([]);
      // Only the emptied customer has its id, which is what keeps a late event from filling it again.
      const [customerKey, customer, ...others] = await cellsMatching(shop, new RegExp(sale.customerId));
      expect([customerKey, others]).toEqual([`billing:${sale.customerId}`, []]);
      expect(JSON.parse(customer)).toMatchObject({ email: null, name: null, claims: [], unownedSales: [] });
      expect(customer).not.toContain(erasure.pseudonym);
      expect([
        await cash(paddlock),
        await paddlock.getOrder(bystander.id),
        await paddlock.entitlements('bob'),
      ]).toEqual(before);
      expect(await rawStore(shop).inbox.body('evt_other')).toContain('bob');
      expect(await cellsMatching(shop, /No mailbox for bob/)).toHaveLength(1);
      expect(await paddlock.entitlements(NAME)).toEqual([]);
      expect((await paddlock.listOrders({ account: erasure.pseudonym })).data).toHaveLength(3);
      expect((await paddlock.audit()).findings).toEqual([]);
      await expect(paddlock.eraseAccount(NAME)).rejects.toMatchObject({ code: 'not_found' });
      expect(await cellsMatching(shop, /erasure:/)).toEqual([]);
    });

    it('holds against later webhooks, and still does nothing twice', async () => {
      const shop = await shopWithCustomer(kind);
      const { paddlock, paddle, deliver, order, sale, wish, waiting, gift } = shop;
      const { billing } = paddle;
      const { pseudonym } = await paddlock.eraseAccount(NAME);

      // The reply to this refund was lost, so only its tag pairs it with the request.
      const [unanswered] = billing.adjustments.list(({ reason }) => reason.startsWith(wish.reason));
      await deliver(billing.approve(unanswered.id));
      await deliver(billing.renew(sale.subscriptionId));
      await deliver(billing.cancel(sale.subscriptionId));
      await deliver(billing.complete(waiting.transactionId));
      await deliver(billing.cancel(gift.subscriptionId));
      await shop.deliver(sale, shop.openNode(shop.options));
      const again = await paddlock.refund(order.id, wish);

      expect(again).toMatchObject({
        created: false,
        refund: { status: 'approved', adjustmentId: unanswered.id },
      });
      expect(await paddlock.getOrder(order.id)).toMatchObject({
        account: pseudonym,
        refunded: 150,
        refunds: [{}, {}],
      });
      expect(await cellsMatching(shop, PERSONAL)).toEqual([]);
      expect((await paddlock.audit()).findings).toEqual([]);
    });
  },
  SQL_STORES,
);

it('finishes an erasure that is cut short again and again, under one pseudonym', async () => {
  const shop = await shopWithCustomer('sqlite');
  let commitsLeft = 0;
  const wrapStore = (store) => ({
    ...store,
    async session() {
      const session = await store.session();
      const commit = (changes) =>
        commitsLeft-- > 0 ? session.commit(changes) : Promise.reject(new Error('Cut'));
      return { ...session, commit };
    },
  });
  const node = shop.openNode({ wrapStore });
  let cuts = 0;
  for (let erasure = null; erasure === null; cuts += 1) {
    commitsLeft = 1 + Math.floor(cuts / 2);
    erasure = await node.eraseAccount(NAME).catch(() => null);
    expect((await shop.paddlock.audit()).findings).toEqual([]);
  }
  expect(cuts).toBeGreaterThan(3);
  expect(await cellsMatching(shop, /quartz|Secret|erasure:/)).toEqual([]);
  expect(new Set((await cellsMatching(shop, /erased_/)).join().match(/erased_\w+/g)).size).toBe(1);
});

onEachStore(
  'an account with 5,000 orders',
  (kind) => {
    it('is erased', { timeout: 300_000 }, async () => {
      const shop = await openShop(kind);
      const { paddlock, paddle, checkout, deliver, receive } = shop;
      const { monthly, oneTime } = paddle.billing.prices;
      const { customData } = await checkout(monthly.id, { account: NAME });
      const { subscriptionId } = await deliver(paddle.billing.buy({ items: [monthly], customData }));
      for (let count = 0; count < 199; count += 1)
        await receive(paddle.billing.renew(subscriptionId).events.at(-1));
      await Promise.all(Array.from({ length: 4800 }, () => checkout(oneTime.id, { account: NAME })));
      expect(await paddlock.eraseAccount(NAME)).toMatchObject({ orders: 5000, subscriptions: 1 });
      expect(await cellsMatching(shop, PERSONAL)).toEqual([]);
    });
  },
  SQL_STORES,
);

it.each([
  ['ada', { user: 'canada', mail: 'ada.king@example.com' }, false],
  ['4900', {}, false],
  ['42', { user: 421, seats: 42 }, false],
  ['42', { user: 42 }, true],
  ['42', { nested: JSON.stringify({ user: '42' }) }, true],
  ['a "b"\\c', { user: 'a "b"\\c' }, true],
  ['ada', { nested: JSON.stringify({ user: 'ADA' }) }, true],
])('erasing %j drops a failed body with %j: %s', async (account, customData, dropped) => {
  const shop = await openShop('memory', { accountField: 'user' });
  await failEvent(shop, 'evt_failed', customData);
  const outcome = await shop.paddlock.eraseAccount(account).catch((error) => error);
  expect(outcome).toMatchObject(dropped ? { failedBodies: 1 } : { code: 'not_found' });
});

onEachStore("a failed event's body", (kind) => {
  it('goes after 30 days, and the event is still known', async () => {
    const shop = await openShop(kind);
    const { paddlock, clock } = shop;
    const { inbox } = rawStore(shop);
    const kept = async () =>
      Promise.all(['evt_old', 'evt_new'].map(async (id) => (await inbox.body(id)) !== null));
    const resend = await failEvent(shop, 'evt_old');
    await paddlock.runDue();
    clock.advance(30 * DAY_MS - HOUR_MS);
    await failEvent(shop, 'evt_new');
    await paddlock.runDue();
    expect(await kept()).toEqual([true, true]);

    clock.advance(HOUR_MS);
    await paddlock.runDue();
    expect(await resend()).toMatchObject({ status: 'failed', repeated: true });
    expect(await kept()).toEqual([false, true]);
  });
});

it('prunes more than a page of bodies, after the time that is set', async () => {
  const shop = await openShop('memory', { failedBodyMs: DAY_MS });
  await shop.paddlock.runDue();
  const ids = Array.from({ length: 450 }, (_, index) => `evt_${index}`);
  const { inbox } = rawStore(shop);
  for (const round of [ids.slice(0, 410), ids.slice(410)]) {
    for (const id of round) await failEvent(shop, id);
    shop.clock.advance(DAY_MS);
    await shop.paddlock.runDue();
    expect(new Set(await Promise.all(round.map((id) => inbox.body(id))))).toEqual(new Set([null]));
  }
});

const PARKINGS = [
  ['waiting', 'main'],
  ['ignored', 'another-store'],
];

/** A Classic sale that names a checkout nobody made, and whose first delivery failed. */
async function failedSale({ paddle, receive }: Shop, storeName: string) {
  const passthrough = stampOf('unseen', storeName);
  const productId = paddle.classic.products.oneTime.id;
  const { events, orderId } = paddle.classic.buy({ productId, passthrough, email: NAME });
  const [sale] = events;
  await receive({ ...sale, payload: () => ({ ...sale.payload(), currency: '' }) });
  return { sale, transactionId: orderId };
}

onEachStore('an event that failed at first', (kind) => {
  it.each(PARKINGS)('loses its body once it is %s, and can still be assigned', async (status, storeName) => {
    const shop = await openShop(kind);
    const { sale, transactionId } = await failedSale(shop, storeName);

    await shop.receive(sale);

    expect(await shop.paddlock.getEvent(sale.id)).toMatchObject({ status, transactionId });
    expect(await rawStore(shop).inbox.body(sale.id)).toBeNull();
    expect(await shop.paddlock.assignEvent(sale.id, { account: 'ada' })).toMatchObject({ status: 'applied' });
    expect((await shop.paddlock.audit()).findings).toEqual([]);
  });
});

/** The same sale after a retry by release 0.1, which kept the body and stored no transaction id. */
async function parkedWithBody(storeName: string) {
  const shop = await openShop('memory');
  const { paddle, receive } = shop;
  const { classic } = paddle;
  const passthrough = stampOf('unseen', storeName);
  const [sale] = classic.buy({ productId: classic.products.oneTime.id, passthrough, email: NAME }).events;
  const wrapStore = aroundCommits((changes, commit) => {
    for (const event of changes.events ?? [])
      Object.assign(event, { transactionId: null, body: bodyOf(sale) });
    return commit();
  });
  await receive(sale, shop.openNode({ wrapStore }));
  return { ...shop, id: sale.id, body: () => rawStore(shop).inbox.body(sale.id) };
}

describe.each(PARKINGS)('the body that 0.1 kept of an event that is %s', (_, storeName) => {
  it('is pruned, and its sale can still be assigned', async () => {
    const { paddlock, clock, openNode, id, body } = await parkedWithBody(storeName);
    clock.advance(HOUR_MS);
    await openNode({ providers: [] }).runDue();
    expect(await body()).toContain('quartz');

    clock.advance(HOUR_MS);
    await paddlock.runDue();

    expect(await body()).toBeNull();
    expect(await paddlock.assignEvent(id, { account: 'ada' })).toMatchObject({ status: 'applied' });
  });

  it('serves to assign its sale until then', async () => {
    const { paddlock, id, body } = await parkedWithBody(storeName);
    expect(await paddlock.assignEvent(id, { account: 'ada' })).toMatchObject({ status: 'applied' });
    expect(await body()).toBeNull();
  });

  it('goes with an erasure', async () => {
    const { paddlock, body } = await parkedWithBody(storeName);
    expect(await paddlock.eraseAccount(NAME)).toMatchObject({ failedBodies: 1 });
    expect(await body()).toBeNull();
    expect((await paddlock.audit()).findings).toEqual([]);
  });
});

it("keeps no body of another store's subscription that only a newer Paddlock could read", async () => {
  const shop = await openShop('memory');
  const { paddle, paddlock, clock, openNode, receive } = shop;
  const billing = paddleBilling({ ...paddle.billingOptions, clock });
  const read = (body) => ({ ...billing.read(body), translate: () => expect.fail('Not understood') });
  const customData = { paddlock_store: 'another-store', email: NAME };
  const { events } = paddle.billing.buy({ items: [paddle.billing.prices.monthly], customData });
  const created = events.find(({ type }) => type === 'subscription.created');
  await receive(created, openNode({ providers: [{ ...billing, read }] }));

  expect(await paddlock.retryEvent(created.id)).toMatchObject({ status: 'ignored' });

  expect(await rawStore(shop).inbox.body(created.id)).toBeNull();
  expect(await paddlock.assignEvent(created.id, { account: 'ada' })).toMatchObject({ status: 'applied' });
});

it('erasure reads the bodies of many events in one query', async () => {
  const shop = await openShop('memory');
  await failEvent(shop, 'evt_failed', { user: NAME });
  const [event] = shop.paddle.billing.buy({ items: [shop.paddle.billing.prices.oneTime] }).events;
  for (let count = 0; count < 300; count += 1) {
    const payload = () => ({ ...event.payload(), event_id: `evt_${count}`, event_type: 'payout.paid' });
    expect((await shop.receive({ ...event, payload })).status).toBe('ignored');
  }
  const { inbox } = rawStore(shop);
  const reads = [vi.spyOn(inbox, 'body'), vi.spyOn(inbox, 'bodies')];

  expect(await shop.paddlock.eraseAccount(NAME)).toMatchObject({ failedBodies: 1 });

  expect(reads.map(({ mock }) => mock.calls.length)).toEqual([0, 4]);
});

it("erasure finds a sale that has been through several accounts, and reads no stranger's", async () => {
  const shop = await openShop('memory', { accountField: 'user' });
  const { paddlock, paddle, deliver } = shop;
  const buy = (user) =>
    deliver(paddle.billing.buy({ items: [paddle.billing.prices.oneTime], customData: { user } }));
  await buy('bob');
  const [moved] = (await paddlock.listOrders()).data;
  for (const account of [NAME, 'carol']) await paddlock.moveOrder(moved.id, { account });
  await buy('stranger');
  const list = vi.spyOn(rawStore(shop).orders, 'list');

  expect(await paddlock.eraseAccount(NAME)).toMatchObject({ orders: 1 });

  const read = list.mock.settledResults.flatMap(({ value }) => value.data);
  expect(read.map(({ id }) => id)).toEqual([moved.id]);
  expect(JSON.stringify(await rawStore(shop).orders.get([moved.id]))).not.toMatch(PERSONAL);
});

it("logs a handler's error without the account that it names", async () => {
  const logger = { ...silentLogger, warn: vi.fn() };
  const { paddlock, paddle, checkout, deliver } = await openShop('memory', { logger });
  const { oneTime } = paddle.billing.prices;
  paddlock.on('order.paid', 'mailer', ({ order }) =>
    Promise.reject(new Error(`No mailbox for ${order.account}.`)),
  );
  const { customData } = await checkout(oneTime.id, { account: NAME });
  await deliver(paddle.billing.buy({ items: [oneTime], customData }));

  await paddlock.runDue();

  expect(logger.warn.mock.calls).toMatchObject([
    [{ cause: 'No mailbox for [account].' }, expect.any(String)],
  ]);
});
