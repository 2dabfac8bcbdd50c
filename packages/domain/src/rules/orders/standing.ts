import type { PaymentSnapshot, Review } from '../../model/fact.ts';
import type { OrderRecord, OrderStatus, Payment } from '../../model/order.ts';
import { compareInstants, compareText } from '../../values/time.ts';
import { type MoneyBack, moneyBack } from '../refunds/money-back.ts';
import { compareWithBasket, type Mismatch } from './basket.ts';

export interface PaidPayment extends MoneyBack {
  readonly payment: Payment;
  readonly snapshot: PaymentSnapshot;
  readonly mismatch: Mismatch | null;
}

/** What follows from an order's snapshots. Nothing here depends on the order in which they came. */
export interface Standing {
  /** Earliest first. */
  readonly payments: readonly PaidPayment[];
  readonly settling: PaidPayment | null;
  /** It waits for a person or a review, whatever else has happened to its money. */
  readonly withheld: boolean;
  readonly status: OrderStatus;
}

const STALE_LINK: Mismatch = { kind: 'stale-link', detail: 'Paid for an order that was already canceled' };

export function standingOf(order: OrderRecord): Standing {
  const payments: PaidPayment[] = [];
  for (const payment of order.payments) {
    const { snapshot } = payment;
    if (snapshot === null) continue;
    const { refunded, fullyRefunded, overRefunded, disputed } = moneyBack(payment);
    const mismatch = payment.accepted ? null : mismatchOf(order, snapshot);
    payments.push({ payment, snapshot, mismatch, refunded, fullyRefunded, overRefunded, disputed });
  }
  payments.sort(byPaddleTime);
  let settling: PaidPayment | null = null;
  for (const paid of payments) if (settling === null || demerit(paid) < demerit(settling)) settling = paid;
  const withheld = order.held || settling?.mismatch != null || blockingReviews(order).length > 0;
  return { payments, settling, withheld, status: statusOf(order, settling, withheld) };
}

function mismatchOf(order: OrderRecord, snapshot: PaymentSnapshot): Mismatch | null {
  if (order.canceled) return STALE_LINK;
  return order.checkout === null ? null : compareWithBasket(order.checkout, snapshot.items);
}

function byPaddleTime(a: PaidPayment, b: PaidPayment): number {
  return (
    compareInstants(a.snapshot.paidAt, b.snapshot.paidAt) ||
    compareInstants(a.snapshot.createdAt, b.snapshot.createdAt) ||
    compareText(a.payment.transactionId, b.payment.transactionId)
  );
}

/** The earliest payment that matches the basket settles, preferring one whose money is still here. */
function demerit({ mismatch, fullyRefunded, disputed }: PaidPayment): number {
  return (mismatch === null ? 0 : 2) + (fullyRefunded || disputed ? 1 : 0);
}

function statusOf(order: OrderRecord, settling: PaidPayment | null, withheld: boolean): OrderStatus {
  if (order.gift !== null) return order.revoked ? 'revoked' : order.gift.expired ? 'expired' : 'paid';
  if (settling === null && order.revoked) return 'revoked';
  if (settling === null) return order.canceled ? 'canceled' : withheld ? 'on_hold' : 'pending';
  if (settling.fullyRefunded) return 'refunded';
  if (settling.disputed) return 'disputed';
  if (order.revoked) return 'revoked';
  if (withheld) return 'on_hold';
  return settling.refunded > 0 ? 'partially_refunded' : 'paid';
}

export function blockingReviews(order: OrderRecord): Review[] {
  const blocking: Review[] = [];
  for (const { reviews } of [order, ...order.payments]) {
    for (const review of reviews) {
      if (review.status !== 'accepted' && !order.waivedReviewIds.includes(review.id)) blocking.push(review);
    }
  }
  return blocking;
}

export function grantsSomething(status: OrderStatus): boolean {
  return status === 'paid' || status === 'partially_refunded';
}

/** A newer transaction had replaced it by the time it was paid. */
export function isSuperseded(order: OrderRecord, { payment, snapshot }: PaidPayment): boolean {
  const replaces = (transactionId: string, createdAt: string | undefined): boolean =>
    transactionId !== payment.transactionId &&
    createdAt !== undefined &&
    compareInstants(createdAt, snapshot.createdAt) > 0 &&
    compareInstants(createdAt, snapshot.paidAt) <= 0;
  return (
    order.offers.some(({ transactionId, createdAt }) => replaces(transactionId, createdAt)) ||
    order.payments.some((other) => replaces(other.transactionId, other.snapshot?.createdAt))
  );
}
