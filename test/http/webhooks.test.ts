import { once } from 'node:events';
import { createServer } from 'node:http';
import { memoryStore } from '@paddlock/adapter-memory';
import { paddleBilling } from '@paddlock/adapter-paddle';
import { createPaddlock, silentLogger } from '@paddlock/domain';
import { nodeWebhookHandler, webhookHandler } from '@paddlock/http';
import express from 'express';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { apiClient } from '../support/service.ts';
import { openSite, PATIENTLY, rawConnection, requestHead } from './site.ts';

const MIB = 1024 * 1024;
const quiet = { logger: silentLogger };

async function listening(listener) {
  const server = createServer(listener);
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return apiClient(`http://127.0.0.1:${server.address().port}`).deliver;
}

const requestOf = ({ path, headers, body }) =>
  new Request(`http://shop.test${path}`, { method: 'POST', headers, body, duplex: 'half' });

const ENTRY_POINTS = {
  createServer: (site) => site.deliver,
  webhookHandler: (site) => (signed) => webhookHandler(site.paddlock, quiet)(requestOf(signed)),
  nodeWebhookHandler: (site) => listening(nodeWebhookHandler(site.paddlock, quiet)),
  'express.raw()': (site) =>
    listening(
      express().use(
        express.raw({ type: () => true, limit: '5mb' }),
        nodeWebhookHandler(site.paddlock, quiet),
      ),
    ),
};

const paidEvent = ({ billing }) =>
  billing.buy({ items: [billing.prices.oneTime] }).events.find(({ type }) => type === 'transaction.paid');

describe.each(Object.entries(ENTRY_POINTS))('%s', (_name, mount) => {
  async function open(options) {
    const site = await openSite(options);
    return { ...site, send: await mount(site) };
  }

  test('applies a delivery once, whatever its Content-Type', async () => {
    const { paddle, paddlock, send } = await open();
    const event = paidEvent(paddle);
    const signed = paddle.sign(event);
    const replies = [];
    for (const type of ['application/json', 'text/plain', 'nonsense', 'multipart/form-data']) {
      replies.push(
        await (await send({ ...signed, headers: { ...signed.headers, 'content-type': type } })).json(),
      );
    }
    expect(replies).toEqual(
      [false, true, true, true].map((repeated) => ({ id: event.id, status: 'applied', repeated })),
    );
    expect((await paddlock.listOrders()).data).toMatchObject([{ status: 'paid' }]);
  });

  test('refuses bad input with its cause, and stores nothing', async () => {
    const { paddle, paddlock, send } = await open();
    const { body, path } = paddle.sign(paidEvent(paddle));
    const padded = (bytes) => body + ' '.repeat(bytes - Buffer.byteLength(body));
    const refusals = [
      [{ path, body, headers: {} }, 401, 'missing'],
      [paddle.signBilling(body, { secret: 'another' }), 401, 'wrong'],
      [paddle.signBilling(body, { atMs: Date.now() - 400_000 }), 401, 'stale'],
      [{ ...paddle.signBilling(body), body: `${body} ` }, 401, 'wrong'],
      [paddle.signBilling(body.slice(0, -1)), 400, 'JSON'],
      [paddle.signBilling(''), 400, 'JSON'],
      [paddle.signBilling(padded(MIB + 1)), 413, '1024 KiB'],
    ];
    for (const [signed, status, cause] of refusals) {
      const response = await send(signed);
      expect(response.status).toBe(status);
      expect(response.headers.get('content-type')).toBe('application/problem+json');
      expect((await response.json()).detail).toContain(cause);
    }
    expect((await paddlock.listEvents()).data).toEqual([]);
    expect((await send(paddle.signBilling(padded(MIB)))).status).toBe(200);
  });

  test('keeps a signed event that it cannot understand', async () => {
    const { paddle, paddlock, send } = await open();
    const event = JSON.parse(paddle.sign(paidEvent(paddle)).body);
    expect((await send(paddle.signBilling(JSON.stringify({ ...event, data: { id: 7 } })))).status).toBe(200);
    expect(await paddlock.getEvent(event.event_id)).toMatchObject({ status: 'failed' });
  });

  test('tells a Classic buyer nothing but thanks', async () => {
    const { paddle, send } = await open();
    const response = await send(paddle.signClassic({ p_order_id: '1', p_product_id: '2', p_quantity: '1' }));
    expect([response.status, await response.text()]).toEqual([200, 'Thank you.']);
  });

  test('answers 503 when storage fails, without saying why', async () => {
    const session = () => Promise.reject(new Error('db.internal:3306 refused'));
    const { paddle, send } = await open({ store: { ...memoryStore(), session } });
    const response = await send(paddle.sign(paidEvent(paddle)));
    expect([response.status, response.headers.get('retry-after')]).toEqual([503, '1']);
    expect(await response.text()).not.toContain('db.internal');
  });
});

test('a body is the same however it is cut into chunks', async () => {
  const { paddle, paddlock } = await openSite();
  const signed = paddle.sign(paidEvent(paddle));
  const bytes = Buffer.from(signed.body);
  const handle = webhookHandler(paddlock, quiet);
  const property = fc.asyncProperty(fc.array(fc.nat(bytes.length)), async (cuts) => {
    const edges = [0, ...cuts.sort((a, b) => a - b), bytes.length];
    const body = ReadableStream.from(edges.slice(1).map((end, index) => bytes.subarray(edges[index], end)));
    expect((await handle(requestOf({ ...signed, body }))).status).toBe(200);
  });
  await fc.assert(property, { seed: 1 });
});

test('an endless body is refused while it streams', async () => {
  const { paddlock, url } = await openSite();
  let sentBytes = 0;
  const body = new ReadableStream({
    pull(controller) {
      sentBytes += 65_536;
      controller.enqueue(new Uint8Array(65_536));
    },
  });
  expect((await webhookHandler(paddlock, quiet)(requestOf({ path: '/billing', body }))).status).toBe(413);
  expect(sentBytes).toBeLessThan(2 * MIB);

  const client = await rawConnection(url);
  client.socket.write(requestHead('POST /webhooks/paddle/billing', { 'transfer-encoding': 'chunked' }));
  client.socket.write(`${(8 * MIB).toString(16)}\r\n${'x'.repeat(MIB + 1)}`);
  await expect.poll(() => client.received, PATIENTLY).toContain('HTTP/1.1 413');
});

test('a body that was already consumed gets an error that says so', async () => {
  const { paddle, paddlock } = await openSite();
  const signed = paddle.sign(paidEvent(paddle));
  const read = requestOf(signed);
  await read.json();
  const afterJson = await listening(express().use(express.json(), nodeWebhookHandler(paddlock, quiet)));
  for (const response of [await webhookHandler(paddlock, quiet)(read), await afterJson(signed)]) {
    expect(await response.json()).toMatchObject({
      status: 500,
      detail: expect.stringContaining('already consumed'),
    });
  }
});

test('the provider is the option, the last part of the path, or the only one', async () => {
  const { paddle, paddlock: both } = await openSite();
  const providers = [paddleBilling(paddle.billingOptions)];
  const one = createPaddlock({ store: memoryStore(), providers });
  const signed = paddle.sign(paidEvent(paddle));
  const statusAt = async (paddlock, path, provider) =>
    (await webhookHandler(paddlock, { ...quiet, provider })(requestOf({ ...signed, path }))).status;
  expect(await statusAt(both, '/hooks/billing/?from=a/b')).toBe(200);
  expect(await statusAt(both, '/hooks')).toBe(404);
  expect(await statusAt(both, '/hooks', 'billing')).toBe(200);
  expect(await statusAt(one, '/hooks')).toBe(200);
  expect(() => webhookHandler(one, { provider: 'classic' })).toThrow('has a secret or key');
});

test("takes Classic's fulfillment call as a signed GET, and no other GET", async () => {
  const { paddle, paddlock, url, logs } = await openSite();
  const { body: form } = paddle.signClassic({ p_order_id: '1', p_product_id: '2', passthrough: 'Zoë & co?' });
  for (const send of [fetch, webhookHandler(paddlock, quiet)]) {
    const get = (path) => send(new Request(`${url}/webhooks/paddle/${path}`));
    const response = await get(`classic?${form}`);
    expect([response.status, await response.text()]).toEqual([200, 'Thank you.']);
    expect((await get(`classic?${form}&p_quantity=9`)).status).toBe(401);
    expect((await get('classic')).status).toBe(405);
    expect((await get(`billing?${form}`)).status).toBe(405);
  }
  expect((await paddlock.listEvents()).data).toMatchObject([{ type: 'fulfillment', status: 'ignored' }]);
  expect(logs.find(({ status }) => status === 401)).not.toHaveProperty('stack');
});

test('a provider with no secret has no route', async () => {
  const { paddle, deliver } = await openSite({ providers: [paddleBilling({ environment: 'sandbox' })] });
  expect((await deliver(paddle.sign(paidEvent(paddle)))).status).toBe(404);
});

test('a service on the wrong database asks Paddle to try again', async () => {
  const store = memoryStore();
  await createPaddlock({ store, environment: 'live' }).ready();
  const { paddle, deliver, logs } = await openSite({ store });
  expect((await deliver(paddle.sign(paidEvent(paddle)))).status).toBe(503);
  expect(logs.at(-1).cause).toContain('belongs to the environment "live"');
});
