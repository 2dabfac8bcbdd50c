import { DAY_MS } from '@paddlock/domain/ports';
import { expect, it } from 'vitest';
import { eventsOf, orderOf, permutations, reachRenewal, receiveEdited, sold } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';
import { onEachStore } from '../support/stores.ts';

onEachStore('a renewal that two subscriptions claim', (kind) => {
  /** Ada and Bob each have a monthly subscription. Paddle has renewed Bob's, and told nobody yet. */
  async function twoSubscribers() {
    const shop = await openShop(kind);
    const { paddlock, paddle, deliver } = shop;
    const { monthly } = paddle.billing.prices;
    const adasSale = await sold(shop, 'monthly');
    const { customData } = await shop.checkout(monthly.id, { account: 'bob' });
    const ada = adasSale.subscriptionId;
    const bob = (await deliver(paddle.billing.buy({ items: [monthly], customData }))).subscriptionId;
    const adaPaidThrough = await reachRenewal(shop, ada);
    await reachRenewal(shop, bob);
    const renewal = paddle.billing.renew(bob);
    const { transactionId } = renewal;
    const [paid, completed] = eventsOf(renewal, 'transaction.paid', 'transaction.completed');

    async function expectBobsAlone() {
      const { period } = paddle.billing.transactions.get(transactionId);
      expect(await orderOf(shop, transactionId)).toMatchObject({ account: 'bob', subscriptionId: bob });
      expect(await paddlock.getSubscription(ada)).toMatchObject({ paidThrough: adaPaidThrough });
      expect(await paddlock.getSubscription(bob)).toMatchObject({ paidThrough: period.endsAt });
      const bobsNotices = await shop.noticeTypes({ subscriptionId: bob });
      expect(bobsNotices.filter((type) => type === 'subscription.renewed')).toHaveLength(1);
      const { data: adasNotices } = await paddlock.listNotices({ subscriptionId: ada });
      expect(adasNotices.at(-1)).toMatchObject({ subscription: { paidThrough: adaPaidThrough } });
      const { data: adasOrders } = await paddlock.listOrders({ subscriptionId: ada });
      expect(adasOrders.filter(({ account }) => account !== 'ada')).toEqual([]);
      expect((await paddlock.audit()).findings).toEqual([]);
    }
    return { ...shop, shop, ada, bob, adasSale, transactionId, paid, completed, expectBobsAlone };
  }

  it.each(permutations(['older payment', 'start', 'newest payment']))(
    'belongs to the one that its newest event names: %s, %s, %s',
    async (...order) => {
      const { shop, ada, adasSale, transactionId, paid, completed, expectBobsAlone } = await twoSubscribers();
      const arrivals = {
        'older payment': () =>
          receiveEdited(shop, paid, ({ data }) => {
            data.subscription_id = ada;
          }),
        start: () =>
          receiveEdited(shop, eventsOf(adasSale, 'subscription.created')[0], (event) => {
            event.event_id += 'b';
            event.data.transaction_id = transactionId;
          }),
        'newest payment': () => shop.receive(completed),
      };
      for (const name of order) await arrivals[name]();
      await expectBobsAlone();
    },
  );

  it.each(permutations(['oldest', 'newer', 'newest']))(
    'belongs to the newest that is named, when the very newest report names none: %s, %s, %s',
    async (...order) => {
      const { shop, ada, paid, completed, expectBobsAlone } = await twoSubscribers();
      const arrivals = {
        oldest: () =>
          receiveEdited(shop, paid, ({ data }) => {
            data.subscription_id = ada;
          }),
        newer: () => shop.receive(completed),
        newest: () =>
          receiveEdited(shop, completed, (event) => {
            event.event_id += 'b';
            event.data.subscription_id = null;
          }),
      };
      for (const name of order) await arrivals[name]();
      await expectBobsAlone();
    },
  );

  it('leaves the one that it was entered under by mistake', async () => {
    const { paddlock, receive, ada, transactionId, completed, expectBobsAlone } = await twoSubscribers();
    await paddlock.enterRenewal(ada, { transactionId, periodEnd: '2027-03-15T00:00:00Z' });
    await receive(completed);
    await expectBobsAlone();
  });

  it('leaves the first with the time that it did pay for, however many renewals move', async () => {
    const { shop, paddle, paddlock, receive, ada, bob, paid, completed } = await twoSubscribers();
    const { paidThrough } = await paddlock.getSubscription(ada);
    await receive(completed);
    const later = [];
    for (let month = 0; month < 3; month++) {
      shop.clock.advance(31 * DAY_MS);
      later.push(eventsOf(paddle.billing.renew(bob), paid.type, completed.type));
    }
    for (const [older] of later) {
      await receiveEdited(shop, older, ({ data }) => {
        data.subscription_id = ada;
      });
    }
    for (const [, newer] of later.toReversed()) await receive(newer);
    expect(await paddlock.getSubscription(ada)).toMatchObject({ paidThrough });
    expect((await paddlock.audit()).findings).toEqual([]);
  });

  it('makes known a subscription that only the older event names', async () => {
    const { shop, paddlock, receive, paid, completed, expectBobsAlone } = await twoSubscribers();
    await receive(completed);
    await receiveEdited(shop, paid, ({ data }) => {
      data.subscription_id = 'sub_other';
    });
    expect(await paddlock.getSubscription('sub_other')).toMatchObject({ paidThrough: null, items: [] });
    await expectBobsAlone();
  });
});
