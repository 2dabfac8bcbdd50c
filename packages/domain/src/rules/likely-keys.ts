import type { Fact, PaymentFact, SubscriptionFact } from '../model/fact.ts';
import { accountKey, type Key } from '../model/keys.ts';
import { ownAttemptId } from '../model/stamp.ts';
import type { Peek } from '../model/unit-of-work.ts';
import { attemptOrderId } from '../values/ids.ts';
import { findPayment, homeOrderId } from './orders/payments.ts';
import { settledAttemptId } from './orders/record-payment.ts';

/**
 * The records that the rules will most likely ask for, judging by those that the facts name. An account
 * is asked for last of all, so without this a sale would be decided twice. A wrong guess only costs time.
 */
export function likelyKeys(facts: readonly Fact[], peek: Peek, storeName: string): Key[] {
  const [fact] = facts;
  if (fact?.type === 'payment') return keysOfPayment(fact, peek, storeName);
  return fact?.type === 'subscription' ? keysOfSubscription(fact, peek, storeName) : [];
}

function keysOfPayment(
  { transactionId, subscriptionId, snapshot }: PaymentFact,
  peek: Peek,
  storeName: string,
): Key[] {
  const order = peek('orders', homeOrderId(transactionId, settledAttemptId(snapshot, storeName)));
  const subscription = subscriptionId === null ? null : peek('subscriptions', subscriptionId);
  const begins = subscriptionId !== null && subscription === null;
  if (!begins && order && findPayment(order, transactionId)?.snapshot) return [];
  const account =
    subscription?.account ??
    order?.checkout?.account ??
    (snapshot.stamp.store === null ? snapshot.account : null);
  return account === null ? [] : [accountKey(account), ...(begins ? priceKeys(snapshot.items) : [])];
}

function keysOfSubscription(
  { subscriptionId, fields, stamp }: SubscriptionFact,
  peek: Peek,
  storeName: string,
): Key[] {
  const subscription = peek('subscriptions', subscriptionId);
  if (subscription?.account) {
    const knownEnd = subscription.fields.period?.value?.endsAt;
    const isNewPeriod = knownEnd !== undefined && fields.period?.endsAt !== knownEnd;
    return isNewPeriod ? [accountKey(subscription.account)] : [];
  }
  const attemptId = ownAttemptId(stamp, storeName);
  const checkout = attemptId === null ? null : peek('orders', attemptOrderId(attemptId))?.checkout;
  return checkout ? [accountKey(checkout.account), ...priceKeys(fields.items ?? [])] : [];
}

function priceKeys(items: readonly { readonly priceId: string }[]): Key[] {
  return items.map(({ priceId }) => ({ kind: 'prices', id: priceId }));
}
