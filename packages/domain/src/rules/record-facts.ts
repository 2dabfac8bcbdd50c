import type { Fact } from '../model/fact.ts';
import { type Key, orderKey, subscriptionKey, transactionKey } from '../model/keys.ts';
import type { OrderRecord } from '../model/order.ts';
import { ownAttemptId } from '../model/stamp.ts';
import { attemptOrderId } from '../values/ids.ts';
import type { Books } from './books.ts';
import { homeOrderId } from './orders/payments.ts';
import { recordOffer, recordPayment, recordReview, settledAttemptId } from './orders/record-payment.ts';
import { recordAdjustment } from './refunds/record-adjustment.ts';
import { recordSubscription } from './subscriptions/record-subscription.ts';

/** Facts made ready for the shell. */
export interface Recording {
  /** The records that the facts name outright. The rules ask for any others. */
  readonly keys: Key[];
  /** Returns the first order that the facts concern. */
  record(books: Books): OrderRecord | null;
}

export function recordingOf(facts: readonly Fact[], storeName: string): Recording {
  const keys: Key[] = [];
  const steps = facts.map((fact) => stepOf(fact, storeName, keys));
  return {
    keys,
    record(books) {
      let first: OrderRecord | null = null;
      for (const step of steps) {
        const order = step(books);
        first ??= order;
      }
      return first;
    },
  };
}

function stepOf(fact: Fact, storeName: string, keys: Key[]): Recording['record'] {
  switch (fact.type) {
    case 'payment': {
      const homeId = homeOrderId(fact.transactionId, settledAttemptId(fact, storeName));
      keys.push(transactionKey(fact.transactionId), orderKey(homeId));
      if (fact.subscriptionId !== null) keys.push(subscriptionKey(fact.subscriptionId));
      return (books) => recordPayment(books, fact, homeId);
    }
    case 'adjustment':
      keys.push(transactionKey(fact.transactionId));
      return (books) => recordAdjustment(books, fact);
    case 'subscription':
      keys.push(subscriptionKey(fact.subscriptionId));
      if (fact.firstTransactionId !== null) {
        const homeId = homeOrderId(fact.firstTransactionId, ownAttemptId(fact.stamp, storeName));
        keys.push(transactionKey(fact.firstTransactionId), orderKey(homeId));
      }
      return (books) => recordSubscription(books, fact);
    case 'offer': {
      const attemptId = ownAttemptId(fact.stamp, storeName);
      if (attemptId !== null) keys.push(orderKey(attemptOrderId(attemptId)));
      return (books) => recordOffer(books, fact);
    }
    case 'review':
      return (books) => recordReview(books, fact);
  }
}
