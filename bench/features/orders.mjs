// An order's life on Paddle Billing: checkout, payment, refunds and a dispute.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { many } from './stopwatch.mjs';

const TIMES = 100;
const REFUND = 333;

export async function timeOrders({ client, paddle: { billing }, time, timeWebhooks, orderOf }, itemCount) {
  const size = itemCount === 1 ? '1 item' : `${itemCount} items`;
  const prices = many(itemCount, (index) => billing.addPrice({ amount: 1000 + index }));
  const items = prices.map(({ id }) => ({ priceId: id, quantity: 1 }));

  const sales = [];
  await time(
    `checkout, ${size}`,
    many(TIMES, () => ({ attemptId: randomUUID(), account: randomUUID(), currency: 'USD', items })),
    client.checkout,
    ({ order, customData }) => {
      assert.deepEqual([order.status, order.basket.length], ['pending', itemCount]);
      sales.push({ ...billing.buy({ items: prices, customData }), orderId: order.id });
    },
  );
  await timeWebhooks(`payment, ${size}`, 'transaction.completed', sales, async ({ orderId }) =>
    assert.equal((await client.getOrder(orderId)).status, 'paid'),
  );
  await time(
    `read an order, ${size}`,
    sales,
    ({ orderId }) => client.getOrder(orderId),
    (order) => assert.equal(order.items.length, itemCount),
  );

  const approvals = [];
  await time(
    `ask for a partial refund, ${size}`,
    sales,
    ({ orderId }) => client.refund(orderId, { requestId: 'first', amount: REFUND, reason: 'Goodwill' }),
    ({ refund: { status, amount, adjustmentId, transactionId } }) => {
      assert.deepEqual([status, amount], ['sent', REFUND]);
      approvals.push({ ...billing.approve(adjustmentId), transactionId });
    },
  );

  const forEachSale = (tell) => sales.map(({ transactionId }) => ({ ...tell(transactionId), transactionId }));
  const timeAdjustments = (name, type, stories, check) =>
    timeWebhooks(`${name}, ${size}`, type, stories, async (story) =>
      check(await orderOf(story.transactionId)),
    );
  await timeAdjustments('webhook approving that refund', 'adjustment.updated', approvals, ({ refunded }) =>
    assert.equal(refunded, REFUND),
  );
  await timeAdjustments(
    'webhook of a new dashboard refund',
    'adjustment.created',
    forEachSale((id) => billing.refund(id, { amount: REFUND, pending: true })),
    ({ refunds }) => assert.deepEqual(refunds.map(({ status }) => status).sort(), ['approved', 'sent']),
  );
  await timeAdjustments(
    'webhook of a chargeback',
    'adjustment.created',
    forEachSale(billing.chargeback),
    ({ status }) => assert.equal(status, 'disputed'),
  );
}
