// What a pricing page and a billing page call. Those that ask Paddle include the fake's time.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { many } from './stopwatch.mjs';

const CALLS = 30;
const MONTHS_IN_A_YEAR = 12;

export const plansOf = ({ billing: { prices } }) => ({
  free: { default: true },
  pro: { prices: { monthly: prices.monthly.id }, features: ['sso'] },
});

export async function timePlans({ client, paddle: { billing }, time, deliver }, years) {
  let checkout;
  const accounts = many(CALLS, () => `subscriber-${randomUUID()}`);
  await time(
    'checkout by plan',
    accounts,
    (account) => client.checkout({ attemptId: account, account, plan: 'pro', price: 'monthly' }),
    (made) => {
      assert.equal(made.order.status, 'pending');
      checkout = made;
    },
  );
  const start = billing.subscribe({ items: [billing.prices.monthly], customData: checkout.customData });
  await deliver(start, 'subscription.created');
  for (const story of [start, ...many(years * MONTHS_IN_A_YEAR, () => billing.renew(start.subscriptionId))])
    await deliver(story, 'transaction.completed');

  const reads = many(CALLS, () => accounts.at(-1));
  const age = years === 0 ? 'new' : `${years} years old`;
  await time(`access, subscription ${age}`, reads, client.access, ({ plan }) => assert.equal(plan, 'pro'));
  await time(`billing page, subscription ${age}`, reads, client.billing, ({ subscriptions, missing }) =>
    assert.deepEqual([subscriptions.length, missing], [1, []]),
  );
  await time(
    'local prices',
    reads,
    () => client.prices({ country: 'DE' }),
    ({ data }) => assert(data[0].total.amount > 0),
  );
}
