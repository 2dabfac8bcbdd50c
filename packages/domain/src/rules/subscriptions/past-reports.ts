// A subscription's fields keep only the newest word. These rules keep what access needs of the older
// ones, in a form that is the same for every order of arrival.

import { type Revision, type SubscriptionFact, updatedAtOf } from '../../model/fact.ts';
import type { ItemReport, SubscriptionRecord } from '../../model/subscription.ts';
import { isEqual, keepIfEqual } from '../../values/lists.ts';
import { compareInstants, compareText, DAY_MS, HOUR_MS, type Instant, plus } from '../../values/time.ts';
import { plainItem } from '../renewals/terms.ts';

const ITEMS_KEPT_MS = 400 * DAY_MS;
const MOST_SIGHTINGS = 200;
const MOST_ARREARS = 50;
/** Classic retries an alert every 15 minutes. */
const RESUMPTION_WAIT_MS = HOUR_MS;

export function recordItems(subscription: SubscriptionRecord, fact: SubscriptionFact): void {
  const { fields, revision, listPrices } = fact;
  const at = updatedAtOf(revision);
  // A cancellation changes no item, and Classic may give it no time.
  if (fields.items === undefined || at === null || fields.state?.status === 'canceled') return;
  const items = fields.items
    .map((item) => ({ ...plainItem(item), listPrice: listPrices?.[item.priceId] ?? null }))
    .sort((a, b) => compareText(a.priceId, b.priceId));
  const { itemHistory } = subscription;
  const known = itemHistory.find((report) => isEqual(report.items, items));
  const withThis = (times: readonly Instant[] = []): Instant[] =>
    [...new Set([...times, at])].sort(compareInstants);
  const report = {
    ...known,
    items,
    revision: known && known.revision > revision ? known.revision : revision,
    seenAt: withThis(known?.seenAt),
    ...(fields.state?.status === 'past_due' && { pastDueAt: withThis(known?.pastDueAt) }),
  };
  const history = [...itemHistory.filter((other) => other !== known), report];
  history.sort((a, b) => compareText(a.revision, b.revision));
  subscription.itemHistory = keepIfEqual(itemHistory, withoutOldSightings(history));
}

/** One older sighting stays, to show what was in force when the rest begin. */
function withoutOldSightings(history: ItemReport[]): ItemReport[] {
  const times = history.flatMap(({ seenAt }) => seenAt).sort(compareInstants);
  const cutoff = plus(times.at(-1) as string, -ITEMS_KEPT_MS);
  const oldCount = times.findIndex((time) => compareInstants(time, cutoff) >= 0);
  const oldest = times[Math.max(0, oldCount - 1, times.length - MOST_SIGHTINGS)] as string;
  if (oldest === times[0]) return history;
  const isKept = (at: Instant): boolean => compareInstants(at, oldest) >= 0;
  return history
    .map(({ pastDueAt, ...report }) => ({
      ...report,
      seenAt: report.seenAt.filter(isKept),
      ...(pastDueAt?.some(isKept) && { pastDueAt: pastDueAt.filter(isKept) }),
    }))
    .filter(({ seenAt }) => seenAt.length > 0);
}

/** Keeps the last report that it was in good standing, and the reports since then that it is past due. */
export function recordArrears(subscription: SubscriptionRecord, fact: SubscriptionFact): void {
  const { fields, revision, unpaidFrom = null } = fact;
  const status = fields.state?.status;
  let { arrears } = subscription;
  if (status === 'past_due' && arrears.every((known) => known.revision !== revision))
    arrears = [...arrears, { revision, unpaidFrom }].sort((a, b) => compareText(a.revision, b.revision));
  const running = status === 'active' || status === 'trialing';
  if (running && revision > (subscription.lastRunning?.revision ?? ''))
    subscription.lastRunning = { revision, periodEnd: fields.period?.endsAt ?? null };
  const since = subscription.lastRunning?.revision ?? '';
  const current = arrears.filter((known) => known.revision > since).slice(-MOST_ARREARS);
  subscription.arrears = keepIfEqual(subscription.arrears, current);
}

/**
 * Classic calls a subscription past due while it charges for a resumption, and then says how that went.
 * While that is the only word of arrears, the host is not told. Call this before `recordArrears`.
 */
export function awaitResumption(
  subscription: SubscriptionRecord,
  { fields, revision, previousStatus }: SubscriptionFact,
  nowMs: number,
): void {
  const { arrears, lastRunning } = subscription;
  const isOld =
    revision <= (lastRunning?.revision ?? '') || arrears.some((each) => each.revision === revision);
  if (fields.state?.status !== 'past_due' || isOld) return;
  // A pause for non-payment leaves older reports, which say nothing of this charge.
  const secondOf = (each: Revision): string => updatedAtOf(each) ?? '';
  const latest = secondOf(arrears.at(-1)?.revision ?? '');
  if (secondOf(revision) < latest) return;
  const isOnlyWord = previousStatus === 'paused' && secondOf(revision) > latest;
  subscription.quietUntilMs = isOnlyWord ? nowMs + RESUMPTION_WAIT_MS : null;
}
