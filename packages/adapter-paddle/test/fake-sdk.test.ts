import { Paddle } from '@paddle/paddle-node-sdk';
import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { playBilling } from './fake-histories.ts';

describe("Paddle's own SDK", () => {
  const start = async () => {
    const paddle = fakePaddle();
    onTestFinished(paddle.close);
    const sdk = new Paddle(paddle.billingOptions.apiKey, { environment: await paddle.listen() });
    return { paddle, billing: paddle.billing, sdk };
  };

  const all = async (collection) => {
    const found = [];
    for await (const entity of collection) found.push(entity);
    return found;
  };

  it('verifies and reads every webhook of a long history', async () => {
    const { paddle, sdk } = await start();
    playBilling(paddle);
    for (const event of paddle.events) {
      const { body, headers } = paddle.sign(event);
      const read = await sdk.webhooks.unmarshal(
        body,
        paddle.billingOptions.webhookSecrets[0],
        headers['paddle-signature'],
      );
      expect([read.eventId, read.eventType, read.data.id]).toEqual([event.id, event.type, event.entityId]);
    }
    expect(new Set(paddle.events.map(({ type }) => type)).size).toBe(20);
    const listed = await all(sdk.events.list({ orderBy: 'id[ASC]', perPage: 7 }));
    expect(listed.map(({ eventId }) => eventId)).toEqual(paddle.events.map(({ id }) => id));
  });

  it('makes a transaction, and refunds it in parts', async () => {
    const { billing, sdk } = await start();
    const { id: transactionId } = await sdk.transactions.create({
      items: [{ priceId: billing.prices.oneTime.id, quantity: 2 }],
      customData: { attempt: 'a' },
    });
    const refundAll = () =>
      sdk.adjustments.create({ action: 'refund', type: 'full', transactionId, reason: 'why' });
    billing.pay(transactionId, { taxRate: 0.1, complete: false });
    await expect(refundAll()).rejects.toMatchObject({
      code: 'adjustment_transaction_invalid_status_for_refund',
    });
    billing.complete(transactionId);
    const { details, customData } = await sdk.transactions.get(transactionId);
    expect([details.totals.total, details.totals.tax, customData]).toEqual([
      '10780',
      '980',
      { attempt: 'a' },
    ]);

    const refund = (amount) =>
      sdk.adjustments.create({
        action: 'refund',
        transactionId,
        reason: 'why',
        items: [{ itemId: details.lineItems[0].id, type: 'partial', amount }],
      });
    for (const amount of ['0', '10781']) {
      await expect(refund(amount)).rejects.toMatchObject({ code: 'adjustment_transaction_item_invalid' });
    }
    billing.reject((await refund('5000')).id);
    const part = await refund('780');
    await expect(refund('1')).rejects.toMatchObject({ code: 'adjustment_pending_refund_request' });
    billing.approve(part.id);
    const rest = await refundAll();
    expect([rest.status, rest.totals.total, Number(part.totals.tax) + Number(rest.totals.tax)]).toEqual([
      'pending_approval',
      '10000',
      980,
    ]);
    billing.approve(rest.id);
    await expect(refundAll()).rejects.toMatchObject({
      code: 'adjustment_total_amount_above_remaining_allowed',
    });
    expect(
      (await sdk.transactions.get(transactionId, { include: ['adjustments'] })).adjustments,
    ).toHaveLength(3);
    expect(
      await all(sdk.adjustments.list({ transactionId: [transactionId], status: ['approved'] })),
    ).toHaveLength(2);
  });

  it('commands a subscription', async () => {
    const { billing, sdk } = await start();
    const { subscriptionId: id, customerId } = billing.buy({ items: [billing.prices.monthly] });
    const items = [{ priceId: billing.prices.monthly.id, quantity: 3 }];
    const changed = await sdk.subscriptions.update(id, {
      items,
      prorationBillingMode: 'prorated_immediately',
    });
    expect(changed.items[0].quantity).toBe(3);
    expect((await sdk.subscriptions.cancel(id, {})).scheduledChange.action).toBe('cancel');
    expect((await sdk.subscriptions.update(id, { scheduledChange: null })).scheduledChange).toBeNull();
    expect(
      (await sdk.subscriptions.pause(id, { effectiveFrom: 'immediately' })).currentBillingPeriod,
    ).toBeNull();
    expect((await sdk.subscriptions.resume(id, { effectiveFrom: 'immediately' })).status).toBe('active');
    expect((await sdk.customerPortalSessions.create(customerId, [id])).urls.subscriptions[0].id).toBe(id);
    await sdk.subscriptions.cancel(id, { effectiveFrom: 'immediately' });
    await expect(sdk.subscriptions.cancel(id, {})).rejects.toMatchObject({
      code: 'subscription_update_when_canceled',
    });
    expect(await all(sdk.subscriptions.list({ status: ['canceled'] }))).toHaveLength(1);
  });

  it('pages through filtered transactions, newest first', async () => {
    const { billing, sdk } = await start();
    const ids = Array.from({ length: 70 }, () => billing.buy({ items: [billing.prices.yen] }).transactionId);
    billing.openCheckout({ items: [billing.prices.yen] });
    const since = billing.transactions.get(ids[4]).updatedAt;
    const listed = await all(sdk.transactions.list({ status: ['completed'], 'updatedAt[GT]': since }));
    expect(listed.map(({ id }) => id)).toEqual(ids.slice(5).reverse());
  });

  it('reads settings, a rate limit and a wrong key', async () => {
    const { paddle, sdk } = await start();
    const [setting] = await sdk.notificationSettings.list();
    expect(setting.subscribedEvents).toEqual(await sdk.eventTypes.list());
    paddle.fail('*', { with: 'rate_limit', retryAfterSeconds: 7 });
    await expect(sdk.eventTypes.list()).rejects.toMatchObject({ code: 'too_many_requests', retryAfter: 7 });
    const stranger = new Paddle('wrong', { environment: paddle.billingOptions.apiUrl });
    await expect(stranger.eventTypes.list()).rejects.toMatchObject({ code: 'invalid_token' });
  });
});
