// Paddle Classic's alerts.
import assert from 'node:assert/strict';
import { many } from './stopwatch.mjs';

const TIMES = 100;

export async function timeClassic({ client, paddle: { classic }, timeWebhooks, deliver, orderOf }) {
  const buy = (product) => many(TIMES, () => classic.buy({ productId: product.id }));
  const leaves =
    (...expected) =>
    async ({ orderId }) => {
      const { kind, status } = await orderOf(orderId);
      assert.deepEqual([kind, status], expected);
    };

  const sales = buy(classic.products.oneTime);
  await timeWebhooks('Classic sale', 'payment_succeeded', sales, leaves('purchase', 'paid'));
  await timeWebhooks(
    'Classic refund',
    'payment_refunded',
    sales.map(({ orderId }) => classic.refund(orderId)),
    leaves('purchase', 'refunded'),
  );

  const plans = buy(classic.products.monthly);
  await timeWebhooks('Classic subscription created', 'subscription_created', plans, async (plan) =>
    assert.equal((await client.getSubscription(plan.subscriptionId)).status, 'active'),
  );
  for (const plan of plans) await deliver(plan, 'subscription_payment_succeeded');
  await timeWebhooks(
    'Classic renewal',
    'subscription_payment_succeeded',
    plans.map(({ subscriptionId }) => classic.renew(subscriptionId)),
    leaves('renewal', 'paid'),
  );
}
