import type { OrderRecord } from '../../model/order.ts';
import { isPseudonym } from '../../model/pseudonym.ts';
import type { OrderNoticeType } from '../../model/shapes/notice.ts';
import { isEqual, keepIfEqual, sum } from '../../values/lists.ts';
import { grantsOf } from '../access/order-grants.ts';
import { expireGift, giftDueMs, grantOfGift } from '../accounts/gifts.ts';
import { ownerOfOrder } from '../accounts/owner.ts';
import type { Books } from '../books.ts';
import { concernsOf } from '../cases/concerns.ts';
import { reviewCases } from '../cases/review-cases.ts';
import { isHistory, notify } from '../notify.ts';
import { unconfirmedEntries } from '../refunds/matching.ts';
import { isStandIn, replacedStandIns } from '../refunds/stand-ins.ts';
import { bookingOf, parkOrWake, waitEndsAtMs } from './booking.ts';
import { mark } from './mark.ts';
import { viewOrder } from './order-view.ts';
import { takesAdjustments } from './payments.ts';
import { grantsSomething, isSuperseded, type Standing, standingOf, summedParts } from './standing.ts';

/** Derives the order's state from what it now holds, and tells the host what that changed. */
export function concludeOrder(books: Books, order: OrderRecord): void {
  expireGift(order, books.nowMs);
  const standing = standingOf(order);
  const booking = bookingOf(order, standing, books.storeName);
  order.booked = booking === 'booked';
  if (order.booked) {
    order.account = ownerOfOrder(order, standing);
    order.kind = standing.sale?.kind ?? (order.gift ? 'grant' : 'purchase');
    const graceIsOver = standing.status === 'billed' && graceEndMs(books, standing) <= books.nowMs;
    order.status = graceIsOver ? 'unpaid' : standing.status;
    order.refunded = sum(summedParts(standing), ({ refunded }) => refunded);
    // An imported sale was fulfilled before its money went back. Marking it as granted keeps a dispute that
    // is won later from sending `order.paid`, and so a second licence.
    const wasFulfilled =
      isHistory(books, order) && (order.status === 'refunded' || order.status === 'disputed');
    order.granted ||= grantsSomething(order.status) || wasFulfilled;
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
  const dueAtMs = Math.min(nextDueMs(order), billDueMs(books, standing));
  order.dueAtMs = dueAtMs === Infinity ? null : dueAtMs;
}

export function reviewOrderCases(books: Books, order: OrderRecord, standing: Standing): void {
  const ours = bookingOf(order, standing, books.storeName) !== 'ignored';
  reviewCases(
    books,
    order,
    standing,
    ours ? [...concernsOf(books, order, standing), ...order.accountConcerns] : [],
  );
}

/** A renewal or plan change gives nothing by itself: its subscription does. */
function givesByItself({ kind }: OrderRecord): boolean {
  return kind !== 'renewal' && kind !== 'change';
}

/** Whether the host must hear `order.moved`. An erasure only renames the account, so it is no move. */
function hasMoved(before: OrderRecord, order: OrderRecord): boolean {
  const heardOf =
    (before.granted || before.status === 'billed') && givesByItself(order) && before.account !== null;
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
  const confirmed = replacedStandIns(before, order);
  if (order.refunded > before.refunded || became('refunded') || confirmed.includes('refund'))
    types.push('order.refunded');
  if (became('disputed') || (order.status === 'disputed' && confirmed.includes('chargeback')))
    types.push('order.disputed');
  if (became('on_hold')) types.push('order.held');
  if (became('revoked')) types.push('order.revoked');
  if (became('expired')) types.push('order.expired');
  if (!givesByItself(order)) return types;
  if (became('billed')) types.push('order.billed');
  const wasOwed = before.status === 'billed' || before.status === 'unpaid';
  const billCanceled = wasOwed && (became('pending') || became('canceled'));
  if (became('unpaid') || billCanceled) types.push('order.unpaid');
  const stillGrants = grantsSomething(before.status) && grantsSomething(order.status);
  if (types.length === 0 && stillGrants && !isEqual(unitsOwned(before), unitsOwned(order)))
    types.push('order.changed');
  return types;
}

/** Its one-time items. Recurring ones are told of by their subscription. */
function unitsOwned({ grants }: OrderRecord): unknown[] {
  return grants
    .filter(({ until, block }) => until === null && block === null)
    .map(({ productId, quantity }) => [productId, quantity]);
}

function markPayments(books: Books, order: OrderRecord, standing: Standing): void {
  for (const paid of standing.payments) {
    if (isSuperseded(order, paid)) mark(books, order, `superseded:${paid.payment.transactionId}`);
    if (!takesAdjustments(paid.snapshot)) continue;
    for (const { id, action, status } of paid.payment.adjustments.filter((each) => !isStandIn(each))) {
      const isNew = mark(books, order, `${id}:${status}`);
      if (!isNew || action !== 'refund' || status !== 'rejected') continue;
      const view = viewOrder(order, standing);
      const refund = view.refunds.find(({ adjustmentId }) => adjustmentId === id);
      if (refund) notify(books, order, 'refund.rejected', { order: view, refund });
    }
  }
}

function nextDueMs(order: OrderRecord): number {
  let soonest = giftDueMs(order) ?? Infinity;
  for (const payment of order.payments) soonest = Math.min(soonest, waitEndsAtMs(payment) ?? Infinity);
  for (const { nextLookUpMs, confirmByMs, overdue } of unconfirmedEntries(order)) {
    soonest = Math.min(soonest, nextLookUpMs, overdue ? Infinity : confirmByMs);
  }
  return soonest;
}

function graceEndMs({ access }: Books, { billed }: Standing): number {
  return billed?.bill.debt.canceledAt === null
    ? Date.parse(billed.bill.debt.dueAt) + access.graceMs
    : Infinity;
}

/** When the clock alone next changes a bill: it falls due, and then its grace ends. */
function billDueMs(books: Books, standing: Standing): number {
  const open = standing.bills.filter(({ bill }) => bill.debt.canceledAt === null);
  const times = [...open.map(({ bill }) => Date.parse(bill.debt.dueAt)), graceEndMs(books, standing)];
  return Math.min(...times.filter((ms) => ms > books.nowMs));
}
