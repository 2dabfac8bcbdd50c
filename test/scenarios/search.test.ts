import { expect, it } from 'vitest';
import { orderOf, sold } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';
import { onEachStore } from '../support/stores.ts';

const email = 'Ada@example.com';

async function found({ paddlock }, text) {
  const matches = await paddlock.search(text);
  return matches.map((match) => `${match.kind} ${match.account ?? match[match.kind].id}`);
}

onEachStore('search', (kind) => {
  it('finds a buyer by email in any case, and by customer id', async () => {
    const shop = await openShop(kind);
    await sold(shop, 'oneTime');
    const { orderId, subscriptionId, customerId } = await sold(shop, 'monthly', {
      email,
      customerName: 'Ada King',
    });
    const all = [
      'account ada',
      `customer ${customerId}`,
      `order ${orderId}`,
      `subscription ${subscriptionId}`,
    ];
    for (const text of [' ADA@EXAMPLE.COM ', customerId]) expect(await found(shop, text)).toEqual(all);
    expect((await shop.paddlock.search(email))[1].customer.name).toBe('Ada King');

    await shop.deliver(shop.paddle.billing.updateCustomer(customerId, { email: 'new@example.com' }));
    for (const text of [email, 'new@example.com']) expect(await found(shop, text)).toEqual(all);
    expect(await found(shop, 'bob@example.com')).toEqual([]);
  });

  it('finds an order by the invoice number of either of its payments', async () => {
    const shop = await openShop(kind);
    const { billing } = shop.paddle;
    const { orderId, customData } = await sold(shop, 'oneTime');
    await shop.deliver(billing.buy({ items: [billing.prices.oneTime], customData }));
    const numbers = billing.transactions.list().map(({ invoiceNumber }) => invoiceNumber);
    expect(numbers).toHaveLength(2);
    for (const number of numbers) expect(await found(shop, number)).toEqual([`order ${orderId}`]);
  });

  it('finds a Classic order by its number, with or without #, and its buyer', async () => {
    const shop = await openShop(kind);
    const once = await sold(shop, 'oneTime', { provider: 'classic', email });
    const plan = await sold(shop, 'monthly', { provider: 'classic' });
    const renewal = await shop.deliver(shop.paddle.classic.renew(plan.subscriptionId));
    const [number] = plan.transactionId.split('-');
    const both = [`order ${(await orderOf(shop, renewal.orderId)).id}`, `order ${plan.orderId}`];
    for (const sign of ['', '#', '# ']) {
      expect(await found(shop, sign + once.transactionId)).toEqual([`order ${once.orderId}`]);
      expect(await found(shop, sign + plan.transactionId)).toEqual([`order ${plan.orderId}`]);
      expect(await found(shop, sign + number)).toEqual(both);
    }
    expect(await found(shop, 'ada@example.com')).toEqual([
      'account ada',
      'customer null',
      `order ${once.orderId}`,
    ]);
    expect(await found(shop, plan.userId)).toContain(`subscription ${plan.subscriptionId}`);
  });

  it('finds a declined checkout, with or without an order, and a declined renewal', async () => {
    const shop = await openShop(kind);
    const { billing } = shop.paddle;
    const { order, customData } = await shop.checkout(billing.prices.oneTime.id);
    for (const [stamp, orders] of [
      [customData, [`order ${order.id}`]],
      [undefined, []],
    ]) {
      const { transactionId } = billing.openCheckout({ items: [billing.prices.oneTime], customData: stamp });
      const { events } = await shop.deliver(billing.decline(transactionId));
      expect(await found(shop, transactionId)).toEqual([...orders, `event ${events[0].id}`]);
    }
    const { subscriptionId } = await sold(shop, 'monthly');
    const { transactionId } = await shop.deliver(billing.renew(subscriptionId, { outcome: 'failed' }));
    expect(await found(shop, transactionId)).toContain(`subscription ${subscriptionId}`);
  });
});
