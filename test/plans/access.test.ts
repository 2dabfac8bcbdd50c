import { memoryStore } from '@paddlock/adapter-memory';
import { createPaddlock } from '@paddlock/domain';
import { describe, expect, it, vi } from 'vitest';
import { openShopWithPlans, PLANS, PRICES } from '../support/plan-shop.ts';
import { sellerOn } from '../support/seller.ts';
import { onEachStore } from '../support/stores.ts';

describe('the plans option', () => {
  it.each([
    [{ pro: { feature: ['sso'] } }, 'plans.pro: Unrecognized key: "feature"'],
    [
      { a: { default: true }, b: { default: true } },
      'plans.b.default: Only one plan can be the default, and a is',
    ],
    [{ a: { prices: { m: 'pri_1' } }, b: { prices: { m: 'pri_1' } } }, 'pri_1 already gives the plan a'],
    [{ a: { products: [5] }, b: { prices: { m: '5' } } }, '5 already gives the plan a'],
    [{ a: { prices: { m: 'pri_1', y: 'pri_1' } } }, 'plans.a.prices.y: pri_1 is already named m'],
    [{ a: { prices: { m: 'pro_1' } } }, 'pro_1 belongs in `products`'],
    [{ a: { products: ['pri_1'] } }, 'pri_1 belongs in `prices`'],
    [{ a: { prices: { m: undefined } } }, 'plans.a.prices.m: '],
    [{ a: { prices: { m: 'pri_…' } } }, 'plans.a.prices.m: Invalid id'],
    [{ a: { withoutTrial: { m: 'pri_1' } } }, 'plans.a.withoutTrial.m: `prices` has no such name'],
    [{ a: { limits: { projects: -1 } } }, 'for no limit write a very large number'],
    [{ a: {}, 2027: {} }, "plans.2027: A plan's name cannot be a number"],
    [{ a: {}, 'a ': {} }, 'Invalid name: empty, too long or repeated'],
    [{ a: { products: Array.from({ length: 3000 }, (_, n) => 100_000 + n) } }, 'plans: Too many ids'],
  ])('refuses fault %# at once', (plans, message) => {
    expect(() => createPaddlock({ store: memoryStore(), plans })).toThrow(message);
  });

  it('forgives stray spaces, and takes Infinity for no limit', async () => {
    const shop = await openShopWithPlans('memory', {
      plans: {
        ' pro ': {
          prices: { 'monthly ': ` ${PRICES.pro.id}\t` },
          features: ['sso '],
          limits: { projects: Infinity },
        },
      },
    });
    await shop.subscribe({ plan: 'pro', price: 'monthly' });
    expect(await shop.paddlock.access('ada')).toMatchObject({
      plan: 'pro',
      features: ['sso'],
      limits: { projects: Number.MAX_SAFE_INTEGER },
    });
  });
});

onEachStore('access', (kind) => {
  it('goes from the default plan to a paid one, and back', async () => {
    const shop = await openShopWithPlans(kind);
    const free = { plan: 'free', features: ['badge'], limits: { projects: 1 }, seats: 0, until: null };
    expect(await shop.paddlock.access('ada')).toEqual({ ...free, reason: 'default' });

    const { subscriptionId } = await shop.subscribe({ plan: 'pro', price: 'annual', seats: 3 });
    expect(await shop.paddlock.access('ada')).toEqual({
      plan: 'pro',
      features: ['sso'],
      limits: { projects: 50, gigabytes: 100 },
      seats: 3,
      until: (await shop.paddlock.getSubscription(subscriptionId)).accessUntil,
      reason: 'subscribed',
    });
    expect(await shop.planOf(367)).toBe('free 0');

    await shop.paddlock.cancelSubscription(subscriptionId, { effectiveFrom: 'immediately' });
    shop.days(1);
    expect(await shop.paddlock.access('ada')).toEqual({ ...free, reason: 'canceled' });
    expect(await shop.cases()).toEqual([]);
  });
});

describe('access', () => {
  it('is null without a default plan', async () => {
    const shop = await openShopWithPlans('memory', { plans: { pro: PLANS.pro } });
    expect(await shop.paddlock.access('ada')).toEqual({
      plan: null,
      features: [],
      limits: {},
      seats: 0,
      until: null,
      reason: 'none',
    });
  });

  it('names the highest plan, with the features and largest limits of all', async () => {
    const shop = await openShopWithPlans();
    await shop.subscribe({ plan: 'basic', price: 'lifetime', seats: 7 });
    await shop.subscribe({ plan: 'pro', price: 'annual', seats: 2 });
    expect(await shop.paddlock.access('ada')).toMatchObject({
      plan: 'pro',
      features: ['export', 'sso'],
      limits: { projects: 50, gigabytes: 500 },
      seats: 2,
    });
    expect(await shop.planOf(9999)).toBe('basic 7');
  });

  it('has the plan after every event of a sale, in either order, and counts its seats once', async () => {
    for (const reversed of [false, true]) {
      const shop = await openShopWithPlans();
      const { open } = await shop.checkout({ plan: 'basic', price: 'monthly', seats: 4 });
      const { events } = shop.billing.buy(open);
      const telling = events.filter(({ type }) => /paid|completed|^subscription/.test(type));
      for (const event of reversed ? telling.toReversed() : telling) {
        await shop.receive(event);
        expect(await shop.planOf(), event.type).toBe('basic 4');
      }
    }
  });

  it('says `grace` while a renewal is unpaid', async () => {
    const shop = await openShopWithPlans();
    const { subscriptionId } = await shop.subscribe({ plan: 'team' });
    shop.days(32);
    shop.billing.renew(subscriptionId, { outcome: 'failed' });
    await shop.catchUp();
    expect(await shop.paddlock.access('ada')).toMatchObject({ plan: 'team', reason: 'grace' });
  });

  it('follows a grant that names a listed product or price', async () => {
    const shop = await openShopWithPlans();
    await shop.paddlock.grant('ada', { requestId: '1', productId: PRICES.proAnnual.id, quantity: 2 });
    expect(await shop.planOf()).toBe('pro 2');
    await shop.paddlock.grant('ada', { requestId: '2', productId: PRICES.team.productId });
    expect(await shop.planOf()).toBe('team 1');
  });

  it('gives one plan for its Classic and Billing ids, across the migration', async () => {
    const shop = await openShopWithPlans();
    const plan = shop.paddle.classic.addProduct({ id: '551234', amount: 9000, interval: 'month' });
    const { subscriptionId } = sellerOn(shop, 'classic').buy(plan, { customData: { account: 'ada' } });
    await shop.catchUp();
    expect(await shop.planOf()).toBe('team 1');
    shop.paddle.classic.importIntoBilling(subscriptionId, { priceId: PRICES.team.id });
    await shop.catchUp();
    expect(await shop.planOf()).toBe('team 1');
    expect(await shop.cases()).toEqual([]);
  });

  it('opens a case when the migration brings ids that no plan lists', async () => {
    const shop = await openShopWithPlans();
    const plan = shop.paddle.classic.addProduct({ id: '551234', amount: 9000, interval: 'month' });
    const { subscriptionId } = sellerOn(shop, 'classic').buy(plan, { customData: { account: 'ada' } });
    const moved = shop.paddle.classic.importIntoBilling(subscriptionId);
    await shop.catchUp();
    expect(await shop.cases()).toEqual([`plan-mismatch ${moved.subscriptionId}`]);
  });

  it('shares one read with entitlements', async () => {
    const store = memoryStore();
    const paddlock = createPaddlock({ store, plans: PLANS });
    await paddlock.ready();
    const get = vi.spyOn(store.accounts, 'get');
    await Promise.all([paddlock.access('ada'), paddlock.access('bob'), paddlock.entitlements('cy')]);
    expect(get).toHaveBeenCalledTimes(1);
    await paddlock.close();
  });
});
