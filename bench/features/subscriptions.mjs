// Renewing and reading a Billing subscription, which gets a year's renewals on top of its age.
import assert from 'node:assert/strict';
import { many } from './stopwatch.mjs';

const MONTHS_IN_A_YEAR = 12;
const READS = 100;

export async function timeSubscription({ client, paddle, time, timeWebhooks, deliver, orderOf }, years) {
  const { billing } = paddle;
  const age = years === 0 ? 'new' : `${years} years old`;
  const start = billing.subscribe({ items: [billing.prices.monthly] });
  const id = start.subscriptionId;
  const renewals = (count) => many(count, () => billing.renew(id));
  await deliver(start, 'subscription.created');
  for (const story of [start, ...renewals(years * MONTHS_IN_A_YEAR)]) {
    await deliver(story, 'transaction.completed');
  }

  let paidThrough;
  await timeWebhooks(
    `renewal, subscription ${age}`,
    'transaction.completed',
    renewals(MONTHS_IN_A_YEAR),
    async ({ transactionId }) => {
      const { kind, status, period } = await orderOf(transactionId);
      assert.deepEqual([kind, status], ['renewal', 'paid']);
      paidThrough = period.endsAt;
    },
  );
  await time(
    `read a subscription, ${age}`,
    many(READS, () => id),
    client.getSubscription,
    (subscription) => assert.equal(subscription.paidThrough, paidThrough),
  );
  await time(
    `entitlements, subscription ${age}`,
    many(READS, () => start.customerId),
    client.entitlements,
    ([{ active, quantity }]) => assert.deepEqual([active, quantity], [true, 1]),
  );
}
