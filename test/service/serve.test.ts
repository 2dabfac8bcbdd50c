import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import { createPaddlock } from '@paddlock/domain';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { PATIENTLY, rawConnection, requestHead } from '../http/site.ts';
import { relayTo } from '../stores/relay.ts';
import { NOTIFY_SECRET, noticeInbox } from '../support/notice-inbox.ts';
import { API_TOKEN, startService } from '../support/service.ts';
import { freshDatabase, freshUrl, onEachStore, SERVER_STORES, SQL_STORES } from '../support/stores.ts';

const SAMPLES = process.env.PADDLE_SAMPLES_DIR;
const STORY = [
  'transaction.created',
  'transaction.ready',
  'transaction.payment_failed',
  'transaction.paid',
  'subscription.created',
  'transaction.completed',
];
const SECRET = 'pdl_ntfset_only_for_these_tests';

async function serve(PADDLOCK_DATABASE_URL, env = {}) {
  const paddle = fakePaddle({ seed: 1, webhookSecret: SECRET });
  const service = await startService({
    PADDLOCK_DATABASE_URL,
    PADDLE_WEBHOOK_SECRET: `retired, ${SECRET}`,
    ...env,
  });
  const priceId = paddle.billing.prices.oneTime.id;
  return {
    ...service,
    paddle,
    async checkout(attemptId = 'attempt-1') {
      const items = [{ priceId, quantity: 1 }];
      const { order, customData } = (
        await service.post('/v1/checkouts', { attemptId, account: 'ada', currency: 'USD', items })
      ).body;
      const { events } = paddle.billing.buy({ items, customData });
      return { order, payment: paddle.sign(events.at(-1)) };
    },
  };
}

onEachStore(
  'paddlock serve',
  (kind) => {
    test.skipIf(!SAMPLES).each([1, 2, 3])(
      'two processes book the published story once: shuffle %i',
      async (seed) => {
        const [{ url }, inbox] = await Promise.all([freshDatabase(kind), noticeInbox()]);
        const env = { PADDLOCK_NOTIFY_URL: inbox.url, PADDLOCK_NOTIFY_SECRET: NOTIFY_SECRET };
        const nodes = await Promise.all([serve(url, env), serve(url, env)]);
        const deliveries = nodes.flatMap((node) => STORY.map((type) => ({ node, type })));
        const [shuffled] = fc.sample(fc.shuffledSubarray(deliveries, { minLength: deliveries.length }), {
          seed,
          numRuns: 1,
        });
        const replies = [];
        for (const { node, type } of shuffled) {
          const body = readFileSync(join(SAMPLES, 'billing', `webhook.${type}.json`), 'utf8');
          replies.push(node.deliver(node.paddle.signBilling(body)));
          if (seed === 1) await replies.at(-1);
        }
        expect((await Promise.all(replies)).map(({ status }) => status)).toEqual(shuffled.map(() => 200));

        expect((await nodes[0].get('/v1/orders')).body.data).toMatchObject([
          { status: 'paid', total: 65215, tax: 5315 },
        ]);
        const paid = (notices) => notices.filter(({ type }) => type === 'order.paid');
        await expect
          .poll(async () => paid((await nodes[1].get('/v1/notices')).body.data), PATIENTLY)
          .toMatchObject([{ status: 'delivered' }]);
        expect(paid(inbox.notices)).toHaveLength(1);
      },
    );

    test('a held lock is answered with 500, and the retry succeeds', async () => {
      const database = await freshDatabase(kind);
      const { checkout, deliver, get, logs } = await serve(database.url);
      const { order, payment } = await checkout();
      const host = createPaddlock({ store: database.open() });
      onTestFinished(() => host.close());
      const mutex = host.orderMutex(order.id);
      expect(await mutex.acquire()).toBe(true);

      expect(await (await deliver(payment)).json()).toMatchObject({ status: 500, code: 'lock_timeout' });
      await expect.poll(() => logs().at(-1).cause, PATIENTLY).toContain('within 3000 ms');
      expect((await get('/metrics')).body).toContain('paddlock_lock_wait_seconds_count 1');
      await mutex.release();
      expect((await deliver(payment)).status).toBe(200);
      expect((await get(`/v1/orders/${order.id}`)).body.status).toBe('paid');
    });
  },
  SQL_STORES,
);

function onAServer(kind) {
  test.each(['down', 'hung'])(
    'a database that is %s is answered with 503, and the retry succeeds',
    async (state) => {
      const relay = await relayTo(await freshUrl(kind));
      const { checkout, deliver, get, logs } = await serve(relay.url);
      const { order, payment } = await checkout();
      relay.become(state);
      const [refusal, readiness] = await Promise.all([deliver(payment), get('/readyz')]);
      expect([refusal.status, refusal.headers.get('retry-after'), readiness.status]).toEqual([503, '1', 503]);
      if (state === 'hung')
        await expect.poll(() => JSON.stringify(logs()), PATIENTLY).toContain('within 3000 ms');
      relay.become('down');
      relay.become('up');
      await expect.poll(async () => (await deliver(payment)).status, PATIENTLY).toBe(200);
      expect((await get(`/v1/orders/${order.id}`)).body).toMatchObject({ status: 'paid', payments: [{}] });
    },
  );

  test('a pool of 2 serves 100 buyers at once', async () => {
    const url = new URL(await freshUrl(kind));
    url.searchParams.set('connectionLimit', '2');
    const { checkout, deliver, get } = await serve(url.href);
    const statuses = await Promise.all(
      Array.from({ length: 100 }, async (_, index) => {
        const { order, payment } = await checkout(`attempt-${index}`);
        const [read] = await Promise.all([
          get(`/v1/orders/${order.id}?wait=30`),
          deliver(payment),
          deliver(payment),
        ]);
        return read.body.status;
      }),
    );
    expect(statuses).toEqual(Array(100).fill('paid'));
  });
}

onEachStore('paddlock serve', onAServer, SERVER_STORES);

test.each(['SIGTERM', 'SIGINT'])('%s finishes a delivery, ends a wait and exits with 0', async (signal) => {
  const { url: databaseUrl } = await freshDatabase('sqlite');
  const { checkout, url, logs, stop } = await serve(databaseUrl);
  const [{ order, payment }, unpaid] = [await checkout(), await checkout('unpaid')];
  const [delivery, wait] = [await rawConnection(url), await rawConnection(url)];
  const begin = { expect: '100-continue', authorization: `Bearer ${API_TOKEN}` };
  const length = Buffer.byteLength(payment.body);
  delivery.socket.write(
    requestHead(`POST ${payment.path}`, { ...begin, ...payment.headers, 'content-length': length }),
  );
  wait.socket.write(requestHead(`GET /v1/orders/${unpaid.order.id}?wait=60`, begin));
  for (const client of [delivery, wait])
    await expect.poll(() => client.received, PATIENTLY).toContain('100 Continue');

  const exited = stop(signal);
  await expect.poll(() => wait.received, PATIENTLY).toMatch(/200 OK.*"status":"pending"/s);
  delivery.socket.write(payment.body);
  expect(await exited).toMatchObject({ code: 0, stderr: '' });
  expect(delivery.received).toContain('200 OK');
  expect(logs().at(-1).msg).toBe('Stopped');
  expect((await (await serve(databaseUrl)).get(`/v1/orders/${order.id}`)).body.status).toBe('paid');
});

test('the log has ids and causes, and no secret, attempt id, body or query', async () => {
  const env = { PADDLOCK_LOG_LEVEL: 'trace', PADDLOCK_NOTIFY_SECRET: NOTIFY_SECRET };
  const inbox = await noticeInbox((response) => response.writeHead(500).end());
  const service = await serve('memory:', { ...env, PADDLOCK_NOTIFY_URL: `${inbox.url}?key=private-key` });
  const { order, payment } = await service.checkout('private-attempt');
  await service.deliver(payment);
  await service.deliver({ ...payment, body: 'private-body' });
  await service.deliver(service.paddle.signBilling('{"private-body'));
  await service.get('/v1/orders?attemptId=private-attempt');
  await service.get('/v1/accounts/private-account/entitlements');
  await service.get('/v1/orders/%zz?private-query');
  await service.get('/private-path?private-query');
  await fetch(`${service.url}/v1/orders`, { headers: { authorization: 'Bearer private-guess' } });
  await fetch(`${service.url}/v1/checkouts`, {
    method: 'POST',
    headers: { authorization: `Bearer ${API_TOKEN}` },
    body: 'private-body',
  });
  await expect.poll(() => inbox.notices.length, PATIENTLY).toBeGreaterThan(0);
  const { stdout, stderr } = await service.stop();

  for (const hidden of ['private-', SECRET, API_TOKEN, NOTIFY_SECRET.slice(6), 'h1='])
    expect(stdout + stderr).not.toContain(hidden);
  const lines = service.logs().filter(({ requestId }) => requestId);
  expect(lines).toHaveLength(10);
  expect(lines[1]).toMatchObject({
    eventId: JSON.parse(payment.body).event_id,
    orderId: order.id,
    outcome: 'applied',
  });
  expect(lines[2]).toMatchObject({
    status: 401,
    cause: expect.stringContaining('no webhook secret matches'),
  });
});
