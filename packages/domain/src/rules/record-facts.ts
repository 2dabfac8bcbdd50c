import type { Fact } from '../model/fact.ts';
import type { OrderRecord } from '../model/order.ts';
import type { Books } from './books.ts';
import { branded } from './brands.ts';
import { recordDecline } from './customers/aliases.ts';
import { recordCustomer } from './customers/record-customer.ts';
import { recordBill } from './orders/record-bill.ts';
import { recordOffer, recordPayment, recordReview } from './orders/record-payment.ts';
import { noteErasedBuyers } from './privacy/erase-customer.ts';
import { recordAdjustment } from './refunds/record-adjustment.ts';
import { isDoubtful } from './restate.ts';
import { recordSubscription } from './subscriptions/record-subscription.ts';

/** The first half of a decision on what Paddle said. Returns the first order that the facts concern. */
export function recordFacts(books: Books, facts: readonly Fact[]): OrderRecord | null {
  let first: OrderRecord | null = null;
  books.facts = books.facts === null ? facts : [...books.facts, ...facts];
  for (const fact of facts) {
    if (isDoubtful(books, fact)) books.doubtfulFacts = [...books.doubtfulFacts, fact];
    const order = recordFact(books, branded(books, fact));
    first ??= order;
  }
  noteErasedBuyers(books, facts);
  return first;
}

function recordFact(books: Books, fact: Fact): OrderRecord | null {
  switch (fact.type) {
    case 'payment':
      return recordPayment(books, fact);
    case 'bill':
      return recordBill(books, fact);
    case 'adjustment':
      return recordAdjustment(books, fact);
    case 'subscription':
      return recordSubscription(books, fact);
    case 'offer':
      return recordOffer(books, fact);
    case 'customer':
      recordCustomer(books, fact);
      return null;
    case 'decline':
      recordDecline(books, fact);
      return null;
    case 'review':
      return recordReview(books, fact);
  }
}
