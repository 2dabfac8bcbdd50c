import { DAY_MS } from '@paddlock/domain/ports';
import type { Subscription } from '../billing/records.ts';
import type { FakeBilling } from '../billing/stories.ts';

export type Outcome = 'paid' | 'failed';

const RETRIED_FOR_MS = 30 * DAY_MS;

interface Due {
  readonly subscriptionId: string;
  readonly atMs: number;
  play(outcome: Outcome): unknown;
}

/** What Paddle next does by itself to this subscription. */
export function dueOf(billing: FakeBilling, subscription: Subscription): Due | null {
  const { id, status, scheduledChange, period, awaitsCard, termsDays } = subscription;
  const due = (at: string, play: Due['play'], laterMs = 0): Due => ({
    subscriptionId: id,
    atMs: Date.parse(at) + laterMs,
    play,
  });
  if (scheduledChange) return due(scheduledChange.effectiveAt, () => billing.applyScheduledChange(id));
  if (status === 'paused' || status === 'canceled') return null;
  if (status === 'past_due' && termsDays === null)
    return due(period.startsAt, () => billing.cancel(id), RETRIED_FOR_MS);
  return due(period.endsAt, (outcome) =>
    awaitsCard ? billing.expireTrial(id) : billing.renew(id, { outcome }),
  );
}

export function firstDue(billing: FakeBilling, untilMs: number): Due | undefined {
  const all = billing.subscriptions.list().flatMap((subscription) => dueOf(billing, subscription) ?? []);
  return all.filter(({ atMs }) => atMs <= untilMs).sort((a, b) => a.atMs - b.atMs)[0];
}
