import {
  type Fact,
  isListed,
  type Revision,
  type Sale,
  type Stamp,
  type SubscriptionFact,
  type SubscriptionFields,
} from '../../model/fact.ts';
import type { OrderRecord } from '../../model/order.ts';
import { isForeign, ownAttemptId } from '../../model/stamp.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import { withNewest, without } from '../../values/lists.ts';
import type { Books } from '../books.ts';
import { weighProducts } from '../brands.ts';
import { attemptOrder, changePayment, homeOrderId, movePayment, placeOf } from '../orders/payments.ts';
import { newsIn } from './listed-state.ts';
import { awaitResumption, recordArrears, recordItems } from './past-reports.ts';
import { orderSimultaneousUpdates } from './simultaneous-updates.ts';
import { continueFrom, raiseStoreEvidence, tie } from './ties.ts';

const WEAKEST: Revision = '!';

export function recordSubscription(books: Books, given: SubscriptionFact): OrderRecord | null {
  const subscription = books.subscriptions.get(given.subscriptionId);
  subscription.provider = given.provider;
  if (given.fields.items) weighProducts(books, subscription, given.stamp, given.fields.items);
  let fact = given;
  if (isListed(given.revision)) {
    const { account, unowned, startedAt, ...state } = given.fields;
    // A provider's list lacks the account that the subscription's payments name. These fields get the weakest
    // revision, so that any payment outranks them.
    revise(subscription, { account, unowned, startedAt }, WEAKEST);
    fact = { ...given, fields: newsIn(state, subscription) };
  }
  revise(subscription, fact.fields, fact.revision);
  orderSimultaneousUpdates(subscription, fact);
  learnNames(subscription, fact.names ?? [], fact.revision);
  recordItems(subscription, fact);
  awaitResumption(subscription, fact, books.nowMs);
  recordArrears(subscription, fact);
  if (fact.continues !== null && fact.continues !== subscription.id && subscription.continues === null) {
    const predecessor = books.subscriptions.get(fact.continues);
    if (predecessor.continuedBy === null) continueFrom(subscription, predecessor);
  }
  followStamp(books, subscription, fact.stamp, subscription.continues === null);
  if (fact.firstTransactionId === null) return null;

  const attemptId = ownAttemptId(fact.stamp, books.storeName);
  const homeId = homeOrderId(fact.firstTransactionId, attemptId);
  let place = placeOf(books, fact.firstTransactionId, homeId);
  // An adjustment that came first could only guess at the order, and its guess knows no account.
  if (
    attemptId !== null &&
    place.payment.snapshot === null &&
    !place.payment.bill &&
    place.order.id !== homeId
  )
    place = movePayment(books, place, attemptOrder(books, attemptId));
  const { order, payment } = place;
  if (payment.subscriptionId === null) changePayment(order, payment, { subscriptionId: subscription.id });
  tie(order, subscription);
  return order;
}

/** Any payment of a subscription creates that subscription. */
export function recordSubscriptionPayment(
  books: Books,
  subscriptionId: string,
  order: OrderRecord,
  { provider, account, unowned, customerId, revision, items, stamp, kind }: Sale,
): void {
  const subscription = books.subscriptions.get(subscriptionId);
  subscription.provider ??= provider;
  // The prefix sorts below any revision of the subscription itself.
  revise(subscription, { account, unowned, ...(customerId !== null && { customerId }) }, `!${revision}`);
  learnNames(subscription, items, `!${revision}`);
  weighProducts(books, subscription, stamp, items);
  followStamp(books, subscription, stamp, kind !== 'purchase' && subscription.continues === null);
  tie(order, subscription);
}

/**
 * The order's payment has turned out to be another subscription's, which has yet to hear of it.
 * The tie stays, since this one's notices may tell of the order.
 */
export function takeBackPayment(books: Books, subscriptionId: string, order: OrderRecord): void {
  const subscription = books.subscriptions.get(subscriptionId);
  order.renewalNoticeId = null;
  subscription.untoldRenewalIds = without(subscription.untoldRenewalIds, order.id);
  // Its orders report again the terms that this payment had pushed out.
  books.orders.getAll(subscription.orderIds);
}

/** A copy with the fields that these facts report, for an answer when they could not be stored. */
export function asReported(subscription: SubscriptionRecord, facts: readonly Fact[]): SubscriptionRecord {
  const copy = { ...subscription };
  for (const fact of facts) if (fact.type === 'subscription') revise(copy, fact.fields, fact.revision);
  return copy;
}

function revise(
  subscription: SubscriptionRecord,
  fields: { readonly [Name in keyof SubscriptionFields]?: SubscriptionFields[Name] | undefined },
  revision: Revision,
): void {
  for (const [name, value] of Object.entries(fields)) {
    const known = subscription.fields[name as keyof SubscriptionFields];
    if (value === undefined || (known !== undefined && known.revision >= revision)) continue;
    subscription.fields = { ...subscription.fields, [name]: { value, revision } };
  }
}

function learnNames(
  subscription: SubscriptionRecord,
  items: NonNullable<SubscriptionFact['names']>,
  revision: Revision,
): void {
  for (const { priceId: id, productName, priceName } of items) {
    if (productName === undefined && priceName === undefined) continue;
    subscription.names = withNewest(subscription.names, { id, revision, productName, priceName });
  }
}

/** Until the first payment is known, the stamp that Paddle copied from it points to the first order. */
function followStamp(
  books: Books,
  subscription: SubscriptionRecord,
  stamp: Stamp,
  seekOrigin: boolean,
): void {
  if (stamp.store !== null)
    raiseStoreEvidence(subscription, isForeign(stamp, books.storeName) ? 'foreign' : 'ours');
  const attemptId = ownAttemptId(stamp, books.storeName);
  if (seekOrigin && attemptId !== null && !subscription.origin?.proven)
    tie(attemptOrder(books, attemptId), subscription);
}
