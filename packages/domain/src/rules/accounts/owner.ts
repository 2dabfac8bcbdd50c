import type { OrderRecord } from '../../model/order.ts';
import { isOtherStores, type SubscriptionRecord } from '../../model/subscription.ts';
import type { Standing } from '../orders/standing.ts';

// A sale belongs to the first of these that is known, and moves when a better one comes.

export function ownerOfOrder(order: OrderRecord, { sale }: Standing): string | null {
  return (
    order.assignedAccount ??
    order.checkout?.account ??
    order.inherited?.account ??
    (sale?.unowned ? order.recordedOwner?.account : null) ??
    order.buyer?.account ??
    sale?.account ??
    null
  );
}

/** Null while it is another store's, or is known only as the one that another continues. */
export function ownerOfSubscription(subscription: SubscriptionRecord): string | null {
  const { id, assignedAccount, inheritance, origin, fields, provider } = subscription;
  if (provider === null || isOtherStores(subscription)) return null;
  return (
    assignedAccount ??
    inheritance?.account ??
    origin?.account ??
    (fields.unowned?.value === false ? null : subscription.recordedOwner?.account) ??
    subscription.buyer?.account ??
    fields.account?.value ??
    id
  );
}
