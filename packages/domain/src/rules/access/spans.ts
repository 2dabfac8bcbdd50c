import type { AccessRules, AccessSpan } from '../../model/grant.ts';
import type { Entitlement } from '../../model/shapes/entitlement.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import { compareInstants, type Instant } from '../../values/time.ts';
import { plainItem } from '../renewals/terms.ts';
import { stateOf } from '../subscriptions/state.ts';
import { stagesOf } from './access.ts';
import { hasPassed, instantOf } from './deadlines.ts';
import { chargesOf, isTroubled } from './footing.ts';

/** All that a subscription grants. It depends on neither the clock nor the settings, so it can be stored. */
export function accessSpansOf(subscription: SubscriptionRecord): AccessSpan[] {
  if (subscription.continuedBy !== null) return [];
  const state = stateOf(subscription);
  const stages = stagesOf(subscription, state);
  const spans = stages.flatMap(({ items, block: _block, ...time }) =>
    items.map((item) => ({ ...plainItem(item), ...time })),
  );
  const lost = state.items.filter(({ productId }) => spans.every((span) => span.productId !== productId));
  if (lost.length === 0) return spans;
  // Paddle still bills these, so the account is told why it does not have them.
  const { block, debt } = chargesOf(subscription, state).terms.findLast(isTroubled) ?? {};
  const reason = block ?? (debt ? 'unpaid' : 'refunded');
  const never = { after: [], until: null, reasonBefore: reason, reasonAfter: reason } as const;
  return [...spans, ...lost.map((item) => ({ ...plainItem(item), ...never }))];
}

/** Null for a span that has not begun. The quantity is the span's own, active or not. */
export function spanAt(span: AccessSpan, at: Instant, rules: AccessRules): Entitlement | null {
  if (!span.after.every((deadline) => hasPassed(deadline, at, rules))) return null;
  const { productId, quantity, reasonBefore, reasonAfter } = span;
  const until = span.until && instantOf(span.until, rules);
  const active = until !== null && compareInstants(at, until) < 0;
  return { productId, quantity, active, until, reason: active ? reasonBefore : reasonAfter };
}
