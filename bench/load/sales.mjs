// First sales, as the two events that tell of each payment.

import { movableClock } from 'paddlock';
import { fakePaddle } from 'paddlock/testing';
import { ATTEMPT, attemptIdOf, stamper } from './stamping.mjs';

const ORDERS_PER_ACCOUNT = 4;

/** Paddle's ids rise with time. */
const idOf = (prefix, number) => `${prefix}_${String(number).padStart(26, '0')}`;
export const accountOf = (number) => idOf('ctm', Math.floor(number / ORDERS_PER_ACCOUNT));
/** Each has an account to itself, since a second subscription to one product is double billing. */
export const subscriberOf = (number) => accountOf(number * ORDERS_PER_ACCOUNT);
export const transactionIdOf = (number) => idOf('txn', number);

/** The basket of the sale in Paddle's docs: ten seats and an add-on by the month, and a one-off charge. */
export const PUBLISHED_SALE = { items: 3, recurring: 2, seats: 10 };

/** `items` is how many prices each sale has. The first `recurring` of them start a subscription. A `buyer` makes them all. */
export function salesOf({
  items = 2,
  recurring = 0,
  seats = 1,
  checkedOut = true,
  ascii = true,
  buyer,
} = {}) {
  // A still clock, so that every call makes the same prices.
  const { billing } = fakePaddle({ seed: 1, clock: movableClock() });
  const basket = Array.from({ length: items }, (_, index) => ({
    priceId: billing.addPrice({ amount: 1900 + index, interval: index < recurring ? 'month' : undefined }).id,
    quantity: index === 0 ? seats : 1,
  }));
  const customData = checkedOut ? { paddlock_store: 'main', paddlock_attempt: ATTEMPT } : null;
  const story = billing.buy({ items: basket, customData, taxRate: 0.2 });
  const buyerOf = buyer ? () => buyer : recurring > 0 ? subscriberOf : accountOf;

  function bodies(type, offset) {
    const event = story.events.find((candidate) => candidate.type === type);
    const values = new Map([
      [ATTEMPT, attemptIdOf],
      [event.id, (number) => idOf('evt', 2 * number + offset)],
      [story.transactionId, transactionIdOf],
      [story.customerId, buyerOf],
      ...(recurring > 0 ? [[story.subscriptionId, (number) => idOf('sub', number)]] : []),
    ]);
    return stamper(event, values, { ascii });
  }

  return {
    paid: bodies('transaction.paid', 0),
    completed: bodies('transaction.completed', 1),
    checkout: (number) => ({
      attemptId: attemptIdOf(number),
      account: buyerOf(number),
      currency: 'USD',
      items: basket.map((item, index) => ({ ...item, unitAmount: 1900 + index })),
    }),
  };
}
