import { describe, expect, it } from 'vitest';
import { expectInAnyOrder, openPlanShop } from '../support/any-arrival.ts';
import { sellerOn } from '../support/seller.ts';

/** Ada is 100 days into a year of Basic, so its unused time is worth $72.60. */
async function onBasic(unusedTime: 'credit' | 'line') {
  const shop = await openPlanShop();
  const { billing } = shop.paddle;
  const year = billing.buy({ items: [shop.basic], customData: await shop.order(shop.basic) });
  const id = year.subscriptionId;
  shop.days(100);
  return {
    ...shop,
    billing,
    id,
    yearId: year.transactionId,
    monthly: (amount = 1000) => shop.plan('Monthly', amount, 'month'),
    change: (price) => billing.change(id, { items: [price], unusedTime }).transactionId,
    /** Returns the money that the renewal took. */
    renew(options = {}) {
      shop.clock.advance(Date.parse(billing.subscriptions.get(id).period.endsAt) + 1 - shop.clock.now());
      return billing.transactions.get(billing.renew(id, options).transactionId).grandTotal;
    },
  };
}

describe.each(['credit', 'line'] as const)('a period paid with unused time that comes as a %s', (form) => {
  it('opens a case if that time was charged back, until the dispute is won', async () => {
    const shop = await onBasic(form);
    const { adjustmentId } = shop.billing.chargeback(shop.yearId);
    shop.change(shop.monthly());
    await expectInAnyOrder(shop, { 0: ['Monthly 1'] }, [`unpaid ${shop.yearId}`]);
    shop.billing.reverse(adjustmentId);
    await expectInAnyOrder(shop, { 0: ['Monthly 1'] }, []);
  });

  it.each(['chargeback', 'refund'])('opens a case when a %s comes afterwards', async (takeBack) => {
    const shop = await onBasic(form);
    shop.change(shop.monthly());
    shop.renew();
    await expectInAnyOrder(shop, { 0: ['Monthly 1'] }, []);
    shop.billing[takeBack](shop.yearId);
    await expectInAnyOrder(shop, { 0: ['Monthly 1'] }, [`unpaid ${shop.yearId}`]);
    shop.billing.cancel(shop.id, { effectiveFrom: 'immediately' });
    shop.days(1);
    await expectInAnyOrder(shop, { 0: [] }, []);
  });

  it('keeps one case past the end of that year, until a renewal takes money', async () => {
    const shop = await onBasic(form);
    shop.change(shop.monthly(600));
    for (let month = 0; month < 11; month += 1) expect(shop.renew()).toBe(0);
    shop.billing.chargeback(shop.yearId);
    await expectInAnyOrder(shop, { 0: ['Monthly 1'] }, [`unpaid ${shop.yearId}`]);
    expect(shop.renew()).toBeGreaterThan(0);
    expect(shop.renew({ credit: 'all' })).toBe(0);
    await expectInAnyOrder(shop, { 0: ['Monthly 1'] }, []);
  }, 60_000);

  it('follows the credit through a second change of cycle', async () => {
    const shop = await onBasic(form);
    shop.billing.chargeback(shop.yearId);
    shop.change(shop.monthly(7000));
    shop.days(1);
    shop.change(shop.plan('Small', 2000, 'year'));
    await expectInAnyOrder(shop, { 0: ['Small 1'] }, [`unpaid ${shop.yearId}`]);
  });

  it('opens no case when the change takes money too', async () => {
    const shop = await onBasic(form);
    shop.billing.chargeback(shop.yearId);
    shop.change(shop.monthly(90_000));
    await expectInAnyOrder(shop, { 0: ['Monthly 1'] }, []);
  });

  it('opens no case when the credit is for a later year, which was kept', async () => {
    const shop = await onBasic(form);
    shop.billing.chargeback(shop.yearId);
    shop.renew();
    shop.days(100);
    shop.change(shop.monthly());
    await expectInAnyOrder(shop, { 0: ['Monthly 1'] }, []);
  });
});

describe('credit for a refunded year', () => {
  it('opens a case when Paddle takes it off a later change', async () => {
    const shop = await onBasic('line');
    shop.billing.refund(shop.yearId);
    shop.change(shop.monthly());
    await expectInAnyOrder(shop, { 0: ['Monthly 1'] }, [`unpaid ${shop.yearId}`]);
  });

  it('opens no case when the refund was only of what the credit left over', async () => {
    const shop = await onBasic('credit');
    shop.change(shop.monthly());
    const [credit] = shop.billing.adjustments.list();
    const { total } = shop.billing.transactions.get(shop.yearId);
    shop.billing.refund(shop.yearId, { amount: total - credit.total });
    await expectInAnyOrder(shop, { 0: ['Monthly 1'] }, []);
  });
});

it('opens a case when credit for a charged-back upgrade pays the next renewal', async () => {
  const shop = await onBasic('credit');
  const upgradeId = shop.change(shop.pro);
  shop.billing.chargeback(upgradeId);
  shop.days(1);
  shop.change(shop.basic);
  await expectInAnyOrder(shop, { 0: ['Basic 1'] }, []);
  expect(shop.renew()).toBe(0);
  await expectInAnyOrder(shop, { 0: ['Basic 1'] }, [`unpaid ${upgradeId}`]);
});

it('opens a case on a Classic payment whose unused time is given back after its import', async () => {
  const shop = await openPlanShop('classic');
  const { classic, billing } = shop.paddle;
  const seller = sellerOn(shop, 'classic');
  const year = seller.buy(shop.basic, { customData: await shop.order(shop.basic) });
  shop.days(100);
  const annual = billing.addPrice({ name: 'Annual', amount: 10_000, interval: 'year' });
  const { subscriptionId } = classic.importIntoBilling(year.subscriptionId, { priceId: annual.id });
  shop.days(1);
  billing.change(subscriptionId, {
    items: [billing.addPrice({ name: 'Monthly', amount: 1000, interval: 'month' })],
  });
  await shop.deliver(shop.paddle.events.toReversed());
  expect(await shop.cases(shop.paddlock)).toEqual([]);
  seller.dispute(year.transactionId);
  await shop.deliver(shop.paddle.events);
  expect(await shop.cases(shop.paddlock)).toEqual([`unpaid ${year.transactionId}`]);
  expect((await shop.paddlock.audit()).findings).toEqual([]);
});
