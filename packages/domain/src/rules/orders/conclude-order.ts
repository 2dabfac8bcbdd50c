import type { OrderRecord } from '../../model/order.ts';
import { isPseudonym } from '../../model/pseudonym.ts';
import type { OrderNoticeType } from '../../model/shapes/notice.ts';
import { keepIfEqual } from '../../values/lists.ts';
import { grantsOf } from '../access/order-grants.ts';
import { expireGift, giftDueMs, grantOfGift } from '../accounts/gifts.ts';
import { ownerOfOrder } from '../accounts/owner.ts';
import type { Books } from '../books.ts';
import { concernsOf } from '../cases/concerns.ts';
import { reviewCases } from '../cases/review-cases.ts';
import { notify } from '../notify.ts';
import { unconfirmedEntries } from '../refunds/matching.ts';
import { bookingOf, parkOrWake, waitEndsAtMs } from './booking.ts';
import { mark } from './mark.ts';
import { viewOrder } from './order-view.ts';
import { isReported } from './payments.ts';
import { grantsSomething, isSuperseded, type Standing, standingOf } from './standing.ts';

/** Derives the order's state from what it now holds, and tells the host what that changed. */
export function concludeOrder(books: Books, order: OrderRecord): void {
  expireGift(order, books.nowMs);
  const standing = standingOf(order);
  const booking = bookingOf(order, standing, books.storeName);
  order.booked = booking === 'booked';
  if (order.booked) {
    order.account = ownerOfOrder(order, standing);
    order.kind = standing.settling?.snapshot.kind ?? (order.gift ? 'grant' : 'purchase');
    order.status = standing.status;
    order.refunded = standing.settling?.refunded ?? 0;
    order.granted ||= grantsSomething(order.status);
    order.grants = keepIfEqual(
      order.grants,
      order.gift ? [grantOfGift(order.gift, order.revoked)] : grantsOf(order.id, standing),
    );
    const before = books.orders.before(order);
    if (hasMoved(before, order))
      notify(books, order, 'order.moved', {
        order: viewOrder(order, standing),
        previousAccount: before.account as string,
      });
    for (const type of changesOf(before, order, standing)) {
      notify(books, order, type, { order: viewOrder(order, standing) });
    }
    markPayments(books, order, standing);
  } else if (order.account !== null) {
    order.account = null;
    order.grants = [];
  }
  parkOrWake(books, order, booking);
  reviewOrderCases(books, order, standing);
  order.dueAtMs = nextDueMs(order);
}

export function reviewOrderCases(books: Books, order: OrderRecord, standing: Standing): void {
  const ours = bookingOf(order, standing, books.storeName) !== 'ignored';
  reviewCases(books, order, standing, ours ? [...concernsOf(order, standing), ...order.accountConcerns] : []);
}

/** A renewal or plan change gives nothing by itself: its subscription does. */
function givesByItself({ kind }: OrderRecord): boolean {
  return kind !== 'renewal' && kind !== 'change';
}

/** An erasure changes the account's name, and takes nothing away. */
function hasMoved(before: OrderRecord, order: OrderRecord): boolean {
  const heardOf = before.granted && givesByItself(order) && before.account !== null;
  return heardOf && before.account !== order.account && !isPseudonym(order.account);
}

function changesOf(before: OrderRecord, order: OrderRecord, { payments }: Standing): OrderNoticeType[] {
  const types: OrderNoticeType[] = [];
  const became = (status: OrderRecord['status']): boolean =>
    order.status === status && before.status !== status;
  const disputeWon =
    before.status === 'disputed' &&
    order.status !== 'refunded' &&
    payments.every(({ disputed }) => !disputed);
  if (disputeWon) types.push('order.dispute_won');
  if (order.granted && !before.granted && givesByItself(order)) types.push('order.paid');
  // The refunded total falls when a second payment takes over from one that was partly refunded.
  const regained = !grantsSomething(before.status) || order.refunded < before.refunded;
  if (before.granted && regained && grantsSomething(order.status) && !disputeWon) {
    types.push('order.restored');
  }
  if (order.refunded > before.refunded || became('refunded')) types.push('order.refunded');
  if (became('disputed')) types.push('order.disputed');
  if (became('on_hold')) types.push('order.held');
  if (became('revoked')) types.push('order.revoked');
  if (became('expired')) types.push('order.expired');
  return types;
}

function markPayments(books: Books, order: OrderRecord, standing: Standing): void {
  for (const paid of standing.payments) {
    if (isSuperseded(order, paid)) mark(books, order, `superseded:${paid.payment.transactionId}`);
    if (!isReported(paid.snapshot)) continue;
    for (const { id, action, status } of paid.payment.adjustments) {
      const isNew = mark(books, order, `${id}:${status}`);
      if (!isNew || action !== 'refund' || status !== 'rejected') continue;
      const view = viewOrder(order, standing);
      const refund = view.refunds.find(({ adjustmentId }) => adjustmentId === id);
      if (refund) notify(books, order, 'refund.rejected', { order: view, refund });
    }
  }
}

function nextDueMs(order: OrderRecord): number | null {
  let soonest = giftDueMs(order) ?? Infinity;
  for (const payment of order.payments) soonest = Math.min(soonest, waitEndsAtMs(payment) ?? Infinity);
  for (const { nextLookUpMs, confirmByMs, overdue } of unconfirmedEntries(order)) {
    soonest = Math.min(soonest, nextLookUpMs, overdue ? Infinity : confirmByMs);
  }
  return soonest === Infinity ? null : soonest;
}
