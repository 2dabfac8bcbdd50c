import { once } from 'node:events';
import { createServer } from 'node:http';
import { setImmediate as settle } from 'node:timers/promises';
import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import { movableClock } from '@paddlock/domain';
import { describe, expect, it, onTestFinished } from 'vitest';

function start() {
  const clock = movableClock('2030-04-01T00:00:00Z');
  const paddle = fakePaddle({ clock, seed: 1 });
  return { paddle, clock, events: paddle.billing.buy({ items: [paddle.billing.prices.oneTime] }).events };
}

const answer = (status) => new Response(null, { status });

describe("the fake Paddle's deliveries", () => {
  it('duplicates, shuffles and drops, with so many in flight', async () => {
    const { paddle, events } = start();
    const received = [];
    const load = { now: 0, peak: 0 };
    const to = async (request) => {
      load.peak = Math.max(load.peak, ++load.now);
      received.push((await request.json()).event_id);
      await settle();
      load.now--;
      return answer(200);
    };
    const drop = ({ type }) => type === 'transaction.created';
    const report = await paddle.deliver({ to, duplicates: 1, shuffle: true, concurrency: 3, drop });
    const inOrder = events.slice(1).flatMap(({ id }) => [id, id]);
    expect(received).not.toEqual(inOrder);
    expect(received.toSorted()).toEqual(inOrder);
    expect([report.delivered, report.dropped, load.peak, paddle.undelivered]).toEqual([5, 1, 3, []]);
  });

  it('retries an error and a time-out on the clock, signing anew', async () => {
    const { paddle, clock, events } = start();
    const replies = [answer(500), new Promise(() => {}), answer(200)];
    const signatures = new Set();
    const to = (request) => {
      signatures.add(request.headers.get('paddle-signature'));
      return replies.shift();
    };
    const sending = paddle.deliver(events.slice(0, 1), { to, retryIntervalMs: 60_000 });
    for (const durationMs of [60_000, 5000, 60_000]) {
      await settle();
      clock.advance(durationMs);
    }
    expect((await sending).statuses).toEqual([500, 'timeout', 200]);
    expect(signatures.size).toBe(3);
  });

  it('keeps an event that was never accepted', async () => {
    const { paddle, events } = start();
    const report = await paddle.deliver({ to: () => Promise.reject(new Error('down')), retries: 1 });
    expect(report.deliveries[0].attempts.map(({ text }) => text)).toEqual(['Error: down', 'Error: down']);
    expect([report.failed, paddle.undelivered]).toEqual([6, events]);
  });

  it('posts to URLs in turn', async () => {
    const { paddle, events } = start();
    const paths = [];
    const server = createServer((request, response) => response.end(String(paths.push(request.url))));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => server.close().closeAllConnections());
    const url = `http://127.0.0.1:${server.address().port}`;
    await paddle.deliver(events.slice(0, 2), { to: [url, `${url}/own`] });
    expect(paths).toEqual(['/webhooks/paddle/billing', '/own']);
  });
});
