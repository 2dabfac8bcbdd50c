import type { OrderRecord } from '../../model/order.ts';
import { STORE_EVIDENCE, type SubscriptionRecord } from '../../model/subscription.ts';
import { including, without } from '../../values/lists.ts';

/** From now on a change to either one reaches the other in the same commit. */
export function tie(order: OrderRecord, subscription: SubscriptionRecord): void {
  order.subscriptionIds = including(order.subscriptionIds, subscription.id);
  subscription.orderIds = including(subscription.orderIds, order.id);
}

export function untie(order: OrderRecord, subscription: SubscriptionRecord): void {
  order.subscriptionIds = without(order.subscriptionIds, subscription.id);
  subscription.orderIds = without(subscription.orderIds, order.id);
  if (subscription.origin?.orderId === order.id) subscription.origin = null;
}

export function continueFrom(successor: SubscriptionRecord, predecessor: SubscriptionRecord): void {
  successor.continues = predecessor.id;
  predecessor.continuedBy = successor.id;
}

export function raiseStoreEvidence(
  subscription: SubscriptionRecord,
  evidence: SubscriptionRecord['storeEvidence'],
): void {
  if (STORE_EVIDENCE.indexOf(evidence) > STORE_EVIDENCE.indexOf(subscription.storeEvidence))
    subscription.storeEvidence = evidence;
}
