import { describe, expect, it } from 'vitest';
import { expectInAnyOrder, openPlanShop } from '../support/any-arrival.ts';
import { PROVIDERS, sellerOn } from '../support/seller.ts';

it.each([
  [undefined, undefined],
  ['year', undefined],
  [undefined, 'year'],
  ['year', 'year'],
] as const)(
  'ends the product whose line is wholly refunded, with cycles %s and %s',
  async (first, second) => {
    const shop = await openPlanShop();
    const { billing } = shop.paddle;
    const items = [shop.plan('App', 3000, first), shop.plan('Book', 2000, second)];
    const { transactionId } = billing.buy({ items, customData: await shop.order(...items), taxRate: 0.2 });
    billing.refund(transactionId, { amount: 100 });
    await expectInAnyOrder(shop, { 0: ['App 1', 'Book 1'] }, []);
    billing.refund(transactionId, { priceId: items[0].id });
    await expectInAnyOrder(shop, { 0: ['Book 1'] }, []);
  },
);

describe.each(PROVIDERS)('one checkout on %s', (provider) => {
  async function checkedOut(interval: 'month' | undefined, quantity = 1) {
    const shop = await openPlanShop(provider);
    const seller = sellerOn(shop, provider);
    const price = shop.plan('App', 1000, interval);
    const customData = await shop.order({ priceId: price.id, quantity });
    const pay = (units = 1, other = price) => {
      shop.clock.advance(60_000);
      return seller.buy(other, { customData, quantity: units });
    };
    return { ...shop, seller, pay };
  }

  describe.each([undefined, 'month'] as const)('for five seats, with the cycle %s', (interval) => {
    it('adds up three and two, and holds the rest again if either goes back', async () => {
      const shop = await checkedOut(interval, 5);
      const [three, two] = [shop.pay(3), shop.pay(2)];
      await expectInAnyOrder(shop, { 0: ['App 5'] }, []);
      shop.seller.refund(two.transactionId);
      await expectInAnyOrder(shop, { 0: [] }, [`underpaid ${three.transactionId}`]);
    });

    it('adds two to three that a person released', async () => {
      const shop = await checkedOut(interval, 5);
      const { paddlock } = shop;
      await shop.deliver(shop.pay(3));
      await paddlock.releaseOrder((await paddlock.listOrders()).data[0].id);
      const two = await shop.deliver(shop.pay(2));
      const state = async () => [
        await shop.access(paddlock),
        await shop.mirrored(paddlock),
        await shop.cases(paddlock),
      ];
      expect(await state()).toEqual([['App 5'], ['App 5'], []]);
      await shop.deliver(shop.seller.refund(two.transactionId));
      const stillBilled = interval ? [`duplicate ${two.transactionId}`] : [];
      expect(await state()).toEqual([['App 3'], ['App 3'], stillBilled]);
      expect((await paddlock.audit()).findings).toEqual([]);
    });
  });

  it('passes to the second subscription when the first has ended', async () => {
    const shop = await checkedOut('month');
    const [first, second] = [shop.pay(), shop.pay()];
    shop.days(31);
    shop.seller.cancel(first.subscriptionId);
    shop.seller.renew(second.subscriptionId);
    await expectInAnyOrder(shop, { 0: ['App 1'], 27: ['App 1'], 31: [] }, [
      `duplicate ${second.transactionId}`,
    ]);
  });

  it('grants to a buyer who comes back under it, but only what it ordered', async () => {
    const shop = await checkedOut('month');
    shop.seller.cancel(shop.pay().subscriptionId);
    shop.days(90);
    const other = shop.pay(1, shop.pro);
    await expectInAnyOrder(shop, { 0: [] }, [`duplicate ${other.transactionId}`]);
    shop.pay();
    await expectInAnyOrder(shop, { 0: ['App 1'] }, [`duplicate ${other.transactionId}`]);
  });

  it('never activates a plan that was not ordered, and opens a case when it renews after a refund', async () => {
    const shop = await checkedOut('month');
    const { transactionId, subscriptionId } = shop.pay(1, shop.pro);
    await shop.inAnyOrder(async (node) => {
      expect((await node.listNotices({ subscriptionId })).data).toEqual([]);
      expect(await shop.cases(node)).toEqual([`plan-mismatch ${transactionId}`]);
    });
    shop.seller.refund(transactionId);
    shop.days(365);
    const renewal = shop.seller.renew(subscriptionId);
    await expectInAnyOrder(shop, { 0: [] }, [`ungranted ${renewal.transactionId}`]);
  });
});

it('tells the host when a duplicate takes over on the date that Classic gave', async () => {
  const shop = await openPlanShop('classic');
  const seller = sellerOn(shop, 'classic');
  const customData = await shop.order(shop.basic);
  const first = seller.buy(shop.basic, { customData });
  shop.days(100);
  const { subscriptionId } = seller.buy(shop.basic, { customData });
  seller.cancel(first.subscriptionId);
  await shop.deliver(shop.paddle.events);
  for (const days of [0, 300]) expect(await shop.access(shop.paddlock, days)).toEqual(['Basic 1']);
  expect(await shop.noticeTypes({ subscriptionId })).toEqual([]);
  shop.days(300);
  await shop.paddlock.runDue();
  expect(await shop.noticeTypes({ subscriptionId })).toEqual(['subscription.activated']);
});
