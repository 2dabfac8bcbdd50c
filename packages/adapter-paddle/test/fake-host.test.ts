import { expect, it, onTestFinished } from 'vitest';
import { fakePaddle } from '../src/testing/index.ts';

it('subscribe gives a subscription, and refuses a basket that makes none before it sells anything', () => {
  const paddle = fakePaddle({ seed: 1 });
  const { oneTime, monthly } = paddle.billing.prices;

  expect(() => paddle.billing.subscribe({ items: [oneTime] })).toThrow('needs a recurring price');
  expect(paddle.events).toEqual([]);

  const { subscriptionId } = paddle.billing.subscribe({ items: [oneTime, monthly] });
  expect(paddle.billing.subscriptions.get(subscriptionId).status).toBe('active');
});

it('env has API credentials only together with a listening address', async () => {
  const paddle = fakePaddle({ seed: 1 });
  onTestFinished(() => paddle.close());
  const forWebhooks = {
    PADDLE_ENVIRONMENT: 'sandbox',
    PADDLE_WEBHOOK_SECRET: paddle.billingOptions.webhookSecrets[0],
    PADDLE_CLASSIC_PUBLIC_KEY: paddle.classicOptions.publicKey,
  };
  expect(paddle.env).toEqual(forWebhooks);

  const url = await paddle.listen();

  expect(paddle.env).toMatchObject({
    ...forWebhooks,
    PADDLE_API_URL: url,
    PADDLE_API_KEY: paddle.billingOptions.apiKey,
  });
});
