import type { Instant } from '@paddlock/domain';
import type { Timing } from '@paddlock/domain/ports';
import { afterCycle } from '../../cycles.ts';
import { Refusal, requireWhole } from '../refusal.ts';
import { inMicroseconds } from '../timeline.ts';
import type { Account } from './account.ts';
import { billSubscription, collect, presentOf, requireCard, requireStatus } from './charges.ts';
import type { Subscription, Transaction } from './records.ts';
import { cancelTransaction } from './transactions.ts';

// Stopping and restarting a subscription.

export interface CancelOptions {
  /** Default `next_billing_period`, as at Paddle. */
  readonly effectiveFrom?: Timing | undefined;
}

export interface PauseOptions extends CancelOptions {
  readonly resumeAt?: Instant | undefined;
}

export interface ResumeOptions {
  /** Schedules it. Default: now. */
  readonly resumeAt?: Instant | undefined;
  /** Goes on with the period that was paid for, where Paddle would bill a new one. */
  readonly continuePeriod?: boolean;
}

function schedule(
  account: Account,
  subscription: Subscription,
  action: 'cancel' | 'pause',
  resumeAt: Instant | null,
): void {
  requireStatus(subscription, 'active', 'trialing');
  requireCard(subscription, 'scheduled_change_not_allowed_for');
  if (subscription.scheduledChange !== null) {
    throw new Refusal(
      'subscription_locked_pending_changes',
      `Subscription ${subscription.id} already has a scheduled change`,
      409,
    );
  }
  const scheduledChange = { action, effectiveAt: subscription.period.endsAt, resumeAt };
  account.saveSubscription({ ...subscription, scheduledChange }, 'updated');
}

function stop(
  account: Account,
  subscription: Subscription,
  action: 'cancel' | 'pause',
  at: Instant,
  resumeAt: Instant | null,
): void {
  const unpaid = account.transactions.find(subscription.unpaidTransactionId ?? '');
  const status = action === 'cancel' ? 'canceled' : 'paused';
  account.saveSubscription(
    {
      ...subscription,
      status,
      pausedAt: action === 'pause' ? at : null,
      canceledAt: action === 'cancel' ? at : null,
      scheduledChange: resumeAt === null ? null : { action: 'resume', effectiveAt: resumeAt, resumeAt: null },
      unpaidTransactionId: null,
    },
    'updated',
    status,
  );
  // An invoice is still owed.
  if (unpaid?.status === 'past_due' && unpaid.termsDays === null) cancelTransaction(account, unpaid);
}

export function cancel(
  account: Account,
  subscription: Subscription,
  { effectiveFrom }: CancelOptions = {},
): null {
  requireStatus(subscription, 'active', 'trialing', 'past_due', 'paused');
  const running = subscription.status === 'active' || subscription.status === 'trialing';
  if (running && effectiveFrom !== 'immediately') schedule(account, subscription, 'cancel', null);
  else stop(account, subscription, 'cancel', account.world.time.next(), null);
  return null;
}

export function pause(account: Account, subscription: Subscription, options: PauseOptions = {}): null {
  requireStatus(subscription, 'active', 'trialing', 'past_due');
  requireCard(subscription, 'pausing_not_allowed_for');
  const resumeAt = options.resumeAt === undefined ? null : inMicroseconds(options.resumeAt);
  if (options.effectiveFrom === 'immediately')
    stop(account, subscription, 'pause', account.world.time.next(), resumeAt);
  else schedule(account, subscription, 'pause', resumeAt);
  return null;
}

export function resume(
  account: Account,
  subscription: Subscription,
  options: ResumeOptions = {},
): Transaction | null {
  const { id, status, scheduledChange: scheduled } = subscription;
  const resumeAt = options.resumeAt === undefined ? null : inMicroseconds(options.resumeAt);
  if (resumeAt !== null && scheduled?.action === 'pause') {
    account.saveSubscription({ ...subscription, scheduledChange: { ...scheduled, resumeAt } }, 'updated');
    return null;
  }
  if (status !== 'paused')
    throw new Refusal('subscription_must_be_paused', `Subscription ${id} is ${status}, not paused`);
  if (resumeAt !== null) {
    const scheduledChange = { action: 'resume' as const, effectiveAt: resumeAt, resumeAt: null };
    account.saveSubscription({ ...subscription, scheduledChange }, 'updated');
    return null;
  }
  const startsAt = presentOf(account, subscription);
  if (options.continuePeriod && startsAt >= subscription.period.endsAt) {
    throw new Refusal(
      'subscription_continuing_existing_billing_period_not_allowed',
      `The period of ${id} is over`,
    );
  }
  const period = options.continuePeriod
    ? subscription.period
    : { startsAt, endsAt: afterCycle(startsAt, subscription.cycle) };
  const resumed = account.saveSubscription(
    { ...subscription, status: 'active', period, pausedAt: null, scheduledChange: null },
    'updated',
    'resumed',
  );
  return options.continuePeriod
    ? null
    : collect(account, billSubscription(account, resumed, 'subscription_update', resumed.items, period));
}

/** Moves the next billing date, and with it the end of a trial. Nothing is billed. */
export function moveNextBilling(account: Account, subscription: Subscription, endsAt: Instant): null {
  requireStatus(subscription, 'active', 'trialing');
  const { id, status, scheduledChange } = subscription;
  if (scheduledChange !== null) {
    throw new Refusal(
      'subscription_locked_pending_changes',
      `Subscription ${id} has a scheduled change`,
      409,
    );
  }
  if (endsAt <= presentOf(account, subscription)) {
    throw new Refusal('subscription_next_billed_at_too_soon', 'The next billing date must be in the future');
  }
  const period = { ...subscription.period, endsAt };
  account.saveSubscription(
    { ...subscription, period, ...(status === 'trialing' && { trial: period }) },
    'updated',
  );
  return null;
}

export function extend(
  account: Account,
  subscription: Subscription,
  { days }: { readonly days: number },
): null {
  const frequency = requireWhole('days', days, 1);
  return moveNextBilling(
    account,
    subscription,
    afterCycle(subscription.period.endsAt, { interval: 'day', frequency }),
  );
}

/** Paddle cancels a cardless trial that ends without a card. */
export function expireTrial(account: Account, subscription: Subscription): null {
  requireStatus(subscription, 'trialing');
  if (!subscription.awaitsCard)
    throw new Refusal('bad_request', `Subscription ${subscription.id} can be billed, so it renews`);
  stop(account, subscription, 'cancel', subscription.period.endsAt, null);
  return null;
}

export function withdrawScheduledChange(account: Account, subscription: Subscription): null {
  requireStatus(subscription, 'active', 'trialing', 'past_due', 'paused');
  account.saveSubscription({ ...subscription, scheduledChange: null }, 'updated');
  return null;
}

export function applyScheduledChange(account: Account, subscription: Subscription): Transaction | null {
  const { id, scheduledChange: scheduled } = subscription;
  if (scheduled === null) throw new Refusal('bad_request', `Subscription ${id} has no scheduled change`);
  if (scheduled.action === 'resume') return resume(account, subscription);
  stop(account, subscription, scheduled.action, scheduled.effectiveAt, scheduled.resumeAt);
  return null;
}
