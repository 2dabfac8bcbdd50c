import type { SubscriptionStatus } from '../../model/fact.ts';
import type { AccessRules } from '../../model/grant.ts';
import { isPseudonym } from '../../model/pseudonym.ts';
import type { SubscriptionNoticeType } from '../../model/shapes/notice.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import { digest } from '../../values/ids.ts';
import { compareInstants, type Instant } from '../../values/time.ts';
import type { Stage } from '../access/access.ts';
import { stageAt, stagesOf } from '../access/access.ts';
import { instantOf } from '../access/deadlines.ts';
import type { Books } from '../books.ts';
import { isHistory, notify } from '../notify.ts';
import { viewOrder } from '../orders/order-view.ts';
import { renewalsToTell } from '../renewals/renewals-to-tell.ts';
import { statusHeard } from './listed-state.ts';
import { type SubscriptionState, stateOf } from './state.ts';
import { firstOrderIdOf, scheduledChangeOf, viewSubscription } from './subscription-view.ts';

/** Tells the host how the subscription differs from what it last heard. */
export function concludeSubscription(books: Books, subscription: SubscriptionRecord): void {
  if (subscription.account === null) return;
  wakeParkedEvents(books, subscription);
  const state = stateOf(subscription);
  const { announced, continues, continuedBy } = subscription;
  const stage = stageAt(stagesOf(subscription, state), books.now, books.access);
  const { items, block } = stage;
  const renewals = renewalsToTell(books, subscription, block);
  // The host first hears of it when it could grant something.
  const wasFulfilled =
    isHistory(books, subscription) && (block === null || block === 'refunded' || block === 'disputed');
  if (announced === null && block !== null && !wasFulfilled) return;

  const { status, paidThrough, stopsAt } = state;
  const summary = digest(
    JSON.stringify([
      subscription.account,
      items,
      paidThrough,
      movedEnd(state),
      scheduledChangeOf(subscription, state, books.now),
      stopsAt,
      block,
      continues,
      firstOrderIdOf(subscription),
      ...unusualEnd(stage, state, books.access),
    ]),
  );
  const before = books.subscriptions.before(subscription);
  const heard = statusHeard(before, subscription);
  const unactivated = continues === null && (announced === null || announced.unactivated === true);
  const activates = unactivated && (wasFulfilled || (block === null && !isOverUnseen(subscription, status)));
  // Once another has taken over, only a payment is still news.
  const changed =
    announced === null ||
    activates ||
    (continuedBy === null && (heard !== status || announced.summary !== summary));
  if (!changed && renewals.length === 0) return;

  const previousAccount = before.account;
  const canWait = renewals.length === 0 && (announced === null || previousAccount === subscription.account);
  if (subscription.quietUntilMs !== null && canWait && block === null) return;

  const view = viewSubscription(subscription, books.access, books.now, state);
  const sequenceBefore = subscription.sequence;
  const tell = (type: SubscriptionNoticeType): unknown =>
    notify(books, subscription, type, { subscription: view });
  const moved =
    announced !== null && previousAccount !== subscription.account && !isPseudonym(subscription.account);
  if (moved && previousAccount !== null)
    notify(books, subscription, 'subscription.changed', { subscription: view, previousAccount });
  if (activates) tell('subscription.activated');
  for (const order of renewals) {
    order.renewalNoticeId = notify(books, subscription, 'subscription.renewed', {
      subscription: view,
      order: viewOrder(order),
    });
  }
  const transition = continuedBy === null ? transitionOf(activates ? 'active' : heard, status) : null;
  if (transition !== null) tell(transition);
  if (subscription.sequence === sequenceBefore && continuedBy === null) tell('subscription.changed');
  if (changed)
    subscription.announced = { status, summary, ...(unactivated && !activates && { unactivated }) };
}

/**
 * It has ended, and its first payment was never seen. Most likely it is older than the books and was
 * fulfilled long ago, so it is not activated.
 */
function isOverUnseen({ origin, continuedBy }: SubscriptionRecord, status: SubscriptionStatus): boolean {
  return (status === 'canceled' || continuedBy !== null) && !origin?.proven;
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

/** The end of access, where neither the period nor the date of a stop gives it. */
function unusualEnd(
  { until, reasonAfter }: Stage,
  { stopsAt }: SubscriptionState,
  rules: AccessRules,
): (Instant | null)[] {
  // With only a canceled invoice to rest on, access has ended with no date and no block to show for it.
  if (until === null) return reasonAfter === 'unpaid' ? [null] : [];
  return until.plus === 'slackMs' || until.at === stopsAt ? [] : [instantOf(until, rules)];
}

function transitionOf(from: SubscriptionStatus, to: SubscriptionStatus): SubscriptionNoticeType | null {
  if (from === to) return null;
  if (to === 'past_due' || to === 'paused' || to === 'canceled') return `subscription.${to}`;
  if (from === 'past_due') return 'subscription.recovered';
  return from === 'paused' ? 'subscription.resumed' : null;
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
