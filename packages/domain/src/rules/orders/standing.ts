import type { Bill, PaidItem, PaymentSnapshot, Review, Sale } from '../../model/fact.ts';
import type { OrderRecord, OrderStatus, Payment } from '../../model/order.ts';
import { compareInstants, compareText } from '../../values/time.ts';
import { type MoneyBack, moneyBack } from '../refunds/money-back.ts';
import { hasRefundOfUnknownSize } from '../refunds/stand-ins.ts';
import { addsToBasket, compareWithBasket, isPartOfBasket, type Mismatch } from './basket.ts';

export interface PaidPayment extends MoneyBack {
  readonly payment: Payment;
  readonly snapshot: PaymentSnapshot;
  readonly mismatch: Mismatch | null;
}

export interface BilledPayment {
  readonly payment: Payment;
  readonly bill: Bill;
  readonly mismatch: Mismatch | null;
}

/** What follows from an order's snapshots. Nothing here depends on the order in which they came. */
export interface Standing {
  /** Earliest first. */
  readonly payments: readonly PaidPayment[];
  readonly settling: PaidPayment | null;
  /** The settling payment, and any that add the units which it lacks. */
  readonly parts: readonly PaidPayment[];
  /** The transactions that are billed and unpaid, the best first. */
  readonly bills: readonly BilledPayment[];
  /** The bill that the order rests on while it has no payment. */
  readonly billed: BilledPayment | null;
  /** What the settling payment, or else that bill, sells. */
  readonly sale: Sale | null;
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
    payments.push({
      payment,
      snapshot,
      mismatch: mismatchOf(order, payment, snapshot),
      ...moneyBack(payment),
    });
  }
  payments.sort(byPaddleTime);
  const parts = partsOf(order, payments);
  const settling = parts[0] ?? null;
  const bills = billsOf(order);
  const billed = settling === null ? (bills[0] ?? null) : null;
  const withheld = order.held || (settling ?? billed)?.mismatch != null || blockingReviews(order).length > 0;
  const sale = settling?.snapshot ?? billed?.bill ?? null;
  return {
    payments,
    settling,
    parts,
    bills,
    billed,
    sale,
    withheld,
    status: statusOf(order, parts, billed, withheld),
  };
}

function mismatchOf(
  { canceled, checkout }: OrderRecord,
  { accepted }: Payment,
  { items }: Sale,
): Mismatch | null {
  if (accepted) return null;
  if (canceled) return STALE_LINK;
  return checkout === null ? null : compareWithBasket(checkout, items);
}

/** Payments that each lack units count as one, if together they fit or a person accepted the first. */
function partsOf({ checkout, canceled }: OrderRecord, payments: PaidPayment[]): PaidPayment[] {
  if (payments.length < 2) return payments;
  const ranked = rankedPayments(payments);
  const best = ranked[0] as PaidPayment;
  if (checkout === null || canceled) return [best];
  const isPart = (paid: PaidPayment): boolean =>
    isKept(paid) && isPartOfBasket(checkout, paid.snapshot.items);
  const whole = ranked.find((paid) => isKept(paid) && paid.mismatch === null && !isPart(paid));
  if (whole) return [whole];
  const parts: PaidPayment[] = [];
  const items: PaidItem[] = [];
  for (const paid of ranked.filter(isPart)) {
    if (!addsToBasket(checkout, items, paid.snapshot.items)) continue;
    parts.push(paid);
    items.push(...paid.snapshot.items);
  }
  if (parts[0]?.mismatch !== null && compareWithBasket(checkout, items) !== null) return [best];
  return parts.map((part) => {
    const fitting = { ...part, mismatch: null };
    payments[payments.indexOf(part)] = fitting;
    return fitting;
  });
}

function billsOf(order: OrderRecord): BilledPayment[] {
  const bills: BilledPayment[] = [];
  for (const payment of order.payments) {
    const { snapshot, bill } = payment;
    if (snapshot !== null || bill === undefined) continue;
    bills.push({
      payment,
      bill,
      mismatch: bill.debt.canceledAt === null ? mismatchOf(order, payment, bill) : null,
    });
  }
  const rank = ({ bill, mismatch }: BilledPayment): number => (bill.debt.canceledAt ? 2 : mismatch ? 1 : 0);
  return bills.sort(
    (a, b) => rank(a) - rank(b) || compareText(a.payment.transactionId, b.payment.transactionId),
  );
}

function byPaddleTime(a: PaidPayment, b: PaidPayment): number {
  return (
    compareInstants(a.snapshot.paidAt, b.snapshot.paidAt) ||
    compareInstants(a.snapshot.createdAt, b.snapshot.createdAt) ||
    compareText(a.payment.transactionId, b.payment.transactionId)
  );
}

/** The earliest payment that matches the basket settles, preferring one whose money is still here. */
export function rankedPayments(payments: readonly PaidPayment[]): PaidPayment[] {
  const demerit = (paid: PaidPayment): number => (paid.mismatch === null ? 0 : 2) + (isKept(paid) ? 0 : 1);
  return payments.toSorted((a, b) => demerit(a) - demerit(b));
}

export function isKept({ fullyRefunded, disputed }: PaidPayment): boolean {
  return !fullyRefunded && !disputed;
}

function statusOf(
  order: OrderRecord,
  parts: readonly PaidPayment[],
  billed: BilledPayment | null,
  withheld: boolean,
): OrderStatus {
  const settling = parts[0] ?? null;
  if (order.gift !== null) return order.revoked ? 'revoked' : order.gift.expired ? 'expired' : 'paid';
  if (settling === null && order.revoked) return 'revoked';
  if (billed?.bill.debt.canceledAt === null) return withheld ? 'on_hold' : 'billed';
  // A checkout can still be paid some other way.
  if (billed !== null && order.checkout === null) return 'canceled';
  if (settling === null) return order.canceled ? 'canceled' : withheld ? 'on_hold' : 'pending';
  if (settling.fullyRefunded) return 'refunded';
  if (settling.disputed) return 'disputed';
  if (order.revoked) return 'revoked';
  if (withheld) return 'on_hold';
  const hasRefund = parts.some(({ refunded, payment }) => refunded > 0 || hasRefundOfUnknownSize(payment));
  return hasRefund ? 'partially_refunded' : 'paid';
}

/** The parts whose amounts add up to the order's. One in another currency cannot. */
export function summedParts({ parts, sale }: Standing): PaidPayment[] {
  return parts.filter(({ snapshot }) => snapshot.currency === sale?.currency);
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
