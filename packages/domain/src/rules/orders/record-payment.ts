import type { BillFact, OfferFact, PaymentFact, ReviewFact, Sale } from '../../model/fact.ts';
import type { OrderRecord } from '../../model/order.ts';
import { isForeign, ownAttemptId } from '../../model/stamp.ts';
import { reviewOrderId, saleOrderId } from '../../values/ids.ts';
import { replacing, withNewest } from '../../values/lists.ts';
import { compareInstants, compareText } from '../../values/time.ts';
import type { Books } from '../books.ts';
import { reviseStandIn } from '../refunds/stand-ins.ts';
import { withoutRecord, withQuantities } from '../seller-records/recorded-payment.ts';
import { recordSubscriptionPayment, takeBackPayment } from '../subscriptions/record-subscription.ts';
import { raiseStoreEvidence } from '../subscriptions/ties.ts';
import { accountingDetailsOf, addsAccountingDetails } from './accounting-details.ts';
import type { Place } from './payments.ts';
import {
  attemptOrder,
  changePayment,
  findPlace,
  homeOrderId,
  isReported,
  movePayment,
  placeOf,
} from './payments.ts';
import { unsealCheckout } from './unseal.ts';

/** A buyer can open transactions without end. */
const MOST_OFFERS = 10;

/** Paddle copies the stamp to every later transaction, so only a first payment answers an attempt. */
export function settledAttemptId({ kind, stamp }: Sale, storeName: string): string | null {
  return kind === 'purchase' ? ownAttemptId(stamp, storeName) : null;
}

export function recordPayment(books: Books, fact: PaymentFact): OrderRecord {
  const snapshot = withQuantities(
    fact.snapshot,
    findPlace(books, fact.transactionId)?.payment.snapshot?.items ?? [],
  );
  const { order, payment: known } = homeOf(books, fact, snapshot);
  let payment = known;
  if (!isReported(known.snapshot) || snapshot.revision > known.snapshot.revision) {
    const { bill: _paid, ...rest } = known;
    payment = { ...rest, snapshot, provider: snapshot.provider };
    order.payments = replacing(order.payments, known, payment);
  } else if (addsAccountingDetails(snapshot, known.snapshot)) {
    payment = changePayment(order, known, {
      snapshot: { ...known.snapshot, ...accountingDetailsOf(snapshot) },
    });
  }
  tieToSubscription(books, { order, payment }, fact.subscriptionId, snapshot);
  reviseStandIn(order, fact.transactionId, books.now, fact.listedAs);
  return order;
}

/** Puts the transaction in the order that its sale names. */
export function homeOf(books: Books, fact: PaymentFact | BillFact, sale: Sale): Place {
  const attemptId = settledAttemptId(sale, books.storeName);
  const homeId = homeOrderId(fact.transactionId, attemptId);
  let place = withoutRecord(placeOf(books, fact.transactionId, homeId));
  // What came before the payment could only guess at its order. A renewal entered by hand stays put.
  if (place.payment.snapshot === null && place.order.id !== homeId) {
    place = movePayment(books, place, books.orders.get(homeId));
  }
  if (place.order.id === homeId) {
    place.order.attemptId ??= attemptId;
    unsealCheckout(books, place.order, fact.seal, sale);
  }
  return place;
}

export function tieToSubscription(
  books: Books,
  { order, payment }: Place,
  namedId: string | null,
  sale: Sale,
): void {
  // The newest report may name no subscription, so the newest that does is tracked apart.
  const renames = namedId !== null && sale.revision > payment.subscriptionRevision;
  const subscriptionId = renames ? namedId : payment.subscriptionId;
  if (renames) changePayment(order, payment, { subscriptionId, subscriptionRevision: sale.revision });
  if (subscriptionId === null) return;
  if (payment.subscriptionId !== null && payment.subscriptionId !== subscriptionId)
    takeBackPayment(books, payment.subscriptionId, order);
  // An outdated event still makes known the subscription that it names, as it would have had it come first.
  recordSubscriptionPayment(books, namedId ?? subscriptionId, order, sale);
  // A sale can be assigned before Paddle has named its subscription.
  if (order.booked && isForeign(sale.stamp, books.storeName))
    raiseStoreEvidence(books.subscriptions.get(subscriptionId), 'ours');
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
