import { orderSchema, subscriptionSchema } from '@paddlock/domain/schemas';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { API_TOKEN } from '../support/service.ts';
import { openSite, PATIENTLY, rawConnection, requestHead } from './site.ts';

const authorization = `Bearer ${API_TOKEN}`;

async function guardedRoutes({ get }) {
  return Object.entries((await get('/openapi.json')).body.paths).flatMap(([path, operations]) =>
    Object.entries(operations)
      .filter(([, { security }]) => security === undefined)
      .map(([method]) => ({ method: method.toUpperCase(), path: path.replace(/{\w+}/, 'x') })),
  );
}

test('every /v1 route and /metrics need the token', async () => {
  const site = await openSite();
  const routes = await guardedRoutes(site);
  expect(routes.length).toBeGreaterThan(25);
  for (const { method, path } of routes) {
    for (const headers of [{}, { authorization: `${authorization}x` }, { authorization: API_TOKEN }]) {
      const response = await fetch(site.url + path, { method, headers });
      expect([path, response.status, response.headers.get('www-authenticate')]).toEqual([
        path,
        401,
        'Bearer',
      ]);
    }
  }
  for (const path of ['/healthz', '/readyz', '/openapi.json'])
    expect((await fetch(site.url + path)).status).toBe(200);
});

test('the token is checked before the body arrives', async () => {
  const client = await rawConnection((await openSite()).url);
  client.socket.write(requestHead('POST /v1/checkouts', { 'content-length': 100 }));
  await expect.poll(() => client.received, PATIENTLY).toContain('HTTP/1.1 401');
});

test('the OpenAPI document resolves its references, and knows which bodies are optional', async () => {
  const { body: document } = await (await openSite()).get('/openapi.json');
  const names = [...JSON.stringify(document).matchAll(/"\$ref":"([^"]+)"/g)].map(([, ref]) =>
    ref.split('/').at(-1),
  );
  expect(Object.keys(document.components.schemas)).toEqual(expect.arrayContaining([...names, 'Order']));
  expect(document.paths['/v1/checkouts'].post.requestBody.required).toBe(true);
  expect(document.paths['/v1/orders/{id}/hold'].post.requestBody.required).toBe(false);
  const { responses } = document.paths['/v1/orders/{id}/refunds'].post;
  expect(responses[422].content).toEqual(responses.default.content);
});

test('the OpenAPI document describes its fields', async () => {
  const { paths } = (await (await openSite()).get('/openapi.json')).body;
  const { schema } = paths['/v1/checkouts'].post.requestBody.content['application/json'];
  expect(schema.properties.plan.description).toBe('In place of `items` and `currency`');
});

test('the OpenAPI document has the version of the release', async () => {
  const { info } = (await (await openSite()).get('/openapi.json')).body;
  expect(info.version).toBe(manifest.version);
});

test('a checkout is created, repeated or in conflict', async () => {
  const { checkout } = await openSite();
  const [first, again, other] = [await checkout(), await checkout(), await checkout({ currency: 'EUR' })];
  expect([first.status, again.status, other.status]).toEqual([201, 200, 409]);
  expect(again.body).toEqual({
    order: first.body.order,
    customData: { paddlock_store: 'main', paddlock_attempt: 'attempt-1', paddlock_seal: expect.any(String) },
    open: { items: [{ priceId: expect.any(String), quantity: 1 }], customData: first.body.customData },
  });
});

test('commands take no body, an empty one or one with a byte-order mark, and act as `api`', async () => {
  const { checkout, url, paddlock } = await openSite();
  const { id } = (await checkout()).body.order;
  const json = { 'content-type': 'application/json' };
  for (const [command, init, status] of [
    ['hold', {}, 'on_hold'],
    ['release', { headers: json }, 'pending'],
    ['hold', { headers: json, body: '\uFEFF{"note":"checking"}\r\n' }, 'on_hold'],
    ['cancel', { headers: { 'content-type': 'application/x-www-form-urlencoded' }, body: '{}' }, 'canceled'],
  ]) {
    const response = await fetch(`${url}/v1/orders/${id}/${command}`, {
      ...init,
      method: 'POST',
      headers: { ...init.headers, authorization },
    });
    expect(orderSchema.parse(await response.json()).status).toBe(status);
  }
  expect(JSON.stringify(await paddlock.timeline({ orderId: id }))).toContain('"api"');
});

test.each(['a/b?c#d%2F +', '😀'.repeat(255)])(
  'an account of any text fits in the path: %#',
  async (account) => {
    const { sell, get } = await openSite();
    await sell(undefined, { account });
    const encoded = encodeURIComponent(account);
    expect(
      (await get(`/v1/accounts/${encoded}/entitlements?at=2099-01-01T00:00:00+02:00`)).body.data,
    ).toMatchObject([{ active: true }]);
    expect((await get(`/v1/orders?account=${encoded}`)).body.data).toMatchObject([{ account }]);
  },
);

test('lists are paged', async () => {
  const { checkout, get } = await openSite();
  for (const attemptId of ['a', 'b', 'c']) await checkout({ attemptId });
  const { body: first } = await get('/v1/orders?limit=2&newestFirst=true');
  expect(first.data.map(({ attemptId }) => attemptId)).toEqual(['c', 'b']);
  expect((await get(`/v1/orders?newestFirst=true&after=${first.next}`)).body).toMatchObject({
    data: [{ attemptId: 'a' }],
    next: null,
  });
});

test('a wait ends with the payment, however long was asked for', async () => {
  const { checkout, get, paddle, url } = await openSite();
  const { order, customData } = (await checkout()).body;
  expect((await get(`/v1/orders/${order.id}?wait=0.05`)).body.status).toBe('pending');
  const waiting = get(`/v1/orders/${order.id}?wait=86400`);
  await paddle.deliver(paddle.billing.buy({ items: [paddle.billing.prices.oneTime], customData }), {
    to: url,
  });
  expect((await waiting).body.status).toBe('paid');
});

test('a refund is 201, then 200; 202 while unknown; 422 when Paddle refuses', async () => {
  const { sell, post, paddle } = await openSite();
  const { orderId } = await sell();
  const refund = (requestId) =>
    post(`/v1/orders/${orderId}/refunds`, { requestId, amount: 100, reason: 'Asked' });

  paddle.fail('POST /adjustments', { with: 'refusal', code: 'adjustment_not_allowed' });
  for (const { status, body } of [await refund('refused'), await refund('refused')]) {
    expect(status).toBe(422);
    expect(body).toMatchObject({
      code: 'provider_refused',
      providerCode: 'adjustment_not_allowed',
      refund: { status: 'failed' },
    });
  }
  const [first, again] = [await refund('made'), await refund('made')];
  expect([first.status, again.status, again.body]).toEqual([201, 200, first.body]);
  paddle.fail('POST /adjustments', { with: 'disconnect' });
  expect(await refund('lost')).toMatchObject({ status: 202, body: { refund: { status: 'sending' } } });
  expect(paddle.billing.adjustments.list()).toHaveLength(1);
});

test('subscriptions are read, renewed by hand and commanded', async () => {
  const { sell, get, post, paddle } = await openSite();
  const { subscriptionId: id } = await sell(paddle.billing.prices.monthly.id);
  const path = `/v1/subscriptions/${id}`;
  expect(subscriptionSchema.parse((await get(path)).body)).toMatchObject({
    id,
    account: 'ada',
    status: 'active',
  });
  expect((await get('/v1/subscriptions?account=ada')).body.data).toMatchObject([{ id }]);
  expect((await post(`${path}/cancel`)).body.scheduledChange).toMatchObject({ action: 'cancel' });
  expect((await post(`${path}/withdraw`)).body.scheduledChange).toBeNull();
  expect((await post(`${path}/pause`, { effectiveFrom: 'immediately' })).body.status).toBe('paused');
  expect((await post(`${path}/resume`)).body.status).toBe('active');
  const items = [{ priceId: paddle.billing.prices.monthly.id, quantity: 3 }];
  expect((await post(`${path}/change`, { items })).body.items).toMatchObject(items);
  expect((await post(`${path}/portal-link`)).body).toEqual({
    url: expect.stringMatching(/^https:[^?]+$/),
    signedIn: false,
  });
  const [{ email }] = paddle.billing.customers.list();
  expect((await post(`${path}/portal-link`, { email })).body).toEqual({
    url: expect.stringContaining('token='),
    signedIn: true,
  });

  const { paidThrough } = (await get(path)).body;
  const periodEnd = new Date(Date.parse(paidThrough) + 30 * 86_400_000).toISOString().slice(0, 10);
  const renewal = { transactionId: 'txn_by_hand', periodEnd };
  expect(await post(`${path}/renewals`, { ...renewal, periodEnd: '2209-01-04' })).toMatchObject({
    status: 400,
    body: { detail: expect.stringContaining('too far ahead') },
  });
  const entered = await post(`${path}/renewals`, renewal);
  expect(entered).toMatchObject({
    status: 201,
    body: { order: { kind: 'renewal' }, subscription: { id } },
  });
  expect((await post(`${path}/renewals`, renewal)).status).toBe(200);
  expect((await post(`/v1/orders/${entered.body.order.id}/cancel`)).body).toMatchObject({
    status: 'canceled',
  });
  expect((await get(path)).body.paidThrough).toBe(paidThrough);

  paddle.fail('POST /subscriptions/*/cancel', { with: 'rate_limit', retryAfterSeconds: 7 });
  const slowed = await post(`${path}/cancel`);
  expect([slowed.status, slowed.headers.get('retry-after')]).toEqual([429, '7']);
  paddle.fail('POST /subscriptions/*/cancel', { with: 'html' });
  expect((await post(`${path}/cancel`)).body).toMatchObject({ status: 502, code: 'provider_unavailable' });
});

test('an operator works through events, cases and notices', async () => {
  const { sell, get, post, paddle, url } = await openSite();
  const { orderId } = await sell();
  const customData = { paddlock_store: 'main', paddlock_attempt: 'unknown' };
  await paddle.deliver(paddle.billing.buy({ items: [paddle.billing.prices.oneTime], customData }), {
    to: url,
  });
  const [{ id }] = (await get('/v1/events?status=waiting')).body.data;
  expect((await post(`/v1/events/${id}/retry`)).body.status).toBe('waiting');
  expect((await post(`/v1/events/${id}/assign`, { orderId })).body.status).toBe('applied');
  expect((await get(`/v1/events/${id}`)).body.orderId).toBe(orderId);

  const [duplicate] = (await get(`/v1/cases?status=open&orderId=${orderId}`)).body.data;
  expect((await post(`/v1/cases/${duplicate.id}/resolve`)).body).toMatchObject({
    kind: 'duplicate',
    status: 'resolved',
  });
  const [paid] = (await get(`/v1/notices?orderId=${orderId}`)).body.data;
  expect((await post(`/v1/notices/${paid.id}/retry`)).body).toMatchObject({
    type: 'order.paid',
    sequence: expect.any(Number),
  });
});

test.each([
  ['GET', '/nowhere', undefined, 404, 'no such route'],
  ['PUT', '/v1/checkouts', '{}', 405, 'POST'],
  ['GET', '/v1/orders/none', undefined, 404, 'no order'],
  ['GET', '/v1/orders/%E0%A4%A', undefined, 400, 'percent-encoded'],
  ['GET', `/v1/accounts/${'a'.repeat(256)}/entitlements`, undefined, 400, 'account: Too long'],
  ['GET', `/v1/orders/${'a'.repeat(9000)}`, undefined, 414, 'too long'],
  ['GET', `/v1/orders?account=${'a'.repeat(20_000)}`, undefined, 431, 'too large'],
  ['GET', '/v1/orders?limit=many', undefined, 400, 'limit:'],
  ['GET', '/v1/orders?acount=ada', undefined, 400, 'acount'],
  ['POST', '/v1/orders/x/refunds?amount=5', '{"requestId":"a","reason":"b"}', 400, 'amount'],
  ['POST', '/v1/subscriptions/x/cancel?effectiveFrom=immediately', undefined, 400, 'effectiveFrom'],
  ['POST', '/v1/accounts/ada/erase?dryRun=true', undefined, 400, 'dryRun'],
  ['POST', '/v1/accounts/ada/erase', '{"dryRun":true}', 400, 'dryRun'],
  ['DELETE', '/v1/handlers/mail', '{"dryRun":true}', 400, 'dryRun'],
  ['GET', '/v1/orders/x?wait=-1', undefined, 400, 'wait:'],
  ['POST', '/v1/checkouts', undefined, 400, 'attemptId:'],
  ['POST', '/v1/checkouts', '{"attemptId":', 400, 'not valid JSON'],
  ['POST', '/v1/checkouts', Buffer.from('"Zoë"', 'latin1'), 400, 'not UTF-8'],
  ['POST', '/v1/checkouts', '['.repeat(60_000) + ']'.repeat(60_000), 400, 'expected object'],
  ['POST', '/v1/orders/x/hold', '{"__proto__":{"actor":"x"}}', 400, '__proto__'],
  ['POST', '/v1/checkouts', ' '.repeat(2_000_000), 413, '128 KiB'],
])('a mistake is answered as problem details, and logged: %#', async (method, path, body, status, cause) => {
  const { url, logs } = await openSite();
  const response = await fetch(url + path, { method, body, headers: { authorization } });
  expect([response.status, response.headers.get('content-type')]).toEqual([
    status,
    'application/problem+json',
  ]);
  const problem = await response.json();
  expect(problem).toMatchObject({
    status,
    title: expect.any(String),
    detail: expect.stringContaining(cause),
  });
  await expect
    .poll(() => logs, PATIENTLY)
    .toMatchObject([{ status, cause: problem.detail, requestId: problem.instance.slice(9) }]);
});

test('no body or query is answered with a 5xx', async () => {
  const site = await openSite();
  const names = fc.constantFrom(
    'actor',
    'items',
    'amount',
    'requestId',
    'account',
    'limit',
    'after',
    'at',
    'orderId',
  );
  const input = fc.oneof(fc.jsonValue(), fc.dictionary(names, fc.jsonValue({ maxDepth: 1 })));
  const property = fc.asyncProperty(
    fc.constantFrom(...(await guardedRoutes(site))),
    input,
    async ({ method, path }, value) => {
      const reply =
        method === 'GET'
          ? site.get(
              `${path}?${new URLSearchParams(Object.entries(value ?? {}).map(([name, each]) => [name, JSON.stringify(each)]))}`,
            )
          : site.call(method, path, value);
      expect((await reply).status).toBeLessThan(500);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
