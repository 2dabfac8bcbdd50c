import { DAY_MS, MINUTE_MS } from '@paddlock/domain/ports';
import { expect, it } from 'vitest';
import { openCaseKinds, PROVIDERS, reachRenewal, sell, sellerOn, sold } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';
import { onEachStore } from '../support/stores.ts';

/** Each is the books that must result, and a story. Orders are `status total refunded`. */
const SCENARIOS = {
  'a sale with tax': [
    { orders: ['paid 5880 0'], access: ['purchased 1 null'] },
    ({ buy }) => buy('oneTime', { taxRate: 0.2 }),
  ],
  'a discount': [
    { orders: ['paid 3900 0'], access: ['purchased 1 null'] },
    ({ order, pay }) =>
      order('oneTime', { unitAmount: 4900 }).then((stamp) => pay('oneTime', stamp, { discount: 1000 })),
  ],
  'two equal partial refunds in yen': [
    { orders: ['partially_refunded 1500 1000'], access: ['purchased 1 null'] },
    async ({ buy, tell, seller }) => {
      const { transactionId } = await buy('yen');
      for (const amount of [500, 500]) await tell(seller.refund(transactionId, { amount }));
    },
  ],
  'a tax refund': [
    { orders: ['partially_refunded 5880 980'], access: ['purchased 1 null'] },
    async ({ buy, tell, seller }) =>
      tell(seller.refund((await buy('oneTime', { taxRate: 0.2 })).transactionId, { taxOnly: true })),
  ],
  'a refund before its payment': [
    { orders: ['refunded 4900 4900'], access: ['refunded 0 null'] },
    async ({ shop, provider, tell, seller }) => {
      const sale = await sell(shop, 'oneTime', { provider });
      await tell(seller.refund(sale.transactionId));
      await tell(sale);
    },
  ],
  'a refund whose payment never comes': [
    { orders: ['pending 0 0'], cases: ['unrecorded'] },
    async ({ shop, provider, tell, seller }) => {
      await tell(seller.refund((await sell(shop, 'oneTime', { provider })).transactionId));
      shop.paddle.fail('*', { with: 'rate_limit' });
      shop.clock.advance(15 * MINUTE_MS);
      await shop.paddlock.runDue();
    },
  ],
  'refunds asked for here': [
    { orders: ['refunded 4900 4900'], access: ['refunded 0 null'] },
    async ({ shop, buy, tell, seller }) => {
      const { orderId, transactionId } = await buy('oneTime');
      for (const amount of [1999, undefined]) {
        await shop.paddlock.refund(orderId, { requestId: `part-${amount}`, amount, reason: 'Asked' });
        await tell(seller.approve(seller.refundsOf(transactionId).at(-1).id));
      }
      expect((await shop.paddlock.getOrder(orderId)).refunds.map(({ amount }) => amount)).toEqual([
        1999, 2901,
      ]);
      expect(seller.refundsOf(transactionId)).toHaveLength(2);
    },
  ],
  'an open dispute': [
    { orders: ['disputed 4900 0'], access: ['disputed 0 null'] },
    async ({ buy, tell, seller }) => tell(seller.dispute((await buy('oneTime')).transactionId)),
  ],
  'a dispute that is won before it is heard of': [
    { orders: ['paid 4900 0'], access: ['purchased 1 null'] },
    async ({ buy, tell, seller }) => {
      const dispute = seller.dispute((await buy('oneTime')).transactionId);
      await tell(seller.winDispute(dispute));
      await tell(dispute);
    },
  ],
  'a second payment': [
    { orders: ['paid 4900 0'], access: ['purchased 1 null'], cases: ['duplicate'] },
    async ({ buy, pay }) => pay('oneTime', (await buy('oneTime')).customData),
  ],
  'a payment for a canceled order': [
    { orders: ['on_hold 4900 0'], access: ['on_hold 0 null'], cases: ['stale-link'] },
    async ({ shop, provider, tell }) => {
      const sale = await sell(shop, 'oneTime', { provider });
      await shop.paddlock.cancelOrder(sale.orderId);
      await tell(sale);
    },
  ],
  'another plan than was ordered': [
    { orders: ['on_hold 1000 0'], access: ['on_hold 0 null'], cases: ['plan-mismatch'] },
    async ({ order, pay }) => pay('monthly', await order('annual')),
  ],
  'fewer seats than were ordered': [
    { orders: ['on_hold 1000 0'], access: ['on_hold 0 null'], cases: ['underpaid'] },
    async ({ order, pay }) => pay('monthly', await order('monthly', { quantity: 3 })),
  ],
  'a lower price than was ordered': [
    { orders: ['on_hold 4900 0'], access: ['on_hold 0 null'], cases: ['underpaid'] },
    async ({ order, pay }) => pay('oneTime', await order('oneTime', { unitAmount: 9900 })),
  ],
  'a trial that converts': [
    { orders: ['paid 0 0', 'paid 1000 0'], access: ['subscribed 1 2027-02-16'] },
    async ({ buy, renew }) => renew(await buy('trial')),
  ],
  'a failed renewal': [
    { orders: ['paid 1000 0'], access: ['grace 1 2027-03-03'] },
    async ({ buy, renew }) => renew(await buy('monthly'), { outcome: 'failed' }),
  ],
  'a recovery': [
    { orders: ['paid 1000 0', 'paid 1000 0'], access: ['subscribed 1 2027-03-02'] },
    async ({ buy, renew, tell, seller }) =>
      tell(seller.recover((await renew(await buy('monthly'), { outcome: 'failed' })).subscriptionId)),
  ],
  'a cancellation': [
    { orders: ['paid 1000 0'], access: ['ending 1 2027-02-01'] },
    async ({ buy, tell, seller }) => tell(seller.cancel((await buy('monthly')).subscriptionId)),
  ],
  'a pause and a resume': [
    { orders: ['paid 1000 0', 'paid 1000 0'], access: ['subscribed 1 2027-04-11'] },
    async ({ shop, buy, tell, seller }) => {
      const { subscriptionId } = await buy('monthly');
      await tell(seller.pause(subscriptionId));
      await reachRenewal(shop, subscriptionId);
      await tell(seller.applyScheduledChange(subscriptionId));
      expect(await shop.paddlock.entitlements('ada')).toMatchObject([{ reason: 'paused' }]);
      shop.clock.advanceTo('2027-03-10T00:00:00Z');
      await tell(seller.resume(subscriptionId));
    },
  ],
  'a refund of an old period': [
    { orders: ['refunded 1000 1000', 'paid 1000 0'], access: ['subscribed 1 2027-03-02'] },
    async ({ buy, renew, tell, seller }) => {
      const sale = await buy('monthly');
      await renew(sale);
      await tell(seller.refund(sale.transactionId));
    },
  ],
  'a refund of the current period': [
    { orders: ['paid 1000 0', 'refunded 1000 1000'], access: ['refunded 0 null'] },
    async ({ buy, renew, tell, seller }) =>
      tell(seller.refund((await renew(await buy('monthly'))).transactionId)),
  ],
  'a renewal after a disputed period': [
    { orders: ['disputed 1000 0', 'paid 1000 0'], access: ['subscribed 1 2027-03-02'] },
    async ({ shop, buy, renew, tell, seller }) => {
      const sale = await buy('monthly');
      await tell(seller.dispute(sale.transactionId));
      expect(await shop.paddlock.entitlements('ada')).toMatchObject([{ reason: 'disputed' }]);
      await renew(sale);
    },
  ],
  'a refund of a proration': [
    { orders: ['paid 1000 0', 'refunded 1355 1355'], access: ['subscribed 1 2027-02-02'], cases: ['unpaid'] },
    async ({ buy, addSeats, tell, seller }) =>
      tell(seller.refund((await addSeats(await buy('monthly'))).transactionId)),
  ],
  'a refund of the period under a proration': [
    { orders: ['refunded 1000 1000', 'paid 1355 0'], access: ['refunded 0 null'], cases: ['ungranted'] },
    async ({ buy, addSeats, tell, seller }) => {
      const sale = await buy('monthly');
      await addSeats(sale);
      await tell(seller.refund(sale.transactionId));
    },
  ],
};

function stage(shop, provider) {
  const seller = sellerOn(shop, provider);
  const tell = shop.deliver;
  return {
    shop,
    provider,
    seller,
    tell,
    buy: (price, buyer) => sold(shop, price, { provider, ...buyer }),
    async order(price, line) {
      const priceId = seller.prices[price].id;
      return (await shop.checkout(priceId, { items: [{ priceId, quantity: 1, ...line }] })).customData;
    },
    pay: (price, customData, buyer) => tell(seller.buy(seller.prices[price], { customData, ...buyer })),
    async renew({ subscriptionId }, options) {
      await reachRenewal(shop, subscriptionId);
      return tell(seller.renew(subscriptionId, options));
    },
    addSeats({ subscriptionId }) {
      shop.clock.advance(10 * DAY_MS);
      return tell(seller.change(subscriptionId, seller.prices.monthly, 3));
    },
  };
}

onEachStore('one story', (kind) => {
  for (const [name, [expected, story]] of Object.entries(SCENARIOS)) {
    it.each(PROVIDERS)(`of ${name} ends in the same books through %s`, async (provider) => {
      const shop = await openShop(kind, { reconcileEveryMs: 0 });
      await story(stage(shop, provider));
      const { data } = await shop.paddlock.listOrders({ account: 'ada' });
      const entitlements = await shop.paddlock.entitlements('ada');
      expect({
        orders: data.map(({ status, total, refunded }) => `${status} ${total} ${refunded}`),
        access: entitlements.map(
          ({ reason, quantity, until }) => `${reason} ${quantity} ${until?.slice(0, 10) ?? null}`,
        ),
        cases: await openCaseKinds(shop),
      }).toEqual({ access: [], cases: [], ...expected });
    });
  }
});
