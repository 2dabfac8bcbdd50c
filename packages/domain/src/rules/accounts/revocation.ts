import type { Actor } from '../../model/action.ts';
import { recordAction } from '../../model/action.ts';
import type { OrderRecord } from '../../model/order.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import { PaddlockError } from '../../values/errors.ts';
import type { Books } from '../books.ts';
import { refuseIfContinued } from '../subscriptions/commands.ts';

// Revoking ends access and leaves the money alone. Each command returns whether it changed anything.

export function revokeOrder(order: OrderRecord): boolean {
  const refuse = (why: string): PaddlockError => new PaddlockError('conflict', `Order ${order.id} ${why}`);
  if (order.kind === 'renewal' || order.kind === 'change')
    throw refuse(`grants nothing by itself. Revoke its subscription, ${order.subscriptionIds.join(' or ')}`);
  if (order.payments.length === 0 && order.gift === null)
    throw refuse('has not been paid for, so there is nothing to revoke. Hold or cancel it instead');
  return setRevoked(order, true);
}

export function revokeSubscription(subscription: SubscriptionRecord): boolean {
  refuseIfContinued(subscription);
  return setRevoked(subscription, true);
}

export function reinstateOrder(order: OrderRecord): boolean {
  return setRevoked(order, false);
}

/** Also ends a revocation that it has from its first order, or from the Classic subscription that it continues. */
export function reinstateSubscription(books: Books, subscription: SubscriptionRecord, by: Actor): boolean {
  refuseIfContinued(subscription);
  const { continues } = subscription;
  const line = continues === null ? [subscription] : [subscription, books.subscriptions.get(continues)];
  let changed = false;
  for (const each of line) {
    changed = setRevoked(each, false) || changed;
    if (each.origin === null) continue;
    const order = books.orders.get(each.origin.orderId);
    if (!reinstateOrder(order)) continue;
    recordAction(order, books.now, 'reinstated', by);
    changed = true;
  }
  return changed;
}

function setRevoked(sale: { revoked: boolean }, revoked: boolean): boolean {
  const changed = sale.revoked !== revoked;
  sale.revoked = revoked;
  return changed;
}
