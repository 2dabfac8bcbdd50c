// What a subscription's access rests on, once the charges that failed are taken away.

import type { SubscriptionRecord } from '../../model/subscription.ts';
import type { Term } from '../../model/term.ts';
import { openingTerms, outlasts, termsOf } from '../renewals/terms.ts';
import type { SubscriptionState } from '../subscriptions/state.ts';
import { presumedCharge } from './arrears.ts';
import { type ItemStep, itemStepsOf } from './item-steps.ts';

/** A subscription's charges, and the items that they brought. */
export interface Charges {
  readonly terms: readonly Term[];
  readonly openers: readonly Term[];
  readonly steps: readonly ItemStep[];
}

export type Fails = (term: Term) => boolean;

export interface Footing {
  /** The term that opened the period which grants. If it fails too, nothing does. */
  readonly base: Term | undefined;
  /** The failed change that had begun a new period, where access has fallen back to the one before. */
  readonly undone: Term | undefined;
}

/** Its money has gone back, or has not come. */
export const hasFailed: Fails = ({ block, debt }) => block !== null || debt !== undefined;

export function isTroubled(term: Term): boolean {
  return hasFailed(term) || term.refundedPriceIds !== undefined;
}

export function chargesOf(subscription: SubscriptionRecord, state: SubscriptionState): Charges {
  let terms = termsOf(subscription);
  // It is past due, or was when it stopped.
  const inArrears = subscription.arrears.length > 0;
  // Nearly always nothing has failed, and then the past does not matter.
  const matters = inArrears || terms.some(isTroubled) || subscription.deferredChanges.length > 0;
  const steps = matters ? itemStepsOf(subscription, terms, state.items) : [];
  const presumed = inArrears ? presumedCharge(subscription, state, terms, steps) : null;
  if (presumed !== null) {
    terms = [...terms, presumed];
    (steps.at(-1) as ItemStep).charge = presumed;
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
