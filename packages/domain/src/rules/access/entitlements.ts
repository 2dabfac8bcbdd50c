import type { AccessRules, Grant } from '../../model/grant.ts';
import type { Entitlement } from '../../model/shapes/entitlement.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import { groupBy, sum } from '../../values/lists.ts';
import { compareInstants, compareText, type Instant } from '../../values/time.ts';
import { accessSpansOf, spanAt } from './spans.ts';

export function entitlementsOf(
  grants: readonly Grant[],
  subscriptions: readonly SubscriptionRecord[],
  at: Instant,
  rules: AccessRules,
): Entitlement[] {
  const sources: Entitlement[] = [];
  const unlinkedProducts: string[] = [];
  for (const subscription of subscriptions) {
    for (const span of accessSpansOf(subscription)) {
      const source = spanAt(span, at, rules);
      if (source !== null) sources.push(source);
      if (subscription.origin === null && subscription.terms.length === 0)
        unlinkedProducts.push(span.productId);
    }
  }
  const firstOrderIds = new Set(
    subscriptions.flatMap(({ origin }) => (origin && origin.block !== 'duplicate' ? origin.orderId : [])),
  );
  for (const { productId, quantity, until, block, orderId } of grants) {
    if (orderId !== undefined && firstOrderIds.has(orderId)) continue;
    // A payment and a subscription that have yet to name each other are one sale, not two.
    const twin = until === null ? -1 : unlinkedProducts.indexOf(productId);
    if (twin >= 0) {
      unlinkedProducts.splice(twin, 1);
      continue;
    }
    const active = block === null && (until === null || compareInstants(at, until) < 0);
    const reason = block ?? (until === null ? 'purchased' : active ? 'starting' : 'lapsed');
    sources.push({ productId, quantity, active, until: block === null ? until : null, reason });
  }
  const rows = [...groupBy(sources, ({ productId }) => productId).values()].map(combine);
  return rows.sort((a, b) => compareText(a.productId, b.productId));
}

/** The source that lasts longest gives the end and the reason. */
function combine(sources: readonly Entitlement[]): Entitlement {
  const longest = sources.reduce((best, source) => (compareLasting(source, best) > 0 ? source : best));
  return { ...longest, quantity: sum(sources, ({ active, quantity }) => (active ? quantity : 0)) };
}

function compareLasting(a: Entitlement, b: Entitlement): number {
  const tier = ({ active, until }: Entitlement): number =>
    active ? (until === null ? 3 : 2) : until === null ? 0 : 1;
  return (
    tier(a) - tier(b) ||
    (a.until && b.until && compareInstants(a.until, b.until)) ||
    compareText(b.reason, a.reason)
  );
}
