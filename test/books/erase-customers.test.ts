import { allRows, DAY_MS, HOUR_MS, kindEntries, MINUTE_MS } from '@paddlock/domain/ports';
import { expect, it } from 'vitest';
import { orderOf, PROVIDERS, reachRenewal, sellerOn, sold } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';
import { aroundCommits } from '../support/store-hooks.ts';
import { onEachStore } from '../support/stores.ts';

const ZOE = { email: 'Zoe.Quartz@example.com', customerName: 'Zoe Quartz' };
const email = 'zoe.quartz@example.com';

/** Every record and notice, as text. */
async function everything({ database }) {
  const store = database.open();
  const lists = [...kindEntries().map(([name]) => store[name]), store.outbox];
  const text = JSON.stringify(await Promise.all(lists.map((rows) => allRows((page) => rows.list(page)))));
  if (database.url !== 'memory:') await store.close();
  return text;
}

async function hearAllAgain({ paddlock, clock }) {
  clock.advance(DAY_MS);
  await paddlock.reconcile({ since: new Date(clock.now() - 2 * DAY_MS).toISOString() });
  clock.advance(MINUTE_MS);
  await paddlock.importHistory();
  await paddlock.runDue();
}

onEachStore('erasing a buyer', (kind) => {
  it.each(PROVIDERS.flatMap((provider) => ['user-7', email.toUpperCase()].map((given) => [provider, given])))(
    'leaves no %s customer or claim when given %s, whatever Paddle says later',
    async (provider, given) => {
      const shop = await openShop(kind);
      const { paddlock, paddle, deliver } = shop;
      const seller = sellerOn(shop, provider);
      await deliver(seller.buy(seller.prices.oneTime, ZOE));
      const { customData } = await shop.checkout(seller.prices.monthly.id, { account: 'user-7', email });
      const plan = await deliver(seller.buy(seller.prices.monthly, { customData, ...ZOE }));
      await sold(shop, 'oneTime', { provider, email: 'ada@example.com' });
      expect(await everything(shop)).toMatch(/Zoe Quartz/);

      const erasure = await paddlock.eraseAccount(given);
      expect(erasure).toMatchObject({
        orders: 2,
        subscriptions: 1,
        customers: provider === 'billing' ? 1 : 2,
      });
      shop.clock.advance(HOUR_MS);
      await deliver(seller.renew(plan.subscriptionId));
      if (provider === 'billing')
        await deliver(paddle.billing.updateCustomer(plan.customerId, { name: 'Z. Quartz' }));
      await hearAllAgain(shop);

      expect(await everything(shop)).not.toMatch(/quartz|user-7/i);
      expect(await paddlock.search(email)).toEqual([]);
      expect(await paddlock.getSubscription(plan.subscriptionId)).toMatchObject({
        account: erasure.pseudonym,
        customerId: null,
      });
      expect((await paddlock.getAccount('ada')).customers).toMatchObject([{ email: 'ada@example.com' }]);
      expect(await paddlock.claimSales('other', { email })).toMatchObject({ customers: [] });
      expect((await paddlock.audit()).findings).toEqual([]);
    },
  );
});

it('keeps a customer whose email the erased account merely typed', async () => {
  const shop = await openShop('memory');
  const { billing } = shop.paddle;
  await sold(shop, 'oneTime', ZOE);
  const { customData } = await shop.checkout(billing.prices.oneTime.id, { account: 'eve' });
  await shop.deliver(billing.buy({ items: [billing.prices.oneTime], customData, ...ZOE }));

  expect(await shop.paddlock.eraseAccount('eve')).toMatchObject({ orders: 1, customers: 0 });
  await hearAllAgain(shop);
  expect((await shop.paddlock.getAccount('ada')).customers).toMatchObject([{ email: ZOE.email }]);
});

it.each(PROVIDERS)(
  'takes a %s email from an account that it does not prove, and leaves it its access',
  async (provider) => {
    const shop = await openShop('memory');
    await sold(shop, 'oneTime', { provider, ...ZOE });
    expect(await shop.paddlock.eraseAccount(email)).toMatchObject({ customers: 1 });
    await hearAllAgain(shop);
    expect(await everything(shop)).not.toMatch(/quartz/i);
    expect(await shop.paddlock.entitlements('ada')).toMatchObject([{ active: true }]);
  },
);

it('leaves a team what one member had claimed for it', async () => {
  const shop = await openShop('memory');
  const { billing } = shop.paddle;
  const plan = await shop.deliver(billing.buy({ items: [billing.prices.monthly], ...ZOE }));
  await shop.paddlock.claimSales('ada', { email });
  await sold(shop, 'oneTime', { email: 'ada@example.com' });

  await shop.paddlock.eraseAccount(email);
  await shop.deliver(billing.renew(plan.subscriptionId));
  await hearAllAgain(shop);

  expect(await everything(shop)).not.toMatch(/quartz/i);
  expect(await shop.paddlock.entitlements('ada')).toMatchObject([{ active: true }, { active: true }]);
  expect((await shop.paddlock.audit()).findings).toEqual([]);
});

it('keeps out a customer whose event had not come, and withdraws a claim that had no sales', async () => {
  const shop = await openShop('memory');
  const { billing } = shop.paddle;
  const { customData } = await shop.checkout(billing.prices.oneTime.id);
  const { events } = billing.buy({ items: [billing.prices.oneTime], customData, ...ZOE });
  await shop.deliver(events.filter(({ type }) => type !== 'customer.created'));
  await shop.paddlock.claimSales('user-7', { email: 'idle@example.com' });

  for (const account of ['ada', 'user-7']) await shop.paddlock.eraseAccount(account);
  await shop.deliver(events);
  expect(await everything(shop)).not.toMatch(/quartz|user-7/i);
});

it.each(PROVIDERS)('knows a %s buyer again who comes back and buys', async (provider) => {
  const shop = await openShop('memory');
  await sold(shop, 'oneTime', { provider, ...ZOE });
  await shop.paddlock.eraseAccount('ada');
  shop.clock.advance(DAY_MS);
  await sold(shop, 'oneTime', { provider, ...ZOE });
  shop.clock.advance(MINUTE_MS);
  await shop.paddlock.runDue();
  expect((await shop.paddlock.getAccount('ada')).customers).toMatchObject([{ email: ZOE.email }]);
});

it.each(['user-7', email])(
  'finishes erasing %s when called again, wherever it was cut short',
  async (given) => {
    for (let cutAt = 1, wasCut = true; wasCut; cutAt++) {
      const shop = await openShop('memory');
      const { billing } = shop.paddle;
      const sale = await shop.deliver(billing.buy({ items: [billing.prices.monthly], ...ZOE }));
      await shop.paddlock.claimSales('user-7', { email });
      let commits = 0;
      const dying = shop.openNode({
        wrapStore: aroundCommits((_, commit) =>
          ++commits >= cutAt ? Promise.reject(new Error('Killed')) : commit(),
        ),
      });
      wasCut = await dying.eraseAccount(given).then(
        () => false,
        () => true,
      );
      if (wasCut) await shop.paddlock.eraseAccount(given);

      expect(await everything(shop), `cut at commit ${cutAt}`).not.toMatch(/quartz|user-7/i);
      expect((await orderOf(shop, sale.transactionId)).account).toMatch(/^erased_/);
    }
  },
);

it('takes the name off a sale that has moved to another account', async () => {
  const shop = await openShop('memory');
  const { billing } = shop.paddle;
  const { subscriptionId } = await shop.deliver(billing.buy({ items: [billing.prices.monthly] }));
  for (const account of ['user-7', 'team']) await shop.paddlock.moveSubscription(subscriptionId, { account });

  await shop.paddlock.eraseAccount('user-7');
  expect(await everything(shop)).not.toMatch(/user-7/);
  expect(await shop.paddlock.entitlements('team')).toMatchObject([{ active: true }]);
});

it.each(PROVIDERS.flatMap((provider) => ['oneTime', 'monthly'].map((price) => [provider, price])))(
  'keeps out the email of an earlier %s %s sale that it had not heard of, but not of a new one',
  async (provider, price) => {
    const shop = await openShop('memory');
    const seller = sellerOn(shop, provider);
    const late = seller.buy(seller.prices[price], ZOE);
    await shop.paddlock.claimSales('user-7', { email });
    shop.clock.advance(HOUR_MS);
    await shop.paddlock.eraseAccount(email);

    await shop.deliver(late);
    await hearAllAgain(shop);
    expect(await everything(shop)).not.toMatch(/quartz/i);
    expect((await shop.paddlock.audit()).findings).toEqual([]);

    await shop.deliver(seller.buy(seller.prices[price], ZOE));
    shop.clock.advance(MINUTE_MS);
    await shop.paddlock.runDue();
    expect(await shop.paddlock.search(email)).toContainEqual(expect.objectContaining({ kind: 'customer' }));
  },
);

it.each(['as sent', 'reversed'])('erases the customer that a move to Billing makes, %s', async (order) => {
  const shop = await openShop('memory');
  const { subscriptionId } = await sold(shop, 'monthly', { provider: 'classic', ...ZOE });
  await shop.paddlock.eraseAccount('ada');
  shop.clock.advance(DAY_MS);

  const { events } = shop.paddle.classic.importIntoBilling(subscriptionId);
  await shop.deliver(order === 'reversed' ? events.toReversed() : events);
  await shop.paddlock.runDue();

  expect(await everything(shop)).not.toMatch(/quartz/i);
  expect((await shop.paddlock.audit()).findings).toEqual([]);
});

it.each(PROVIDERS)('keeps the name off what a moved %s subscription bills later', async (provider) => {
  const shop = await openShop('memory', { accountField: 'user' });
  const seller = sellerOn(shop, provider);
  const { subscriptionId } = await shop.deliver(
    seller.buy(seller.prices.monthly, { customData: { user: 'user-7' } }),
  );
  await shop.paddlock.moveSubscription(subscriptionId, { account: 'team' });
  await shop.paddlock.eraseAccount('user-7');

  await reachRenewal(shop, subscriptionId);
  await shop.deliver(seller.renew(subscriptionId));
  if (provider === 'classic') await shop.deliver(shop.paddle.classic.importIntoBilling(subscriptionId));
  await hearAllAgain(shop);

  expect(await everything(shop)).not.toMatch(/user-7/);
  expect(await shop.paddlock.entitlements('team')).toContainEqual(expect.objectContaining({ active: true }));
  expect((await shop.paddlock.audit({ paddle: true })).findings).toEqual([]);
});

it('takes the name off what an account did before it was merged, and leaves other names', async () => {
  const shop = await openShop('memory');
  const { paddlock, paddle } = shop;
  const sale = await shop.deliver(paddle.billing.buy({ items: [paddle.billing.prices.monthly], ...ZOE }));
  await paddlock.claimSales('user-7', { email, actor: 'user-7', note: 'Signed up as user-7' });
  await paddlock.mergeAccount('team', { from: 'user-7', actor: 'user-77', note: 'Joined the team' });

  await paddlock.eraseAccount('user-7');

  expect(await everything(shop)).not.toMatch(/user-7\b/);
  expect((await paddlock.timeline({ subscriptionId: sale.subscriptionId })).entries).toContainEqual(
    expect.objectContaining({ action: 'moved', actor: 'user-77', note: 'Joined the team' }),
  );
  expect((await paddlock.audit()).findings).toEqual([]);
});

it.each(PROVIDERS)('keeps out a %s subscriber who is first heard of after the erasure', async (provider) => {
  const shop = await openShop('memory');
  const seller = sellerOn(shop, provider);
  const old = seller.buy(seller.prices.monthly, ZOE);
  await shop.paddlock.claimSales('user-7', { email });
  await shop.paddlock.eraseAccount(email);
  shop.clock.advance(31 * DAY_MS);

  await shop.deliver(seller.renew(old.subscriptionId));
  if (provider === 'billing')
    await shop.deliver(shop.paddle.billing.updateCustomer(old.customerId, { name: 'Z. Quartz' }));

  expect(await everything(shop)).not.toMatch(/quartz/i);
  expect((await shop.paddlock.audit()).findings).toEqual([]);
});

it('keeps out an email that a Classic subscriber may have had before its erasure', async () => {
  const shop = await openShop('memory');
  const { paddlock, paddle } = shop;
  const { subscriptionId } = await sold(shop, 'monthly', { provider: 'classic', email: 'old@example.com' });
  const { customerId } = await paddlock.getSubscription(subscriptionId);
  const renew = async () => {
    await reachRenewal(shop, subscriptionId);
    await shop.deliver(paddle.classic.renew(subscriptionId));
  };
  paddle.classic.changeEmail(customerId, email);
  await paddlock.claimSales('user-7', { email });
  await paddlock.eraseAccount(email);

  await renew();
  await renew();
  expect(await everything(shop)).not.toMatch(/quartz/i);

  // Once they have been seen with another since, a change to it is their own new choice.
  paddle.classic.changeEmail(customerId, 'new@example.com');
  await renew();
  paddle.classic.changeEmail(customerId, email);
  await renew();
  expect((await paddlock.getAccount('ada')).customers).toMatchObject([{ email }]);
  expect((await paddlock.audit()).findings).toEqual([]);
});

it('keeps an erased email out when a subscription that stayed with its account moves to Billing', async () => {
  const shop = await openShop('memory');
  const { subscriptionId } = await sold(shop, 'monthly', { provider: 'classic', ...ZOE });
  await shop.paddlock.eraseAccount(email);
  shop.clock.advance(DAY_MS);

  await shop.deliver(shop.paddle.classic.importIntoBilling(subscriptionId));
  await hearAllAgain(shop);

  expect(await everything(shop)).not.toMatch(/quartz/i);
  expect((await shop.paddlock.audit()).findings).toEqual([]);
});
