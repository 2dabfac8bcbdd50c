import { AlreadySubscribed } from '@paddlock/domain';
import { expect, it } from 'vitest';
import { casesOf, stampOf } from '../support/sales.ts';
import {
  openCaseKinds,
  PROVIDERS,
  permutations,
  reachRenewal,
  sell,
  sellerOn,
  sold,
} from '../support/seller.ts';
import { openShop } from '../support/shop.ts';
import { freshDatabase, onEachStore } from '../support/stores.ts';
import { accessOf, expectCleanAudit } from './support.ts';

const AT_ONCE = { effectiveFrom: 'immediately' };

onEachStore('a checkout', (kind) => {
  it.each(PROVIDERS)(
    'for what the account subscribes to is refused on %s, and makes no order',
    async (provider) => {
      const shop = await openShop(kind);
      const { subscriptionId } = await sold(shop, 'monthly', { provider });
      const { monthly } = sellerOn(shop, provider).prices;

      const refusal = await shop.checkout(monthly.id, { attemptId: 'again' }).catch((error) => error);

      expect(refusal).toBeInstanceOf(AlreadySubscribed);
      expect(refusal).toMatchObject({ code: 'conflict', subscriptionId });
      expect(refusal.message).toContain(subscriptionId);
      expect((await shop.paddlock.listOrders({ attemptId: 'again' })).data).toEqual([]);
      expect(await shop.checkout(monthly.id, { account: 'bob' })).toMatchObject({ created: true });
    },
  );

  it('for another price of that product is refused, once any subscription has shown its product', async () => {
    const shop = await openShop(kind);
    const { billing } = shop.paddle;
    await shop.deliver(billing.buy({ items: [billing.prices.annual] }));
    const { subscriptionId } = await sold(shop, 'monthly');

    await expect(shop.checkout(billing.prices.annual.id)).rejects.toMatchObject({ subscriptionId });
    expect(await shop.checkout(billing.prices.oneTime.id)).toMatchObject({ created: true });
  });

  it('goes through when it is a repeat, is additional, has been paid, or follows a cancellation', async () => {
    const shop = await openShop(kind);
    const { billing } = shop.paddle;
    const { monthly } = billing.prices;
    const first = await sold(shop, 'monthly');
    expect(await shop.checkout(monthly.id, { attemptId: 'attempt-1' })).toMatchObject({ created: false });

    const { customData } = await shop.checkout(monthly.id, { additional: true });
    const second = await shop.deliver(billing.buy({ items: [monthly], customData }));
    expect([await accessOf(shop, 'ada'), await casesOf(shop)]).toEqual([['subscribed 2'], []]);

    const third = await shop.deliver(billing.buy({ items: [monthly], customData: stampOf('early') }));
    expect((await shop.checkout(monthly.id, { attemptId: 'early' })).order.status).toBe('paid');
    expect(await casesOf(shop)).toEqual(['overlap open']);

    for (const { subscriptionId } of [first, second, third])
      await shop.deliver(billing.cancel(subscriptionId, AT_ONCE));
    expect(await shop.checkout(monthly.id)).toMatchObject({ created: true });
    await expectCleanAudit(shop);
  });
});

onEachStore('an overlap', (kind) => {
  it.each(PROVIDERS)(
    'of two tabs on %s opens one case on the later order, until one ends',
    async (provider) => {
      const shop = await openShop(kind);
      const first = await sell(shop, 'monthly', { provider });
      const second = await sell(shop, 'monthly', { provider });
      await shop.deliver(second);
      await shop.deliver(first);

      expect((await shop.paddlock.listCases()).data).toMatchObject([
        { kind: 'overlap', status: 'open', orderId: second.orderId, reference: second.subscriptionId },
      ]);
      expect(await accessOf(shop, 'ada')).toEqual(['subscribed 2']);
      await expectCleanAudit(shop);

      await shop.deliver(sellerOn(shop, provider).cancel(first.subscriptionId));
      expect(await casesOf(shop)).toEqual(['overlap resolved']);
      await expectCleanAudit(shop);
    },
  );

  it('is found by two nodes that each book one of the two at the same moment', async () => {
    const shop = await openShop(kind);
    const sales = [await sell(shop, 'monthly'), await sell(shop, 'annual')];
    const grantsEverything = {
      open: async () => ({
        tryLock: async (names) => names.map(() => true),
        lost: new AbortController().signal,
        close: async () => {},
      }),
    };

    await Promise.all(sales.map((sale) => shop.deliver(sale, shop.openNode({ locks: grantsEverything }))));

    expect((await shop.paddlock.listCases()).data).toMatchObject([
      { kind: 'overlap', status: 'open', orderId: sales[1].orderId },
    ]);
    await expectCleanAudit(shop);
  });

  it('is none between a Classic subscription and its successor, or for a duplicate', async () => {
    const shop = await openShop(kind);
    const { billing, classic } = shop.paddle;
    const old = await sold(shop, 'monthly', { provider: 'classic' });
    await shop.deliver(classic.importIntoBilling(old.subscriptionId));
    expect(await casesOf(shop)).toEqual([]);

    const { customData } = await shop.checkout(billing.prices.annual.id, { account: 'bob' });
    for (const _ of [1, 2]) await shop.deliver(billing.buy({ items: [billing.prices.annual], customData }));
    expect(await casesOf(shop)).toEqual(['duplicate open']);
  });

  it('opens when a move brings two together, and closes when one moves on', async () => {
    const shop = await openShop(kind);
    const { billing } = shop.paddle;
    await sold(shop, 'monthly');
    const { subscriptionId } = await shop.deliver(billing.buy({ items: [billing.prices.monthly] }));

    await shop.paddlock.moveSubscription(subscriptionId, { account: 'ada' });
    expect(await casesOf(shop)).toEqual(['overlap open']);
    await shop.paddlock.moveSubscription(subscriptionId, { account: 'bob' });
    expect(await casesOf(shop)).toEqual(['overlap resolved']);
    await expectCleanAudit(shop);
  });
});

it.each([true, false])('keeps an import on its first order, whose `additional` is %s', async (additional) => {
  for (const order of permutations([0, 1, 2])) {
    const shop = await openShop('memory');
    const { billing, classic } = shop.paddle;
    const planId = classic.products.monthly.id;
    const { customData, order: first } = await shop.checkout(planId, { attemptId: 'old', additional });
    const earlier = await sell(shop, 'monthly', { provider: 'classic' });
    const later = classic.buy({ productId: planId, passthrough: customData });
    const move = ({ subscriptionId }) =>
      classic.importIntoBilling(subscriptionId, { priceId: billing.prices.monthly.id }).events;
    const arrivals = [[...earlier.events, ...move(earlier)], later, move(later)];
    for (const index of order) await shop.deliver(arrivals[index]);
    const { data } = await shop.paddlock.listCases({ status: 'open' });
    expect(data).toMatchObject(additional ? [] : [{ kind: 'overlap', orderId: first.id }]);
    await expectCleanAudit(shop);
  }
});

onEachStore('a second trial', (kind) => {
  it.each(PROVIDERS)('on %s grants, and has a case until it is paid', async (provider) => {
    const shop = await openShop(kind);
    const seller = sellerOn(shop, provider);
    const first = await sold(shop, 'trial', { provider });
    await shop.deliver(seller.cancel(first.subscriptionId));
    expect(await casesOf(shop)).toEqual([]);

    const second = await sold(shop, 'trial', { provider });
    expect((await shop.paddlock.listCases()).data).toMatchObject([
      { kind: 'repeat-trial', status: 'open', orderId: second.orderId },
    ]);
    expect(await shop.paddlock.entitlements('ada')).toMatchObject([{ active: true }]);

    await reachRenewal(shop, second.subscriptionId);
    await shop.deliver(seller.renew(second.subscriptionId));
    expect(await openCaseKinds(shop)).toEqual([]);
    await expectCleanAudit(shop);
  });
});

it('a second trial is found whichever trial, or the cancellation, is heard of first', async () => {
  const shop = await openShop('memory');
  const { billing } = shop.paddle;
  const first = billing.buy({ items: [billing.prices.trial] });
  const canceled = billing.cancel(first.subscriptionId, AT_ONCE);
  const second = billing.buy({ items: [billing.prices.trial], customerId: first.customerId });

  for (const stories of permutations([first, canceled, second])) {
    const paddlock = shop.openNode({ store: (await freshDatabase('memory')).open() });
    for (const story of stories) await shop.deliver(story, paddlock);
    expect((await paddlock.listCases({ status: 'open' })).data).toMatchObject([
      { kind: 'repeat-trial', reference: second.subscriptionId },
    ]);
  }
});

it.each(PROVIDERS)(
  'a checkout is refused for the %s subscription that its own email claims',
  async (provider) => {
    const shop = await openShop('memory');
    const seller = sellerOn(shop, provider);
    const email = 'ada@example.com';
    const { subscriptionId } = await shop.deliver(seller.buy(seller.prices.monthly, { email }));

    await expect(shop.checkout(seller.prices.monthly.id, { email })).rejects.toMatchObject({
      subscriptionId,
    });

    expect(await accessOf(shop, 'ada')).toEqual(['subscribed 1']);
    await expectCleanAudit(shop);
  },
);
