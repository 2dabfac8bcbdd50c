import type { AccessRules } from '../../model/grant.ts';
import { viewNames } from '../../model/shapes/item.ts';
import type { Subscription } from '../../model/shapes/subscription.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import type { Instant } from '../../values/time.ts';
import { stageAt, stagesOf } from '../access/access.ts';
import { instantOf } from '../access/deadlines.ts';
import { type SubscriptionState, stateOf } from './state.ts';

/** Null until that order is on the books. */
export function firstOrderIdOf({ origin }: SubscriptionRecord): string | null {
  return origin?.account ? origin.orderId : null;
}

export function viewSubscription(
  subscription: SubscriptionRecord,
  rules: AccessRules,
  now: Instant,
  state: SubscriptionState = stateOf(subscription),
): Subscription {
  const { id, provider, account, continues, continuedBy } = subscription;
  const { items, until, block } = stageAt(stagesOf(subscription, state), now, rules);
  return {
    id,
    provider: provider ?? '',
    account: account ?? '',
    customerId: subscription.fields.customerId?.value ?? null,
    status: state.status,
    items: items.map(({ priceId, productId, quantity }) => ({
      priceId,
      productId,
      ...viewNames(subscription.names.find((named) => named.id === priceId)),
      quantity,
    })),
    paidThrough: state.paidThrough,
    currentPeriod: state.period && { ...state.period },
    scheduledChange: state.scheduledChange && { ...state.scheduledChange },
    accessUntil: continuedBy === null ? until && instantOf(until, rules) : null,
    blockedBy: block,
    firstOrderId: firstOrderIdOf(subscription),
    continues,
    continuedBy,
  };
}
