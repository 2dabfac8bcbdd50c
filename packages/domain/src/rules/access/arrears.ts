// Paddle says that a subscription is past due, but not for what. These rules work that out.

import { updatedAtOf } from '../../model/fact.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import type { Term } from '../../model/term.ts';
import { compareInstants, DAY_MS, type Instant, latestOf, MINUTE_MS, plus } from '../../values/time.ts';
import { billedAtOf, latestPaidTerm, outlasts } from '../renewals/terms.ts';
import type { SubscriptionState } from '../subscriptions/state.ts';
import { type ItemStep, isSameAct } from './item-steps.ts';

/** No transaction has this id. The empty one stands for a payment that the seller's records do not name. */
export const PRESUMED = '(presumed)';

/**
 * When the renewal that a past-due subscription missed was due. Null if it owes for something else.
 * Free time that the seller gave lies between paid-through and that date, and is not unpaid time.
 */
export function missedRenewalOf(
  { arrears, lastRunning }: SubscriptionRecord,
  { paidThrough, period }: SubscriptionState,
  terms: readonly Term[],
): Instant | null {
  // Nothing was paid for the rest of a trial that is cut short.
  const notBefore = latestPaidTerm(terms)?.trial ? null : paidThrough;
  const starts = arrears.flatMap(({ unpaidFrom }) => unpaidFrom ?? []);
  if (starts.length > 0) {
    const isBilled = (start: Instant): boolean =>
      terms.some(({ startsAt }) => Date.parse(startsAt) > Date.parse(start) - MINUTE_MS);
    const missed = starts.find((start) => !isBilled(start));
    if (missed !== undefined) return latestOf(missed, notBefore);
    // The report may still show the period that has just ended, where it is the next that is unpaid.
    const reportedAtMs = Date.parse(updatedAtOf(arrears.at(-1)?.revision ?? '') ?? '');
    const hadEnded = period !== null && Date.parse(period.endsAt) - reportedAtMs < MINUTE_MS;
    return hadEnded && terms.every(({ debt, invoiced }) => !debt && !invoiced) ? period.endsAt : null;
  }
  // Classic names no unpaid period, so the last bill date that it gave has to do, if that had come.
  const failedAt = updatedAtOf(arrears[0]?.revision ?? '');
  const billDate = lastRunning?.periodEnd;
  const hadCome = billDate && failedAt && compareInstants(billDate, plus(failedAt, DAY_MS)) <= 0;
  if (hadCome) return latestOf(billDate, notBefore);
  return terms.at(-1)?.transactionId === PRESUMED ? null : (paidThrough ?? period?.startsAt ?? null);
}

/**
 * A subscription that fell past due inside its paid time, just as its items changed, owes for that
 * change. This stands in for the charge while Paddlock does not have it, which on Classic is until
 * it is paid.
 */
export function presumedCharge(
  { arrears }: SubscriptionRecord,
  { period }: SubscriptionState,
  terms: readonly Term[],
  steps: readonly ItemStep[],
): Term | null {
  const [step, paid, first] = [steps.at(-1), latestPaidTerm(terms), arrears[0]];
  const failedAt = updatedAtOf(first?.revision ?? '');
  if (steps.length < 2 || !step || step.charge || !paid || !first || !failedAt) return null;
  if (terms.some((term) => term.debt || compareInstants(billedAtOf(term), step.at) > 0)) return null;
  const { unpaidFrom } = first;
  const beganLater = unpaidFrom !== null && Date.parse(unpaidFrom) - Date.parse(step.at) >= MINUTE_MS;
  if (!isSameAct(failedAt, step.at) || beganLater || !outlasts(paid, unpaidFrom ?? failedAt)) return null;
  const endsAt = period?.endsAt ?? paid.endsAt;
  const opensPeriod = unpaidFrom ? compareInstants(unpaidFrom, paid.startsAt) > 0 : endsAt !== paid.endsAt;
  return {
    transactionId: PRESUMED,
    kind: opensPeriod ? 'change' : 'proration',
    startsAt: step.at,
    endsAt,
    renewal: false,
    trial: false,
    items: step.items,
    block: null,
    debt: { dueAt: step.at, overdue: true, canceledAt: null },
  };
}
