import { DAY_MS, HOUR_MS } from '@paddlock/domain/ports';
import { expect, it } from 'vitest';
import { PROVIDERS, sellerOn } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';
import { accessOf, expectCleanAudit } from './support.ts';

async function openMergingShop() {
  const shop = await openShop('memory', { accountField: 'user' });
  const { billing } = shop.paddle;
  return {
    ...shop,
    buy: (user, price = 'oneTime') => billing.buy({ items: [billing.prices[price]], customData: { user } }),
    async merge(from, into) {
      shop.clock.advance(HOUR_MS);
      const merged = await shop.paddlock.mergeAccount(into, { from });
      shop.clock.advance(HOUR_MS);
      return merged;
    },
  };
}

it.each(PROVIDERS)('a first order that comes late follows its %s subscription', async (provider) => {
  const shop = await openShop('memory');
  const seller = sellerOn(shop, provider);
  const { monthly } = seller.prices;
  const customData = { paddlock_store: 'main', paddlock_attempt: 'attempt-1' };
  const { subscriptionId } = await shop.deliver(seller.buy(monthly, { customData }));
  await shop.paddlock.moveSubscription(subscriptionId, { account: 'team' });

  const { order } = await shop.checkout(monthly.id);

  expect(order).toMatchObject({ status: 'paid', account: 'team' });
  expect(await accessOf(shop, 'team')).toEqual(['subscribed 1']);
  expect(await accessOf(shop, 'ada')).toEqual([]);
  await expectCleanAudit(shop);
});

it('a Classic subscription that comes late follows its successor', async () => {
  const shop = await openShop('memory');
  const { classic } = shop.paddle;
  const late = classic.buy({ productId: classic.products.monthly.id });
  const { subscriptionId } = await shop.deliver(classic.importIntoBilling(late.subscriptionId));
  await shop.paddlock.moveSubscription(subscriptionId, { account: 'team' });

  await shop.deliver(late);

  expect((await shop.paddlock.getSubscription(late.subscriptionId)).account).toBe('team');
  expect((await shop.paddlock.listOrders()).data).toMatchObject([{ account: 'team' }]);
  await expectCleanAudit(shop);
});

it('a late sale follows a merge into an account that has no access yet', async () => {
  const shop = await openMergingShop();
  await shop.paddlock.claimSales('ada', { email: 'ada@example.com' });
  const late = shop.buy('ada');
  await shop.merge('ada', 'team');

  await shop.deliver(late);

  expect(await accessOf(shop, 'team')).toEqual(['purchased 1']);
  await expectCleanAudit(shop);
});

it('a late sale follows the first merge after it', async () => {
  const shop = await openMergingShop();
  await shop.deliver(shop.buy('ada'));
  const late = shop.buy('ada');
  await shop.merge('ada', 'first');
  await shop.deliver(shop.buy('ada'));
  await shop.merge('ada', 'second');

  await shop.deliver(late);

  expect(await accessOf(shop, 'first')).toEqual(['purchased 2']);
  expect(await accessOf(shop, 'second')).toEqual(['purchased 1']);
});

it('a subscription that is first heard of by a renewal follows a merge that it began before', async () => {
  const shop = await openMergingShop();
  await shop.deliver(shop.buy('ada'));
  const before = shop.buy('ada', 'monthly');
  await shop.merge('ada', 'team');
  const after = shop.buy('ada', 'monthly');
  shop.clock.advance(31 * DAY_MS);

  for (const { subscriptionId } of [before, after])
    await shop.deliver(shop.paddle.billing.renew(subscriptionId));

  expect((await shop.paddlock.getSubscription(before.subscriptionId)).account).toBe('team');
  expect((await shop.paddlock.getSubscription(after.subscriptionId)).account).toBe('ada');
  await expectCleanAudit(shop);
});

it('a late sale follows a merge into an account that has since been erased', async () => {
  const shop = await openMergingShop();
  await shop.deliver(shop.buy('ada'));
  const late = shop.buy('ada');
  await shop.merge('ada', 'zoe');
  const { pseudonym } = await shop.paddlock.eraseAccount('zoe');

  await shop.deliver(late);

  expect(await accessOf(shop, pseudonym)).toEqual(['purchased 2']);
  expect(JSON.stringify(await shop.database.open().accounts.list({ limit: 10 }))).not.toContain('zoe');
  await expectCleanAudit(shop);
});
