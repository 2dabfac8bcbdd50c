import type { OfferFact, PaymentFact, ReviewFact } from '../../model/fact.ts';
import type { OrderRecord } from '../../model/order.ts';
import { isForeign, ownAttemptId } from '../../model/stamp.ts';
import { reviewOrderId, saleOrderId } from '../../values/ids.ts';
import { withNewest } from '../../values/lists.ts';
import { compareInstants, compareText } from '../../values/time.ts';
import type { Books } from '../books.ts';
import { recordSubscriptionPayment, takeBackPayment } from '../subscriptions/record-subscription.ts';
import { raiseClaim } from '../subscriptions/ties.ts';
import { attemptOrder, changePayment, homeOrderId, isReported, movePayment, placeOf } from './payments.ts';
import { unsealCheckout } from './unseal.ts';

/** A buyer can open transactions without end. */
const MOST_OFFERS = 10;

/** Paddle copies the stamp to every later transaction, so only a first payment answers an attempt. */
export function settledAttemptId({ snapshot }: PaymentFact, storeName: string): string | null {
  return snapshot.kind === 'purchase' ? ownAttemptId(snapshot.stamp, storeName) : null;
}

export function recordPayment(books: Books, fact: PaymentFact): OrderRecord {
  const { transactionId, snapshot } = fact;
  const attemptId = settledAttemptId(fact, books.storeName);
  const homeId = homeOrderId(transactionId, attemptId);
  let place = placeOf(books, transactionId, homeId);
  // What came before the payment could only guess at its order. A renewal entered by hand stays put.
  if (place.payment.snapshot === null && place.order.id !== homeId) {
    place = movePayment(books, place, books.orders.get(homeId));
  }
  const { order, payment } = place;
  if (order.id === homeId) {
    order.attemptId ??= attemptId;
    unsealCheckout(books, order, fact);
  }
  const newest = !isReported(payment.snapshot) || snapshot.revision > payment.snapshot.revision;
  // The newest report may name no subscription, so the newest that does is tracked apart.
  const renames = fact.subscriptionId !== null && snapshot.revision > payment.subscriptionRevision;
  const { subscriptionId } = renames ? fact : payment;
  const subscriptionRevision = renames ? snapshot.revision : payment.subscriptionRevision;
  if (newest)
    changePayment(order, payment, {
      snapshot,
      subscriptionId,
      subscriptionRevision,
      provider: snapshot.provider,
    });
  else if (renames) changePayment(order, payment, { subscriptionId, subscriptionRevision });
  if (subscriptionId === null) return order;
  if (payment.subscriptionId !== null && payment.subscriptionId !== subscriptionId)
    takeBackPayment(books, payment.subscriptionId, order);
  // An outdated event still makes known the subscription that it names, as it would have had it come first.
  recordSubscriptionPayment(books, fact.subscriptionId ?? subscriptionId, order, snapshot);
  // A sale can be assigned before Paddle has named its subscription.
  if (order.booked && isForeign(snapshot.stamp, books.storeName))
    raiseClaim(books.subscriptions.get(subscriptionId), 'ours');
  return order;
}

/** An unpaid transaction changes no status. It is kept so that a late webhook can be looked up. */
export function recordOffer(
  books: Books,
  { provider, transactionId, stamp, createdAt }: OfferFact,
): OrderRecord | null {
  const attemptId = ownAttemptId(stamp, books.storeName);
  if (attemptId === null) return null;
  const order = attemptOrder(books, attemptId);
  if (order.offers.every((offer) => offer.transactionId !== transactionId)) {
    order.offers = [...order.offers, { provider, transactionId, createdAt }]
      .sort(
        (a, b) => compareInstants(a.createdAt, b.createdAt) || compareText(a.transactionId, b.transactionId),
      )
      .slice(-MOST_OFFERS);
  }
  return order;
}

/** A review's case lives on its attempt's order, or else in a holding place. Another store's has none. */
export function recordReview(books: Books, { stamp, transactionId, review }: ReviewFact): OrderRecord {
  const attemptId = ownAttemptId(stamp, books.storeName);
  const home =
    attemptId === null ? books.orders.get(reviewOrderId(review.id)) : attemptOrder(books, attemptId);
  if (!isForeign(stamp, books.storeName)) home.reviews = withNewest(home.reviews, review);
  if (attemptId !== null || transactionId === null) return home;
  const { order, payment } = placeOf(books, transactionId, saleOrderId(transactionId));
  const reviews = withNewest(payment.reviews, review);
  if (reviews !== payment.reviews) changePayment(order, payment, { reviews });
  return order;
}
