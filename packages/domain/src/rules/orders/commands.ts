import type { Checkout, OrderRecord } from '../../model/order.ts';
import { notFound, PaddlockError } from '../../values/errors.ts';
import { refuseSecondSubscription } from '../accounts/double-billing.ts';
import type { Books } from '../books.ts';
import { takeBackTypedRenewal } from '../renewals/typed-renewal.ts';
import { isSameCheckout } from './basket.ts';
import { blockingReviews, standingOf } from './standing.ts';

// Each command returns whether it changed the order. Repeating one is harmless.

export function bookedOrder(books: Books, id: string): OrderRecord {
  const order = books.orders.get(id);
  if (!order.booked) throw notFound('order', id);
  return order;
}

export function checkOut(books: Books, order: OrderRecord, checkout: Checkout): boolean {
  const fits = order.checkout
    ? isSameCheckout(order.checkout, checkout)
    : (order.assignedAccount ?? checkout.account) === checkout.account;
  if (!fits) {
    throw new PaddlockError(
      'conflict',
      `This attempt id already belongs to order ${order.id}, with another account, currency or basket`,
    );
  }
  if (order.checkout !== null) return false;
  const isPaidFor = order.payments.length + order.subscriptionIds.length > 0;
  if (!isPaidFor && !checkout.additional) refuseSecondSubscription(books, checkout);
  order.checkout = checkout;
  return true;
}

export function hold(order: OrderRecord): boolean {
  if (order.held && order.status === 'on_hold') return false;
  refuseOncePaid(order, 'held');
  if (order.canceled)
    throw new PaddlockError('conflict', `Order ${order.id} is canceled, so it cannot be held`);
  order.held = true;
  return true;
}

export function cancel(order: OrderRecord, books: Books): boolean {
  if (order.kind === 'renewal' && order.status === 'canceled') return false;
  if (takeBackTypedRenewal(books, order)) return true;
  refuseOncePaid(order, 'canceled');
  if (order.canceled) return false;
  order.canceled = true;
  return true;
}

/** Ends every kind of hold, and so grants what was paid for. */
export function release(order: OrderRecord): boolean {
  if (order.status === 'canceled')
    throw new PaddlockError('conflict', `Order ${order.id} is canceled, not on hold`);
  const { withheld, settling, billed } = standingOf(order);
  if (!withheld) return false;
  order.held = false;
  order.canceled = false;
  order.waivedReviewIds = [...order.waivedReviewIds, ...blockingReviews(order).map(({ id }) => id)];
  if ((settling ?? billed)?.mismatch) {
    order.payments = order.payments.map((payment) =>
      payment.snapshot || payment.bill ? { ...payment, accepted: true } : payment,
    );
  }
  return true;
}

function refuseOncePaid(order: OrderRecord, verb: string): void {
  if (order.gift !== null)
    throw new PaddlockError(
      'conflict',
      `Order ${order.id} is a grant, so it cannot be ${verb}. Revoke it instead`,
    );
  if (standingOf(order).billed?.bill.debt.canceledAt === null)
    throw new PaddlockError(
      'conflict',
      `Order ${order.id} has been billed, so it cannot be ${verb}. Cancel its invoice or subscription at Paddle`,
    );
  if (order.payments.every(({ snapshot }) => snapshot === null)) return;
  throw new PaddlockError(
    'conflict',
    `Order ${order.id} has been paid for, so it cannot be ${verb}. Refund it instead`,
  );
}
