import { describe, expect, it } from 'vitest';
import { PROVIDERS, permutations, sell, sellerOn } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';

describe.each(PROVIDERS)('a duplicate subscription on %s', (provider) => {
  /** One checkout paid twice, and the second subscription renewed. No webhook has come yet. */
  async function paidTwice() {
    const shop = await openShop('memory');
    const seller = sellerOn(shop, provider);
    const sale = await sell(shop, 'monthly', { provider });
    shop.clock.advance(60_000);
    const twin = seller.buy(seller.prices.monthly, { customData: sale.customData });
    const renewal = seller.renew(twin.subscriptionId);
    const openCases = async () =>
      (await shop.paddlock.listCases({ status: 'open' })).data
        .map(({ kind, reference }) => `${kind} ${reference}`)
        .sort();
    return { ...shop, seller, sale, twin, renewal, openCases };
  }

  it('opens a case for a renewal after its first payment is refunded, in any order', async () => {
    for (const arrival of permutations([0, 1, 2, 3])) {
      const { paddlock, deliver, seller, sale, twin, renewal, openCases } = await paidTwice();
      const stories = [sale, twin, seller.refund(twin.transactionId), renewal];
      for (const index of arrival) await deliver(stories[index]);
      expect(await openCases(), `${arrival}`).toEqual([`duplicate ${renewal.transactionId}`]);
      expect(await paddlock.entitlements('ada')).toMatchObject([{ active: true, quantity: 1 }]);

      // Paddle would charge it again.
      await deliver(seller.refund(renewal.transactionId));
      expect(await openCases(), `${arrival}`).toEqual([`duplicate ${renewal.transactionId}`]);
      await deliver(seller.cancel(twin.subscriptionId));
      expect(await openCases(), `${arrival}`).toEqual([]);
    }
  });

  it('closes that case when it takes over from the first', async () => {
    const { deliver, seller, sale, twin, renewal, openCases } = await paidTwice();
    for (const story of [sale, twin, renewal]) await deliver(story);
    expect(await openCases()).toHaveLength(2);

    await deliver(seller.refund(sale.transactionId));
    expect(await openCases()).toEqual([`duplicate ${sale.transactionId}`]);
    await deliver(seller.cancel(sale.subscriptionId));
    expect(await openCases()).toEqual([]);
  });
});
