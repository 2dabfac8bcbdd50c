import type { Instant } from '@paddlock/domain';
import type { Period } from '@paddlock/domain/ports';
import { afterCycle } from '../../cycles.ts';
import { Refusal } from '../refusal.ts';
import type { Account } from './account.ts';
import { chooseItems, type ItemChoice } from './catalogue.ts';
import { codeOf } from './discounts.ts';
import { numberInvoice } from './invoices.ts';
import type { Terms } from './pricing.ts';
import type { Item, Subscription, Transaction } from './records.ts';
import { type Buyer, capture, complete, createTransaction, decline, fallPastDue } from './transactions.ts';
import { creditUnusedTime } from './unused-time.ts';

// Everything that bills a subscription.

export interface RenewalOptions extends Terms {
  /** `failed` leaves the transaction and the subscription past due, until `recover`. An invoice has no outcome: it awaits `pay`. */
  readonly outcome?: 'paid' | 'failed';
  /** False stops at `transaction.paid`. */
  readonly complete?: boolean;
}

export function requireStatus(subscription: Subscription, ...allowed: Subscription['status'][]): void {
  const { id, status } = subscription;
  if (!allowed.includes(status))
    throw new Refusal(`subscription_update_when_${status}`, `Subscription ${id} is ${status}`);
}

/** `action` is the start of Paddle's error code. */
export function requireCard({ id, awaitsCard }: Subscription, action: string): void {
  if (awaitsCard)
    throw new Refusal(
      `subscription_${action}_cardless_trial`,
      `Subscription ${id} has no payment method yet`,
    );
}

/** Now, unless a story renewed ahead of the clock: then just inside the period that it opened. */
export function presentOf({ world }: Account, { period }: Subscription): Instant {
  const now = world.time.next();
  return now > period.startsAt
    ? now
    : new Date(Date.parse(period.startsAt) + 1).toISOString().replace('Z', '000Z');
}

export function billSubscription(
  account: Account,
  subscription: Subscription,
  origin: Transaction['origin'],
  items: readonly Item[],
  period: Period | null,
  terms?: Terms,
): Transaction {
  const billed = transactionOf(account, subscription, { origin, status: 'billed' }, items, period, terms);
  return account.saveTransaction(billed, 'billed');
}

function transactionOf(
  account: Account,
  subscription: Subscription,
  start: Pick<Transaction, 'origin' | 'status'>,
  items: readonly Item[],
  period: Period | null,
  terms: Terms = {},
): Transaction {
  const { id, customerId, customData, currency, taxRate, termsDays } = subscription;
  const heading = {
    ...start,
    customerId,
    subscriptionId: id,
    customData,
    currency,
    period,
    termsDays,
  };
  const discountCode = codeOf(account, subscription);
  return createTransaction(account, heading, items, { taxRate, discountCode, ...terms });
}

/** Charges the card, or sends the invoice. */
export function collect(account: Account, billed: Transaction, options: RenewalOptions = {}): Transaction {
  if (billed.termsDays !== null && billed.grandTotal > 0) return numberInvoice(account, billed);
  if (options.outcome === 'failed') return fallPastDue(account, decline(account, billed));
  const paid = capture(account, billed);
  return options.complete === false ? paid : complete(account, paid);
}

export function renew(account: Account, subscription: Subscription, options?: RenewalOptions): Transaction {
  // Paddle goes on issuing invoices while earlier ones are overdue.
  if (subscription.termsDays === null || subscription.status !== 'past_due')
    requireStatus(subscription, 'active', 'trialing');
  requireCard(subscription, 'renewal_not_allowed_for');
  const { id, scheduledChange, items, deferred, discountId } = subscription;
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
      status: subscription.status === 'past_due' ? 'past_due' : 'active',
      period,
      deferred: [],
      discountId: account.discounts.find(discountId ?? '')?.recur ? discountId : null,
      firstBilledAt: subscription.firstBilledAt ?? startsAt,
    },
    'updated',
    ...(subscription.status === 'trialing' ? ['activated'] : []),
  );
  // Paddle marks a whole period as a proration of 1.
  const whole = items.map((item) => ({ ...item, proration: { rate: 1, period } }));
  const carried = creditUnusedTime(account, advanced, deferred).items;
  const billed = billSubscription(
    account,
    { ...advanced, discountId },
    'subscription_recurring',
    [...whole, ...carried],
    period,
    options,
  );
  return collect(account, billed, options);
}

export function recover(account: Account, subscription: Subscription): Transaction {
  requireStatus(subscription, 'past_due');
  return complete(
    account,
    capture(account, account.transactions.get(subscription.unpaidTransactionId ?? '')),
  );
}

export function chargeOnce(
  account: Account,
  subscription: Subscription,
  choices: readonly ItemChoice[],
): Transaction {
  requireStatus(subscription, 'active', 'trialing');
  requireCard(subscription, 'one_off_charges_not_allowed_on');
  const items = chooseItems(account, choices);
  return collect(
    account,
    billSubscription(account, subscription, 'subscription_charge', items, subscription.period),
  );
}

/** What a buyer pays to give a new card: the past-due transaction, or else a new one of nothing. */
export function cardTransaction(account: Account, subscription: Subscription): Transaction {
  if (subscription.termsDays !== null) {
    throw new Refusal(
      'subscription_not_automatic_collection',
      `Subscription ${subscription.id} is paid by invoice`,
    );
  }
  if (subscription.status === 'past_due')
    return account.transactions.get(subscription.unpaidTransactionId ?? '');
  requireStatus(subscription, 'active', 'trialing');
  const now = account.world.time.next();
  const period = { startsAt: now, endsAt: now };
  const items = subscription.items.map((item) => ({ ...item, proration: { rate: 0, period } }));
  const start = { origin: 'subscription_payment_method_change', status: 'ready' } as const;
  return account.saveTransaction(transactionOf(account, subscription, start, items, period), 'ready');
}

export function changeCard(
  account: Account,
  subscription: Subscription,
  buyer?: Pick<Buyer, 'card'>,
): Transaction {
  return complete(account, capture(account, cardTransaction(account, subscription), buyer));
}
