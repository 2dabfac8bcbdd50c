import { HOUR_MS } from '@paddlock/domain/ports';
import { expect, it } from 'vitest';
import { openShop } from '../support/shop.ts';
import { trade } from './trading.ts';

const brief = ({ findings }) => findings.map(({ check, subject }) => `${check} ${subject}`).sort();

/** A node whose waits pass at once, after `meanwhile`. */
function impatientNode({ clock, openNode }, meanwhile = async () => {}) {
  const after = (delayMs, callback) => clock.after(0, () => meanwhile(delayMs).then(callback));
  return openNode({ clock: { now: clock.now, after } });
}

it("agrees with Paddle after ordinary trade, an erasure and another store's unseen sales", async () => {
  const shop = await openShop('memory');
  const { billing } = shop.paddle;
  const theirs = billing.buy({ items: [billing.prices.monthly], customData: { paddlock_store: 'other' } });
  billing.refund(theirs.transactionId);
  await trade(shop);
  await shop.checkout(billing.prices.oneTime.id, { attemptId: 'unknown' });
  await shop.paddlock.eraseAccount('ada');
  expect(await shop.paddlock.audit({ paddle: true })).toMatchObject({
    findings: [],
    compared: { billing: 14, classic: 4 },
  });
});

it('lists what is missing and different', async () => {
  const shop = await openShop('memory');
  const { billing, classic } = shop.paddle;
  const { plain, subscribed, waiting } = await trade(shop);
  const lost = billing.buy({ items: [billing.prices.monthly] });
  const lostRefund = billing.refund(plain.transactionId, { amount: 1 });
  const pending = await shop.deliver(billing.refund(plain.transactionId, { amount: 2, pending: true }));
  billing.approve(pending.adjustmentId);
  billing.cancel(subscribed.subscriptionId, { effectiveFrom: 'immediately' });
  const lostClassic = classic.buy({ productId: classic.products.oneTime.id });
  shop.clock.advance(HOUR_MS);

  const report = await shop.paddlock.audit({ paddle: true });
  const [{ orderId: waitingOrderId }] = await shop.database.open().links.get([waiting.transactionId]);
  const missing = [lost.transactionId, lost.subscriptionId, lostRefund.adjustmentId, lostClassic.orderId];
  expect(brief(report)).toEqual(
    [
      ...missing.map((id) => `missing ${id}`),
      `different ${pending.adjustmentId}`,
      `different ${subscribed.subscriptionId}`,
      `unowned ${waitingOrderId}`,
    ].sort(),
  );
  expect(report.findings.map(({ detail }) => detail)).toContain(
    'status is pending here, and approved at Paddle',
  );
});

it('lists what Paddle does not have, through a rate limit', async () => {
  const shop = await openShop('memory');
  const { billing } = shop.paddle;
  const sale = await shop.deliver(billing.buy({ items: [billing.prices.monthly] }));
  shop.clock.advance(HOUR_MS);
  const refund = await shop.deliver(billing.refund(sale.transactionId));
  shop.paddle.forget();
  shop.paddle.fail('GET /transactions', { with: 'rate_limit', retryAfterSeconds: 30 });
  expect(brief(await impatientNode(shop).audit({ paddle: true }))).toEqual(
    [refund.adjustmentId, sale.subscriptionId, sale.transactionId].map((id) => `extra ${id}`),
  );
});

it('gives a webhook time to arrive, and passes over what was sold after its list was read', async () => {
  const shop = await openShop('memory');
  const { billing } = shop.paddle;
  const buy = () => billing.buy({ items: [billing.prices.oneTime] });
  const [slow, lost] = [buy(), buy()];
  shop.paddle.beforeReply('GET /adjustments', () => shop.deliver(buy()));
  const node = impatientNode(shop, () => shop.deliver(slow));
  expect(brief(await node.audit({ paddle: true }))).toEqual([`missing ${lost.transactionId}`]);
});

it('refuses without credentials', async () => {
  const { paddlock } = await openShop('memory', { providers: [] });
  await expect(paddlock.audit({ paddle: true })).rejects.toMatchObject({ code: 'not_configured' });
});
