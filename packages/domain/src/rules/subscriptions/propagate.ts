import type { OrderRecord } from '../../model/order.ts';
import { isForeign } from '../../model/stamp.ts';
import type { Origin, SubscriptionRecord } from '../../model/subscription.ts';
import { keepIfEqual } from '../../values/lists.ts';
import { ownerOfOrder, ownerOfSubscription } from '../accounts/owner.ts';
import type { Books } from '../books.ts';
import { findBuyerOfSubscription } from '../customers/buyers.ts';
import { bookingOf } from '../orders/booking.ts';
import { type Standing, standingOf } from '../orders/standing.ts';
import { currentTerms, termOf } from '../renewals/terms.ts';
import { firstOrderBlockOf } from './state.ts';
import { raiseClaim } from './ties.ts';

/** Carries a change between orders and their subscriptions, so that all of it lands in one commit. */
export function propagate(books: Books): void {
  // Adopting another store's subscription books its first order, which then has more to report.
  for (let reportsChanged = true; reportsChanged; ) {
    for (const order of books.orders.touched) reportToSubscriptions(books, order);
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
    }
  }
}

function reportToSubscriptions(books: Books, order: OrderRecord): void {
  if (order.subscriptionIds.length === 0) return;
  const standing = standingOf(order);
  for (const subscription of books.subscriptions.getAll(order.subscriptionIds)) {
    const others = subscription.terms.filter((term) =>
      order.payments.every((own) => own.transactionId !== term.transactionId),
    );
    const own = standing.payments.filter(({ payment }) => payment.subscriptionId === subscription.id);
    const terms = currentTerms([...others, ...own.flatMap((paid) => termOf(paid) ?? [])]);
    subscription.terms = keepIfEqual(subscription.terms, terms);
    if (!isFirstOrder(standing)) {
      if (subscription.origin?.orderId === order.id) subscription.origin = null;
      continue;
    }
    const origin = originOf(books, order, standing, subscription.id);
    if (outranks(origin, subscription.origin)) subscription.origin = keepIfEqual(subscription.origin, origin);
  }
}

function isFirstOrder({ settling }: Standing): boolean {
  return settling === null || settling.snapshot.kind === 'purchase';
}

function originOf(books: Books, order: OrderRecord, standing: Standing, subscriptionId: string): Origin {
  const first = order.payments.find((payment) => payment.subscriptionId === subscriptionId);
  const booked = bookingOf(order, standing, books.storeName) === 'booked';
  const { settling } = standing;
  // With no first payment known, a settling payment that names no subscription may well be it.
  const another =
    settling !== null && (first ? settling.payment !== first : settling.payment.subscriptionId !== null);
  let block: Origin['block'] = null;
  if (!booked) block = order.attemptId === null ? null : 'awaiting_order';
  else if (standing.withheld || order.canceled) block = 'on_hold';
  else if (another) block = 'duplicate';
  else if (order.revoked) block = 'revoked';
  const account = booked ? ownerOfOrder(order, standing) : null;
  return {
    orderId: order.id,
    proven: first !== undefined,
    checkedOut: order.checkout !== null,
    account,
    block,
  };
}

function outranks(origin: Origin, known: Origin | null): boolean {
  if (known === null || known.orderId === origin.orderId) return true;
  return origin.proven === known.proven ? origin.orderId < known.orderId : origin.proven;
}

function handOver(books: Books, predecessor: SubscriptionRecord): void {
  if (predecessor.continuedBy === null || predecessor.provider === null) return;
  const successor = books.subscriptions.get(predecessor.continuedBy);
  const { account, terms, origin } = predecessor;
  successor.inheritance = keepIfEqual(successor.inheritance, {
    account,
    terms,
    block: predecessor.revoked ? 'revoked' : (origin?.block ?? null),
  });
  raiseClaim(successor, predecessor.claim);
  findBuyerOfSubscription(books, successor);
  successor.account = ownerOfSubscription(successor);
}

function isDuplicate(subscription: SubscriptionRecord): boolean {
  return firstOrderBlockOf(subscription) === 'duplicate';
}

/** Returns whether a first order was affected. */
function spreadToOrders(books: Books, subscription: SubscriptionRecord): boolean {
  const before = books.subscriptions.before(subscription);
  const { id, account, claim } = subscription;
  const ours = claim === 'ours';
  const duplicate = isDuplicate(subscription);
  if (before.account !== account || before.claim !== claim || isDuplicate(before) !== duplicate)
    books.orders.getAll(subscription.orderIds);
  let firstOrderAdopted = false;
  for (const order of books.orders.touched) {
    const snapshot = order.payments.find((payment) => payment.subscriptionId === id)?.snapshot;
    if (!snapshot) continue;
    if (snapshot.kind !== 'purchase')
      order.inherited = keepIfEqual(order.inherited, { account, ours, duplicate });
    else if (ours && order.inherited === null && isForeign(snapshot.stamp, books.storeName)) {
      order.inherited = { account, ours, duplicate: false };
      firstOrderAdopted = true;
    }
  }
  return firstOrderAdopted;
}
