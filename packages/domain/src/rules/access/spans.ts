import type { AccessRules, AccessSpan } from '../../model/grant.ts';
import type { Entitlement } from '../../model/shapes/entitlement.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import { compareInstants, type Instant } from '../../values/time.ts';
import { stateOf } from '../subscriptions/state.ts';
import { accessOf } from './access.ts';
import { hasPassed, instantOf } from './deadlines.ts';

/** All that a subscription grants. It depends on neither the clock nor the settings, so it can be stored. */
export function accessSpansOf(subscription: SubscriptionRecord): AccessSpan[] {
  if (subscription.continuedBy !== null) return [];
  const state = stateOf(subscription);
  const access = accessOf(state);
  return state.items.map(({ productId, priceId, quantity }) => ({
    productId,
    priceId,
    quantity,
    after: [],
    ...access,
  }));
}

/** Null for a span that has not begun. The quantity is the span's own, active or not. */
export function spanAt(span: AccessSpan, at: Instant, rules: AccessRules): Entitlement | null {
  if (!span.after.every((deadline) => hasPassed(deadline, at, rules))) return null;
  const { productId, quantity, reasonBefore, reasonAfter } = span;
  const until = span.until && instantOf(span.until, rules);
  const active = until !== null && compareInstants(at, until) < 0;
  return { productId, quantity, active, until, reason: active ? reasonBefore : reasonAfter };
}
