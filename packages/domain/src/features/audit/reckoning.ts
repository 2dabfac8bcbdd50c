// A second, plain statement of the rules. It must share no code with the one that decides, or a
// fault there would pass here too.

import type { PaymentSnapshot } from '../../model/fact.ts';
import type { Grant } from '../../model/grant.ts';
import type { Gift, OrderRecord, OrderStatus, Payment } from '../../model/order.ts';
import { compareText, DAY_MS, plus, sortable } from '../../values/time.ts';

export interface Paid extends Payment {
  readonly snapshot: PaymentSnapshot;
}

export interface Reckoning {
  readonly settling: Paid | undefined;
  readonly status: OrderStatus;
  readonly grants: Grant[];
}

export function paidPayments({ payments }: OrderRecord): Paid[] {
  return payments.filter((payment): payment is Paid => payment.snapshot !== null);
}

/** A renewal entered by hand has no revision. */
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
  return { amount, saidFull, whole: saidFull || amount >= Math.max(1, payment.snapshot.grandTotal) };
}

/** Why the payment's money is no longer here, if it is not. */
export function lossOf(payment: Paid): 'refunded' | 'disputed' | null {
  if (refundedOf(payment).whole) return 'refunded';
  const count = (action: string, statuses: readonly string[]): number =>
    payment.adjustments.filter((each) => each.action === action && statuses.includes(each.status)).length;
  const standing = ['pending', 'approved', 'reversed'];
  const disputed = ['chargeback', 'chargeback_warning'].some(
    (kind) =>
      count(kind, ['pending', 'approved']) > 0 && count(kind, standing) > count(`${kind}_reverse`, standing),
  );
  return disputed && isFromPaddle(payment) ? 'disputed' : null;
}

export function fitsOrder({ canceled, checkout }: OrderRecord, { accepted, snapshot }: Paid): boolean {
  if (accepted) return true;
  if (canceled) return false;
  if (checkout === null) return true;
  const owed = new Map<string, number>();
  for (const { priceId, quantity } of checkout.items) owed.set(priceId, (owed.get(priceId) ?? 0) + quantity);
  for (const { priceId, quantity, listPrice } of snapshot.items) {
    const units = owed.get(priceId);
    if (units === undefined) return false;
    owed.set(priceId, units - quantity);
    if (listPrice?.currency !== checkout.currency) continue;
    if (checkout.items.some((item) => item.priceId === priceId && (item.unitAmount ?? 0) > listPrice.amount))
      return false;
  }
  return [...owed.values()].every((units) => units <= 0);
}

function reckonGift({ productId, quantity, until, expired }: Gift, revoked: boolean): Reckoning {
  const block = revoked ? 'revoked' : null;
  const grants: Grant[] = [{ productId, quantity, until, block, gift: true }];
  return { settling: undefined, status: block ?? (expired ? 'expired' : 'paid'), grants };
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
  const [settling] = paidPayments(order).sort((a, b) => compareText(rankOf(a), rankOf(b)));
  const underReview = [...order.reviews, ...order.payments.flatMap(({ reviews }) => reviews)].some(
    ({ id, status }) => status !== 'accepted' && !order.waivedReviewIds.includes(id),
  );
  const held = order.held || underReview;
  if (settling === undefined) {
    if (order.revoked) return { settling, status: 'revoked', grants: [] };
    return { settling, status: order.canceled ? 'canceled' : held ? 'on_hold' : 'pending', grants: [] };
  }

  const block =
    lossOf(settling) ?? (order.revoked ? 'revoked' : held || !fitsOrder(order, settling) ? 'on_hold' : null);
  const grants = settling.snapshot.items.flatMap(({ productId, quantity, periodDays }): Grant[] => {
    if (quantity < 1) return [];
    if (periodDays === null) return [{ productId, quantity, block, until: null }];
    const until = plus(settling.snapshot.paidAt, periodDays * DAY_MS);
    return settling.subscriptionId === null ? [{ productId, quantity, block, until, orderId: order.id }] : [];
  });
  const status = block ?? (refundedOf(settling).amount === 0 ? 'paid' : 'partially_refunded');
  return { settling, status, grants };
}
