// Stores that share a Paddle account tell their sales apart by the stamp. A sale with no stamp goes by
// its products, where the store has named its own. What is already on the books stays there.

import type { Fact, Sale, Stamp } from '../model/fact.ts';
import type { SubscriptionRecord } from '../model/subscription.ts';
import type { Books } from './books.ts';
import { changePayment, findPlace, type Place } from './orders/payments.ts';
import { raiseStoreEvidence } from './subscriptions/ties.ts';

/** Stands for the stamp that another brand's sale lacks. No store can have this name. */
const OTHER_BRAND: Stamp = { store: '*', attemptId: null };

export function wasOtherBrand({ store }: Stamp): boolean {
  return store === OTHER_BRAND.store;
}

type Sold = readonly { readonly productId: string }[];

export function isOtherBrand(stamp: Stamp, items: Sold, products: readonly string[] | undefined): boolean {
  if (products === undefined || stamp.store !== null || stamp.attemptId !== null) return false;
  return !items.some(({ productId }) => products.includes(productId.toLowerCase()));
}

/** The fact as it is to be recorded: a first sale of another brand gets that brand's stamp. */
export function branded(books: Books, fact: Fact): Fact {
  if (fact.type === 'payment') {
    const stamp = stampOfSale(books, fact.transactionId, fact.snapshot);
    return stamp === fact.snapshot.stamp ? fact : { ...fact, snapshot: { ...fact.snapshot, stamp } };
  }
  if (fact.type === 'bill') {
    const stamp = stampOfSale(books, fact.transactionId, fact.bill);
    return stamp === fact.bill.stamp ? fact : { ...fact, bill: { ...fact.bill, stamp } };
  }
  if (fact.type !== 'review' || !fact.productId) return fact;
  const { stamp, productId } = fact;
  return isOtherBrand(stamp, [{ productId }], books.products) ? { ...fact, stamp: OTHER_BRAND } : fact;
}

function stampOfSale(books: Books, transactionId: string, { kind, stamp, items }: Sale): Stamp {
  if (kind !== 'purchase' || stamp.store !== null) return stamp;
  const place = findPlace(books, transactionId);
  const known = place?.payment.snapshot ?? place?.payment.bill;
  const wasOther = known !== undefined && wasOtherBrand(known.stamp);
  if (isOtherBrand(stamp, items, books.products)) return known && !wasOther ? stamp : OTHER_BRAND;
  if (place && wasOther) adopt(books, place, stamp);
  return stamp;
}

/** Its product has been added to the list since it was left to another brand. */
function adopt(books: Books, { order, payment }: Place, stamp: Stamp): void {
  const { snapshot, bill, subscriptionId } = payment;
  changePayment(order, payment, {
    snapshot: snapshot && { ...snapshot, stamp },
    ...(bill && { bill: { ...bill, stamp } }),
  });
  if (subscriptionId !== null) raiseStoreEvidence(books.subscriptions.get(subscriptionId), 'ours');
}

/** Until its first sale decides, a subscription is this store's if any report of it names one of the products. */
export function weighProducts(
  books: Books,
  subscription: SubscriptionRecord,
  stamp: Stamp,
  items: Sold,
): void {
  const wasBooked = books.subscriptions.before(subscription).account !== null;
  if (wasBooked || (books.products === undefined && subscription.storeEvidence === 'none')) return;
  raiseStoreEvidence(
    subscription,
    isOtherBrand(stamp, items, books.products) ? 'other-product' : 'own-product',
  );
}
