// Paddle can report a sale, or part of one, after a person has moved it or merged its account.
// It then goes where it would have gone had it come in time.

import type { Actor } from '../../model/action.ts';
import type { OrderRecord } from '../../model/order.ts';
import { boughtAtOf } from '../../model/sale-terms.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import type { Books } from '../books.ts';
import { bookingOf } from '../orders/booking.ts';
import { standingOf } from '../orders/standing.ts';
import { LONG_AGO } from '../seller-records/recorded-payment.ts';
import { heirOf } from './merges.ts';
import { moveOrder, moveSubscription } from './move.ts';
import { ownerOfOrder } from './owner.ts';

const AFTER_MOVE: Actor = { actor: 'paddlock', note: 'Its subscription had been moved' };
const AFTER_MERGE: Actor = { actor: 'paddlock', note: 'Its account had been merged' };

/** Returns whether any moved. */
export function moveLateSales(books: Books): boolean {
  const { orders, subscriptions } = books;
  return [
    ...subscriptions.touched.map((subscription) => moveLatePredecessor(books, subscription)),
    ...subscriptions.touched.map((subscription) => moveLateFirstOrder(books, subscription)),
    ...orders.touched.map((order) => mergeLateOrder(books, order)),
    ...subscriptions.touched.map((subscription) => mergeLateSubscription(books, subscription)),
  ].includes(true);
}

function moveLatePredecessor(books: Books, subscription: SubscriptionRecord): boolean {
  const { account, assignedAccount, continuedBy } = subscription;
  if (account === null || assignedAccount !== null || continuedBy === null) return false;
  if (books.subscriptions.before(subscription).account !== null) return false;
  const to = books.subscriptions.get(continuedBy).assignedAccount;
  if (to !== null) moveSubscription(books, subscription, to, AFTER_MOVE);
  return to !== null;
}

function moveLateFirstOrder(books: Books, subscription: SubscriptionRecord): boolean {
  const { assignedAccount, origin } = subscription;
  if (assignedAccount === null || origin === null) return false;
  const order = books.orders.touched.find(({ id }) => id === origin.orderId);
  if (order === undefined || order.assignedAccount !== null) return false;
  const wasThere = order.booked && books.subscriptions.before(subscription).origin?.orderId === order.id;
  if (wasThere || bookingOf(order, standingOf(order), books.storeName) !== 'booked') return false;
  moveOrder(books, order, assignedAccount, AFTER_MOVE);
  return true;
}

function mergeLateOrder(books: Books, order: OrderRecord): boolean {
  if (order.assignedAccount !== null || order.checkout !== null) return false;
  const standing = standingOf(order);
  const { sale, settling, billed } = standing;
  const payment = (settling ?? billed)?.payment;
  const boughtAt = payment && boughtAtOf(payment);
  if (!boughtAt || sale?.kind !== 'purchase' || bookingOf(order, standing, books.storeName) !== 'booked')
    return false;
  const owner = ownerOfOrder(order, standing);
  if (owner === null || owner === order.account) return false;
  const heir = heirOf(books, owner, boughtAt);
  if (heir !== owner) moveOrder(books, order, heir, AFTER_MERGE);
  return heir !== owner;
}

/** For one with no first order to follow: it began before Paddlock knew it, or the seller's records name its owner. */
function mergeLateSubscription(books: Books, subscription: SubscriptionRecord): boolean {
  const { account, assignedAccount, recordedOwner, origin, inheritance, fields } = subscription;
  if (account === null || assignedAccount !== null || origin?.account) return false;
  const isRecorded = account === recordedOwner?.account;
  if (!isRecorded && (origin !== null || inheritance !== null)) return false;
  const startedAt = fields.startedAt?.value ?? (isRecorded ? LONG_AGO : null);
  const before = books.subscriptions.before(subscription);
  const isNews = account !== before.account || fields.startedAt?.value !== before.fields.startedAt?.value;
  if (startedAt === null || !isNews) return false;
  const heir = heirOf(books, account, startedAt);
  if (heir !== account) moveSubscription(books, subscription, heir, AFTER_MERGE);
  return heir !== account;
}
