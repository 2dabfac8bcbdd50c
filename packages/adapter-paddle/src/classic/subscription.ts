import type { Instant } from '@paddlock/domain';
import {
  compareInstants,
  instantAt,
  type Period,
  type SubscriptionFact,
  type SubscriptionFields,
  type SubscriptionStatus,
} from '@paddlock/domain/ports';
import { z } from 'zod';
import { id, readerOf } from '../values.ts';
import { type Alert, CLASSIC, count, revisionOfAlert, time } from './values.ts';

export const STATUSES = new Map<unknown, SubscriptionStatus>([
  ['trialing', 'trialing'],
  ['active', 'active'],
  ['past_due', 'past_due'],
  ['paused', 'paused'],
  ['deleted', 'canceled'],
]);

/** Within one second, a success follows a failure, and an update reports what a payment led to. */
const SAME_SECOND_ORDER = [
  'subscription_created',
  'subscription_payment_failed',
  'subscription_payment_succeeded',
  'subscription_updated',
  'subscription_cancelled',
];

const subscription = z.object({
  subscription_id: id,
  subscription_plan_id: id.optional(),
  status: z.string().optional(),
  quantity: count.optional(),
  new_quantity: count.optional(),
  next_bill_date: time.optional(),
  cancellation_effective_date: time.optional(),
  paused_from: time.optional(),
  paused_at: time.optional(),
});

type Given = z.output<typeof subscription>;

const readSubscription = readerOf('subscription alert', subscription);

/** Never ends before it starts, which a bill date of today, taken as midnight, would. */
export function periodBetween(startsAt: Instant, endsAt: Instant): Period {
  return { startsAt, endsAt: compareInstants(endsAt, startsAt) > 0 ? endsAt : startsAt };
}

export function subscriptionFact(alert: Alert, firstTransactionId: string | null = null): SubscriptionFact {
  const given = readSubscription(alert.fields);
  const status = statusAfter(alert, given);
  const previousStatus = STATUSES.get(alert.fields.old_status);
  const { subscription_plan_id: planId } = given;
  // Paddle leaves the quantity out for a plan without seats.
  const quantity = given.new_quantity ?? given.quantity ?? 1;
  // An alert that only mentions a cancellation must not outrank the one that says when it takes effect.
  const undated = status === 'canceled' && given.cancellation_effective_date === undefined;
  // A resumed subscription is past due while its card is charged, so that update precedes the payment.
  const resuming = previousStatus === 'paused' && status === 'past_due';
  const rank = SAME_SECOND_ORDER.indexOf(resuming ? 'subscription_payment_failed' : alert.name);
  return {
    type: 'subscription',
    provider: CLASSIC,
    subscriptionId: given.subscription_id,
    revision: revisionOfAlert(alert, rank, status === 'canceled', undated ? instantAt(0) : alert.time),
    stamp: alert.stamp,
    fields: {
      ...(status && { state: { status, stopsAt: stopsAt(alert, given, status) } }),
      ...(planId && { items: [{ priceId: planId, productId: planId, quantity }] }),
      ...schedule(alert, given, status),
      ...(alert.account && { account: alert.account, unowned: alert.unowned }),
      ...(alert.unowned && alert.name === 'subscription_created' && { startedAt: alert.time }),
      ...(alert.customerId && { customerId: alert.customerId }),
    },
    ...(previousStatus && { previousStatus }),
    firstTransactionId,
    continues: null,
  };
}

function statusAfter(
  alert: Alert,
  { status, next_bill_date: nextBillDate }: Given,
): SubscriptionStatus | undefined {
  if (alert.name === 'subscription_cancelled') return 'canceled';
  // A payment can still name the status that it has just ended.
  const paidAhead =
    alert.name === 'subscription_payment_succeeded' &&
    nextBillDate &&
    compareInstants(nextBillDate, alert.time) > 0;
  return status === 'past_due' && paidAhead ? 'active' : STATUSES.get(status);
}

function stopsAt(alert: Alert, given: Given, status: SubscriptionStatus): Instant | null {
  if (status === 'canceled') return given.cancellation_effective_date ?? alert.time;
  if (status === 'paused') return given.paused_from ?? given.paused_at ?? alert.time;
  return null;
}

function schedule(
  alert: Alert,
  { paused_from: pausedFrom, next_bill_date: nextBillDate }: Given,
  status: SubscriptionStatus | undefined,
): Partial<Pick<SubscriptionFields, 'period' | 'scheduledChange'>> {
  if (status === 'canceled' || status === 'paused') return { period: null, scheduledChange: null };
  if (pausedFrom && compareInstants(pausedFrom, alert.time) > 0) {
    return {
      period: periodBetween(alert.time, pausedFrom),
      scheduledChange: { action: 'pause', effectiveAt: pausedFrom, resumeAt: null },
    };
  }
  return {
    ...(nextBillDate && { period: periodBetween(alert.time, nextBillDate) }),
    // A payment's alert never mentions a pause, so its silence withdraws none.
    ...(!alert.name.startsWith('subscription_payment_') && { scheduledChange: null }),
  };
}
