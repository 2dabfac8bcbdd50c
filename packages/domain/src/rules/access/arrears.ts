// Paddle says that a subscription is past due, but not for what. These rules work that out.

import { updatedAtOf } from '../../model/fact.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import type { Term } from '../../model/term.ts';
import { compareInstants, DAY_MS, type Instant, latestOf, MINUTE_MS, plus } from '../../values/time.ts';
import { billedAtOf, latestPaidTerm, outlasts } from '../renewals/terms.ts';
import type { SubscriptionState } from '../subscriptions/state.ts';
import { SAME_ACT_MS, type Step } from './item-steps.ts';

/**
 * When the renewal that a past-due subscription missed was due. Null if it owes for something else.
 * Free time that the seller gave lies between paid-through and that date, and is not unpaid time.
 */
export function missedRenewalOf(
  { arrears, lastRunning }: SubscriptionRecord,
  { paidThrough, period }: SubscriptionState,
  terms: readonly Term[],
): Instant | null {
  const starts = arrears.flatMap(({ unpaidFrom }) => unpaidFrom ?? []);
  if (starts.length > 0) {
    const isBilled = (start: Instant): boolean =>
      terms.some(({ startsAt }) => Date.parse(startsAt) > Date.parse(start) - MINUTE_MS);
    const missed = starts.find((start) => !isBilled(start));
    return missed === undefined ? null : latestOf(missed, paidThrough);
  }
  // Classic names no unpaid period, so the last bill date that it gave has to do, if that had come.
  const failedAt = updatedAtOf(arrears[0]?.revision ?? '');
  const billDate = lastRunning?.periodEnd;
  const hadCome = billDate && failedAt && compareInstants(billDate, plus(failedAt, DAY_MS)) <= 0;
  return hadCome ? latestOf(billDate, paidThrough) : (paidThrough ?? period?.startsAt ?? null);
}

/** No transaction has this id. */
export const PRESUMED = '';

/**
 * A subscription that fell past due inside its paid time, just as its items changed, owes for that
 * change. This stands in for the charge while Paddlock does not have it.
 */
export function presumedCharge(
  { arrears }: SubscriptionRecord,
  { period }: SubscriptionState,
  terms: readonly Term[],
  steps: readonly Step[],
): Term | null {
  const [step, paid, first] = [steps.at(-1), latestPaidTerm(terms), arrears[0]];
  if (steps.length < 2 || !step || step.charge || !paid || !period || !first?.unpaidFrom) return null;
  if (terms.some((term) => term.debt || compareInstants(billedAtOf(term), step.at) > 0)) return null;
  const failedAtMs = Date.parse(updatedAtOf(first.revision) ?? '');
  const together = Math.abs(failedAtMs - Date.parse(step.at)) < SAME_ACT_MS;
  if (!together || !outlasts(paid, period.startsAt)) return null;
  return {
    transactionId: PRESUMED,
    kind: compareInstants(period.startsAt, paid.startsAt) > 0 ? 'change' : 'proration',
    startsAt: step.at,
    endsAt: period.endsAt,
    renewal: false,
    trial: false,
    items: step.items,
    block: null,
    debt: { dueAt: step.at, overdue: true, canceledAt: null },
  };
}
