import { describe, expect, it } from 'vitest';
import { expectInAnyOrder, openPlanShop } from '../support/any-arrival.ts';
import { PROVIDERS, sellerOn } from '../support/seller.ts';

/** Ada is 100 days into a year of Basic. */
async function onBasic(provider: (typeof PROVIDERS)[number] = 'billing') {
  const shop = await openPlanShop(provider);
  const seller = sellerOn(shop, provider);
  const year = seller.buy(shop.basic, { customData: await shop.order(shop.basic) });
  shop.days(100);
  return { ...shop, seller, year, id: year.subscriptionId, billing: shop.paddle.billing };
}

describe.each(PROVIDERS)('a plan change on %s', (provider) => {
  it.each(['dispute', 'refund'])('falls back after a %s of its charge, with a case', async (takeBack) => {
    const shop = await onBasic(provider);
    const { transactionId } = shop.seller.change(shop.id, shop.pro);
    shop.seller[takeBack](transactionId);
    await expectInAnyOrder(shop, { 0: ['Basic 1'], 264: ['Basic 1'], 267: [] }, [`unpaid ${transactionId}`]);
  });

  it('grants again once the dispute is won', async () => {
    const shop = await onBasic(provider);
    shop.seller.winDispute(shop.seller.dispute(shop.seller.change(shop.id, shop.pro).transactionId));
    await expectInAnyOrder(shop, { 0: ['Pro 1'] }, []);
  });

  it('falls back one change at a time', async () => {
    const shop = await onBasic(provider);
    const [three, five] = [3, 5].map((seats) => {
      shop.days(10);
      return shop.seller.change(shop.id, shop.basic, seats).transactionId;
    });
    shop.seller.refund(five);
    await expectInAnyOrder(shop, { 0: ['Basic 3'] }, [`unpaid ${five}`]);
    shop.seller.refund(three);
    await expectInAnyOrder(shop, { 0: ['Basic 1'] }, [`unpaid ${five}`, `unpaid ${three}`]);
  });

  it('is paid for by the next renewal', async () => {
    const shop = await onBasic(provider);
    shop.seller.dispute(shop.seller.change(shop.id, shop.pro).transactionId);
    shop.days(265.1);
    shop.seller.renew(shop.id);
    await expectInAnyOrder(shop, { 0: ['Pro 1'] }, []);
  });

  it('leaves the time already paid for when it began another cycle', async () => {
    const shop = await onBasic(provider);
    const { transactionId } = shop.seller.change(shop.id, shop.plan('Big', 90_000, 'month'));
    shop.seller.dispute(transactionId);
    await expectInAnyOrder(shop, { 0: ['Basic 1'], 264: ['Basic 1'], 266: [] }, [`unpaid ${transactionId}`]);
  });

  it("opens a case when it is kept and the year's payment is refunded", async () => {
    const shop = await onBasic(provider);
    shop.seller.refund(shop.year.transactionId);
    const { transactionId } = shop.seller.change(shop.id, shop.pro);
    await expectInAnyOrder(shop, { 0: [] }, [`ungranted ${transactionId}`]);
  });
});

describe('a plan change on Billing', () => {
  it('falls back to a change that had no charge, and needs no case once it is undone', async () => {
    const shop = await onBasic();
    const free = (quantity) =>
      shop.billing.change(shop.id, {
        items: [{ priceId: shop.basic.id, quantity }],
        proration: 'do_not_bill',
      });
    free(2);
    shop.days(1);
    const { transactionId } = shop.seller.change(shop.id, shop.pro);
    shop.seller.refund(transactionId);
    await expectInAnyOrder(shop, { 0: ['Basic 2'] }, [`unpaid ${transactionId}`]);
    free(2);
    await expectInAnyOrder(shop, { 0: ['Basic 2'] }, []);
  });

  it.each(['credit', 'line'] as const)(
    'grants for the grace when its charge fails, with unused time as a %s',
    async (unusedTime) => {
      const shop = await onBasic();
      const { transactionId } = shop.billing.change(shop.id, {
        items: [shop.pro],
        outcome: 'failed',
        unusedTime,
      });
      const byDay = { 29: ['Pro 1'], 31: ['Basic 1'], 264: ['Basic 1'], 267: [] };
      await expectInAnyOrder(shop, byDay, [`unpaid ${transactionId}`]);
      shop.billing.recover(shop.id);
      await expectInAnyOrder(shop, { 31: ['Pro 1'] }, []);
    },
  );

  it('tells the host when that grace ends, once', async () => {
    const shop = await onBasic();
    const { paddlock, id } = shop;
    shop.billing.change(id, { items: [shop.pro], outcome: 'failed' });
    await shop.deliver(shop.paddle.events);
    const told = (await shop.noticeTypes({ subscriptionId: id })).length;
    shop.days(31);
    expect(await paddlock.getSubscription(id)).toMatchObject({ items: [{ priceId: shop.basic.id }] });
    await Promise.all([paddlock.runDue(), shop.openNode().runDue()]);
    expect((await shop.noticeTypes({ subscriptionId: id })).slice(told)).toEqual(['subscription.changed']);
    expect(await shop.mirrored(paddlock)).toEqual(['Basic 1']);
  });

  it('is taken to be unpaid when only the subscription says so', async () => {
    const shop = await onBasic();
    const { events } = shop.billing.change(shop.id, { items: [shop.pro], outcome: 'failed' });
    await shop.deliver([
      ...shop.year.events,
      ...events.filter(({ type }) => type.startsWith('subscription.')),
    ]);
    expect([await shop.access(shop.paddlock, 29), await shop.access(shop.paddlock, 31)]).toEqual([
      ['Pro 1'],
      ['Basic 1'],
    ]);
    shop.days(1);
    await shop.paddlock.runDue();
    expect(await shop.cases(shop.paddlock)).toEqual([`unpaid ${shop.year.transactionId}`]);
  });

  it('costs no paid time when Paddle gives up and cancels', async () => {
    const shop = await onBasic();
    shop.billing.change(shop.id, { items: [shop.pro], outcome: 'failed' });
    shop.days(30);
    shop.billing.cancel(shop.id);
    await expectInAnyOrder(shop, { 1: ['Basic 1'], 234: ['Basic 1'], 236: [] }, []);
  });

  it('is not what a resumption is, even in the first hour', async () => {
    const shop = await openPlanShop();
    const { billing } = shop.paddle;
    const { subscriptionId } = billing.buy({ items: [shop.basic], customData: await shop.order(shop.basic) });
    billing.pause(subscriptionId, { effectiveFrom: 'immediately' });
    shop.clock.advance(600_000);
    billing.refund(billing.resume(subscriptionId).transactionId);
    await expectInAnyOrder(shop, { 0: ['Basic 1'] }, []);
  });

  it('changes nothing when Paddle prevents it', async () => {
    const shop = await onBasic();
    shop.billing.change(shop.id, { items: [shop.pro], outcome: 'prevented' });
    await expectInAnyOrder(shop, { 0: ['Basic 1'], 200: ['Basic 1'] }, []);
  });

  it.each([
    ['an upgrade', 50_000, true],
    ['a downgrade', 5_000, false],
  ])('that was deferred, %s, and is never billed', async (_, amount, opensCase) => {
    const shop = await onBasic();
    const { paddlock, id } = shop;
    await shop.deliver(shop.year);
    const items = [{ priceId: shop.plan('Other', amount, 'year').id, quantity: 1 }];
    await paddlock.changeSubscription(id, { items, proration: 'prorated_next_billing_period' });
    expect([await shop.access(paddlock), await shop.cases(paddlock)]).toEqual([['Other 1'], []]);
    await paddlock.cancelSubscription(id, { effectiveFrom: 'immediately' });
    expect(await shop.cases(paddlock)).toEqual(opensCase ? [`unpaid ${shop.year.transactionId}`] : []);
  });
});
