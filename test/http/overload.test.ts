import { expect, test } from 'vitest';
import { API_TOKEN } from '../support/service.ts';
import { barredStore, openSite, PATIENTLY, rawConnection, requestHead } from './site.ts';

const ROOMY = 1_000_000;
const WEBHOOK = 'POST /webhooks/paddle/billing';
const authorization = `Bearer ${API_TOKEN}`;

const signedSale = ({ billing, sign }) =>
  sign(billing.buy({ items: [billing.prices.oneTime] }).events.at(-1));

/** Resolves once the server has begun on the request. */
async function stall(url, line, headers, body = '') {
  const client = await rawConnection(url);
  client.socket.write(requestHead(line, { expect: '100-continue', ...headers }) + body);
  await expect.poll(() => client.received, PATIENTLY).toContain('100 Continue');
  return client;
}

test('a full server sheds before it reads the body, and loses nothing that it took', async () => {
  const { store, open, reached } = barredStore();
  const { paddle, deliver, url } = await openSite({
    store,
    limits: { webhooks: { requests: 1, bodyBytes: ROOMY } },
  });
  const taken = deliver(signedSale(paddle));
  await reached;
  const shed = await stall(url, WEBHOOK, { 'content-length': 5000 });
  await expect.poll(() => shed.received, PATIENTLY).toMatch(/503 Service Unavailable.*retry-after: 1/s);
  open();
  expect((await taken).status).toBe(200);
  expect((await deliver(signedSale(paddle))).status).toBe(200);
});

test.each([
  ['places', { requests: 2, bodyBytes: ROOMY }],
  ['bytes', { requests: 100, bodyBytes: 41_000 }],
])('stalled uploads that hold all the %s give way to a delivery', async (_name, webhooks) => {
  const { paddle, deliver, url } = await openSite({ limits: { webhooks, arrivalMs: 60_000 } });
  const junk = () => stall(url, WEBHOOK, { 'content-length': ROOMY }, 'x'.repeat(20_000));
  const [oldest, newer] = [await junk(), await junk()];
  expect((await deliver(signedSale(paddle))).status).toBe(200);
  await expect.poll(() => oldest.received, PATIENTLY).toContain('503');
  expect(newer.received).not.toContain('503');
});

test.each([WEBHOOK, 'POST /v1/checkouts'])('a slow body is timed out: %s', async (line) => {
  const { url } = await openSite({ limits: { arrivalMs: 300 } });
  const client = await rawConnection(url);
  client.socket.write(`${requestHead(line, { authorization, 'content-length': 10 })}{`);
  await expect.poll(() => client.received, PATIENTLY).toMatch(/408 Request Timeout.*too_slow/s);
  await expect.poll(() => client.socket.destroyed, PATIENTLY).toBe(true);
});

test('waiting reads crowd out only each other, and a client who leaves frees every place', async () => {
  const room = { requests: 2, bodyBytes: ROOMY };
  const { checkout, get, deliver, paddle, url, logs } = await openSite({
    limits: { waits: room, api: room, webhooks: room },
  });
  const path = `/v1/orders/${(await checkout()).body.order.id}`;
  const pipelined = requestHead(`GET ${path}?wait=60`, { authorization });
  const client = await stall(url, `GET ${path}?wait=60`, { authorization }, pipelined);
  expect((await get(`${path}?wait=1`)).status).toBe(503);
  expect((await get(path)).status).toBe(200);
  expect((await deliver(signedSale(paddle))).status).toBe(200);

  client.socket.destroy();
  await expect.poll(() => logs.filter(({ status }) => status === 499), PATIENTLY).toHaveLength(2);
  const replies = await Promise.all([get(`${path}?wait=0.1`), get(`${path}?wait=0.1`)]);
  expect(replies.map(({ status }) => status)).toEqual([200, 200]);
});

test('past the connection limit, the one idle longest gives way, and a busy one stays', async () => {
  const { url } = await openSite({ limits: { connections: 3, arrivalMs: 60_000 } });
  async function served() {
    const client = await rawConnection(url);
    client.socket.write(requestHead('GET /healthz'));
    await expect.poll(() => client.received, PATIENTLY).toContain('200 OK');
    return client;
  }
  const busy = await stall(url, WEBHOOK, { 'content-length': 2 });
  const [silent, keptAlive] = [await rawConnection(url), await served()];
  await served();
  await expect.poll(() => silent.socket.destroyed, PATIENTLY).toBe(true);
  expect(keptAlive.socket.destroyed).toBe(false);
  await served();
  await expect.poll(() => keptAlive.socket.destroyed, PATIENTLY).toBe(true);
  busy.socket.write('{}');
  await expect.poll(() => busy.received, PATIENTLY).toContain('401');
});

test('closing finishes deliveries, and does not wait for idle connections', async () => {
  const { store, open, reached } = barredStore();
  const { paddle, paddlock, deliver, server, url } = await openSite({ store, limits: { drainMs: 600_000 } });
  await rawConnection(url);
  const delivery = deliver(signedSale(paddle));
  await reached;
  const closed = server.close();
  await expect.poll(() => server.server.listening, PATIENTLY).toBe(false);
  open();
  expect((await delivery).status).toBe(200);
  await closed;
  await expect(paddlock.listOrders()).rejects.toThrow('closed');
});
