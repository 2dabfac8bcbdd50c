// Endless distinct sales, stamped out of one story from the fake Paddle.
import { hash } from 'node:crypto';
import { bodyOf, fakePaddle } from '@paddlock/adapter-paddle/testing';
import { movableClock } from '@paddlock/domain';

const ATTEMPT = 'ATTEMPT'.padEnd(36, '_');
const ORDERS_PER_ACCOUNT = 4;

export const attemptIdOf = (number) => hash('sha256', `attempt ${number}`).slice(0, ATTEMPT.length);
/** Paddle's ids rise with time. */
const idOf = (prefix, number) => `${prefix}_${String(number).padStart(26, '0')}`;
export const accountOf = (number) => idOf('ctm', Math.floor(number / ORDERS_PER_ACCOUNT));
export const transactionIdOf = (number) => idOf('txn', number);

/**
 * `items` is how many prices each sale has, and a `recurring` one also starts a subscription.
 * Bodies are `ascii` by default, as all of Paddle's published ones are.
 */
export function salesOf({ items = 2, recurring = false, checkedOut = true, ascii = true } = {}) {
  // A still clock, so that every call makes the same prices.
  const { billing } = fakePaddle({ seed: 1, clock: movableClock() });
  const prices = Array.from({ length: items }, (_, index) =>
    billing.addPrice({ amount: 1900 + index, interval: recurring ? 'month' : undefined }),
  );
  const customData = checkedOut ? { paddlock_store: 'main', paddlock_attempt: ATTEMPT } : null;
  const story = billing.buy({ items: prices, customData, taxRate: 0.2 });

  function stamper(type, offset) {
    const event = story.events.find((candidate) => candidate.type === type);
    const values = new Map([
      [ATTEMPT, attemptIdOf],
      [event.id, (number) => idOf('evt', 2 * number + offset)],
      [story.transactionId, transactionIdOf],
      [story.customerId, accountOf],
      ...(recurring ? [[story.subscriptionId, (number) => idOf('sub', number)]] : []),
    ]);
    const body = ascii ? bodyOf(event).replace(/\P{ASCII}/gu, "'") : bodyOf(event);
    const parts = body.split(new RegExp(`(${[...values.keys()].join('|')})`));
    return (number) =>
      parts.map((part, index) => (index % 2 === 0 ? part : values.get(part)(number))).join('');
  }

  return {
    paid: stamper('transaction.paid', 0),
    completed: stamper('transaction.completed', 1),
    checkout: (number) => ({
      attemptId: attemptIdOf(number),
      account: accountOf(number),
      currency: 'USD',
      items: prices.map(({ id }, index) => ({ priceId: id, quantity: 1, unitAmount: 1900 + index })),
    }),
  };
}
