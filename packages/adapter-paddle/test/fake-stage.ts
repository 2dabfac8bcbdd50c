import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import { movableClock } from '@paddlock/domain';

/** A fake Paddle on 1 April 2030, with short ways to its records and its API. */
export function start(options = {}) {
  const clock = movableClock('2030-04-01T00:00:00Z');
  const paddle = fakePaddle({ clock, seed: 1, ...options });
  const { billing } = paddle;
  const { apiUrl, apiKey } = paddle.billingOptions;
  return {
    paddle,
    billing,
    clock,
    ...billing.prices,
    billed: ({ transactionId }) => billing.transactions.get(transactionId),
    held: ({ subscriptionId }) => billing.subscriptions.get(subscriptionId),
    async call(method, path, body?) {
      const headers = { authorization: `Bearer ${apiKey}` };
      const reply = await paddle.fetch(apiUrl + path, { method, headers, body: JSON.stringify(body) });
      return (await reply.json()).error?.code ?? 'ok';
    },
  };
}
