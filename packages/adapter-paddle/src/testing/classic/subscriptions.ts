import { share } from '../money.ts';
import { Refusal, requireWhole } from '../refusal.ts';
import { sameCycle } from '../timeline.ts';
import { subscriptionCancelled, subscriptionPaymentFailed, subscriptionUpdated } from './alerts.ts';
import type { ClassicOrder, ClassicSubscription } from './records.ts';
import { nextOrderId, takePayment } from './sales.ts';
import { dateAfter } from './values.ts';
import type { Vendor } from './vendor.ts';

export interface PlanChange {
  readonly productId?: string | undefined;
  readonly quantity?: number | undefined;
  /** Default true. */
  readonly prorate?: boolean;
  /** Default true, and false during a trial. Otherwise the next renewal carries the difference. */
  readonly billImmediately?: boolean;
}

export interface ResumeOptions {
  /** `failed` leaves it past due. */
  readonly outcome?: 'paid' | 'failed';
  /** Gives the later of the two status alerts the lower `alert_id`, as Paddle sometimes does. */
  readonly swapAlerts?: boolean;
}

function requireStatus(
  { id, status }: ClassicSubscription,
  ...allowed: ClassicSubscription['status'][]
): void {
  if (!allowed.includes(status))
    throw new Refusal(status === 'deleted' ? 119 : 147, `Subscription ${id} is ${status}`);
}

function update(
  vendor: Vendor,
  old: ClassicSubscription,
  changes: Partial<ClassicSubscription>,
): ClassicSubscription {
  const current = vendor.subscriptions.put({ ...old, ...changes });
  vendor.emit('subscription_updated', current.id, () => subscriptionUpdated(old, current));
  return current;
}

/** Today, unless a story renewed ahead of the clock. */
function presentOf(vendor: Vendor, { periodStartDate }: ClassicSubscription): string {
  const today = vendor.today();
  return Date.parse(today) > Date.parse(periodStartDate) ? today : periodStartDate;
}

/** What the payment for a period is, and the subscription as it leaves it. */
function periodFrom(vendor: Vendor, subscription: ClassicSubscription, periodStartDate: string) {
  const subtotal = subscription.unitAmount * subscription.quantity + subscription.carriedAmount;
  const id = subscription.unpaid?.orderId ?? nextOrderId(vendor, subscription);
  const renewed: ClassicSubscription = {
    ...subscription,
    status: 'active',
    periodStartDate,
    nextBillDate: dateAfter(periodStartDate, subscription.cycle),
    instalments: subscription.instalments + 1,
    carriedAmount: Math.min(subtotal, 0),
    unpaid: null,
    pause: null,
  };
  return { renewed, payment: { id, kind: 'renewal' as const, subtotal } };
}

function billPeriod(vendor: Vendor, subscription: ClassicSubscription): ClassicOrder {
  const { renewed, payment } = periodFrom(vendor, subscription, subscription.nextBillDate);
  update(vendor, subscription, renewed);
  return takePayment(vendor, renewed, payment, renewed);
}

export function renew(
  vendor: Vendor,
  subscription: ClassicSubscription,
  outcome: 'paid' | 'failed',
): ClassicOrder | null {
  requireStatus(subscription, 'active', 'trialing', 'past_due');
  if (subscription.pause !== null)
    throw new Refusal(147, `Subscription ${subscription.id} is set to pause, not to renew`);
  return outcome === 'paid' ? billPeriod(vendor, subscription) : failPayment(vendor, subscription);
}

function failPayment(
  vendor: Vendor,
  subscription: ClassicSubscription,
  dueDate = subscription.nextBillDate,
): null {
  const unpaid = {
    orderId: subscription.unpaid?.orderId ?? nextOrderId(vendor, subscription),
    attempts: (subscription.unpaid?.attempts ?? 0) + 1,
  };
  const changes = { status: 'past_due' as const, unpaid, pause: null, nextBillDate: dueDate };
  const failed =
    unpaid.attempts === 1
      ? update(vendor, subscription, changes)
      : vendor.subscriptions.put({ ...subscription, ...changes });
  const retryDate = dateAfter(failed.nextBillDate, { interval: 'day', frequency: 3 * unpaid.attempts });
  vendor.emit('subscription_payment_failed', failed.id, () =>
    subscriptionPaymentFailed(failed, unpaid, retryDate),
  );
  return null;
}

export function recover(vendor: Vendor, subscription: ClassicSubscription): ClassicOrder {
  requireStatus(subscription, 'past_due');
  return billPeriod(vendor, subscription);
}

export function change(vendor: Vendor, old: ClassicSubscription, options: PlanChange): ClassicOrder | null {
  requireStatus(old, 'active', 'trialing');
  const product = vendor.products.get(options.productId ?? old.product.id);
  const { cycle } = product;
  if (cycle === null) throw new Refusal(120, `Product ${product.id} is no plan`);
  const quantity = requireWhole('quantity', options.quantity ?? old.quantity, 1);
  const unitAmount = product === old.product ? old.unitAmount : product.amount;
  const terms = { product, cycle, quantity, unitAmount };
  if (old.status === 'trialing') {
    update(vendor, old, terms);
    return null;
  }

  const { prorate = true, billImmediately = true } = options;
  const today = presentOf(vendor, old);
  const endMs = Date.parse(old.nextBillDate);
  const unused = (amount: number): number =>
    share(amount, Math.max(0, endMs - Date.parse(today)), endMs - Date.parse(old.periodStartDate));
  const restarts = billImmediately && (!prorate || !sameCycle(cycle, old.cycle));
  const charge = restarts ? unitAmount * quantity : prorate ? unused(unitAmount * quantity) : 0;
  const owed = old.carriedAmount + charge - (prorate ? unused(old.unitAmount * old.quantity) : 0);
  const bills = billImmediately && (restarts || owed > 0);
  const changed = update(vendor, old, {
    ...terms,
    ...(restarts && { periodStartDate: today, nextBillDate: dateAfter(today, cycle) }),
    carriedAmount: bills ? Math.min(owed, 0) : owed,
    instalments: old.instalments + (bills ? 1 : 0),
  });
  return bills
    ? takePayment(
        vendor,
        changed,
        { id: nextOrderId(vendor, changed), kind: 'change', subtotal: owed },
        changed,
      )
    : null;
}

/** From the next bill date, or at once when past due. */
export function pause(vendor: Vendor, subscription: ClassicSubscription): null {
  requireStatus(subscription, 'active', 'trialing', 'past_due');
  const delinquent = subscription.status === 'past_due';
  const from = delinquent ? presentOf(vendor, subscription) : subscription.nextBillDate;
  update(vendor, subscription, {
    pause: { at: vendor.world.time.next(), from, reason: delinquent ? 'delinquent' : 'voluntary' },
    ...(delinquent && { status: 'paused', unpaid: null }),
  });
  return null;
}

function requirePause({ id, pause }: ClassicSubscription): void {
  if (pause === null) throw new Refusal(147, `Subscription ${id} is neither paused nor set to pause`);
}

export function applyScheduledChange(vendor: Vendor, subscription: ClassicSubscription): null {
  requireStatus(subscription, 'active', 'trialing');
  requirePause(subscription);
  update(vendor, subscription, { status: 'paused' });
  return null;
}

/** Withdraws a pause that has not begun; otherwise bills a new period. */
export function resume(
  vendor: Vendor,
  subscription: ClassicSubscription,
  options: ResumeOptions = {},
): ClassicOrder | null {
  requireStatus(subscription, 'active', 'trialing', 'paused');
  requirePause(subscription);
  if (subscription.status === 'paused') return restart(vendor, subscription, options);
  update(vendor, subscription, { pause: null });
  return null;
}

/** A paused subscription is past due while its card is charged, so one second holds three alerts. */
function restart(
  vendor: Vendor,
  paused: ClassicSubscription,
  { outcome, swapAlerts }: ResumeOptions,
): ClassicOrder | null {
  const today = presentOf(vendor, paused);
  if (outcome === 'failed') return failPayment(vendor, paused, today);
  const due: ClassicSubscription = { ...paused, status: 'past_due', pause: null, nextBillDate: today };
  const { renewed, payment } = periodFrom(vendor, due, today);
  const order = takePayment(vendor, renewed, payment, renewed);
  const alerts = [() => subscriptionUpdated(paused, due), () => subscriptionUpdated(due, renewed)];
  for (const fields of swapAlerts ? alerts.reverse() : alerts)
    vendor.emit('subscription_updated', paused.id, fields);
  vendor.subscriptions.put(renewed);
  return order;
}

export function extend(
  vendor: Vendor,
  subscription: ClassicSubscription,
  { days }: { readonly days: number },
): null {
  requireStatus(subscription, 'active', 'trialing');
  if (subscription.pause !== null) throw new Refusal(147, `Subscription ${subscription.id} is set to pause`);
  const frequency = requireWhole('days', days, 1);
  update(vendor, subscription, {
    nextBillDate: dateAfter(subscription.nextBillDate, { interval: 'day', frequency }),
  });
  return null;
}

export function cancel(vendor: Vendor, subscription: ClassicSubscription): null {
  requireStatus(subscription, 'active', 'trialing', 'past_due', 'paused');
  const cancellationDate = subscription.nextBillDate;
  const canceled = vendor.subscriptions.put({
    ...subscription,
    status: 'deleted',
    unpaid: null,
    pause: null,
    cancellationDate,
  });
  vendor.emit('subscription_cancelled', canceled.id, () => subscriptionCancelled(canceled));
  return null;
}
