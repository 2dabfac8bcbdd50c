// Paddle cannot schedule a change of items. So it is given the new items at once, with no charge or
// credit, and bills them at the next renewal by itself. Until then the books grant the items that were paid for.

import type { KeptItems, SubscriptionRecord, Wanted } from '../../model/subscription.ts';
import { compareInstants, type Instant, MINUTE_MS } from '../../values/time.ts';
import type { SubscriptionState } from './state.ts';

/** Longer than any call to Paddle, so that deferred work does not race the request. */
export const DATE_CHECK_AFTER_MS = 5 * MINUTE_MS;
const MOST_REQUESTS_KEPT = 5;

export function areSameItems(a: Wanted, b: Wanted): boolean {
  return (
    a.length === b.length &&
    a.every((item) =>
      b.some(({ priceId, quantity }) => priceId === item.priceId && quantity === item.quantity),
    )
  );
}

/**
 * Null unless Paddle has the items that were asked for. So a request that never arrived keeps
 * nothing, and any other change, even one in Paddle's dashboard, ends the keeping.
 */
export function keptItemsOf(
  { kept }: SubscriptionRecord,
  { items, period }: SubscriptionState,
): KeptItems | null {
  if (!kept || areSameItems(items, kept.items)) return null;
  if (period !== null && compareInstants(period.startsAt, kept.until) >= 0) return null;
  return kept.asked.some((asked) => areSameItems(asked, items)) ? kept : null;
}

/** The same, while the change is still to come. */
export function pendingChangeOf(
  subscription: SubscriptionRecord,
  state: SubscriptionState,
  now: Instant,
): KeptItems | null {
  const kept = keptItemsOf(subscription, state);
  const running = state.status !== 'canceled' && state.status !== 'paused';
  return kept && running && compareInstants(now, kept.until) < 0 ? kept : null;
}

/** What to note before Paddle is asked, since it may make the change and its reply be lost. */
export function keepItems(
  subscription: SubscriptionRecord,
  state: SubscriptionState,
  wanted: Wanted,
  until: Instant,
): KeptItems {
  const known = keptItemsOf(subscription, state);
  // Paddle keeps the items of the last request until this one arrives.
  if (known) return { ...known, asked: [state.items, ...known.asked.slice(-MOST_REQUESTS_KEPT), wanted] };
  const seen = subscription.itemHistory.flatMap(({ seenAt }) => seenAt).sort(compareInstants);
  return { items: state.items, until, lastSeenAt: seen.at(-1) ?? null, asked: [wanted] };
}

/** The subscription as it would be had the change not been asked for, so that refunds and disputes count as ever. */
export function withoutChange(
  subscription: SubscriptionRecord,
  { lastSeenAt }: KeptItems,
): SubscriptionRecord {
  const isEarlier = (at: Instant): boolean => lastSeenAt !== null && compareInstants(at, lastSeenAt) <= 0;
  const itemHistory = subscription.itemHistory.map((report) => ({
    ...report,
    seenAt: report.seenAt.filter(isEarlier),
  }));
  return { ...subscription, itemHistory };
}
