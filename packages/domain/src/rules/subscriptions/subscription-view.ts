import type { AccessRules } from '../../model/grant.ts';
import { viewNames } from '../../model/shapes/item.ts';
import type { Subscription } from '../../model/shapes/subscription.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import type { Instant } from '../../values/time.ts';
import { stageAt, stagesOf } from '../access/access.ts';
import { instantOf } from '../access/deadlines.ts';
import { pendingChangeOf } from './kept-items.ts';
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
    items: viewItems(subscription, items),
    paidThrough: state.paidThrough,
    currentPeriod: state.period && { ...state.period },
    scheduledChange: scheduledChangeOf(subscription, state, now),
    accessUntil: continuedBy === null ? until && instantOf(until, rules) : null,
    blockedBy: block,
    firstOrderId: firstOrderIdOf(subscription),
    continues,
    continuedBy,
  };
}

/** Paddle's own comes first: a subscription that ends has no next period to change. */
export function scheduledChangeOf(
  subscription: SubscriptionRecord,
  state: SubscriptionState,
  now: Instant,
): Subscription['scheduledChange'] {
  if (state.scheduledChange) return { ...state.scheduledChange };
  const pending = pendingChangeOf(subscription, state, now);
  return (
    pending && {
      action: 'change',
      effectiveAt: pending.until,
      resumeAt: null,
      items: viewItems(subscription, state.items),
    }
  );
}

function viewItems({ names }: SubscriptionRecord, items: SubscriptionState['items']): Subscription['items'] {
  return items.map(({ priceId, productId, quantity }) => ({
    priceId,
    productId,
    ...viewNames(names.find((named) => named.id === priceId)),
    quantity,
  }));
}
