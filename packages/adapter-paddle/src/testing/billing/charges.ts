import type { Instant } from '@paddlock/domain';
import { compareInstants, type Period, type Proration } from '@paddlock/domain/ports';
import { afterCycle } from '../../cycles.ts';
import { Refusal } from '../refusal.ts';
import { sameCycle } from '../timeline.ts';
import type { Account } from './account.ts';
import { chooseItems, type ItemChoice } from './catalogue.ts';
import type { Terms } from './pricing.ts';
import type { Item, Subscription, Transaction } from './records.ts';
import { capture, complete, createTransaction, decline } from './transactions.ts';

// Everything that bills a subscription.

export interface RenewalOptions extends Terms {
  /** `failed` leaves the transaction and the subscription past due, until `recover`. */
  readonly outcome?: 'paid' | 'failed';
  /** False stops at `transaction.paid`. */
  readonly complete?: boolean;
}

export interface ChangeOptions {
  /** All the items that the subscription has afterwards. */
  readonly items: readonly ItemChoice[];
  /** Default `prorated_immediately`, and `do_not_bill` during a trial. */
  readonly proration?: Proration | undefined;
}

export function requireStatus(subscription: Subscription, ...allowed: Subscription['status'][]): void {
  const { id, status } = subscription;
  if (!allowed.includes(status))
    throw new Refusal(`subscription_update_when_${status}`, `Subscription ${id} is ${status}`);
}

/** Now, unless a story renewed ahead of the clock: then just inside the period that it opened. */
export function presentOf({ world }: Account, { period }: Subscription): Instant {
  const now = world.time.next();
  return now > period.startsAt
    ? now
    : new Date(Date.parse(period.startsAt) + 1).toISOString().replace('Z', '000Z');
}

export function collect(
  account: Account,
  subscription: Subscription,
  origin: Transaction['origin'],
  items: readonly Item[],
  period: Period | null,
  options: RenewalOptions = {},
): Transaction {
  const { id, customerId, customData, currency, taxRate } = subscription;
  const heading = {
    origin,
    status: 'billed' as const,
    customerId,
    subscriptionId: id,
    customData,
    currency,
    period,
  };
  const billed = account.saveTransaction(
    createTransaction(account, heading, items, { taxRate, ...options }),
    'billed',
  );
  if (options.outcome === 'failed') {
    const unpaid = account.saveTransaction({ ...decline(account, billed), status: 'past_due' }, 'past_due');
    account.saveSubscription(
      { ...subscription, status: 'past_due', unpaidTransactionId: unpaid.id },
      'updated',
      'past_due',
    );
    return unpaid;
  }
  const paid = capture(account, billed);
  return options.complete === false ? paid : complete(account, paid);
}

export function renew(account: Account, subscription: Subscription, options?: RenewalOptions): Transaction {
  requireStatus(subscription, 'active', 'trialing');
  const { id, scheduledChange, items, deferred } = subscription;
  if (scheduledChange !== null) {
    throw new Refusal(
      'subscription_locked_pending_changes',
      `Subscription ${id} is set to ${scheduledChange.action}, not to renew`,
      409,
    );
  }
  const startsAt = subscription.period.endsAt;
  const period = { startsAt, endsAt: afterCycle(startsAt, subscription.cycle) };
  const advanced = account.saveSubscription(
    {
      ...subscription,
      status: 'active',
      period,
      deferred: [],
      firstBilledAt: subscription.firstBilledAt ?? startsAt,
    },
    'updated',
    ...(subscription.status === 'trialing' ? ['activated'] : []),
  );
  // Paddle marks a whole period as a proration of 1.
  const whole = items.map((item) => ({ ...item, proration: { rate: 1, period } }));
  return collect(account, advanced, 'subscription_recurring', [...whole, ...deferred], period, options);
}

export function recover(account: Account, subscription: Subscription): Transaction {
  requireStatus(subscription, 'past_due');
  return complete(
    account,
    capture(account, account.transactions.get(subscription.unpaidTransactionId ?? '')),
  );
}

/** Returns the transaction, if the change was billed at once. */
export function change(
  account: Account,
  subscription: Subscription,
  options: ChangeOptions,
): Transaction | null {
  requireStatus(subscription, 'active', 'trialing', 'paused');
  const running = subscription.status === 'active';
  const { proration = running ? 'prorated_immediately' : 'do_not_bill' } = options;
  const items = chooseItems(account, options.items);
  const { cycle } = items[0].price;
  if (cycle === null || items.some(({ price }) => price.cycle === null)) {
    throw new Refusal(
      'subscription_one_off_new_items_not_valid',
      'A subscription holds only recurring prices',
    );
  }
  const restarts = running && !sameCycle(cycle, subscription.cycle);
  const later = proration.endsWith('next_billing_period');
  if ((!running && proration !== 'do_not_bill') || (restarts && later)) {
    throw new Refusal(
      'subscription_incorrect_proration_mode',
      `This change cannot be billed as ${proration}`,
    );
  }

  const now = presentOf(account, subscription);
  const { startsAt, endsAt } = subscription.period;
  const rest = { startsAt: compareInstants(now, endsAt) < 0 ? now : endsAt, endsAt };
  const unused =
    (Date.parse(endsAt) - Date.parse(rest.startsAt)) / (Date.parse(endsAt) - Date.parse(startsAt));
  const prorates = proration.startsWith('prorated');
  const part = { rate: prorates ? Number(unused.toFixed(5)) : 1, period: rest };
  const notIn = (others: readonly Item[]) => (item: Item) =>
    !others.some(({ price, quantity }) => price.id === item.price.id && quantity === item.quantity);
  const added = items
    .filter(notIn(subscription.items))
    .map((item) => (restarts ? item : { ...item, proration: part }));
  const removed = subscription.items
    .filter(notIn(items))
    .map(({ price, quantity }) => ({ price, quantity: -quantity, proration: part }));
  const owed = proration === 'do_not_bill' ? [] : [...added, ...(prorates ? removed : [])];

  const period = restarts ? { startsAt: now, endsAt: afterCycle(now, cycle) } : subscription.period;
  const deferred = later ? [...subscription.deferred, ...owed] : subscription.deferred;
  const changed = account.saveSubscription({ ...subscription, items, cycle, period, deferred }, 'updated');
  if (later || owed.length === 0) return null;
  return collect(account, changed, 'subscription_update', owed, restarts ? period : rest);
}

export function chargeOnce(
  account: Account,
  subscription: Subscription,
  choices: readonly ItemChoice[],
): Transaction {
  requireStatus(subscription, 'active', 'trialing');
  return collect(
    account,
    subscription,
    'subscription_charge',
    chooseItems(account, choices),
    subscription.period,
  );
}

export function changeCard(account: Account, subscription: Subscription): Transaction {
  if (subscription.status === 'past_due') return recover(account, subscription);
  requireStatus(subscription, 'active', 'trialing');
  const now = account.world.time.next();
  const period = { startsAt: now, endsAt: now };
  const items = subscription.items.map((item) => ({ ...item, proration: { rate: 0, period } }));
  return collect(account, subscription, 'subscription_payment_method_change', items, period);
}
