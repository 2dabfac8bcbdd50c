import { compareInstants, type Period, type Proration } from '@paddlock/domain/ports';
import { afterCycle } from '../../cycles.ts';
import { Refusal } from '../refusal.ts';
import { type Cycle, sameCycle } from '../timeline.ts';
import type { Account } from './account.ts';
import { reverse } from './adjustments.ts';
import { chooseItems, type ItemChoice } from './catalogue.ts';
import { billSubscription, collect, presentOf, requireCard, requireStatus } from './charges.ts';
import type { Item, Subscription, Transaction } from './records.ts';
import { cancelTransaction, decline, isCardless } from './transactions.ts';
import { creditUnusedTime } from './unused-time.ts';

export interface ChangeOptions {
  /** All the items that the subscription has afterwards. */
  readonly items: readonly ItemChoice[];
  /** Default `prorated_immediately`, and `do_not_bill` on trial or paused. */
  readonly proration?: Proration | undefined;
  /**
   * For a change that charges the card at once. `failed` applies it and leaves the subscription past
   * due, until `recover`. `prevented` cancels the charge and leaves the subscription as it was.
   */
  readonly outcome?: 'paid' | 'failed' | 'prevented';
  /**
   * How a change billed at once gives back unused time: as a `credit` adjustment (the default), or
   * as a `line` with a negative quantity. Paddle has sent both.
   */
  readonly unusedTime?: 'credit' | 'line';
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
  const cycle = cycleOf(items);
  const restarts = running && !sameCycle(cycle, subscription.cycle);
  requireProration(subscription, proration, restarts);
  if (!isCardless(items)) requireCard(subscription, 'price_requires_payment_method_on');

  const now = presentOf(account, subscription);
  const owed = owedFor(subscription, items, proration, timeLeft(subscription.period, now), restarts);
  const period = restarts ? { startsAt: now, endsAt: afterCycle(now, cycle) } : subscription.period;
  const later = proration.endsWith('next_billing_period');
  const deferred = later ? [...subscription.deferred, ...owed] : subscription.deferred;
  const apply = (): Subscription =>
    account.saveSubscription({ ...subscription, items, cycle, period, deferred }, 'updated');
  const mayBePrevented = options.outcome === 'prevented' && subscription.termsDays === null;
  if (!mayBePrevented) apply();

  const due = later ? [] : owed;
  const { credits, items: lines } =
    options.unusedTime === 'line'
      ? { credits: [], items: due }
      : creditUnusedTime(account, subscription, due);
  const billed =
    lines.length > 0 ? billSubscription(account, subscription, 'subscription_update', lines, period) : null;
  // Only a charge to the card can fail.
  const charges = billed !== null && billed.grandTotal > 0;
  if (mayBePrevented && charges) {
    const canceled = cancelTransaction(account, decline(account, billed));
    for (const credit of credits) reverse(account, credit, { reason: 'subscription_update_failed' });
    return canceled;
  }
  if (mayBePrevented) apply();
  return (
    billed &&
    collect(account, billed, { outcome: charges && options.outcome === 'failed' ? 'failed' : 'paid' })
  );
}

function cycleOf(items: readonly [Item, ...Item[]]): Cycle {
  const { cycle } = items[0].price;
  if (cycle !== null && items.every(({ price }) => price.cycle !== null)) return cycle;
  throw new Refusal('subscription_one_off_new_items_not_valid', 'A subscription holds only recurring prices');
}

function requireProration({ status }: Subscription, proration: Proration, restarts: boolean): void {
  const refuse = (code: string): never => {
    throw new Refusal(code, `This change cannot be billed as ${proration}`);
  };
  if (proration === 'do_not_bill') return;
  if (status === 'trialing') refuse('subscription_trialing_items_update_invalid_options');
  if (status === 'paused') refuse('subscription_incorrect_proration_on_paused_subscription');
  if (restarts && proration.endsWith('next_billing_period')) refuse('subscription_incorrect_proration_mode');
}

type Part = NonNullable<Item['proration']>;

function timeLeft({ startsAt, endsAt }: Period, now: string): Part {
  const from = compareInstants(now, endsAt) < 0 ? now : endsAt;
  const rate = (Date.parse(endsAt) - Date.parse(from)) / (Date.parse(endsAt) - Date.parse(startsAt));
  return { rate: Number(rate.toFixed(5)), period: { startsAt: from, endsAt } };
}

/** The new items, and with a negative quantity the old ones whose time goes unused. */
function owedFor(
  old: Subscription,
  items: readonly Item[],
  proration: Proration,
  left: Part,
  restarts: boolean,
): Item[] {
  if (proration === 'do_not_bill') return [];
  const prorates = proration.startsWith('prorated');
  const part = prorates ? left : { ...left, rate: 1 };
  const notIn = (others: readonly Item[]) => (item: Item) =>
    !others.some(({ price, quantity }) => price.id === item.price.id && quantity === item.quantity);
  const added = items
    .filter(notIn(old.items))
    .map((item) => (restarts ? item : { ...item, proration: part }));
  const removed = old.items
    .filter(notIn(items))
    .map(({ price, quantity }) => ({ price, quantity: -quantity, proration: part }));
  return prorates ? [...added, ...removed] : added;
}
