import { expect, it } from 'vitest';
import { sold } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';

it.each(['x', '🙂', ' [', 'x🙂'])(
  'cuts a long reason of "%s" for Classic, and keeps the tag',
  async (text) => {
    const shop = await openShop('memory', { storeName: 's'.repeat(64) });
    const { paddlock, paddle, deliver } = shop;
    const { orderId } = await sold(shop, 'oneTime', { provider: 'classic' });
    const reason = text.repeat(Math.floor(200 / text.length)).trim();
    const { refund } = await paddlock.refund(orderId, { requestId: 'long', amount: 100, reason });
    const [held] = paddle.classic.refunds.list();
    expect(held.reason.length).toBeLessThanOrEqual(255);
    expect(held.reason).toContain(reason.slice(0, 60));
    expect(held.reason).not.toContain('\uFFFD');
    expect(held.reason.endsWith(`… [${'s'.repeat(64)} refund ${refund.id}]`)).toBe(true);
    await deliver(paddle.classic.approve(held.id));
    expect((await paddlock.getOrder(orderId)).refunds).toMatchObject([
      { id: refund.id, status: 'approved', reason },
    ]);
  },
);

it.each([
  [0, undefined],
  [1999, '29.01'],
])('asks Classic for all that is left after %i with the amount %s', async (part, amount) => {
  const shop = await openShop('memory');
  const { paddlock, paddle, deliver } = shop;
  const { orderId, transactionId } = await sold(shop, 'oneTime', { provider: 'classic' });
  if (part > 0) await deliver(paddle.classic.refund(transactionId, { amount: part }));
  await paddlock.refund(orderId, { requestId: 'rest', reason: 'Asked' });
  expect(paddle.calls.at(-1).body.amount).toBe(amount);
  await deliver(paddle.classic.approve(paddle.classic.refunds.list().at(-1).id));
  expect(await paddlock.getOrder(orderId)).toMatchObject({ status: 'refunded', refunded: 4900 });
});
