// After a restore the host may know more than the books: it has heard notices that the books have
// lost. These would then leave it with a state that has passed.
//
// - It drops a once-only notice that it has had before, and with it the state that the notice carries.
// - It heard of a pause or a dispute whose end now arrives first, so the books never see a change.
// - It heard of a subscription that now comes back refunded or held, and so is never announced.
//
// Where one may have happened, the subject's present state is told once more under a new id.

import { type Fact, type SubscriptionFact, type SubscriptionFields, updatedAtOf } from '../model/fact.ts';
import type { OrderRecord, OrderStatus } from '../model/order.ts';
import type { OrderNoticeType } from '../model/shapes/notice.ts';
import type { Subject } from '../model/subject.ts';
import type { SubscriptionRecord } from '../model/subscription.ts';
import { isEqual } from '../values/lists.ts';
import { countAt, instantAt } from '../values/time.ts';
import type { Books } from './books.ts';
import { notify } from './notify.ts';
import { viewOrder } from './orders/order-view.ts';
import { findPayment } from './orders/payments.ts';
import { stateOf } from './subscriptions/state.ts';
import { viewSubscription } from './subscriptions/subscription-view.ts';

const TYPE_OF_STATUS: Partial<Record<OrderStatus, OrderNoticeType>> = {
  paid: 'order.restored',
  partially_refunded: 'order.restored',
  refunded: 'order.refunded',
  disputed: 'order.disputed',
  on_hold: 'order.held',
  revoked: 'order.revoked',
};

/** Whether the books may have held this fact before a restore. */
export function isDoubtful({ provenance: { doubtful } }: Books, fact: Fact): boolean {
  const timeMs = timeOf(fact);
  return timeMs <= doubtful.untilMs && timeMs >= doubtful.fromMs;
}

const isRetold = ({ retold }: Subject): boolean => retold;

export function restate(books: Books): void {
  if (
    books.doubtfulFacts.length === 0 &&
    !books.orders.touched.some(isRetold) &&
    !books.subscriptions.touched.some(isRetold)
  )
    return;
  // A look-up can bring the same facts any number of times.
  const facts = books.arrival !== null || books.hasChanged() ? books.doubtfulFacts : [];
  const turned = books.orders.touched.filter((order) => facts.some((fact) => turnsOrder(books, order, fact)));
  for (const order of books.orders.touched)
    if (order.booked) restateOrder(books, order, turned.includes(order));
  for (const subscription of books.subscriptions.touched) {
    const turns =
      turned.some(({ subscriptionIds }) => subscriptionIds.includes(subscription.id)) ||
      facts.some((fact) => fact.type === 'subscription' && turnsSubscription(books, subscription, fact));
    subscription.retold ||= turns;
    if (subscription.account === null || subscription.continuedBy !== null) continue;
    if (subscription.announced === null) restateBlocked(books, subscription, facts.length > 0);
    else restateSubscription(books, subscription, turns);
  }
}

function restateOrder(books: Books, order: OrderRecord, turns: boolean): void {
  order.retold ||= turns;
  if (!order.retold) return;
  const last = books.notices.findLast(
    ({ subject, type }) => subject === order.id && type.startsWith('order.'),
  );
  const type = TYPE_OF_STATUS[order.status];
  if (type && (last ? last.type === 'order.paid' : turns))
    notify(books, order, type, { order: viewOrder(order) });
}

function restateSubscription(books: Books, subscription: SubscriptionRecord, turns: boolean): void {
  const last = books.notices.findLast(({ subject }) => subject === subscription.id);
  if (last?.type === 'subscription.activated' || last?.type === 'subscription.renewed') {
    // An activation is usually told before Paddle has named the time paid for.
    const outgrown =
      last.type === 'subscription.activated'
        ? books.doubtfulFacts.length > 0 && stateOf(subscription).paidThrough !== null
        : isOvertaken(books, subscription);
    if (!subscription.retold && !outgrown) return;
    subscription.retold = false;
  } else if (last !== undefined || !turns) return;
  notify(books, subscription, 'subscription.changed', {
    subscription: viewSubscription(subscription, books.access, books.now),
  });
}

/** One that has never granted is not announced, but the host may have heard of it before the block came. */
function restateBlocked(books: Books, subscription: SubscriptionRecord, doubtful: boolean): void {
  if (!doubtful && !subscription.retold) return;
  const view = viewSubscription(subscription, books.access, books.now);
  if (view.blockedBy === 'awaiting_order') return;
  subscription.retold = true;
  const before = books.subscriptions.before(subscription);
  // The clock alone may have changed it since, as when a duplicate's turn comes.
  const toldAt = instantAt(Math.min(books.nowMs, (before.dueAtMs ?? Infinity) - 1));
  if (before.noticeKeys.length === 0 || !isEqual(view, viewSubscription(before, books.access, toldAt)))
    notify(books, subscription, 'subscription.changed', { subscription: view });
}

/** Since this payment was made, the host has been told of a state that lacked it. */
function isOvertaken(books: Books, subscription: SubscriptionRecord): boolean {
  const { sequence, noticeKeys } = books.subscriptions.before(subscription);
  // The key `1` is the activation's. If that was the last notice, a host that had heard of this renewal drops
  // both as repeats, and so keeps the right state.
  if (noticeKeys.at(-1) === '1') return false;
  return books.doubtfulFacts.some(
    (fact) => fact.type === 'payment' && countAt(Date.parse(fact.snapshot.paidAt)) <= sequence,
  );
}

/**
 * Whether the fact can have given the order a passing status, such as `disputed` or `on_hold`, that the host
 * may have heard of. A refund of its only payment cannot, since that status is final.
 */
function turnsOrder(books: Books, order: OrderRecord, fact: Fact): boolean {
  if (fact.type === 'review') return order.reviews.some(({ id }) => id === fact.review.id);
  if (fact.type !== 'payment' && fact.type !== 'adjustment') return false;
  if (findPayment(order, fact.transactionId) === undefined) return false;
  const paidTwice = order.payments.length > 1;
  if (fact.type === 'adjustment') return paidTwice || fact.snapshot.action.startsWith('chargeback');
  const isNew = !findPayment(books.orders.before(order), fact.transactionId)?.snapshot;
  return isNew && (paidTwice || order.status === 'on_hold');
}

/** Whether it changed the subscription, or shows a state that a newer event has already replaced. */
function turnsSubscription(books: Books, subscription: SubscriptionRecord, fact: SubscriptionFact): boolean {
  if (fact.subscriptionId !== subscription.id) return false;
  const differs = ({ fields }: SubscriptionRecord, name: keyof SubscriptionFields): boolean =>
    fact.fields[name] !== undefined &&
    fields[name] !== undefined &&
    !isEqual(fact.fields[name], fields[name].value);
  const before = books.subscriptions.before(subscription);
  return (
    differs(subscription, 'period') ||
    (['state', 'items', 'scheduledChange'] as const).some(
      (name) => differs(before, name) || differs(subscription, name),
    )
  );
}

function timeOf(fact: Fact): number {
  switch (fact.type) {
    case 'payment':
      return Date.parse(fact.snapshot.paidAt);
    case 'adjustment':
      return Date.parse(fact.snapshot.createdAt);
    case 'subscription':
      return Date.parse(updatedAtOf(fact.revision) ?? '');
    case 'review':
      return Date.parse(updatedAtOf(fact.review.revision) ?? '');
    default:
      return Number.NaN;
  }
}
