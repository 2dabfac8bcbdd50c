import { DAY_MS, HOUR_MS } from '@paddlock/domain/ports';
import { expect, it, vi } from 'vitest';
import { eventsOf, reachRenewal, receiveEdited, sell, sold } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';
import { onEachStore } from '../support/stores.ts';

/** Each row as `reason quantity until`, with the end cut to its day. */
async function access({ paddlock }, account = 'ada', query = {}) {
  const rows = await paddlock.entitlements(account, query);
  for (const { active, quantity } of rows) expect(active).toBe(quantity > 0);
  return rows
    .map(({ reason, quantity, until }) => `${reason} ${quantity} ${until?.slice(0, 10) ?? null}`)
    .sort();
}

onEachStore('entitlements', (kind) => {
  it("sum what is active over all of an account's sales, with no lock and no call to Paddle", async () => {
    const shop = await openShop(kind);
    for (const price of ['oneTime', 'oneTime', 'monthly', 'annual']) await sold(shop, price);
    const open = vi.fn();
    const reader = { paddlock: shop.openNode({ locks: { open } }) };

    expect(await access(reader)).toEqual(['purchased 2 null', 'subscribed 2 2028-01-02']);
    expect(await access(reader, 'ada', { at: '2027-06-01T00:00:00Z' })).toEqual([
      'purchased 2 null',
      'subscribed 1 2028-01-02',
    ]);
    expect(await access(reader, 'Ada')).toEqual([]);
    expect(open).not.toHaveBeenCalled();
    expect(shop.paddle.calls).toEqual([]);
  });

  it.each([
    ['monthly', 'subscribed', '2027-02-02'],
    ['trial', 'trialing', '2027-01-16'],
  ])('of a %s price lapse by the clock, with no webhook', async (price, reason, day) => {
    const shop = await openShop(kind);
    await sold(shop, price);
    shop.clock.advance(Date.parse(day) - 1 - shop.clock.now());
    expect(await access(shop)).toEqual([`${reason} 1 ${day}`]);
    shop.clock.advance(1);
    expect(await access(shop)).toEqual([`lapsed 0 ${day}`]);
  });

  it.each([
    [{}, '2027-02-02', '2027-03-03'],
    [{ slackMs: 0, graceMs: 3 * DAY_MS }, '2027-02-01', '2027-02-04'],
  ])('last through slack and grace, with the settings %j', async (settings, slackEnd, graceEnd) => {
    const shop = await openShop(kind, settings);
    const { subscriptionId } = await sold(shop, 'monthly');
    expect(await access(shop)).toEqual([`subscribed 1 ${slackEnd}`]);

    await reachRenewal(shop, subscriptionId);
    await shop.deliver(shop.paddle.billing.renew(subscriptionId, { outcome: 'failed' }));
    expect(await access(shop)).toEqual([`grace 1 ${graceEnd}`]);
    shop.clock.advanceTo(`${graceEnd}T00:00:01Z`);
    expect(await access(shop)).toEqual([`unpaid 0 ${graceEnd}`]);
  });

  it.each([
    ['cancel', 'canceled'],
    ['pause', 'paused'],
  ])('outlast a scheduled %s until it takes effect', async (action, reason) => {
    const shop = await openShop(kind);
    const { billing } = shop.paddle;
    const { subscriptionId } = await sold(shop, 'monthly');
    await shop.deliver(billing[action](subscriptionId));
    expect(await access(shop)).toEqual(['subscribed 1 2027-02-02']);

    await reachRenewal(shop, subscriptionId);
    await shop.deliver(billing.applyScheduledChange(subscriptionId));
    expect(await access(shop)).toEqual([`${reason} 0 2027-02-01`]);
  });

  it.each([
    ['a checkout', true],
    ['no checkout', false],
  ])('are there, once, in the seconds between payment and subscription, with %s', async (_, checkedOut) => {
    const shop = await openShop(kind);
    const { billing } = shop.paddle;
    const sale = checkedOut ? await sell(shop, 'monthly') : billing.buy({ items: [billing.prices.monthly] });
    const account = checkedOut ? 'ada' : sale.customerId;

    await shop.deliver(eventsOf(sale, 'transaction.paid'));
    expect(await access(shop, account)).toEqual(['starting 1 2027-01-31']);
    expect(await access(shop, account, { at: '2027-03-01T00:00:00Z' })).toEqual(['lapsed 0 2027-01-31']);
    for (const type of ['subscription.activated', 'subscription.created', 'transaction.completed']) {
      await shop.deliver(eventsOf(sale, type));
      expect(await access(shop, account), type).toEqual(['subscribed 1 2027-02-02']);
    }
  });

  it("are not taken away by a duplicate's subscription that comes before the first one", async () => {
    const shop = await openShop(kind);
    const { billing } = shop.paddle;
    const { customData } = await sold(shop, 'monthly', { complete: false });
    await shop.deliver(
      eventsOf(billing.buy({ items: [billing.prices.monthly], customData }), 'transaction.completed'),
    );
    expect(await access(shop)).toEqual(['starting 1 2027-01-31']);
  });

  it('wait for a checkout that the payment names', async () => {
    const shop = await openShop(kind);
    const { billing } = shop.paddle;
    const customData = { paddlock_store: 'main', paddlock_attempt: 'late' };
    const { customerId } = await shop.deliver(billing.buy({ items: [billing.prices.monthly], customData }));
    expect(await access(shop, customerId)).toEqual(['awaiting_order 0 null']);

    await shop.checkout(billing.prices.monthly.id, { attemptId: 'late' });
    expect([await access(shop), await access(shop, customerId)]).toEqual([['subscribed 1 2027-02-02'], []]);
  });

  it('keep a one-time item when the subscription bought with it ends', async () => {
    const shop = await openShop(kind);
    const { billing } = shop.paddle;
    const sale = await shop.deliver(billing.buy({ items: [billing.prices.monthly, billing.prices.oneTime] }));
    await shop.deliver(billing.cancel(sale.subscriptionId, { effectiveFrom: 'immediately' }));
    shop.clock.advance(HOUR_MS);
    expect(await access(shop, sale.customerId)).toEqual(['canceled 0 2027-01-01', 'purchased 1 null']);
  });

  it.each([1900, 4900, 5900])(
    "are granted at a quoted %i, which is the price or a country's override",
    async (unitAmount) => {
      const shop = await openShop(kind);
      const { billing } = shop.paddle;
      const { oneTime } = billing.prices;
      const { customData } = await shop.checkout(oneTime.id, {
        items: [{ priceId: oneTime.id, quantity: 1, unitAmount }],
      });
      await receiveEdited(shop, billing.buy({ items: [oneTime], customData }).events.at(-1), ({ data }) => {
        data.items[0].price.unit_price_overrides = [
          ['IN', '1900'],
          ['CH', '5900'],
        ].map(([country, amount]) => ({
          country_codes: [country],
          unit_price: { amount, currency_code: 'USD' },
        }));
      });
      expect(await access(shop)).toEqual(['purchased 1 null']);
    },
  );
});
