import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import { movableClock } from '@paddlock/domain';
import { describe, expect, it, onTestFinished } from 'vitest';

describe.each(['in process', 'over loopback'])("the fake Paddle's API, %s", (transport) => {
  async function start(options = {}) {
    const paddle = fakePaddle(options);
    onTestFinished(paddle.close);
    if (transport === 'over loopback') await paddle.listen();
    const { apiUrl, apiKey } = paddle.billingOptions;
    const refund = (signal) => {
      const { transactionId } = paddle.billing.buy({ items: [paddle.billing.prices.oneTime] });
      return (transport === 'in process' ? paddle.fetch : fetch)(`${apiUrl}/adjustments`, {
        method: 'POST',
        headers: { authorization: `Bearer ${apiKey}` },
        body: JSON.stringify({
          action: 'refund',
          type: 'full',
          transaction_id: transactionId,
          reason: 'why',
        }),
        signal,
      }).then(
        ({ status }) => status,
        ({ name }) => name,
      );
    };
    return { paddle, refund, held: () => paddle.billing.adjustments.list().length };
  }

  it.each([
    [{ with: 'server_error' }, 500, 0],
    [{ with: 'server_error', status: 503, afterEffect: true }, 503, 1],
    [{ with: 'html' }, 502, 0],
    [{ with: 'rate_limit' }, 429, 0],
    [{ with: 'refusal', code: 'forbidden', status: 403 }, 403, 0],
    [{ with: 'disconnect' }, 'TypeError', 0],
    [{ with: 'lost_reply' }, 'TypeError', 1],
  ])('fails the next two matching calls with %o', async (fault, result, refundsPerCall) => {
    const { paddle, refund, held } = await start();
    paddle.fail('GET *', { with: 'hang' });
    paddle.fail('POST /adjustments', { ...fault, times: 2 });
    expect([await refund(), await refund(), held()]).toEqual([result, result, 2 * refundsPerCall]);
    expect(await refund()).toBe(201);
  });

  it('hangs until the caller gives up', async () => {
    const { paddle, refund, held } = await start();
    const abort = new AbortController();
    paddle.fail('*', { with: 'hang', afterEffect: true });
    paddle.beforeReply('*', () => void setImmediate(() => abort.abort()));
    expect([await refund(abort.signal), held(), paddle.calls[0].status]).toEqual(['AbortError', 1, null]);
  });

  it('lets a webhook beat the reply', async () => {
    const { paddle, refund, held } = await start();
    const seen = [];
    const to = async (request) => new Response(String(seen.push((await request.json()).event_type)));
    paddle.beforeEffect('/adjustments', () => seen.push(held()));
    paddle.beforeReply('/adjustments', ({ events }) => paddle.deliver(events, { to }));
    seen.push(await refund());
    expect(seen).toEqual([0, 'adjustment.created', 201]);
  });

  it("reports a hook's error on close", async () => {
    const { paddle, refund } = await start();
    paddle.beforeReply('*', () => Promise.reject(new Error('in the hook')));
    await refund();
    await expect(paddle.close()).rejects.toThrow('in the hook');
  });

  it('blocks for a minute past the rate limit', async () => {
    const clock = movableClock('2030-04-01T00:00:00Z');
    const { refund } = await start({ clock, requestsPerMinute: 2 });
    const statuses = [];
    for (const durationMs of [0, 0, 30_000, 59_000, 1000]) {
      clock.advance(durationMs);
      statuses.push(await refund());
    }
    expect(statuses).toEqual([201, 201, 429, 429, 201]);
  });
});
