import { Paddle } from '@paddle/paddle-node-sdk';
import { describe, expect, it, onTestFinished } from 'vitest';
import { start } from './fake-stage.ts';

const DAY_MS = 86_400_000;

async function withSdk() {
  const stage = start();
  onTestFinished(stage.paddle.close);
  const sdk = new Paddle(stage.paddle.billingOptions.apiKey, { environment: await stage.paddle.listen() });
  return { ...stage, sdk };
}

describe("Paddle's own SDK, on what plans and a billing page ask", () => {
  it('reads the catalogue, with archived prices only on request', async () => {
    const { sdk, billing } = await withSdk();
    const seats = { minimum: 2, maximum: 9 };
    const team = billing.addPrice({ amount: 900, interval: 'month', productName: 'Team', seats });
    const old = billing.addPrice({
      amount: 500,
      interval: 'month',
      productId: team.productId,
      archived: true,
    });
    const listed = async (query) =>
      (await sdk.prices.list({ productId: [team.productId], ...query }).next()).map(({ id }) => id);
    expect(await listed({})).toEqual([team.id]);
    expect(await listed({ status: ['archived'] })).toEqual([old.id]);
    expect(await sdk.prices.get(old.id, { include: ['product'] })).toMatchObject({
      status: 'archived',
      product: { name: 'Team' },
    });
    expect((await sdk.products.get(team.productId)).name).toBe('Team');
    expect(await sdk.products.list().next()).toHaveLength(3);
    await expect(sdk.prices.get('pri_none')).rejects.toMatchObject({ code: 'not_found' });
    await expect(
      sdk.transactions.create({ items: [{ priceId: team.id, quantity: 1 }] }),
    ).rejects.toMatchObject({
      code: 'transaction_item_quantity_out_of_range',
    });
  });

  it("previews prices in a country's currency and with its tax", async () => {
    const { sdk, billing } = await withSdk();
    const price = billing.addPrice({
      amount: 1000,
      interval: 'month',
      trialDays: 7,
      localAmounts: { EUR: 900, JPY: 1500 },
    });
    const totalIn = async (countryCode) => {
      const { details } = await sdk.pricingPreview.preview({
        items: [{ priceId: price.id, quantity: 2 }],
        address: { countryCode },
      });
      return details.lineItems[0].formattedTotals.total;
    };
    expect(await Promise.all(['US', 'DE', 'JP', 'GB'].map(totalIn))).toEqual([
      '$20.00',
      '€21.42',
      '¥3,300',
      '$24.00',
    ]);
  });

  it.each([
    [false, [750, 1000]],
    [true, [750, 750]],
  ])('takes a coupon off the payments after a trial (recurring: %s)', async (recur, totals) => {
    const { sdk, billing, trial, billed } = await withSdk();
    billing.addDiscount({ code: 'SPRING', percent: 25, recur });
    const [discount] = await sdk.discounts.list({ code: ['spring'] }).next();
    const customer = await sdk.customers.create({ email: 'ada@example.com' });
    await expect(sdk.customers.create({ email: 'ada@example.com' })).rejects.toMatchObject({
      code: 'customer_already_exists',
    });
    const { id } = await sdk.transactions.create({
      items: [{ priceId: trial.id, quantity: 1 }],
      discountId: discount.id,
      customerId: customer.id,
    });
    const { subscriptionId } = billing.pay(id);
    for (const total of totals) {
      const read = await sdk.subscriptions.get(subscriptionId, {
        include: ['next_transaction', 'recurring_transaction_details'],
      });
      expect(read.nextTransaction.details.totals.grandTotal).toBe(String(total));
      expect(read.recurringTransactionDetails.totals.total).toBe(String(totals[1]));
      expect(billed(billing.renew(subscriptionId)).grandTotal).toBe(total);
    }
  });

  it('previews a change without making it', async () => {
    const { sdk, paddle, billing, monthly, clock } = await withSdk();
    const { subscriptionId: id } = billing.subscribe({ items: [monthly], country: 'GB' });
    clock.advance(15 * DAY_MS);
    const update = {
      items: [{ priceId: monthly.id, quantity: 3 }],
      prorationBillingMode: 'prorated_immediately',
    };
    const [events, records] = [paddle.events.length, billing.transactions.list()];

    const preview = await sdk.subscriptions.previewUpdate(id, update);
    expect(preview.updateSummary).toMatchObject({
      charge: { amount: '1800' },
      credit: { amount: '600' },
      result: { action: 'charge', amount: '1200' },
    });
    expect(preview.immediateTransaction.details.totals).toMatchObject({ credit: '600', grandTotal: '1200' });
    expect(preview.nextTransaction.details.totals.grandTotal).toBe('3600');
    expect([paddle.events.length, billing.transactions.list()]).toEqual([events, records]);

    await sdk.subscriptions.update(id, update);
    expect(billing.transactions.list().at(-1).grandTotal).toBe(1200);
    billing.cancel(id);
    expect((await sdk.subscriptions.get(id, { include: ['next_transaction'] })).nextTransaction).toBeNull();
  });

  it('changes the card with a transaction of nothing, or with the one that is past due', async () => {
    const { sdk, billing, monthly, held } = await withSdk();
    const sale = billing.subscribe({ items: [monthly] });
    const free = await sdk.subscriptions.getPaymentMethodChangeTransaction(sale.subscriptionId);
    expect([free.status, free.origin, free.details.totals.total]).toEqual([
      'ready',
      'subscription_payment_method_change',
      '0',
    ]);
    billing.pay(free.id, { card: { brand: 'mastercard', last4: '4444' } });
    const renewal = await sdk.transactions.get(billing.renew(sale.subscriptionId).transactionId);
    expect(renewal.payments[0].methodDetails.card).toMatchObject({ type: 'mastercard', last4: '4444' });
    expect((await sdk.transactions.getInvoicePDF(renewal.id)).url).toContain(renewal.id);
    await expect(sdk.transactions.getInvoicePDF(free.id)).rejects.toMatchObject({ code: 'not_found' });

    const failed = billing.renew(sale.subscriptionId, { outcome: 'failed' });
    expect((await sdk.subscriptions.getPaymentMethodChangeTransaction(sale.subscriptionId)).id).toBe(
      failed.transactionId,
    );
    billing.pay(failed.transactionId);
    expect(held(sale).status).toBe('active');
  });

  it('lets a buyer change the seats of a checkout, unless the seller made its transaction', async () => {
    const { sdk, billing, monthly } = await withSdk();
    const items = [{ priceId: monthly.id, quantity: 4 }];
    const { transactionId } = billing.openCheckout({ items: [monthly], country: 'DE' });
    billing.changeItems(transactionId, items);
    expect((await sdk.transactions.get(transactionId)).details.totals.total).toBe('4760');
    const fixed = await sdk.transactions.create({ items });
    expect(() => billing.changeItems(fixed.id, [monthly])).toThrow('cannot change');
  });
});
