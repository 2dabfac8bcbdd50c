import type { LiveSubscription, PlanFit, Share } from '../../model/account.ts';
import type { SubscriptionStatus } from '../../model/fact.ts';
import type { OrderRecord } from '../../model/order.ts';
import type { ListedIds } from '../../model/plans.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import { subscriptionCasesId } from '../../values/ids.ts';
import { including } from '../../values/lists.ts';
import { accessSpansOf } from '../access/spans.ts';
import type { Books } from '../books.ts';
import { firstOrderBlockOf, stateOf } from '../subscriptions/state.ts';
import { firstOrderIdOf } from '../subscriptions/subscription-view.ts';

const LIVE_STATUSES: readonly SubscriptionStatus[] = ['trialing', 'active', 'past_due'];

/** What the subscription adds to its account now. Null while it has none. */
export function shareOf(subscription: SubscriptionRecord): Share | null {
  const { id, account, origin, inheritance, terms, continues, continuedBy, trialProductIds } = subscription;
  if (account === null) return null;
  const { status, items, takesOverAt } = stateOf(subscription);
  const onlyRecorded =
    terms.length === 0 && !subscription.fields.state ? subscription.recordedTime : undefined;
  const firstId = continues ?? id;
  const duplicate = firstOrderBlockOf(subscription) === 'duplicate';
  const firstOrderId = origin && !duplicate ? origin.orderId : null;
  const unlinked = origin === null && terms.length === 0 && subscription.recordedTime === undefined;
  const trialing = status === 'trialing';
  const live: LiveSubscription = {
    id,
    firstId,
    items: items.map(({ priceId, productId }) => ({ priceId, productId })),
    caseOrderId: caseOrderIdOf(subscription),
    additional: (origin ?? inheritance)?.additional === true,
    // A duplicate that has taken over counts as an ordinary subscription, and so can overlap with another.
    duplicate: duplicate && takesOverAt === null,
    trialing,
    ...(onlyRecorded && { recordedUntil: onlyRecorded.paidThrough }),
    ...(subscription.planFit && { planFit: subscription.planFit }),
  };
  const tried =
    trialProductIds.length === 0 && trialing ? items.map(({ productId }) => productId) : trialProductIds;
  return {
    account,
    sources: accessSpansOf(subscription).map((span) => ({ span, firstOrderId, unlinked })),
    live: continuedBy === null && LIVE_STATUSES.includes(status) && !onlyRecorded?.block ? live : null,
    trials: [...new Set(tried)].map((productId) => ({ productId, firstId })),
  };
}

export function planFitOf(subscription: SubscriptionRecord, ids: ListedIds | null): PlanFit | undefined {
  if (ids === null || ids.isEmpty || subscription.account === null) return undefined;
  const { status, items } = stateOf(subscription);
  if (!LIVE_STATUSES.includes(status) || items.length === 0) return undefined;
  if (items.some((item) => ids.lists(item))) return 'listed';
  // A move to Billing brings new ids, and a buyer whose ids were forgotten loses their plan.
  return subscription.unchecked || subscription.continues !== null ? 'stray' : undefined;
}

/** Its first order. One that began before Paddlock knew it may never get that, so it has a holding place. */
function caseOrderIdOf(subscription: SubscriptionRecord): string | null {
  const { id, continues, inheritance, terms } = subscription;
  const isOld = continues !== null || terms.some(({ renewal }) => renewal);
  return (
    firstOrderIdOf(subscription) ?? inheritance?.firstOrderId ?? (isOld ? subscriptionCasesId(id) : null)
  );
}

/** Copies from an order what its subscriptions' accounts need to know of how they began. */
export function noteBeginnings(books: Books, order: OrderRecord): void {
  for (const subscription of books.subscriptions.getAll(order.subscriptionIds)) {
    if (subscription.origin?.orderId !== order.id) continue;
    const first = order.payments.find(({ subscriptionId }) => subscriptionId === subscription.id)?.snapshot;
    const unchecked = first && order.booked && order.checkout === null && !first.madeByApi && !first.invoiced;
    if (unchecked || subscription.unchecked) subscription.unchecked = unchecked === true;
    for (const { productId, periodDays } of first?.trial ? first.items : []) {
      if (periodDays !== null)
        subscription.trialProductIds = including(subscription.trialProductIds, productId);
    }
  }
}
