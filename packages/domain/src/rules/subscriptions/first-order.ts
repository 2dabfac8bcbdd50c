// What the order that began a subscription says of it: whose it is, and whether it may grant.

import type { Sale } from '../../model/fact.ts';
import type { OrderRecord, Payment } from '../../model/order.ts';
import type { Origin, SubscriptionRecord } from '../../model/subscription.ts';
import { keepIfEqual } from '../../values/lists.ts';
import { compareInstants, DAY_MS, type Instant, latestOf, plus } from '../../values/time.ts';
import { paidStagesOf, type Stage } from '../access/access.ts';
import { ownerOfOrder } from '../accounts/owner.ts';
import type { Books } from '../books.ts';
import { compareWithBasket } from '../orders/basket.ts';
import { bookingOf } from '../orders/booking.ts';
import { blockingReviews, isKept, rankedPayments, type Standing } from '../orders/standing.ts';
import { openingTerms, termsOf } from '../renewals/terms.ts';
import { firstOrderBlockOf, stateOf, takeoverOf } from './state.ts';

export function reportOrigin(
  books: Books,
  order: OrderRecord,
  standing: Standing,
  subscription: SubscriptionRecord,
): void {
  const known = subscription.origin;
  if (standing.sale !== null && standing.sale.kind !== 'purchase') {
    if (known?.orderId === order.id) subscription.origin = null;
    return;
  }
  const first = order.payments.find((payment) => payment.subscriptionId === subscription.id);
  const booked = bookingOf(order, standing, books.storeName) === 'booked';
  const origin: Origin = {
    orderId: order.id,
    proven: first !== undefined,
    checkedOut: order.checkout !== null,
    account: booked ? ownerOfOrder(order, standing) : null,
    ...(order.checkout?.additional && { additional: true }),
    ...(booked
      ? verdictOf(books, order, standing, subscription, first)
      : { block: order.attemptId === null ? null : 'awaiting_order' }),
  };
  if (outranks(origin, known)) subscription.origin = keepIfEqual(known, origin);
}

function outranks(origin: Origin, known: Origin | null): boolean {
  if (known === null || known.orderId === origin.orderId) return true;
  return origin.proven === known.proven ? origin.orderId < known.orderId : origin.proven;
}

function verdictOf(
  books: Books,
  order: OrderRecord,
  standing: Standing,
  subscription: SubscriptionRecord,
  first: Payment | undefined,
): Pick<Origin, 'block' | 'takesOverAt' | 'unexplained'> {
  if (standing.withheld || order.canceled)
    return hasCaseOfItsOwn(order, standing) ? { block: 'on_hold' } : { block: 'on_hold', unexplained: true };
  const settlers = standing.billed ? [standing.billed.payment] : standing.parts.map(({ payment }) => payment);
  // With no first payment known, a settling payment that names no subscription may well be it.
  const settles = first
    ? settlers.includes(first)
    : settlers.some(({ subscriptionId }) => subscriptionId === null);
  if (settlers.length > 0 && !settles) {
    const takesOverAt = first && !order.revoked ? takeoverTime(books, standing, first) : null;
    return takesOverAt === null ? { block: 'duplicate' } : { block: 'duplicate', takesOverAt };
  }
  if (order.revoked) return { block: 'revoked' };
  const unpaid = !first?.snapshot && !first?.bill;
  return unpaid && isNotWhatWasOrdered(order, subscription)
    ? { block: 'on_hold', unexplained: true }
    : { block: null };
}

function hasCaseOfItsOwn(order: OrderRecord, { settling, billed, status }: Standing): boolean {
  const mismatched = settling ? settling.mismatch !== null && isKept(settling) : billed?.mismatch != null;
  return mismatched || (status !== 'refunded' && blockingReviews(order).length > 0);
}

/**
 * For a subscription that comes before its payment. It lists no one-time item, so only the lines
 * that it has can be compared. One that is already activated may have changed its plan since.
 */
function isNotWhatWasOrdered(
  { checkout }: OrderRecord,
  { announced, itemHistory, terms }: SubscriptionRecord,
): boolean {
  if (checkout === null || announced !== null) return false;
  const firstSeen = (report: (typeof itemHistory)[number]): Instant => report.seenAt[0] as Instant;
  const [earliest] = itemHistory.toSorted((a, b) => compareInstants(firstSeen(a), firstSeen(b)));
  const items = earliest?.items ?? terms[0]?.items ?? [];
  const lines = checkout.items.filter((line) => items.some(({ priceId }) => priceId === line.priceId));
  return compareWithBasket({ ...checkout, items: lines }, items) !== null;
}

/** A duplicate that fits the basket takes over once every subscription that ranks before it has ended. */
export function takeoverTime(books: Books, standing: Standing, own: Payment): Instant | null {
  const line = [...new Set([...standing.parts, ...rankedPayments(standing.payments), ...standing.bills])];
  const place = line.findIndex(({ payment }) => payment === own);
  if (line[place]?.mismatch !== null) return null;
  let latest: Instant | null = null;
  for (const { payment } of line.slice(0, place)) {
    const doubled = payment.subscriptionId === null ? null : books.subscriptions.get(payment.subscriptionId);
    const endedAt =
      doubled && endOf(doubled.continuedBy === null ? doubled : books.subscriptions.get(doubled.continuedBy));
    if (!endedAt || doubled.revoked) return null;
    latest = latestOf(endedAt, latest);
  }
  return latest;
}

/** When a canceled subscription's access ends. Null for any other, and for one that a person revoked. */
export function endOf(subscription: SubscriptionRecord): Instant | null {
  if (subscription.fields.state?.value.status !== 'canceled' || subscription.revoked) return null;
  const state = stateOf(subscription);
  const { until } = paidStagesOf(subscription, state).at(-1) as Stage;
  // Where its money has gone back, it has granted nothing since that period began.
  return until?.at ?? openingTerms(termsOf(subscription)).at(-1)?.startsAt ?? state.stopsAt;
}

/** Whether a later payment of this subscription bought only time that the one it doubles was granting. */
export function isDoubledTime(subscription: SubscriptionRecord, { period }: Sale): boolean {
  if (firstOrderBlockOf(subscription) !== 'duplicate') return false;
  const takesOverAt = takeoverOf(subscription);
  // A duplicate renews moments after the subscription that it doubles, so its period can end slightly later.
  return (
    takesOverAt === null ||
    (period !== null && compareInstants(period.endsAt, plus(takesOverAt, DAY_MS)) <= 0)
  );
}
