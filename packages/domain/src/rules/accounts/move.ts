import { type Actor, recordAction } from '../../model/action.ts';
import type { OrderRecord } from '../../model/order.ts';
import type { SaleRecord } from '../../model/sale-terms.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import type { Books } from '../books.ts';
import { paysFor } from '../orders/payments.ts';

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
function pin(books: Books, sale: SaleRecord, to: string, by: Actor): boolean {
  if (sale.assignedAccount === to) return false;
  sale.assignedAccount = to;
  sale.buyer = null;
  if (sale.account !== to) recordAction(sale, books.now, 'moved', by, { from: sale.account, to });
  return true;
}
