import type { Actor } from '../../model/action.ts';
import { recordAction } from '../../model/action.ts';
import type { OrderRecord } from '../../model/order.ts';
import { boughtAtOf } from '../../model/sale-terms.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import { accountId } from '../../values/ids.ts';
import type { Instant } from '../../values/time.ts';
import { compareInstants } from '../../values/time.ts';
import type { Books } from '../books.ts';
import { bookingOf } from '../orders/booking.ts';
import { paysFor } from '../orders/payments.ts';
import { standingOf } from '../orders/standing.ts';
import { LONG_AGO } from '../seller-records/recorded-payment.ts';
import { ownerOfOrder } from './owner.ts';

const AFTER_MERGE: Actor = { actor: 'paddlock', note: 'Its account had been merged' };

/** Moves an order. One that pays for a subscription takes the subscription, and all of its orders, along. */
export function moveOrder(books: Books, order: OrderRecord, to: string, by: Actor): void {
  const subscriptionIds = order.kind === 'charge' ? [] : order.subscriptionIds;
  for (const subscription of books.subscriptions.getAll(subscriptionIds)) {
    if (order.kind === 'purchase' || paysFor(order, subscription.id))
      moveSubscription(books, subscription, to, by);
  }
  pin(books, order, to, by);
}

/** Moves a subscription with its orders, the other side of its import, and those that share its first order. */
export function moveSubscription(
  books: Books,
  subscription: SubscriptionRecord,
  to: string,
  by: Actor,
): void {
  const from = subscription.account;
  if (from === null || !pin(books, subscription, to, by)) return;
  const { orderIds, origin, continues, continuedBy } = subscription;
  for (const order of books.orders.getAll(orderIds)) {
    const isFirst = order.id === origin?.orderId && order.booked;
    // The others follow by themselves, unless a person has placed them.
    if (isFirst) moveOrder(books, order, to, by);
    else if (order.assignedAccount === from && paysFor(order, subscription.id)) pin(books, order, to, by);
  }
  for (const id of [continues, continuedBy]) {
    if (id !== null) moveSubscription(books, books.subscriptions.get(id), to, by);
  }
}

/** Gives the sale an owner that outranks any other. False when it already has that one. */
function pin(books: Books, sale: OrderRecord | SubscriptionRecord, to: string, by: Actor): boolean {
  if (sale.assignedAccount === to) return false;
  sale.assignedAccount = to;
  sale.buyer = null;
  if (sale.account !== to) recordAction(sale, books.now, 'moved', by, { from: sale.account, to });
  return true;
}

/**
 * Sends a sale on to where its account was merged, if it was made before the merge but has only
 * now come to that account. Returns whether any moved.
 */
export function followMerges(books: Books): boolean {
  let moved = false;
  for (const order of books.orders.touched) {
    if (order.assignedAccount !== null || order.checkout !== null) continue;
    const standing = standingOf(order);
    const { sale, settling, billed } = standing;
    const payment = (settling ?? billed)?.payment;
    const boughtAt = payment && boughtAtOf(payment);
    if (!boughtAt || sale?.kind !== 'purchase' || bookingOf(order, standing, books.storeName) !== 'booked')
      continue;
    const owner = ownerOfOrder(order, standing);
    if (owner === null || owner === order.account) continue;
    const heir = heirOf(books, owner, boughtAt);
    if (heir === owner) continue;
    moveOrder(books, order, heir, AFTER_MERGE);
    moved = true;
  }
  // The seller's records can name the owner of a subscription that has no first order.
  for (const subscription of books.subscriptions.touched) {
    const { account, assignedAccount, recordedOwner, origin, fields } = subscription;
    if (assignedAccount !== null || origin?.account || account !== recordedOwner?.account) continue;
    if (account === books.subscriptions.before(subscription).account) continue;
    const heir = heirOf(books, account, fields.startedAt?.value ?? LONG_AGO);
    if (heir === account) continue;
    moveSubscription(books, subscription, heir, AFTER_MERGE);
    moved = true;
  }
  return moved;
}

/** Each merge must come after the one before it, so the walk ends even where two accounts were merged both ways. */
function heirOf(books: Books, name: string, since: Instant): string {
  let heir = name;
  let merge = books.accounts.get(accountId(name)).mergedInto;
  for (let after = since; merge !== null && compareInstants(after, merge.at) < 0; ) {
    const account = books.accounts.get(merge.id);
    heir = account.name ?? heir;
    after = merge.at;
    merge = account.mergedInto;
  }
  return heir;
}
