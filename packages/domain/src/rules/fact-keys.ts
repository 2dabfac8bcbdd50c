import { customerKeyOf, emailKeyOf } from '../model/customer.ts';
import type { Fact } from '../model/fact.ts';
import type { Key } from '../model/keys.ts';
import { customerKey, emailKey, orderKey, subscriptionKey, transactionKey } from '../model/keys.ts';
import { ownAttemptId } from '../model/stamp.ts';
import { attemptOrderId } from '../values/ids.ts';
import { homeOrderId } from './orders/payments.ts';
import { settledAttemptId } from './orders/record-payment.ts';

/** The records that the facts name outright, so that one read fetches them. The rules ask for any others. */
export function keysNamedBy(facts: readonly Fact[], storeName: string): Key[] {
  return facts.flatMap((fact) => keysOf(fact, storeName));
}

function keysOf(fact: Fact, storeName: string): Key[] {
  switch (fact.type) {
    case 'payment':
    case 'bill': {
      const { transactionId, subscriptionId } = fact;
      const sale = fact.type === 'bill' ? fact.bill : fact.snapshot;
      const keys = placeKeys(transactionId, settledAttemptId(sale, storeName));
      const { unowned, kind, stamp } = sale;
      const buyer = unowned && kind === 'purchase' && stamp.attemptId === null && customerKeyOf(sale);
      if (buyer) keys.push(customerKey(buyer));
      return subscriptionId === null ? keys : [...keys, subscriptionKey(subscriptionId)];
    }
    case 'adjustment':
      return [transactionKey(fact.transactionId)];
    case 'subscription': {
      const { subscriptionId, firstTransactionId, stamp } = fact;
      const keys =
        firstTransactionId === null ? [] : placeKeys(firstTransactionId, ownAttemptId(stamp, storeName));
      return [subscriptionKey(subscriptionId), ...keys];
    }
    case 'offer': {
      const attemptId = ownAttemptId(fact.stamp, storeName);
      return attemptId === null ? [] : [orderKey(attemptOrderId(attemptId))];
    }
    case 'customer': {
      const key = emailKeyOf(fact.email);
      return [customerKey(customerKeyOf({ ...fact, emailKey: key }) as string), emailKey(key)];
    }
    case 'decline':
      return [{ kind: 'aliases', id: fact.transactionId }];
    case 'review':
      return [];
  }
}

function placeKeys(transactionId: string, attemptId: string | null): Key[] {
  return [transactionKey(transactionId), orderKey(homeOrderId(transactionId, attemptId))];
}
