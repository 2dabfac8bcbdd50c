// A second, plain statement of the rules. It must share no code with the one that decides, or a
// fault there would pass here too.

import type { Line, PaidItem, PaymentSnapshot, Sale } from '../../model/fact.ts';
import type { Grant } from '../../model/grant.ts';
import type { Gift, OrderRecord, OrderStatus, Payment } from '../../model/order.ts';
import { sum } from '../../values/lists.ts';
import { compareText, DAY_MS, plus, sortable } from '../../values/time.ts';

export interface Paid extends Payment {
  readonly snapshot: PaymentSnapshot;
}

export interface Reckoning {
  readonly settling: Paid | undefined;
  /** The payments that together give the order what it has. */
  readonly parts: readonly Paid[];
  /** What the settling payment sells, or else the best bill. */
  readonly sale: Sale | undefined;
  readonly status: OrderStatus;
  readonly refunded: number;
  readonly grants: Grant[];
}

export function paidPayments({ payments }: OrderRecord): Paid[] {
  return payments.filter((payment): payment is Paid => payment.snapshot !== null);
}

/** A renewal entered by hand has no revision. The seller's imported records stand in for Paddle's. */
export function isFromPaddle(payment: Payment): payment is Paid {
  return Boolean(payment.snapshot?.revision);
}

export function refundedOf(payment: Paid): { amount: number; saidFull: boolean; whole: boolean } {
  let amount = 0;
  let saidFull = false;
  for (const adjustment of isFromPaddle(payment) ? payment.adjustments : []) {
    if (adjustment.action !== 'refund' || adjustment.status !== 'approved') continue;
    if (adjustment.currency !== payment.snapshot.currency) continue;
    amount += adjustment.amount;
    saidFull ||= adjustment.full;
  }
  const { grandTotal, lacks } = payment.snapshot;
  const reachesTotal = !lacks?.includes('total') && amount >= Math.max(1, grandTotal);
  return { amount, saidFull, whole: saidFull || reachesTotal };
}

/** Why the payment's money is no longer here, if it is not. */
export function lossOf(payment: Paid): 'refunded' | 'disputed' | null {
  if (refundedOf(payment).whole) return 'refunded';
  return isDisputed(payment) ? 'disputed' : null;
}

export function isDisputed(payment: Payment): boolean {
  const count = (action: string, statuses: readonly string[]): number =>
    payment.adjustments.filter((each) => each.action === action && statuses.includes(each.status)).length;
  const standing = ['pending', 'approved', 'reversed'];
  const disputed = ['chargeback', 'chargeback_warning'].some(
    (kind) =>
      count(kind, ['pending', 'approved']) > 0 && count(kind, standing) > count(`${kind}_reverse`, standing),
  );
  return disputed && isFromPaddle(payment);
}

export function refundedPricesOf({ snapshot, adjustments }: Paid): string[] {
  const taken = adjustments
    .filter(
      ({ action, status, currency }) =>
        action === 'refund' && status === 'approved' && currency === snapshot.currency,
    )
    .flatMap(({ lines }) => lines);
  const isEmpty = ({ id, amount }: Line): boolean =>
    sum(taken, (part) => (part.id !== id ? 0 : part.full ? amount : part.amount)) >= amount;
  return snapshot.items
    .map(({ priceId }) => priceId)
    .filter((priceId) => {
      const lines = snapshot.lines.filter((line) => line.priceId === priceId);
      return lines.length > 0 && lines.every(isEmpty);
    });
}

function fitsOrder(order: OrderRecord, { accepted, snapshot, bill }: Payment): boolean {
  return accepted || unitsLacking(order, (snapshot ?? bill)?.items ?? []) === 0;
}

/** Infinity where no further payment could make these items fit. */
function unitsLacking({ canceled, checkout }: OrderRecord, items: readonly PaidItem[]): number {
  if (canceled) return Infinity;
  if (checkout === null) return 0;
  const offered = items.filter(({ priceId }) => checkout.alternatives?.includes(priceId));
  if (offered.length > 0 && offered.length === items.length) return 0;
  const owed = new Map<string, number>();
  for (const { priceId, quantity } of checkout.items) owed.set(priceId, (owed.get(priceId) ?? 0) + quantity);
  for (const { priceId, quantity, listPrice } of items) {
    const units = owed.get(priceId);
    if (units === undefined) return Infinity;
    owed.set(priceId, units - quantity);
    if (listPrice?.currency !== checkout.currency) continue;
    if (checkout.items.some((item) => item.priceId === priceId && (item.unitAmount ?? 0) > listPrice.amount))
      return Infinity;
  }
  return sum([...owed.values()], (units) => Math.max(0, units));
}

/** Null unless payments that each lack units settle the order together. */
function addedUp(order: OrderRecord, ranked: readonly Paid[]): Paid[] | null {
  const lacking = (paid: readonly Paid[]): number =>
    unitsLacking(
      order,
      paid.flatMap(({ snapshot }) => snapshot.items),
    );
  const kept = ranked.filter((paid) => lossOf(paid) === null);
  const isShort = (paid: Paid): boolean => lacking([paid]) > 0 && lacking([paid]) < Infinity;
  const whole = kept.find((paid) => !isShort(paid) && fitsOrder(order, paid));
  if (whole) return [whole];
  const parts: Paid[] = [];
  for (const paid of kept.filter(isShort)) if (lacking([...parts, paid]) < lacking(parts)) parts.push(paid);
  return parts.length > 0 && (parts[0]?.accepted || lacking(parts) === 0) ? parts : null;
}

function reckonBills(order: OrderRecord, held: boolean): Reckoning {
  const rankOf = (payment: Payment): string =>
    `${payment.bill?.debt.canceledAt ? 2 : fitsOrder(order, payment) ? 0 : 1}${payment.transactionId}`;
  const [best] = order.payments.filter(({ bill }) => bill).sort((a, b) => compareText(rankOf(a), rankOf(b)));
  const none = { settling: undefined, parts: [], sale: best?.bill, refunded: 0, grants: [] };
  if (!best?.bill || best.bill.debt.canceledAt !== null) {
    const over = order.canceled || (best !== undefined && order.checkout === null);
    return { ...none, status: order.revoked ? 'revoked' : over ? 'canceled' : held ? 'on_hold' : 'pending' };
  }
  const { items, invoiced, debt } = best.bill;
  const block = order.revoked ? 'revoked' : held || !fitsOrder(order, best) ? 'on_hold' : null;
  const grants = items.flatMap(({ priceId, productId, quantity, periodDays, nonCatalog }): Grant[] => {
    if (!invoiced || (periodDays !== null && best.subscriptionId !== null)) return [];
    return [
      {
        productId,
        ...(!nonCatalog && { priceId }),
        quantity,
        block,
        until: debt.dueAt,
        invoiced,
        ...(periodDays !== null && { orderId: order.id }),
      },
    ];
  });
  // Which of the two it is depends on when it was last concluded.
  return { ...none, grants, status: block ?? (order.status === 'unpaid' ? 'unpaid' : 'billed') };
}

function reckonGift({ productId, quantity, until, expired }: Gift, revoked: boolean): Reckoning {
  const block = revoked ? 'revoked' : null;
  const grants: Grant[] = [{ productId, quantity, until, block, gift: true }];
  return {
    settling: undefined,
    parts: [],
    sale: undefined,
    refunded: 0,
    status: block ?? (expired ? 'expired' : 'paid'),
    grants,
  };
}

export function reckon(order: OrderRecord): Reckoning {
  if (order.gift !== null) return reckonGift(order.gift, order.revoked);
  const rankOf = (paid: Paid): string =>
    [
      fitsOrder(order, paid) ? 0 : 1,
      lossOf(paid) === null ? 0 : 1,
      sortable(paid.snapshot.paidAt),
      sortable(paid.snapshot.createdAt),
      paid.transactionId,
    ].join();
  const ranked = paidPayments(order).sort((a, b) => compareText(rankOf(a), rankOf(b)));
  const fitting = addedUp(order, ranked);
  const parts = fitting ?? ranked.slice(0, 1);
  const [settling] = parts;
  const underReview = [...order.reviews, ...order.payments.flatMap(({ reviews }) => reviews)].some(
    ({ id, status }) => status !== 'accepted' && !order.waivedReviewIds.includes(id),
  );
  const held = order.held || underReview;
  if (settling === undefined) return reckonBills(order, held);

  const fits = fitting !== null || fitsOrder(order, settling);
  const block = lossOf(settling) ?? (order.revoked ? 'revoked' : held || !fits ? 'on_hold' : null);
  const grants = parts.flatMap((part) =>
    part.snapshot.items.flatMap(({ priceId, productId, quantity, periodDays, nonCatalog }): Grant[] => {
      if (quantity < 1) return [];
      const grant: Omit<Grant, 'until'> = {
        productId,
        ...(!nonCatalog && { priceId }),
        quantity,
        block: block ?? (refundedPricesOf(part).includes(priceId) ? 'refunded' : null),
      };
      if (periodDays === null) return [{ ...grant, until: null }];
      const until = plus(part.snapshot.paidAt, periodDays * DAY_MS);
      return part.subscriptionId === null ? [{ ...grant, until, orderId: order.id }] : [];
    }),
  );
  const isWhole = parts.every(
    (part) =>
      refundedOf(part).amount === 0 && !part.adjustments.some(({ lacks }) => lacks?.includes('amount')),
  );
  const { currency } = settling.snapshot;
  const refunded = sum(parts, (part) => (part.snapshot.currency === currency ? refundedOf(part).amount : 0));
  const status = block ?? (isWhole ? 'paid' : 'partially_refunded');
  return { settling, parts: fits ? parts : [], sale: settling.snapshot, status, refunded, grants };
}
