import type { Concern } from '../../model/case.ts';
import type { PaymentSnapshot } from '../../model/fact.ts';
import type { Adjustment, OrderRecord, Payment } from '../../model/order.ts';
import { formatMoney } from '../../values/money.ts';
import { compareInstants, type Instant } from '../../values/time.ts';
import type { Books } from '../books.ts';
import { whyParked } from '../orders/booking.ts';
import { limitConcerns } from '../orders/limits.ts';
import { findPayment, takesAdjustments } from '../orders/payments.ts';
import type { PaidPayment, Standing } from '../orders/standing.ts';
import { isKept } from '../orders/standing.ts';
import { isInOtherCurrency } from '../refunds/adjustments.ts';
import { unconfirmedEntries } from '../refunds/matching.ts';
import { termOfBill } from '../renewals/terms.ts';
import { takeoverTime } from '../subscriptions/first-order.ts';
import { firstOrderVerdictOf, takeoverOf } from '../subscriptions/state.ts';
import { overdueDetail } from './subscription-concerns.ts';

/** Everything about the order that a person should be looking at now. */
export function concernsOf(books: Books, order: OrderRecord, standing: Standing): Concern[] {
  const concerns = limitConcerns(order);
  const { settling } = standing;
  if (order.booked && settling !== null) {
    for (const paid of standing.payments) concerns.push(...paymentConcerns(books, order, paid, standing));
  }
  if (order.booked) concerns.push(...billConcerns(books, standing), ...concernsOfSubscriptions(books, order));
  for (const payment of order.payments) {
    if (payment.parked?.status !== 'waiting' || !payment.parked.overdue) continue;
    const detail = `${whyParked(payment, 'waiting')} for over 15 minutes`;
    concerns.push({ kind: 'unrecorded', reference: payment.transactionId, detail });
  }
  for (const { id, overdue, amount, transactionId } of unconfirmedEntries(order)) {
    if (!overdue) continue;
    const money = formatMoney(amount, findPayment(order, transactionId)?.snapshot?.currency ?? '');
    const detail = `Paddle has not confirmed a refund of ${money}. Look for it in the dashboard`;
    concerns.push({ kind: 'refund-unknown', reference: id, detail });
  }
  for (const { id, status } of order.reviews) {
    const settled =
      status === 'accepted' || standing.status === 'refunded' || order.waivedReviewIds.includes(id);
    const detail =
      status === 'pending'
        ? 'Paddle is reviewing this sale for fraud'
        : 'Paddle rejected this sale as high-risk';
    if (!settled) concerns.push({ kind: 'high-risk', reference: id, detail });
  }
  return concerns;
}

function concernsOfSubscriptions(books: Books, { payments }: OrderRecord): Concern[] {
  return payments.flatMap(({ transactionId, subscriptionId }) =>
    (subscriptionId === null ? [] : books.subscriptions.get(subscriptionId).concerns)
      .filter((concern) => concern.transactionId === transactionId)
      .map(({ kind, detail }) => ({ kind, reference: transactionId, detail })),
  );
}

function billConcerns(books: Books, { bills, billed }: Standing): Concern[] {
  return bills.flatMap((each): Concern[] => {
    const { payment, bill, mismatch } = each;
    const reference = payment.transactionId;
    if (bill.debt.canceledAt !== null) return [];
    if (each === billed && mismatch !== null) return [{ ...mismatch, reference }];
    // A subscription's own bills are for it to judge, since they stop mattering when it ends.
    if (payment.subscriptionId !== null && termOfBill(each) !== null) return [];
    const overdue = bill.debt.overdue || Date.parse(bill.debt.dueAt) <= books.nowMs;
    return overdue ? [{ kind: 'unpaid', reference, detail: overdueDetail(bill) }] : [];
  });
}

/**
 * A buyer may come back after their first subscription has ended, and pay again under the old attempt id.
 * That is a new purchase, and not a duplicate payment.
 */
function isComeback(
  books: Books,
  order: OrderRecord,
  standing: Standing,
  { payment, snapshot }: PaidPayment,
): boolean {
  if (snapshot.items.some(({ periodDays }) => periodDays === null)) return false;
  // Paddle names the new subscription only some seconds after the payment.
  const isStarting = !snapshot.completed && !standing.withheld && !order.revoked;
  const takesOverAt =
    payment.subscriptionId !== null
      ? takeoverOf(books.subscriptions.get(payment.subscriptionId))
      : isStarting
        ? takeoverTime(books, standing, payment)
        : null;
  return takesOverAt !== null && compareInstants(takesOverAt, snapshot.paidAt) <= 0;
}

function isHeldWithNoCase(books: Books, { subscriptionId }: Payment): boolean {
  if (subscriptionId === null) return false;
  return firstOrderVerdictOf(books.subscriptions.get(subscriptionId))?.unexplained === true;
}

function paymentConcerns(books: Books, order: OrderRecord, paid: PaidPayment, standing: Standing): Concern[] {
  const { parts } = standing;
  const settling = parts[0] as PaidPayment;
  const { transactionId, subscriptionId, adjustments } = paid.payment;
  const concerns: Concern[] = [];
  if (isKept(paid)) {
    if (settling.mismatch !== null && paid.mismatch !== null) {
      concerns.push({ ...paid.mismatch, reference: transactionId });
    } else if (!parts.includes(paid)) {
      const detail = `A second payment for an order that ${settling.payment.transactionId} settles`;
      if (!isComeback(books, order, standing, paid))
        concerns.push({ kind: 'duplicate', reference: transactionId, detail });
    } else if (order.inherited?.duplicate && paysForTime(paid.snapshot)) {
      const detail = `${subscriptionId} is a duplicate subscription, so this payment grants nothing. Refund it, and cancel the subscription`;
      concerns.push({ kind: 'duplicate', reference: transactionId, detail });
    } else if (
      order.kind !== 'purchase' &&
      paysForTime(paid.snapshot) &&
      isHeldWithNoCase(books, paid.payment)
    ) {
      const detail = `The first order of ${subscriptionId} is on hold, so this payment grants nothing. Release that order, or refund this and cancel the subscription`;
      concerns.push({ kind: 'ungranted', reference: transactionId, detail });
    } else if (paid.unknownLineRefunded && stillGrantsSeveral(paid.snapshot, books.now)) {
      const detail =
        'One of its lines is wholly refunded, but version 0.1 did not store which, so all its products still grant';
      concerns.push({ kind: 'unpaid', reference: transactionId, detail });
    }
  }
  if (paid.overRefunded) {
    const { grandTotal, currency } = paid.snapshot;
    const detail = `Refunds of ${formatMoney(paid.refunded, currency)} exceed the payment of ${formatMoney(grandTotal, currency)}`;
    concerns.push({ kind: 'unrecorded', reference: `${transactionId}:refunds`, detail });
  }
  for (const adjustment of takesAdjustments(paid.snapshot) ? adjustments : []) {
    const detail = whyUnrecorded(paid, adjustment);
    if (detail !== null) concerns.push({ kind: 'unrecorded', reference: adjustment.id, detail });
  }
  return concerns;
}

function stillGrantsSeveral({ items, period }: PaymentSnapshot, now: Instant): boolean {
  const isCurrent = period !== null && compareInstants(now, period.endsAt) < 0;
  return items.length > 1 && (isCurrent || items.some(({ periodDays }) => periodDays === null));
}

function whyUnrecorded({ payment, snapshot }: PaidPayment, adjustment: Adjustment): string | null {
  const { transactionId } = payment;
  const { action, amount, currency } = adjustment;
  if (action === 'unknown')
    return `An adjustment to ${transactionId} has an action that Paddlock does not know`;
  if (!isInOtherCurrency(payment, adjustment)) return null;
  return `An adjustment of ${formatMoney(amount, currency)} (${action}) is in ${currency}, but ${transactionId} was paid in ${snapshot.currency}, so its amount is not counted`;
}

/** A one-off charge grants its items whatever becomes of its subscription, and a downgrade takes no money. */
function paysForTime({ kind, total }: PaymentSnapshot): boolean {
  return kind !== 'charge' && total > 0;
}
