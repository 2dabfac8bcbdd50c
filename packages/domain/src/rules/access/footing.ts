// What a subscription's access rests on, once the charges that failed are taken away.

import type { SubscriptionItem } from '../../model/fact.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import type { Term } from '../../model/term.ts';
import { compareInstants, compareText } from '../../values/time.ts';
import { billedAtOf, openingTerms, outlasts, plainItem, termsOf } from '../renewals/terms.ts';
import type { SubscriptionState } from '../subscriptions/state.ts';
import { presumedCharge } from './arrears.ts';
import { itemStepsOf, quantityOf, type Step } from './item-steps.ts';

/** A subscription's charges, and the items that they brought. */
export interface Charges {
  readonly terms: readonly Term[];
  readonly openers: readonly Term[];
  readonly steps: readonly Step[];
}

export type Fails = (term: Term) => boolean;

export interface Footing {
  /** The term that opened the period which grants. If it fails too, nothing does. */
  readonly base: Term | undefined;
  /** The failed change that had begun a new period, where access has fallen back to the one before. */
  readonly undone: Term | undefined;
}

export function isTroubled({ block, debt, refundedPriceIds }: Term): boolean {
  return block !== null || debt !== undefined || refundedPriceIds !== undefined;
}

export function chargesOf(subscription: SubscriptionRecord, state: SubscriptionState): Charges {
  let terms = termsOf(subscription);
  const pastDue = state.status === 'past_due';
  // Nearly always nothing has failed, and then the past does not matter.
  const matters = pastDue || terms.some(isTroubled) || subscription.deferredChanges.length > 0;
  const steps = matters ? itemStepsOf(subscription, terms, state.items) : [];
  const presumed = pastDue ? presumedCharge(subscription, state, terms, steps) : null;
  if (presumed !== null) {
    terms = [...terms, presumed];
    (steps.at(-1) as Step).charge = presumed;
  }
  return { terms, openers: openingTerms(terms), steps };
}

/** A failed renewal leaves nothing. A failed change of cycle leaves the time paid for before it. */
export function footingOf({ openers, steps }: Charges, fails: Fails): Footing {
  const latest = openers.at(-1);
  let index = openers.length - 1;
  for (; latest && index > 0; index -= 1) {
    const [previous, opener] = [openers[index - 1] as Term, openers[index] as Term];
    const isChange = opener.kind === 'change' || steps.some(({ charge }) => charge === opener);
    const leavesPrevious = isChange && outlasts(previous, latest.startsAt);
    if (!fails(opener) || !(leavesPrevious || (opener.debt && fails(previous)))) break;
  }
  return { base: openers[index], undone: openers[index + 1] };
}

/** The base, and all that was billed after it. */
export function termsFrom({ terms }: Charges, { base }: Footing): readonly Term[] {
  return base === undefined ? terms : terms.slice(terms.indexOf(base));
}

/** Goes back from the newest items, past each change whose charge has failed. */
export function itemsOn(
  charges: Charges,
  footing: Footing,
  fails: Fails,
  reported: readonly SubscriptionItem[],
): readonly SubscriptionItem[] {
  const { steps } = charges;
  if (steps.length === 0) return reported;
  // A paid period pays for its items, whatever became of the change that brought them.
  const current = new Set<Term | null>(termsFrom(charges, footing));
  const chargeAt = (index: number): Term | null => {
    const { charge } = steps[index] as Step;
    return index > 0 && current.has(charge) ? charge : null;
  };
  const standingFrom = (index: number): number => {
    const charge = chargeAt(index);
    return charge !== null && fails(charge) ? standingFrom(index - 1) : index;
  };
  const index = standingFrom(footing.undone ? stepBefore(steps, footing.undone) : steps.length - 1);
  let items = index === steps.length - 1 ? reported : (steps[index] as Step).items.map(plainItem);
  const takenBack = chargeAt(index)?.refundedPriceIds;
  if (takenBack) items = withLinesUndone(items, (steps[standingFrom(index - 1)] as Step).items, takenBack);
  const ended = footing.base === chargeAt(index) ? undefined : footing.base?.refundedPriceIds;
  return items
    .filter(({ priceId }) => !ended?.includes(priceId))
    .sort((a, b) => compareText(a.priceId, b.priceId));
}

function stepBefore(steps: readonly Step[], change: Term): number {
  const own = steps.findIndex(({ charge }) => charge === change);
  if (own >= 0) return Math.max(0, own - 1);
  return Math.max(
    0,
    steps.findLastIndex(({ at }) => compareInstants(at, billedAtOf(change)) <= 0),
  );
}

/** The refunded lines of a change give way to what they replaced. Its other lines stay. */
function withLinesUndone(
  items: readonly SubscriptionItem[],
  before: readonly SubscriptionItem[],
  refundedPriceIds: readonly string[],
): SubscriptionItem[] {
  const kept = items.filter(({ priceId }) => !refundedPriceIds.includes(priceId));
  return [...kept, ...before.filter(({ priceId }) => quantityOf(kept, priceId) === 0).map(plainItem)];
}
