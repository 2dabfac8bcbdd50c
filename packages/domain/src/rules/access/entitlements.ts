import type { AccountRecord, Source, SummedSource } from '../../model/account.ts';
import type { AccessRules, Grant } from '../../model/grant.ts';
import type { Entitlement } from '../../model/shapes/entitlement.ts';
import { groupBy, sum } from '../../values/lists.ts';
import type { Instant } from '../../values/time.ts';
import { compareInstants, compareText, plus } from '../../values/time.ts';
import { spanAt } from './spans.ts';

/** What the account may use at this time: one row for each product. */
export function entitlementsOf(account: AccountRecord, at: Instant, rules: AccessRules): Entitlement[] {
  const rows = withoutTwins(account.sources)
    .map((source) => sourceAt(source, at, rules))
    .filter((row) => row !== null);
  const byProduct = groupBy(rows, ({ productId }) => productId);
  for (const { productId } of account.forgotten) {
    if (!byProduct.has(productId))
      byProduct.set(productId, [{ productId, quantity: 0, active: false, until: null, reason: 'lapsed' }]);
  }
  return [...byProduct.values()].map(combine).sort((a, b) => compareText(a.productId, b.productId));
}

/** A first payment grants its recurring items until its subscription does. The two are one sale. */
export function withoutTwins(summed: readonly SummedSource[]): Source[] {
  const firstOrderIds = new Set<string | null>();
  const unlinkedProducts: string[] = [];
  for (const { source, count } of summed) {
    if ('grant' in source) continue;
    firstOrderIds.add(source.firstOrderId);
    if (source.unlinked)
      for (let each = 0; each < count; each += 1) unlinkedProducts.push(source.span.productId);
  }
  return summed
    .map(({ source }) => source)
    .filter((source) => {
      if (!('grant' in source) || source.grant.orderId === undefined) return true;
      if (firstOrderIds.has(source.grant.orderId)) return false;
      // Until either names the other, only the product can pair them.
      const twin = unlinkedProducts.indexOf(source.grant.productId);
      if (twin >= 0) unlinkedProducts.splice(twin, 1);
      return twin < 0;
    });
}

/** Null for a source that has not begun. The quantity is the source's own, active or not. */
export function sourceAt(source: Source, at: Instant, rules: AccessRules): Entitlement | null {
  return 'grant' in source ? grantAt(source.grant, at, rules) : spanAt(source.span, at, rules);
}

function grantAt(
  { productId, quantity, until, block, gift, invoiced }: Grant,
  at: Instant,
  rules: AccessRules,
): Entitlement {
  if (block !== null) return { productId, quantity, active: false, until: null, reason: block };
  if (invoiced && until !== null) {
    const graceEnd = plus(until, rules.graceMs);
    const inGrace = compareInstants(at, graceEnd) < 0;
    return { productId, quantity, active: inGrace, until: graceEnd, reason: inGrace ? 'invoiced' : 'unpaid' };
  }
  const active = until === null || compareInstants(at, until) < 0;
  if (gift) return { productId, quantity, active, until, reason: active ? 'granted' : 'expired' };
  return {
    productId,
    quantity,
    active,
    until,
    reason: until === null ? 'purchased' : active ? 'starting' : 'lapsed',
  };
}

/** The source that lasts longest gives the end and the reason. */
export function combine(sources: readonly Entitlement[]): Entitlement {
  const longest = sources.reduce((best, source) => (compareLasting(source, best) > 0 ? source : best));
  return { ...longest, quantity: sum(sources, ({ active, quantity }) => (active ? quantity : 0)) };
}

export function compareLasting(a: Entitlement, b: Entitlement): number {
  const tier = ({ active, until }: Entitlement): number =>
    active ? (until === null ? 3 : 2) : until === null ? 0 : 1;
  return (
    tier(a) - tier(b) ||
    (a.until && b.until && compareInstants(a.until, b.until)) ||
    compareText(b.reason, a.reason)
  );
}
