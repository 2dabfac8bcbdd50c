import { describe, expect, it } from 'vitest';
import { customDataOf, sealedCheckout } from '../../packages/domain/src/rules/orders/checkout-seal.ts';
import { sealKeyOf } from '../../packages/domain/src/values/seal.ts';
import { line, openShopWithPlans, PLANS, PRICES } from '../support/plan-shop.ts';

describe('a checkout by plan', () => {
  it('gives all that Paddle.Checkout.open needs', async () => {
    const shop = await openShopWithPlans();
    const input = {
      plan: 'pro',
      price: 'annual',
      seats: 5,
      email: ' ada@example.com',
      discountCode: ' LAUNCH ',
    };
    const { open, customData } = await shop.checkout(input);
    expect(open).toEqual({
      items: [line(PRICES.proAnnual, 5)],
      customData,
      customer: { email: 'ada@example.com' },
      discountCode: 'LAUNCH',
    });
    expect(Object.keys((await shop.checkout({ plan: 'team', discountCode: '' })).open)).toEqual([
      'items',
      'customData',
    ]);
  });

  it.each([
    [{ plan: 'por' }, 'plan: There is no plan "por". Expected one of free, basic, pro, team'],
    [{ plan: 'free' }, 'plan: free has no prices'],
    [{ plan: 'pro' }, 'price: The plan pro has several prices. Expected one of monthly, annual'],
    [{ plan: 'pro', price: 'constructor' }, 'price: The plan pro has no price "constructor"'],
    [{ plan: 'team', currency: 'USD' }, 'currency: Not allowed with `plan`'],
    [{ plan: 'team', skipTrial: true }, 'skipTrial: The plan team has no `withoutTrial` price for monthly'],
    [{ currency: 'USD', items: [line(PRICES.team)], seats: 2 }, 'seats: Allowed only with `plan`'],
    [{ currency: 'USD' }, 'items: Required, unless `plan` is given'],
  ])('refuses %j', async (input, message) => {
    const shop = await openShopWithPlans();
    await expect(shop.checkout(input)).rejects.toMatchObject({
      code: 'invalid',
      message: expect.stringContaining(message),
    });
  });

  it('skips the trial for an account that had one, and repeats an attempt as it was', async () => {
    const shop = await openShopWithPlans();
    const first = { attemptId: 'first', plan: 'pro', price: 'monthly' };
    const { subscriptionId } = await shop.subscribe(first);
    expect(await shop.paddlock.access('ada')).toMatchObject({ plan: 'pro', reason: 'trialing' });
    expect(await shop.checkout(first)).toMatchObject({
      created: false,
      open: { items: [line(PRICES.proTrial)] },
    });
    await expect(shop.checkout({ ...first, seats: 2 })).rejects.toMatchObject({ code: 'conflict' });

    await shop.paddlock.cancelSubscription(subscriptionId, { effectiveFrom: 'immediately' });
    const priceFor = async (more) =>
      (await shop.checkout({ plan: 'pro', price: 'monthly', ...more })).open.items;
    expect(await priceFor({ attemptId: 'second' })).toEqual([line(PRICES.pro)]);
    expect(await priceFor({ attemptId: 'second' })).toEqual([line(PRICES.pro)]);
    expect(await priceFor({ skipTrial: false })).toEqual([line(PRICES.proTrial)]);
    expect(await priceFor({ account: 'bob' })).toEqual([line(PRICES.proTrial)]);
    expect(await priceFor({ account: 'bob', skipTrial: true })).toEqual([line(PRICES.pro)]);
  });

  it.each([
    ['fewer seats', [line(PRICES.team, 2)], 'team 2'],
    ['more seats', [line(PRICES.team, 9)], 'team 9'],
    ['another listed price', [line(PRICES.basic, 1)], 'basic 1'],
  ])('gives a buyer who picks %s what they paid for', async (_name, items, plan) => {
    const shop = await openShopWithPlans();
    const { orderId } = await shop.subscribe({ plan: 'team', seats: 5 }, items);
    expect((await shop.paddlock.getOrder(orderId)).status).toBe('paid');
    expect(await shop.planOf()).toBe(plan);
    expect(await shop.cases()).toEqual([]);
  });

  it('holds a payment with a price that no plan lists', async () => {
    const shop = await openShopWithPlans();
    const { transactionId } = await shop.subscribe({ plan: 'team' }, [
      line(PRICES.basic),
      line(PRICES.storage),
    ]);
    expect(await shop.planOf()).toBe('free 0');
    expect(await shop.cases()).toEqual([`plan-mismatch ${transactionId}`]);
  });

  it('still holds a checkout by items that is paid with another listed price', async () => {
    const shop = await openShopWithPlans();
    const basket = { currency: 'USD', items: [line(PRICES.team)] };
    const { transactionId } = await shop.subscribe(basket, [line(PRICES.basic)]);
    expect(await shop.cases()).toEqual([`plan-mismatch ${transactionId}`]);
  });

  it('is sealed without its alternatives, and gets them back from the plans', () => {
    const prices = Array.from({ length: 100 }, (_, n) => `pri_${String(n).padStart(26, '0')}`);
    const checkout = { account: 'ada', currency: '', items: [line(PRICES.team, 5)], alternatives: prices };
    const policy = {
      storeName: 'main',
      provenance: { sealKeys: [sealKeyOf('secret')] },
      plans: { ids: { prices } },
    };
    const { paddlock_seal: seal } = customDataOf(policy, 'one', checkout);
    expect(sealedCheckout(policy, 'one', seal, [{ priceId: prices[7], quantity: 1 }])).toEqual(checkout);
    expect(sealedCheckout(policy, 'one', seal, [line(PRICES.storage)])).toBeNull();
  });

  it('takes a payment link', async () => {
    const shop = await openShopWithPlans();
    const { order } = await shop.checkout({ plan: 'team', seats: 2 });
    shop.billing.pay((await shop.paddlock.createPaymentLink(order.id)).transactionId);
    await shop.catchUp();
    expect(await shop.planOf()).toBe('team 2');
  });

  it('is refused while the account has another plan, unless it is additional', async () => {
    const shop = await openShopWithPlans();
    const { subscriptionId } = await shop.subscribe({ plan: 'basic', price: 'monthly' });
    const refusal = { code: 'conflict', subscriptionId };
    await expect(shop.checkout({ plan: 'team' })).rejects.toMatchObject(refusal);
    await expect(shop.checkout({ currency: 'USD', items: [line(PRICES.team)] })).rejects.toMatchObject(
      refusal,
    );
    await shop.subscribe({ currency: 'USD', items: [line(PRICES.storage)] });
    await shop.subscribe({ plan: 'team', additional: true });
    expect(await shop.planOf()).toBe('team 1');
    expect(await shop.cases()).toEqual([]);
  });
});

describe('a sale with no checkout', () => {
  it('gives no plan for an unlisted price, and has a case for as long as that recurs', async () => {
    const shop = await openShopWithPlans();
    const { subscriptionId } = await shop.buyDirectly(PRICES.storage);
    expect(await shop.planOf()).toBe('free 0');
    expect(await shop.cases()).toEqual([`plan-mismatch ${subscriptionId}`]);
    await shop.paddlock.changeSubscription(subscriptionId, {
      items: [line(PRICES.storage), line(PRICES.team)],
    });
    await shop.catchUp();
    expect(await shop.planOf()).toBe('team 1');
    expect(await shop.cases()).toEqual([]);
  });

  it('has no case if it is one-off, of a listed product, or made by the seller', async () => {
    const shop = await openShopWithPlans();
    await shop.buyDirectly(shop.billing.addPrice({ amount: 500 }));
    await shop.buyDirectly(
      shop.billing.addPrice({ amount: 500, interval: 'month', productId: PRICES.team.productId }),
    );
    // Only the API can start a trial without a card.
    await shop.buyDirectly(
      shop.billing.addPrice({ amount: 500, interval: 'month', trialDays: 7, cardless: true }),
    );
    expect(await shop.planOf()).toBe('team 1');
    expect(await shop.cases()).toEqual([]);
  });

  it('overlaps a subscription to another plan, until one ends', async () => {
    const shop = await openShopWithPlans();
    const first = await shop.buyDirectly(PRICES.basic);
    const second = await shop.buyDirectly(PRICES.team);
    expect(await shop.cases()).toEqual([`overlap ${second.subscriptionId}`]);
    await shop.paddlock.cancelSubscription(first.subscriptionId, { effectiveFrom: 'immediately' });
    expect(await shop.cases()).toEqual([]);
  });

  it('does not overlap a plan that was sold as additional', async () => {
    const shop = await openShopWithPlans();
    await shop.subscribe({ plan: 'team', additional: true });
    await shop.buyDirectly(PRICES.basic);
    expect(await shop.cases()).toEqual([]);
  });
});

describe('a change of the plans', () => {
  it('opens and closes the cases of existing subscriptions', async () => {
    const shop = await openShopWithPlans('sqlite', { plans: undefined });
    await shop.buyDirectly(PRICES.basic);
    const { subscriptionId } = await shop.buyDirectly(PRICES.storage);
    const casesWith = async (plans) => {
      const node = shop.openNode({ plans });
      await node.runDue();
      return shop.cases(node);
    };
    expect(await shop.cases()).toEqual([]);
    expect(await casesWith(PLANS)).toEqual([`plan-mismatch ${subscriptionId}`]);
    expect(await casesWith({ ...PLANS, big: { prices: { monthly: PRICES.storage.id } } })).toEqual([
      `overlap ${subscriptionId}`,
    ]);
    expect(await casesWith({})).toEqual([]);
  });

  it('binds a process that was given none', async () => {
    const shop = await openShopWithPlans('sqlite');
    await shop.paddlock.ready();
    const { subscriptionId } = shop.billing.buy({ items: [line(PRICES.storage)] });
    await shop.catchUp(shop.openNode());
    expect(await shop.cases()).toEqual([`plan-mismatch ${subscriptionId}`]);
  });
});
