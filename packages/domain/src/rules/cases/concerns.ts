import type { Concern } from '../../model/case.ts';
import type { PaymentSnapshot } from '../../model/fact.ts';
import type { Adjustment, OrderRecord } from '../../model/order.ts';
import { formatMoney } from '../../values/money.ts';
import { whyParked } from '../orders/booking.ts';
import { findPayment, isReported } from '../orders/payments.ts';
import type { PaidPayment, Standing } from '../orders/standing.ts';
import { isInOtherCurrency } from '../refunds/adjustments.ts';
import { unconfirmedEntries } from '../refunds/matching.ts';

/** Everything about the order that a person should be looking at now. */
export function concernsOf(order: OrderRecord, standing: Standing): Concern[] {
  const concerns: Concern[] = [];
  const { settling } = standing;
  if (order.booked && settling !== null) {
    for (const paid of standing.payments) concerns.push(...paymentConcerns(order, paid, settling));
  }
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

function paymentConcerns(order: OrderRecord, paid: PaidPayment, settling: PaidPayment): Concern[] {
  const { transactionId, subscriptionId, adjustments } = paid.payment;
  const concerns: Concern[] = [];
  if (!paid.fullyRefunded && !paid.disputed) {
    if (settling.mismatch !== null && paid.mismatch !== null) {
      concerns.push({ ...paid.mismatch, reference: transactionId });
    } else if (paid !== settling) {
      const detail = `A second payment for an order that ${settling.payment.transactionId} settles`;
      concerns.push({ kind: 'duplicate', reference: transactionId, detail });
    } else if (order.inherited?.duplicate && paysForTime(paid.snapshot)) {
      const detail = `${subscriptionId} is a duplicate subscription, so this payment grants nothing. Refund it, and cancel the subscription`;
      concerns.push({ kind: 'duplicate', reference: transactionId, detail });
    }
  }
  if (paid.overRefunded) {
    const { grandTotal, currency } = paid.snapshot;
    const detail = `Refunds of ${formatMoney(paid.refunded, currency)} exceed the payment of ${formatMoney(grandTotal, currency)}`;
    concerns.push({ kind: 'unrecorded', reference: `${transactionId}:refunds`, detail });
  }
  for (const adjustment of isReported(paid.snapshot) ? adjustments : []) {
    const detail = whyUnrecorded(paid, adjustment);
    if (detail !== null) concerns.push({ kind: 'unrecorded', reference: adjustment.id, detail });
  }
  return concerns;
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
