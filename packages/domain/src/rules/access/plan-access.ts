import type { AccountRecord } from '../../model/account.ts';
import type { AccessRules } from '../../model/grant.ts';
import type { Plan, PlanBook } from '../../model/plans.ts';
import type { Access } from '../../model/shapes/access.ts';
import type { Entitlement } from '../../model/shapes/entitlement.ts';
import type { Instant } from '../../values/time.ts';
import { combine, sourceAt, withoutTwins } from './entitlements.ts';

/** What the account's purchases come to in the host's plans, at this time. */
export function planAccessOf(
  account: AccountRecord | undefined,
  at: Instant,
  rules: AccessRules,
  plans: PlanBook,
): Access {
  const active = new Map<Plan, Entitlement[]>();
  const ended: Entitlement[] = [];
  for (const source of withoutTwins(account?.sources ?? [])) {
    const plan = plans.find('grant' in source ? source.grant : source.span)?.plan;
    const row = plan && sourceAt(source, at, rules);
    if (!row) continue;
    if (!row.active) ended.push(row);
    else if (active.get(plan)?.push(row) === undefined) active.set(plan, [row]);
  }
  const held = [...active.keys()].sort((a, b) => a.rank - b.rank);
  const highest = held.at(-1);
  if (highest) {
    const { quantity, until, reason } = combine(active.get(highest) as Entitlement[]);
    return { plan: highest.name, ...allowancesOf(held), seats: quantity, until, reason };
  }
  const { fallback } = plans;
  return {
    plan: fallback?.name ?? null,
    ...allowancesOf(fallback ? [fallback] : []),
    seats: 0,
    until: null,
    reason: ended.length > 0 ? combine(ended).reason : fallback ? 'default' : 'none',
  };
}

function allowancesOf(plans: readonly Plan[]): Pick<Access, 'features' | 'limits'> {
  const limits = new Map<string, number>();
  for (const [name, limit] of plans.flatMap((plan) => Object.entries(plan.limits)))
    limits.set(name, Math.max(limit, limits.get(name) ?? 0));
  return {
    features: [...new Set(plans.flatMap(({ features }) => features))],
    limits: Object.fromEntries(limits),
  };
}
