import type { ScheduledChange, SubscriptionItem, SubscriptionStatus } from '../../model/fact.ts';
import type { Block } from '../../model/grant.ts';
import type { Inheritance, Origin, SubscriptionRecord } from '../../model/subscription.ts';
import { compareInstants, compareText, type Instant, type Period } from '../../values/time.ts';
import { latestPaidTerm, termsOf } from '../renewals/terms.ts';

/** What follows from a subscription's snapshots and payments, in whatever order they came. */
export interface SubscriptionState {
  readonly status: SubscriptionStatus;
  readonly stopsAt: Instant | null;
  readonly items: readonly SubscriptionItem[];
  readonly period: Period | null;
  readonly paidThrough: Instant | null;
  readonly scheduledChange: ScheduledChange | null;
  /** What keeps it from granting, whatever it has been paid. */
  readonly block: Block | null;
  /** A duplicate grants nothing before this. */
  readonly takesOverAt: Instant | null;
}

export function stateOf(subscription: SubscriptionRecord): SubscriptionState {
  const { fields } = subscription;
  const terms = termsOf(subscription);
  const paid = latestPaidTerm(terms);
  const status = fields.state?.value.status ?? (terms.at(-1)?.trial ? 'trialing' : 'active');
  const items =
    fields.items?.value ?? terms.findLast(({ kind }) => kind === 'full')?.items ?? terms.at(-1)?.items ?? [];
  const paidPeriod = paid?.endsAt ? { startsAt: paid.startsAt, endsAt: paid.endsAt } : null;
  const stopped = status === 'paused' || status === 'canceled';
  const takesOverAt = takeoverOf(subscription);
  const firstOrderBlock = takesOverAt === null ? firstOrderBlockOf(subscription) : null;
  // A checkout that has not come by the first renewal is not coming.
  const waitIsOver = firstOrderBlock === 'awaiting_order' && terms.some(({ renewal }) => renewal);
  return {
    status,
    stopsAt: fields.state?.value.stopsAt ?? null,
    items: items.toSorted((a, b) => compareText(a.priceId, b.priceId)),
    period: stopped ? null : laterPeriod(fields.period?.value ?? null, paidPeriod),
    paidThrough: paid?.endsAt ?? null,
    scheduledChange: fields.scheduledChange?.value ?? null,
    block: subscription.revoked ? 'revoked' : waitIsOver ? null : firstOrderBlock,
    takesOverAt,
  };
}

export function firstOrderBlockOf({ origin, inheritance }: SubscriptionRecord): Origin['block'] {
  return origin?.block ?? inheritance?.block ?? null;
}

/** What its own first order says if that blocks it, and otherwise what it took over in an import. */
export function firstOrderVerdictOf({
  origin,
  inheritance,
}: SubscriptionRecord): Origin | Inheritance | null {
  return origin?.block ? origin : inheritance;
}

export function takeoverOf(subscription: SubscriptionRecord): Instant | null {
  return firstOrderVerdictOf(subscription)?.takesOverAt ?? null;
}

/** A payment can tell of a new period before, or without, the subscription's own event. */
function laterPeriod(reported: Period | null, paid: Period | null): Period | null {
  if (reported === null || paid === null) return reported ?? paid;
  const paidIsLater =
    compareInstants(paid.startsAt, reported.startsAt) >= 0 &&
    compareInstants(paid.endsAt, reported.endsAt) > 0;
  return paidIsLater ? paid : reported;
}
