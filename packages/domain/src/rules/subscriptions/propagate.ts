import type { OrderRecord, Payment } from '../../model/order.ts';
import { isForeign } from '../../model/stamp.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import { isEqual, keepIfEqual } from '../../values/lists.ts';
import { chargesOf } from '../access/footing.ts';
import { ownerOfSubscription } from '../accounts/owner.ts';
import type { Books } from '../books.ts';
import { changesTakenBack } from '../cases/subscription-concerns.ts';
import { findBuyerOfSubscription } from '../customers/buyers.ts';
import { standingOf } from '../orders/standing.ts';
import { currentTerms, termOf, termOfBill } from '../renewals/terms.ts';
import { endOf, isDoubledTime, reportOrigin } from './first-order.ts';
import { reviewSubscription } from './review-subscription.ts';
import { firstOrderVerdictOf, stateOf } from './state.ts';
import { raiseStoreEvidence } from './ties.ts';

/** Carries a change between orders and their subscriptions, so that all of it lands in one commit. */
export function propagate(books: Books): void {
  // A subscription can reach for more records, or book its first order, and those have more to report.
  for (let reportsChanged = true; reportsChanged; ) {
    const touchedBefore = books.orders.touched.length;
    for (const order of books.orders.touched) reportTerms(books, order);
    // This comes after all terms are in, since when a duplicate takes over depends on the terms of the
    // others.
    for (const order of books.orders.touched) reportOrigins(books, order);
    reportsChanged = false;
    for (const subscription of books.subscriptions.touched) {
      // An import has no first order, though the stamp that it carries over names its predecessor's.
      if (subscription.continues !== null && !subscription.origin?.proven) subscription.origin = null;
      findBuyerOfSubscription(books, subscription);
      subscription.account = ownerOfSubscription(subscription);
      handOver(books, subscription);
    }
    for (const subscription of books.subscriptions.touched) {
      reportsChanged = spreadToOrders(books, subscription) || reportsChanged;
      wakeDuplicates(books, subscription);
      reviewSubscription(books, subscription);
    }
    reportsChanged ||= books.orders.touched.length > touchedBefore;
  }
}

function reportTerms(books: Books, order: OrderRecord): void {
  if (order.subscriptionIds.length === 0) return;
  const { payments, bills } = standingOf(order);
  for (const subscription of books.subscriptions.getAll(order.subscriptionIds)) {
    const others = subscription.terms.filter((term) =>
      order.payments.every((own) => own.transactionId !== term.transactionId),
    );
    const isOwn = ({ payment }: { readonly payment: Payment }): boolean =>
      payment.subscriptionId === subscription.id;
    const own = [...payments.filter(isOwn).map(termOf), ...bills.filter(isOwn).map(termOfBill)];
    subscription.terms = keepIfEqual(
      subscription.terms,
      currentTerms([...others, ...own.filter((term) => term !== null)]),
    );
  }
}

function reportOrigins(books: Books, order: OrderRecord): void {
  if (order.subscriptionIds.length === 0) return;
  const standing = standingOf(order);
  for (const subscription of books.subscriptions.getAll(order.subscriptionIds))
    reportOrigin(books, order, standing, subscription);
}

/** When a subscription ends, its first order says whether a duplicate takes over. */
function wakeDuplicates(books: Books, subscription: SubscriptionRecord): void {
  const before = books.subscriptions.before(subscription);
  const { continues, continuedBy } = subscription;
  const relinked = before.continues !== continues || before.continuedBy !== continuedBy;
  if (!relinked && endOf(before) === endOf(subscription)) return;
  const { origin } = continues === null ? subscription : books.subscriptions.get(continues);
  if (origin !== null) books.orders.get(origin.orderId);
}

function handOver(books: Books, predecessor: SubscriptionRecord): void {
  if (predecessor.continuedBy === null || predecessor.provider === null) return;
  const successor = books.subscriptions.get(predecessor.continuedBy);
  const { account, terms, origin, recordedTime } = predecessor;
  const state = stateOf(predecessor);
  const unpaidChangeIds = changesTakenBack(chargesOf(predecessor, state), state).map(
    (term) => term.transactionId,
  );
  successor.inheritance = keepIfEqual(successor.inheritance, {
    account,
    terms,
    ...(recordedTime && { recordedTime }),
    block: predecessor.revoked ? 'revoked' : (origin?.block ?? null),
    ...(origin?.takesOverAt && !predecessor.revoked && { takesOverAt: origin.takesOverAt }),
    ...(origin?.unexplained && !predecessor.revoked && { unexplained: true }),
    ...(origin?.account && { firstOrderId: origin.orderId }),
    ...(origin?.additional && { additional: true }),
    ...(unpaidChangeIds.length > 0 && { unpaidChangeIds }),
  });
  raiseStoreEvidence(successor, predecessor.storeEvidence);
  // The one that it continues was booked before the store named its products.
  if (account !== null && successor.storeEvidence === 'other-product')
    raiseStoreEvidence(successor, 'own-product');
  findBuyerOfSubscription(books, successor);
  successor.account = ownerOfSubscription(successor);
}

/** All that the cases of a subscription's later payments depend on. */
function blockingOf(subscription: SubscriptionRecord): unknown[] {
  const { block = null, takesOverAt, unexplained } = firstOrderVerdictOf(subscription) ?? {};
  return [block === 'duplicate', takesOverAt, unexplained];
}

/** Returns whether a first order was affected. */
function spreadToOrders(books: Books, subscription: SubscriptionRecord): boolean {
  const before = books.subscriptions.before(subscription);
  const { id, account, storeEvidence } = subscription;
  const ours = storeEvidence === 'ours';
  if (
    before.account !== account ||
    before.storeEvidence !== storeEvidence ||
    !isEqual(blockingOf(before), blockingOf(subscription))
  )
    books.orders.getAll(subscription.orderIds);
  let firstOrderAdopted = false;
  for (const order of books.orders.touched) {
    const payment = order.payments.find(({ subscriptionId }) => subscriptionId === id);
    const sale = payment?.snapshot ?? payment?.bill;
    if (!sale) continue;
    if (sale.kind !== 'purchase') {
      const duplicate = isDoubledTime(subscription, sale);
      order.inherited = keepIfEqual(order.inherited, { account, ours, duplicate });
    } else if (ours && order.inherited === null && isForeign(sale.stamp, books.storeName)) {
      order.inherited = { account, ours, duplicate: false };
      firstOrderAdopted = true;
    }
  }
  return firstOrderAdopted;
}
