import { allRows } from '@paddlock/domain/ports';
import { describe, expect, it } from 'vitest';
import { customDataOf, sealedCheckout } from '../../packages/domain/src/rules/orders/checkout-seal.ts';
import { sealKeyOf } from '../../packages/domain/src/values/seal.ts';
import { activeProducts } from '../support/sales.ts';
import { PROVIDERS, sell, sellerOn } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';
import { restorableShop } from './restorable.ts';

/** A checkout for two of the one-time price, which a restore has then lost. */
async function lostCheckout() {
  const shop = await restorableShop();
  const seller = sellerOn(shop, 'billing');
  const restore = await shop.backUp();
  const items = [{ priceId: seller.prices.oneTime.id, quantity: 2 }];
  const { order, customData } = await shop.checkout('', { attemptId: 'lost', items });
  const other = (await shop.checkout('', { attemptId: 'other', account: 'eve', items })).customData;
  await restore();
  const pay = (given, quantity = 2) => seller.buy(seller.prices.oneTime, { customData: given, quantity });
  return { ...shop, order, items, customData, other, pay };
}

const unownedIn = async ({ paddlock }) =>
  (await paddlock.audit({ paddle: true })).findings.map(({ check }) => check);

describe('a checkout that a restore has lost', () => {
  it.each(PROVIDERS)('comes back with its payment on %s', async (provider) => {
    const shop = await restorableShop();
    const restore = await shop.backUp();
    const sale = await shop.deliver(await sell(shop, 'monthly', { provider }));
    const { createdAt: _, ...before } = await shop.paddlock.getOrder(sale.orderId);
    await restore();
    await shop.paddlock.reconcile();

    expect(await shop.paddlock.getOrder(sale.orderId)).toMatchObject(before);
    expect(await activeProducts(shop)).toHaveLength(1);
    expect((await shop.paddlock.audit({ paddle: true })).findings).toEqual([]);
  });

  it('is then a repeat, with the same customData, and still refuses another account', async () => {
    const shop = await lostCheckout();
    await shop.deliver(shop.pay(shop.customData));
    const repeat = (changes = {}) => shop.checkout('', { attemptId: 'lost', items: shop.items, ...changes });

    expect(await repeat()).toMatchObject({ created: false, customData: shop.customData });
    await expect(repeat({ account: 'eve' })).rejects.toMatchObject({ code: 'conflict' });
  });

  it.each([
    ['no seal', ({ customData }) => ({ ...customData, paddlock_seal: undefined }), 2],
    ['junk for a seal', ({ customData }) => ({ ...customData, paddlock_seal: { a: 1 } }), 2],
    [
      'a cut seal',
      ({ customData }) => ({ ...customData, paddlock_seal: customData.paddlock_seal.slice(0, -4) }),
      2,
    ],
    [
      "another attempt's seal",
      ({ customData, other }) => ({ ...customData, paddlock_seal: other.paddlock_seal }),
      2,
    ],
    ['too few items', ({ customData }) => customData, 1],
  ])('waits, as money with no owner, when paid with %s', async (_, customDataOf, quantity) => {
    const shop = await lostCheckout();
    shop.pay(customDataOf(shop), quantity);
    const [{ counts }] = (await shop.paddlock.importHistory({ provider: 'billing' })).providers;

    expect(counts.payments).toMatchObject({ read: 1, applied: 0, waiting: 1 });
    expect((await shop.paddlock.listOrders()).data).toEqual([]);
    expect(await unownedIn(shop)).toEqual(['unowned']);
    await shop.checkout('', { attemptId: 'lost', items: shop.items });
    expect(await unownedIn(shop)).toEqual([]);
  });

  it('keeps its options, so a second subscription that was meant opens no case', async () => {
    const shop = await restorableShop();
    const { billing } = shop.paddle;
    const restore = await shop.backUp();
    await shop.deliver(await sell(shop, 'monthly'));
    const options = { attemptId: 'second', additional: true, email: 'ada@example.com' };
    const { customData } = await shop.checkout(billing.prices.monthly.id, options);
    await shop.deliver(billing.buy({ items: [billing.prices.monthly], customData, email: options.email }));
    const before = await shop.paddlock.getAccount('ada');
    await restore();
    await shop.paddlock.reconcile();

    expect((await shop.paddlock.listCases({ status: 'open' })).data).toEqual([]);
    expect(await shop.paddlock.getAccount('ada')).toEqual(before);
    expect(await shop.checkout(billing.prices.monthly.id, options)).toMatchObject({
      created: false,
      customData,
    });
  });

  it('yields to a checkout that the books hold', async () => {
    const shop = await lostCheckout();
    await shop.checkout('', { attemptId: 'lost', account: 'grace', items: shop.items });
    await shop.deliver(shop.pay(shop.customData));
    expect(await shop.paddlock.getOrder(shop.order.id)).toMatchObject({ status: 'paid', account: 'grace' });
  });

  it("gains nothing from another database's seal", async () => {
    const [shop, elsewhere] = [await lostCheckout(), await openShop('memory')];
    const { customData } = await elsewhere.checkout('', { attemptId: 'lost', items: shop.items });
    await shop.deliver(shop.pay(customData));
    expect(await unownedIn(shop)).toEqual(['unowned']);
  });
});

describe('a seal', () => {
  const sealing = { storeName: 'main', provenance: { sealKeys: [sealKeyOf('a secret')] } };
  const ATTEMPT = '0b0e8f5c-6f0e-4c0b-9d59-3f6f5d0c7a11';
  const basket = (count: number) =>
    Array.from({ length: count }, (_, index) => ({
      priceId: `pri_${String(index).padStart(26, '0')}`,
      quantity: index + 1,
      ...(index % 3 === 0 && { unitAmount: 1000 }),
    }));
  const paidFor = (items) =>
    items.map(({ priceId, quantity }) => ({
      priceId,
      quantity,
      listPrice: { amount: 1000, currency: 'USD' },
    }));
  const open = (text: string, paid) => sealedCheckout(sealing, ATTEMPT, text, paid);

  it('is stored nowhere, and does not bring back an erased account', async () => {
    const shop = await openShop('memory');
    const sale = await shop.deliver(await sell(shop, 'monthly'));
    const store = shop.database.open();
    const rows = await Promise.all(
      [store.orders, store.subscriptions, store.inbox, store.outbox].map((rows) =>
        allRows((page) => rows.list(page)),
      ),
    );
    expect(JSON.stringify(rows)).not.toContain(sale.customData.paddlock_seal);

    await shop.paddlock.eraseAccount('ada');
    await shop.paddlock.importHistory();
    expect((await shop.paddlock.getOrder(sale.orderId)).account).toMatch(/^erased_/);
  });

  it.each([
    ['Latin', 'a'.repeat(255), 1],
    ['Latin', '"'.repeat(255), 100],
    ['Chinese', '漢'.repeat(255), 100],
    ['emoji', '😀'.repeat(127), 3],
  ])("fits Classic's passthrough with a long %s account, and carries the options", (_, account, count) => {
    const checkout = {
      account,
      currency: 'USD',
      items: basket(count),
      additional: true,
      emailKey: 'f'.repeat(26),
    };
    const customData = customDataOf(sealing, ATTEMPT, checkout);
    expect(JSON.stringify(customData).length).toBeLessThanOrEqual(1000);
    expect(open(customData.paddlock_seal, paidFor(checkout.items).reverse())).toEqual(checkout);
  });

  it('of a long basket fits no payment that lacks an item, a unit or a cent', () => {
    const items = basket(100);
    const text = customDataOf(sealing, ATTEMPT, { account: 'ada', currency: 'USD', items }).paddlock_seal;
    const paid = paidFor(items);
    const cheap = { ...paid[0], listPrice: { amount: 999, currency: 'USD' } };
    for (const short of [paid.slice(1), paid.with(5, { ...paid[5], quantity: 1 }), paid.with(0, cheap)])
      expect(open(text, short)).toBeNull();
  });

  it('hides the account, and opens with no byte changed and none missing', () => {
    const items = basket(1);
    const checkout = { account: 'ada@example.com', currency: 'USD', items };
    const bytes = Buffer.from(customDataOf(sealing, ATTEMPT, checkout).paddlock_seal, 'base64url');
    expect(bytes.includes('example')).toBe(false);
    for (const [at, byte] of bytes.entries()) {
      for (const damaged of [Buffer.from(bytes.with(at, byte ^ 1)), bytes.subarray(0, at)])
        expect(open(damaged.toString('base64url'), paidFor(items))).toBeNull();
    }
  });

  it('is left out where it cannot fit, so that the checkout still opens', () => {
    const checkout = { account: '😀'.repeat(255), currency: 'USD', items: basket(1) };
    expect(customDataOf(sealing, ATTEMPT, checkout)).toEqual({
      paddlock_store: 'main',
      paddlock_attempt: ATTEMPT,
    });
  });
});
