import { digest } from '../ids.ts';
import { including } from '../lists.ts';
import type { SubscriptionNoticeType } from '../notices/notice.ts';
import type { OrderRecord } from '../orders/order.ts';
import { viewOrder } from '../orders/order-view.ts';
import { isReported, paysFor } from '../orders/payments.ts';
import { grantsSomething } from '../orders/standing.ts';
import type { SubscriptionStatus } from '../providers/fact.ts';
import type { Books } from '../shell/books.ts';
import { compareInstants, type Instant } from '../time.ts';
import { type SubscriptionState, stateOf } from './state.ts';
import type { SubscriptionRecord } from './subscription.ts';
import { firstOrderIdOf, viewSubscription } from './subscription-view.ts';

/** Tells the host how the subscription differs from what it last heard. */
export function concludeSubscription(books: Books, subscription: SubscriptionRecord): void {
  if (subscription.account === null) return;
  wakeParkedEvents(books, subscription);
  const state = stateOf(subscription);
  const { announced, continues, continuedBy } = subscription;
  const renewals = renewalsToTell(books, subscription, state);
  // The host first hears of it when it could grant something.
  if (announced === null && state.block !== null) return;

  const { status, items, paidThrough, scheduledChange, stopsAt, block } = state;
  const summary = digest(
    JSON.stringify([
      subscription.account,
      items,
      paidThrough,
      movedEnd(state),
      scheduledChange,
      stopsAt,
      block,
      continues,
      firstOrderIdOf(subscription),
    ]),
  );
  // Once another has taken over, only a payment is still news.
  const changed =
    announced === null ||
    (continuedBy === null && (announced.status !== status || announced.summary !== summary));
  if (!changed && renewals.length === 0) return;

  const view = viewSubscription(subscription, books.access, state);
  const sequenceBefore = subscription.sequence;
  const tell = (type: SubscriptionNoticeType): unknown =>
    books.notify(subscription, type, { subscription: view });
  if (announced === null && continues === null) tell('subscription.activated');
  for (const order of renewals) {
    order.renewalNoticeId = books.notify(subscription, 'subscription.renewed', {
      subscription: view,
      order: viewOrder(order),
    });
  }
  const transition = continuedBy === null ? transitionOf(announced?.status ?? 'active', status) : null;
  if (transition !== null) tell(transition);
  if (subscription.sequence === sequenceBefore) tell('subscription.changed');
  if (changed) subscription.announced = { status, summary };
}

/**
 * The period's end where the seller has moved it, as in a longer trial. A period that follows the
 * time paid for is no news: its renewal, or its failure, is about to be told.
 */
function movedEnd({ period, paidThrough }: SubscriptionState): Instant | null {
  if (period === null || paidThrough === null) return period?.endsAt ?? null;
  const moved =
    compareInstants(period.startsAt, paidThrough) < 0 && compareInstants(period.endsAt, paidThrough) !== 0;
  return moved ? period.endsAt : null;
}

function transitionOf(from: SubscriptionStatus, to: SubscriptionStatus): SubscriptionNoticeType | null {
  if (from === to) return null;
  if (to === 'past_due' || to === 'paused' || to === 'canceled') return `subscription.${to}`;
  if (from === 'past_due') return 'subscription.recovered';
  return from === 'paused' ? 'subscription.resumed' : null;
}

function renewalsToTell(
  books: Books,
  subscription: SubscriptionRecord,
  { block }: SubscriptionState,
): OrderRecord[] {
  const fresh = newRenewals(books, subscription);
  if (block !== null) {
    for (const { id } of fresh) subscription.untoldRenewalIds = including(subscription.untoldRenewalIds, id);
    return [];
  }
  if (subscription.untoldRenewalIds.length === 0) return fresh;
  const untold = books.orders.getAll(subscription.untoldRenewalIds);
  subscription.untoldRenewalIds = [];
  return [...new Set([...untold.filter(({ status }) => grantsSomething(status)), ...fresh])];
}

function newRenewals(books: Books, { id }: SubscriptionRecord): OrderRecord[] {
  const renewsIt = (order: OrderRecord): boolean => isTellable(order) && paysFor(order, id);
  return books.orders.touched.filter(
    (order) =>
      order.kind === 'renewal' &&
      order.renewalNoticeId === null &&
      renewsIt(order) &&
      !renewsIt(books.orders.before(order)),
  );
}

/** The host extends a licence from this notice, so it waits for a period that Paddle has yet to fill in. */
function isTellable({ granted, payments }: OrderRecord): boolean {
  return (
    granted &&
    !payments.some(({ snapshot }) => isReported(snapshot) && !snapshot.completed && snapshot.period === null)
  );
}

function wakeParkedEvents(books: Books, subscription: SubscriptionRecord): void {
  if (subscription.parkedEventIds.length === 0) return;
  for (const id of subscription.parkedEventIds) {
    books.droppedBodyIds.push(id);
    books.eventOutcomes.push({
      id,
      status: 'applied',
      orderId: null,
      subscriptionId: subscription.id,
      note: 'Assigned to this store',
    });
  }
  subscription.parkedEventIds = [];
}
