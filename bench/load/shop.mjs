// A whole shop's events. For each number, one buyer subscribes and renews twice, and another buys once.

import { movableClock } from 'paddlock';
import { bodyOf, fakePaddle } from 'paddlock/testing';
import { ATTEMPT, attemptIdOf, stamper } from './stamping.mjs';

const REFUND_EVERY = 5;
/** How many buyers come between one story of a buyer and the next. */
const GAP = 40;
const DAY_MS = 86_400_000;
const PER_BUYER = /\b(?:evt|ntf|txn|sub|ctm|adj)_[0-9a-z]{26}|[\w.+-]+@[\w.-]+|(?<="invoice_number":")[^"]+/g;

/** Paddle's ids rise with time, and the end of the fake's own tells one buyer's apart. */
const varied = (text) => (number) =>
  /^[a-z]{3}_/.test(text)
    ? text.slice(0, 4) + String(number).padStart(20, '0') + text.slice(-6)
    : `${number}-${text}`;

export function shop() {
  // At midnight, so that every call in a run makes the same prices. The last renewal is a few days old.
  const clock = movableClock(new Date(Date.now() - 65 * DAY_MS).toISOString().slice(0, 10));
  const { billing } = fakePaddle({ seed: 1, clock });
  const { monthly, oneTime } = billing.prices;
  const customData = { paddlock_store: 'main', paddlock_attempt: ATTEMPT };
  const buy = (price, email) => billing.buy({ items: [price], customData, email, taxRate: 0.2 });

  const signUp = buy(monthly, 'subscriber@example.com');
  const renewals = [0, 1].map(() => {
    clock.advanceTo(billing.subscriptions.get(signUp.subscriptionId).period.endsAt);
    return billing.renew(signUp.subscriptionId);
  });
  const sale = buy(oneTime, 'buyer@example.com');
  const refund = billing.refund(sale.transactionId);

  /** Buyer `2 * number` subscribes, and buyer `2 * number + 1` buys once. */
  function stampers({ events }, parity) {
    return events.map((event) => {
      const values = new Map(
        bodyOf(event)
          .match(PER_BUYER)
          .map((text) => [text, varied(text)]),
      );
      return stamper(
        event,
        values.set(ATTEMPT, (number) => attemptIdOf(2 * number + parity)),
      );
    });
  }
  const stories = [
    { events: stampers(signUp, 0), delay: 0, every: 1 },
    { events: stampers(sale, 1), delay: 0, every: 1 },
    ...renewals.map((story, index) => ({ events: stampers(story, 0), delay: (index + 1) * GAP, every: 1 })),
    { events: stampers(refund, 1), delay: GAP, every: REFUND_EVERY },
  ];

  return {
    checkouts: (number) =>
      [monthly, oneTime].map((price, parity) => ({
        attemptId: attemptIdOf(2 * number + parity),
        account: `user-${2 * number + parity}`,
        currency: 'USD',
        items: [{ priceId: price.id, quantity: 1 }],
      })),

    /** The events of one story follow each other directly, in Paddle's order. */
    *bodies(first, count) {
      for (let step = first; step < first + count + 2 * GAP; step++) {
        for (const { events, delay, every } of stories) {
          const number = step - delay;
          if (number < first || number >= first + count || number % every !== 0) continue;
          for (const stamp of events) yield stamp(number);
        }
      }
    },
  };
}

/** What the books must hold for `count` numbers, taken in runs that begin and end at a multiple of five. */
export const shopTotals = (count) => ({
  orders: 4 * count,
  subscriptions: count,
  refunds: count / REFUND_EVERY,
});
