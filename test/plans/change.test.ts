import { describe, expect, it } from 'vitest';
import { line, openShopWithPlans, PLANS, PRICES } from '../support/plan-shop.ts';
import { sellerOn } from '../support/seller.ts';
import { onEachStore } from '../support/stores.ts';

const LATER = { effectiveFrom: 'next_billing_period' } as const;

/** Ada is ten days into her first period. */
async function subscribed(input, kind = 'memory', items?) {
  const shop = await openShopWithPlans(kind);
  const { subscriptionId: id, transactionId } = await shop.subscribe(
    { skipTrial: input.price === 'monthly' && input.plan === 'pro', ...input },
    items,
  );
  shop.days(10);
  const endsAt = (await shop.paddlock.getSubscription(id)).currentPeriod.endsAt;
  return {
    ...shop,
    id,
    transactionId,
    endsAt,
    async change(change) {
      const subscription = await shop.paddlock.changeSubscription(id, change);
      await shop.catchUp();
      return subscription;
    },
    /** What Paddle has charged, before tax. */
    charges: async () => (await shop.paddlock.listOrders()).data.map(({ total, tax }) => total - tax),
    async renew(node = shop.paddlock) {
      shop.clock.advance(Date.parse(endsAt) + 1000 - shop.clock.now());
      shop.billing.renew(id);
      await shop.catchUp(node);
    },
  };
}

describe('a change by plan', () => {
  it('keeps the seats and the name of the price, and is billed at once', async () => {
    const shop = await subscribed({ plan: 'basic', price: 'monthly', seats: 2 });
    expect((await shop.change({ plan: 'pro' })).items).toMatchObject([line(PRICES.pro, 2)]);
    expect(await shop.planOf()).toBe('pro 2');
    expect(await shop.charges()).toHaveLength(2);
    expect((await shop.change({ seats: 5 })).items).toMatchObject([line(PRICES.pro, 5)]);
    expect((await shop.change({ price: 'annual' })).items).toMatchObject([line(PRICES.proAnnual, 5)]);
    expect(await shop.cases()).toEqual([]);
  });

  it('leaves add-ons alone', async () => {
    const shop = await openShopWithPlans();
    const { subscriptionId } = await shop.subscribe({
      currency: 'USD',
      items: [line(PRICES.basic), line(PRICES.storage, 4)],
    });
    const { items } = await shop.paddlock.changeSubscription(subscriptionId, { plan: 'team' });
    expect(items).toMatchObject([line(PRICES.team), line(PRICES.storage, 4)]);
  });

  it.each([
    [{}, 'items: Give either these, or some of `plan`, `price` and `seats`'],
    [{ seats: 2, items: [line(PRICES.pro)] }, 'items: Give either these'],
    [{ plan: 'free' }, 'plan: free has no prices'],
    [{ price: 'weekly' }, 'price: The plan team has no price "weekly"'],
    [{ seats: 2, proration: 'full_immediately', ...LATER }, 'proration: '],
    [{ seats: 2, account: 'bob' }, 'There is no subscription'],
  ])('refuses %j', async (input, message) => {
    const shop = await subscribed({ plan: 'team' });
    await expect(shop.change(input)).rejects.toThrow(message);
    expect(await shop.planOf()).toBe('team 1');
  });

  it.each(['cancelSubscription', 'pauseSubscription', 'resumeSubscription', 'withdrawScheduledChange'])(
    "%s does not find another account's subscription",
    async (method) => {
      const shop = await subscribed({ plan: 'team' });
      await expect(shop.paddlock[method](shop.id, { account: 'bob' })).rejects.toMatchObject({
        code: 'not_found',
      });
    },
  );

  it.each([
    ['monthly', { plan: 'basic', seats: 50 }, true],
    ['monthly', { seats: 2 }, true],
    ['annual', { price: 'monthly' }, true],
    ['monthly', { price: 'annual', seats: 1 }, false],
    ['monthly', { seats: 4 }, false],
    ['monthly', { plan: 'team', seats: 1 }, false],
  ])('by `auto`, from three %s seats of pro to %j, waits: %s', async (price, change, waits) => {
    const shop = await subscribed({ plan: 'pro', price, seats: 3 });
    const { scheduledChange } = await shop.change({ ...change, effectiveFrom: 'auto' });
    expect(scheduledChange?.effectiveAt).toBe(waits ? shop.endsAt : undefined);
  });
});

onEachStore("a downgrade at the period's end", (kind) => {
  it('keeps the paid plan until then, with no process running, and bills the lower one', async () => {
    const shop = await subscribed({ plan: 'team', seats: 3 }, kind);
    expect(await shop.change({ plan: 'basic', ...LATER })).toMatchObject({
      items: [line(PRICES.team, 3)],
      scheduledChange: { action: 'change', effectiveAt: shop.endsAt, items: [line(PRICES.basic, 3)] },
    });
    const node = shop.openNode({ plans: PLANS });
    const planAt = async (ms) =>
      (await node.access('ada', { at: new Date(Date.parse(shop.endsAt) + ms).toISOString() })).plan;
    expect([await planAt(-1), await planAt(1)]).toEqual(['team', 'basic']);
    expect(await shop.cases(node)).toEqual([]);

    await shop.renew(node);
    expect(await shop.charges()).toEqual([27_000, 3000]);
    expect(await shop.planOf(0, node)).toBe('basic 3');
    expect((await node.getSubscription(shop.id)).scheduledChange).toBeNull();
    expect(await shop.cases(node)).toEqual([]);
  });
});

describe("a downgrade at the period's end", () => {
  it('is told when it is asked for, and when it takes effect', async () => {
    const shop = await subscribed({ plan: 'team', seats: 3 });
    await shop.change({ seats: 2, ...LATER });
    shop.clock.advance(Date.parse(shop.endsAt) + 1 - shop.clock.now());
    await shop.paddlock.runDue();
    const { data } = await shop.paddlock.listNotices({ subscriptionId: shop.id });
    const told = data.map(({ subscription }) => [
      subscription.items[0].quantity,
      subscription.scheduledChange?.action,
    ]);
    expect(told.slice(-2)).toEqual([
      [3, 'change'],
      [2, undefined],
    ]);
    expect(told.slice(0, -2).every(([quantity]) => quantity === 3)).toBe(true);
  });

  it('is previewed as free now, and blocks the preview of a change made at once', async () => {
    const shop = await subscribed({ plan: 'pro', price: 'annual' });
    const downgrade = { plan: 'basic', price: 'monthly', effectiveFrom: 'auto' };
    expect(await shop.paddlock.previewChange(shop.id, downgrade)).toMatchObject({
      effectiveAt: shop.endsAt,
      now: { amount: 0 },
      next: { at: shop.endsAt },
    });
    await shop.change(downgrade);
    await expect(shop.paddlock.previewChange(shop.id, { plan: 'team' })).rejects.toThrow('Withdraw it first');
  });

  it('can be withdrawn, at no cost', async () => {
    const shop = await subscribed({ plan: 'team' });
    await shop.change({ plan: 'basic', ...LATER });
    expect((await shop.paddlock.withdrawScheduledChange(shop.id)).scheduledChange).toBeNull();
    await shop.renew();
    expect(await shop.charges()).toEqual([9000, 9000]);
    expect(await shop.planOf()).toBe('team 1');
    expect(await shop.cases()).toEqual([]);
  });

  it('adds a second request to the first, and still keeps what was paid for', async () => {
    const shop = await subscribed({ plan: 'team', seats: 3 });
    await shop.change({ plan: 'basic', ...LATER });
    await shop.change({ seats: 1, ...LATER });
    expect(await shop.planOf()).toBe('team 3');
    await shop.renew();
    expect(await shop.planOf()).toBe('basic 1');
  });

  it('gives way to a change made at once, which is prorated from what was paid for', async () => {
    const charged = async (downgradeFirst) => {
      const shop = await subscribed({ plan: 'pro', price: 'monthly' });
      if (downgradeFirst) await shop.change({ plan: 'basic', ...LATER });
      expect((await shop.change({ plan: 'team' })).scheduledChange).toBeNull();
      expect(await shop.planOf()).toBe('team 1');
      expect(await shop.cases()).toEqual([]);
      return (await shop.paddlock.listOrders()).data.map(({ payments }) => payments[0].grandTotal);
    };
    expect(await charged(true)).toEqual(await charged(false));
  });

  it('stands when such a change is declined', async () => {
    const shop = await subscribed({ plan: 'pro', price: 'monthly' });
    await shop.change({ plan: 'basic', ...LATER });
    const isCharge = (call) => JSON.stringify(call).includes('prorated_immediately');
    shop.paddle.fail(isCharge, { with: 'refusal', code: 'subscription_payment_declined' });
    await expect(shop.change({ plan: 'team' })).rejects.toMatchObject({ code: 'provider_refused' });
    await shop.catchUp();
    expect([await shop.planOf(), await shop.planOf(21.5)]).toEqual(['pro 1', 'basic 1']);
  });

  it('keeps nothing once the same change is made at once, for a credit', async () => {
    const shop = await subscribed({ plan: 'team' });
    await shop.change({ plan: 'basic', ...LATER });
    await shop.change({ plan: 'basic' });
    expect(await shop.planOf()).toBe('basic 1');
  });

  it("gives way to a change in Paddle's dashboard", async () => {
    const shop = await subscribed({ plan: 'team' });
    await shop.change({ plan: 'basic', ...LATER });
    shop.billing.change(shop.id, { items: [line(PRICES.pro)] });
    await shop.catchUp();
    expect(await shop.planOf()).toBe('pro 1');
  });

  it('keeps the paid plan through a cancellation, and is withdrawn after it', async () => {
    const shop = await subscribed({ plan: 'team' });
    await shop.change({ plan: 'basic', ...LATER });
    expect((await shop.paddlock.cancelSubscription(shop.id)).scheduledChange.action).toBe('cancel');
    expect(await shop.planOf(20)).toBe('team 1');
    await expect(shop.change({ seats: 2 })).rejects.toThrow('is scheduled to cancel. Withdraw that first');
    expect((await shop.paddlock.withdrawScheduledChange(shop.id)).scheduledChange.action).toBe('change');
    await shop.paddlock.cancelSubscription(shop.id, { effectiveFrom: 'immediately' });
    expect(await shop.planOf(0.1)).toBe('free 0');
  });

  it('keeps no more than stays paid for', async () => {
    const shop = await subscribed({ plan: 'pro', price: 'monthly' });
    await shop.change({ plan: 'team' });
    const upgrade = (await shop.paddlock.listOrders()).data.at(-1).payments[0].transactionId;
    shop.days(1);
    await shop.change({ plan: 'basic', ...LATER });
    const seller = sellerOn(shop, 'billing');
    seller.refund(upgrade);
    await shop.catchUp();
    expect(await shop.planOf()).toBe('pro 1');
    seller.refund(shop.transactionId);
    await shop.catchUp();
    expect(await shop.planOf()).toBe('free 0');
  });

  it('is refused while a renewal is unpaid', async () => {
    const shop = await subscribed({ plan: 'team' });
    shop.days(22);
    await expect(shop.change({ plan: 'basic', ...LATER })).rejects.toThrow(
      'is waiting for word of its next period',
    );
    shop.billing.renew(shop.id, { outcome: 'failed' });
    await shop.catchUp();
    await expect(shop.change({ plan: 'basic', ...LATER })).rejects.toThrow('is past_due');
  });

  it.each([
    ['disconnect', 'team 1'],
    ['lost_reply', 'basic 1'],
  ])('follows Paddle after a %s', async (fault, later) => {
    const shop = await subscribed({ plan: 'team' });
    shop.paddle.fail('PATCH /subscriptions/*', { with: fault });
    await expect(shop.change({ plan: 'basic', ...LATER })).rejects.toMatchObject({
      code: 'provider_unavailable',
    });
    await shop.catchUp();
    expect([await shop.planOf(), await shop.planOf(21.5)]).toEqual(['team 1', later]);
    expect(await shop.cases()).toEqual([]);
  });

  it.each([false, true])(
    'keeps the billing date from annual to monthly, with a lost reply: %s',
    async (lost) => {
      const shop = await subscribed({ plan: 'pro', price: 'annual' });
      if (lost) shop.paddle.fail('PATCH /subscriptions/*', { with: 'lost_reply' });
      await shop.change({ plan: 'basic', price: 'monthly', ...LATER }).catch(() => {});
      if (lost) {
        shop.days(0.01);
        await shop.paddlock.runDue();
      }
      await shop.catchUp();
      expect((await shop.paddlock.getSubscription(shop.id)).currentPeriod.endsAt).toBe(shop.endsAt);
      expect(await shop.planOf(350)).toBe('pro 1');
      expect(await shop.cases()).toEqual([]);
      await shop.renew();
      expect(await shop.charges()).toEqual([30_000, 1000]);
      expect(await shop.planOf()).toBe('basic 1');
    },
  );

  it('gives no free year when a change from monthly to annual is scheduled, or withdrawn', async () => {
    const shop = await subscribed({ plan: 'pro', price: 'monthly' });
    expect((await shop.change({ price: 'annual', ...LATER })).currentPeriod.endsAt).toBe(shop.endsAt);
    shop.days(5);
    expect(await shop.paddlock.withdrawScheduledChange(shop.id)).toMatchObject({
      items: [line(PRICES.pro)],
      currentPeriod: { endsAt: shop.endsAt },
    });
  });

  it('works on Classic, by its alerts', async () => {
    const shop = await openShopWithPlans();
    const [basic, team] = [
      ['551233', 1000],
      ['551234', 9000],
    ].map(([id, amount]) => shop.paddle.classic.addProduct({ id, amount, interval: 'month' }));
    const { subscriptionId: id } = sellerOn(shop, 'classic').buy(team, { customData: { account: 'ada' } });
    await shop.catchUp();
    shop.days(10);
    await expect(shop.paddlock.changeSubscription(id, { plan: 'pro', price: 'monthly' })).rejects.toThrow(
      'is on Paddle classic, which does not sell',
    );
    await shop.paddlock.changeSubscription(id, { items: [line(basic)], ...LATER });
    await shop.catchUp();
    expect([await shop.planOf(), await shop.planOf(21.2)]).toEqual(['team 1', 'basic 1']);
    shop.days(1);
    await shop.paddlock.withdrawScheduledChange(id);
    expect(await shop.planOf()).toBe('team 1');
    await shop.catchUp();
    expect(await shop.planOf(20.2)).toBe('team 1');
    expect(await shop.cases()).toEqual([]);
  });
});
