import type { SubscriptionItem } from '../../model/fact.ts';
import type { AccessRules, AccessSpan, Block, Deadline, EntitlementReason } from '../../model/grant.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import type { Term } from '../../model/term.ts';
import { isEqual } from '../../values/lists.ts';
import { compareInstants, earliestOf, type Instant, latestOf } from '../../values/time.ts';
import { keptItemsOf, withoutChange } from '../subscriptions/kept-items.ts';
import { type SubscriptionState, stateOf } from '../subscriptions/state.ts';
import { missedRenewalOf } from './arrears.ts';
import { hasPassed } from './deadlines.ts';
import {
  type Charges,
  chargesOf,
  type Fails,
  type Footing,
  footingOf,
  hasFailed,
  termsFrom,
} from './footing.ts';
import { itemsOn } from './granted-items.ts';

/** What a subscription grants from one deadline to the next, if Paddle says no more. */
export interface Stage extends Pick<AccessSpan, 'after' | 'until' | 'reasonBefore' | 'reasonAfter'> {
  readonly items: readonly SubscriptionItem[];
  readonly block: Block | null;
}

/** Earliest first, and never empty. The first has always begun. */
export function stagesOf(subscription: SubscriptionRecord, state = stateOf(subscription)): Stage[] {
  const { block, takesOverAt, items } = state;
  if (block !== null) return [blocked(items, block)];
  const stages = paidStagesOf(subscription, state);
  if (takesOverAt === null) return stages;
  const takeover = exactly(takesOverAt);
  return [
    blocked(items, 'duplicate'),
    ...stages.map((stage) => ({ ...stage, after: [...stage.after, takeover] })),
  ];
}

export function stageAt(stages: readonly Stage[], at: Instant, rules: AccessRules): Stage {
  return stages.findLast(({ after }) => after.every((deadline) => hasPassed(deadline, at, rules))) as Stage;
}

/** What follows from its own payments, whatever its first order says. */
export function paidStagesOf(subscription: SubscriptionRecord, state: SubscriptionState): Stage[] {
  const kept = keptItemsOf(subscription, state);
  if (kept === null) return chargedStages(subscription, state);
  const end = exactly(kept.until);
  const before = chargedStages(withoutChange(subscription, kept), { ...state, items: kept.items });
  if (state.stopsAt !== null && compareInstants(state.stopsAt, kept.until) <= 0) return before;
  const outlastsEnd = ({ until }: Stage): boolean => until !== null && compareInstants(until.at, end.at) >= 0;
  return [
    ...before.map((stage) => (outlastsEnd(stage) ? { ...stage, until: end } : stage)),
    ...chargedStages(subscription, state).map((stage) => ({ ...stage, after: [...stage.after, end] })),
  ];
}

function chargedStages(subscription: SubscriptionRecord, state: SubscriptionState): Stage[] {
  const charges = chargesOf(subscription, state);
  const stopped = state.status === 'paused' || state.status === 'canceled';
  return stopped ? [stoppedStage(charges, state)] : runningStages(subscription, state, charges);
}

const exactly = (at: Instant): Deadline => ({ at, plus: null });

function blocked(items: readonly SubscriptionItem[], block: Block): Stage {
  return { items, block, after: [], until: null, reasonBefore: block, reasonAfter: block };
}

function granting(
  items: readonly SubscriptionItem[],
  until: Deadline | null,
  reasonBefore: EntitlementReason,
  reasonAfter: EntitlementReason,
): Stage {
  return { items, block: null, after: [], until, reasonBefore, reasonAfter };
}

/** Why nothing is granted, where the money that access rests on has gone back. */
function lossOf({ openers }: Charges, { base }: Footing): Block | null {
  return base?.block ? (openers.at(-1)?.block ?? (openers.at(-1)?.debt ? null : base.block)) : null;
}

/**
 * Paddle stops a subscription whose upgrade is never paid. The buyer still keeps the time that was paid for
 * before the upgrade.
 */
function stoppedStage(charges: Charges, { status, stopsAt, items: reported }: SubscriptionState): Stage {
  const footing = footingOf(charges, hasFailed);
  const { base, undone } = footing;
  const ending = (items: readonly SubscriptionItem[], at: Instant | null): Stage =>
    granting(items, at === null ? null : exactly(at), 'ending', status as EntitlementReason);
  const loss = lossOf(charges, footing);
  if (loss !== null) return blocked(reported, loss);
  if (base && hasFailed(base)) return ending(reported, stopsAt);
  const items = itemsOn(charges, footing, hasFailed, reported);
  if (stopsAt === null || !base?.endsAt) return ending(items, stopsAt);
  const defaulted = termsFrom(charges, footing).some(
    ({ debt }) => debt && (debt.overdue || compareInstants(debt.dueAt, stopsAt) <= 0),
  );
  if (defaulted) return ending(items, undone ? base.endsAt : latestOf(stopsAt, base.endsAt));
  return ending(items, undone ? earliestOf(stopsAt, base.endsAt) : stopsAt);
}

/** Each debt grants until its grace ends. The stage after that is what is left without it. */
function runningStages(
  subscription: SubscriptionRecord,
  state: SubscriptionState,
  charges: Charges,
): Stage[] {
  const dueDates = dueDatesOf(charges);
  const stageWithout = (dueBy: Instant | null): Stage | null =>
    runningStage(subscription, state, charges, (term) => {
      const dueAt = dueDates.get(term);
      if (dueAt === undefined) return hasFailed(term);
      return dueBy !== null && compareInstants(dueAt, dueBy) <= 0;
    });
  let stage = stageWithout(null);
  if (stage === null) {
    const canceledAt = charges.openers.at(-1)?.debt?.canceledAt;
    return [granting(state.items, canceledAt ? exactly(canceledAt) : null, 'invoiced', 'unpaid')];
  }
  const stages: Stage[] = [];
  for (const [{ debt }, dueAt] of [...dueDates].sort(([, a], [, b]) => compareInstants(a, b))) {
    const { until, after } = stage;
    if (stage.block !== null || (until?.plus === 'graceMs' && compareInstants(until.at, dueAt) <= 0)) break;
    const next = stageWithout(dueAt);
    if (next !== null && isEqual({ ...next, after }, stage)) continue;
    const graceEnd: Deadline = { at: dueAt, plus: 'graceMs' };
    stages.push({
      ...granting(stage.items, graceEnd, debt?.overdue ? 'grace' : 'invoiced', 'unpaid'),
      after,
    });
    if (next === null) return stages;
    stage = { ...next, after: [graceEnd] };
  }
  return [...stages, stage];
}

/** The open debts. A new period's invoice does not start grace afresh while the one before is unpaid. */
function dueDatesOf({ terms, openers }: Charges): Map<Term, Instant> {
  const dueDates = new Map<Term, Instant>();
  let unpaidSince: Instant | null = null;
  for (const term of terms) {
    const opens = openers.includes(term);
    if (opens && term.debt === undefined) unpaidSince = null;
    if (term.debt?.canceledAt !== null) continue;
    if (opens) unpaidSince = earliestOf(term.debt.dueAt, unpaidSince);
    dueDates.set(term, opens ? (unpaidSince as Instant) : term.debt.dueAt);
  }
  return dueDates;
}

/** Null when the period's own bill has failed. */
function runningStage(
  subscription: SubscriptionRecord,
  state: SubscriptionState,
  charges: Charges,
  fails: Fails,
): Stage | null {
  const footing = footingOf(charges, fails);
  const { base, undone } = footing;
  const loss = lossOf(charges, footing);
  if (loss !== null) return blocked(state.items, loss);
  if (base && fails(base)) return null;
  const items = itemsOn(charges, footing, fails, state.items);
  if (items.length === 0 && state.items.length > 0) return blocked(state.items, 'refunded');
  if (undone && base?.endsAt)
    return granting(items, exactly(base.endsAt), 'subscribed', undone.block ?? 'unpaid');
  const missedAt = state.status === 'past_due' ? missedRenewalOf(subscription, state, charges.terms) : null;
  if (missedAt !== null) return granting(items, { at: missedAt, plus: 'graceMs' }, 'grace', 'unpaid');
  const until: Deadline | null = state.period && { at: state.period.endsAt, plus: 'slackMs' };
  return granting(items, until, state.status === 'trialing' ? 'trialing' : 'subscribed', 'lapsed');
}
