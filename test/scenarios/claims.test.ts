import { setTimeout } from 'node:timers/promises';
import { memoryStore } from '@paddlock/adapter-memory';
import { DAY_MS, HOUR_MS } from '@paddlock/domain/ports';
import { expect, it } from 'vitest';
import { restorableShop } from '../restore/restorable.ts';
import { eventsOf, orderOf, PROVIDERS, permutations, sellerOn, sold } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';
import { aroundCommits } from '../support/store-hooks.ts';
import { onEachStore } from '../support/stores.ts';

const email = 'ada@example.com';
const ownersOf = async ({ paddlock }) =>
  (await paddlock.listOrders({ limit: 1000 })).data.map(({ account }) => account);
const expectSound = async ({ paddlock }) => expect((await paddlock.audit()).findings).toEqual([]);

/** A lock provider that grants everything, so that only the version checks keep a race safe. */
const NO_LOCKS = {
  open: async () => ({ tryLock: async (names) => names.map(() => true), close: async () => {} }),
};

const beforeCommits = (step) => aroundCommits(async (_, commit) => Promise.resolve(step()).then(commit));

onEachStore('a claim', (kind) => {
  it.each(PROVIDERS)(
    'takes past and future %s sales that name no account, and no others',
    async (provider) => {
      const shop = await openShop(kind);
      const { paddlock, deliver } = shop;
      const seller = sellerOn(shop, provider);
      const buy = (price, buyer = {}) =>
        deliver(seller.buy(seller.prices[price], { email: 'ADA@example.com', ...buyer }));
      const licence = await buy('oneTime');
      const plan = await buy('monthly');
      await deliver(seller.renew(plan.subscriptionId));
      const stranger = await buy('oneTime', { email: 'bob@example.com' });
      const { account: nobody } = await orderOf(shop, stranger.transactionId);
      const { customData } = await shop.checkout(seller.prices.oneTime.id, { account: 'team' });
      await buy('oneTime', { customData });
      const before = await orderOf(shop, licence.transactionId);

      await paddlock.claimSales('ada', { email, actor: 'sign-up' });
      await deliver(seller.renew(plan.subscriptionId));
      await buy('oneTime');

      expect(await ownersOf(shop)).toEqual(['ada', 'ada', 'ada', nobody, 'team', 'ada', 'ada']);
      expect(await paddlock.entitlements('ada')).toMatchObject([{ active: true }, { active: true }]);
      expect(await paddlock.entitlements(before.account)).toEqual([]);
      expect(await shop.noticeTypes({ orderId: before.id })).toEqual(['order.paid', 'order.moved']);
      const { entries } = await paddlock.timeline({ orderId: before.id });
      expect(entries).toContainEqual(
        expect.objectContaining({ action: 'claimed by email', actor: 'sign-up' }),
      );
      await expectSound(shop);
    },
  );

  it('stands against a second, which changes nothing', async () => {
    const shop = await openShop(kind);
    const { billing } = shop.paddle;
    await shop.deliver(billing.buy({ items: [billing.prices.oneTime], email }));
    const claims = ['ada', 'eve'].map((account) => shop.openNode().claimSales(account, { email }));
    const outcomes = await Promise.allSettled(claims);
    const [winner] = outcomes.flatMap(({ value }) => value?.account ?? []);

    expect(outcomes.flatMap(({ reason }) => reason?.code ?? [])).toEqual(['conflict']);
    await shop.paddlock.claimSales(winner, { email });
    expect(await shop.checkout(billing.prices.oneTime.id, { account: 'team', email })).toMatchObject({
      created: true,
    });
    expect(await ownersOf(shop)).toEqual([winner, 'team']);
    await expectSound(shop);
  });

  it.each(['sale', 'renewal', 'customer'])(
    'is not missed by a %s that was decided before it',
    async (late) => {
      const shop = await openShop(kind, { locks: NO_LOCKS });
      const { billing } = shop.paddle;
      const first = billing.buy({ items: [billing.prices.monthly], email });
      const [created] = eventsOf(first, 'customer.created');
      await shop.deliver(first.events.filter((event) => event !== created || late !== 'customer'));
      const story =
        late === 'sale'
          ? billing.buy({ items: [billing.prices.oneTime], email })
          : billing.renew(first.subscriptionId);
      const [paid] = eventsOf(story, 'transaction.completed');
      let claim = null;
      const overtaken = shop.openNode({
        locks: NO_LOCKS,
        wrapStore: beforeCommits(() => (claim ??= shop.paddlock.claimSales('ada', { email }))),
      });

      let done = false;
      const arrival = shop
        .receive(late === 'customer' ? created : paid, overtaken)
        .finally(() => (done = true));
      // The loser of the race decides again after a pause on the clock.
      while (!done) {
        shop.clock.advance(1);
        await setTimeout(2);
      }
      await arrival;
      await shop.receive(paid);

      expect(await ownersOf(shop)).toEqual(['ada', 'ada']);
      await expectSound(shop);
    },
  );

  it("is finished by deferred work when a crash cuts a reseller's short", async () => {
    const shop = await openShop(kind);
    const { billing } = shop.paddle;
    const sales = Array.from({ length: 30 }, () => billing.buy({ items: [billing.prices.oneTime], email }));
    await shop.deliver(sales.flatMap((sale) => eventsOf(sale, 'customer.created', 'transaction.completed')));
    let commits = 0;
    const dying = shop.openNode({
      wrapStore: beforeCommits(() => ++commits > 1 && Promise.reject(new Error('Killed'))),
    });

    await expect(dying.claimSales('ada', { email })).rejects.toMatchObject({ code: 'unavailable' });
    expect(new Set(await ownersOf(shop)).size).toBe(2);
    await expectSound(shop);
    await shop.paddlock.runDue();

    expect(await ownersOf(shop)).toEqual(Array(30).fill('ada'));
    expect(await shop.database.open().customers.due(Number.MAX_SAFE_INTEGER, 1)).toEqual([]);
    await expectSound(shop);
  });
});

it("is made by a checkout's email", async () => {
  const shop = await openShop('memory');
  const { billing } = shop.paddle;
  await shop.deliver(billing.buy({ items: [billing.prices.oneTime], email }));
  await shop.checkout(billing.prices.monthly.id, { email });
  expect(await ownersOf(shop)).toEqual(['ada', 'ada']);
});

it('is not made by an email that a buyer merely typed, nor by one that looks alike', async () => {
  const shop = await openShop('memory');
  const { billing } = shop.paddle;
  const { customerId } = await shop.deliver(
    billing.buy({ items: [billing.prices.oneTime], email: 'kim@example.com' }),
  );
  await sold(shop, 'oneTime', { email: 'kim@example.com' });
  await shop.paddlock.claimSales('eve', { email: '\u212Aim@example.com' });
  expect(await ownersOf(shop)).toEqual([customerId, 'ada']);
});

it.each([
  ['ada', 'no address'],
  ['ada', ''],
  [' ', email],
])('refuses %j claiming %j', async (account, given) => {
  const { paddlock } = await openShop('memory');
  await expect(paddlock.claimSales(account, { email: given })).rejects.toMatchObject({ code: 'invalid' });
});

it.each(PROVIDERS)('goes by the %s email at the time of each sale, in any order', async (provider) => {
  const shop = await openShop('memory');
  const { billing, classic } = shop.paddle;
  const seller = sellerOn(shop, provider);
  const next = 'next@example.com';
  const first = seller.buy(seller.prices.monthly, { email });
  shop.clock.advance(DAY_MS);
  if (provider === 'billing') billing.updateCustomer(first.customerId, { email: next });
  else classic.changeEmail(first.userId, next);
  shop.clock.advance(HOUR_MS);
  const second = seller.buy(seller.prices.annual, { email: next, userId: first.userId });
  const types = [
    'customer.created',
    'customer.updated',
    'transaction.completed',
    'subscription_payment_succeeded',
  ];
  const arrivals = [
    ...eventsOf(shop.paddle, ...types).map((event) => (node) => shop.receive(event, node)),
    (node) => node.claimSales('ada', { email }),
    (node) => node.claimSales('bob', { email: next }),
  ];
  for (const order of permutations(arrivals)) {
    const node = shop.openNode({ store: memoryStore({ clock: shop.clock }) });
    for (const arrive of order) await arrive(node);
    const subscriptions = await Promise.all(
      [first, second].map((sale) => node.getSubscription(sale.subscriptionId)),
    );
    expect(subscriptions.map(({ account }) => account)).toEqual(['ada', 'bob']);
    await node.close();
  }
});

it('goes along in a merge, so that later sales do too', async () => {
  const shop = await openShop('memory');
  const { billing } = shop.paddle;
  await shop.paddlock.claimSales('ada', { email });
  await shop.paddlock.mergeAccount('team', { from: 'ada' });
  shop.clock.advance(DAY_MS);
  await shop.deliver(billing.buy({ items: [billing.prices.oneTime], email }));
  expect(await ownersOf(shop)).toEqual(['team']);
  await expectSound(shop);
});

it('tells the host when an import brings the customer that moves a sale', async () => {
  const shop = await openShop('memory');
  const { billing } = shop.paddle;
  billing.openCheckout({ items: [billing.prices.oneTime], email });
  shop.clock.advance(DAY_MS);
  await shop.paddlock.claimSales('ada', { email });
  shop.clock.advance(DAY_MS);
  const { transactionId } = await shop.deliver(billing.buy({ items: [billing.prices.oneTime], email }));

  await shop.paddlock.importHistory({ provider: 'billing' });
  const { id, account } = await orderOf(shop, transactionId);
  expect([account, await shop.noticeTypes({ orderId: id })]).toEqual(['ada', ['order.paid', 'order.moved']]);
});

it("comes back from a checkout's seal after a restore", async () => {
  const shop = await restorableShop();
  const { billing } = shop.paddle;
  await shop.deliver(billing.buy({ items: [billing.prices.oneTime], email }));
  const restore = await shop.backUp();
  const { customData } = await shop.checkout(billing.prices.monthly.id, { email });
  await restore();
  expect(await ownersOf(shop)).toEqual([expect.stringMatching(/^ctm_/)]);

  await shop.deliver(billing.buy({ items: [billing.prices.monthly], customData, email }));
  expect(await ownersOf(shop)).toEqual(['ada', 'ada']);
});

it('costs nothing to a Billing sale with a checkout, or to any renewal', async () => {
  const written = [];
  const shop = await openShop('memory', {
    wrapStore: aroundCommits(({ customers = [], emails = [] }, commit) => {
      written.push(...customers, ...emails);
      return commit();
    }),
  });
  const { billing } = shop.paddle;
  const unowned = await shop.deliver(billing.buy({ items: [billing.prices.annual], email }));
  await shop.paddlock.claimSales('bob', { email });
  expect(written.splice(0)).not.toEqual([]);

  const owned = await sold(shop, 'monthly', { email });
  for (const { subscriptionId } of [unowned, owned]) await shop.deliver(billing.renew(subscriptionId));
  expect(written).toEqual([]);
});
