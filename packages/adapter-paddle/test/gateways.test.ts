import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createTcpServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { createServer as createTlsServer } from 'node:tls';
import { ProviderUnreachable } from '@paddlock/domain/ports';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { paddleBilling, paddleClassic } from '../src/index.ts';
import { adjustment, NOON, STAMP, subscription, transaction } from './payloads.ts';

const SECRET = 'hunter2';
const TIMEOUT_MS = 77_000;
const UNKNOWN = { code: 'provider_unavailable' };
const REFUND = {
  transactionId: 'txn_1',
  currency: 'USD',
  amount: 605,
  full: true,
  lines: [],
  reason: 'Why [main refund 1]',
};

const answer = (status, body, headers) => (response) =>
  response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body));
const data = (entity) => answer(200, { data: entity });
const failure = (status, code, headers) =>
  answer(status, { error: { code, detail: `No, ${SECRET}` } }, headers);

/** A server that gives the replies in turn, then repeats the last. Waits pass at once; time-outs on request. */
async function paddleThatAnswers(...replies) {
  const requests = [];
  const waitsMs = [];
  const timeOuts = new Set();
  const clock = {
    now: () => 0,
    after(delayMs, callback) {
      if (delayMs === TIMEOUT_MS) timeOuts.add(callback);
      else {
        waitsMs.push(delayMs);
        queueMicrotask(callback);
      }
      return () => timeOuts.delete(callback);
    },
  };
  const server = createServer(async (request, response) => {
    requests.push({
      line: `${request.method} ${request.url}`,
      headers: request.headers,
      body: await text(request),
    });
    (replies[requests.length - 1] ?? replies.at(-1))(response, () => [...timeOuts][0]());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
    expect(timeOuts.size).toBe(0);
  });
  const url = `http://127.0.0.1:${server.address().port}`;
  const options = { environment: 'live', apiUrl: `${url}/`, timeoutMs: TIMEOUT_MS, clock };
  return {
    url,
    requests,
    waitsMs,
    billing: paddleBilling({ ...options, apiKey: SECRET }).gateway,
    classic: paddleClassic({ ...options, vendorId: 12, authCode: SECRET }).gateway,
  };
}

describe.each(['billing', 'classic'])('a %s refund is sent once, and its outcome is unknown', (product) => {
  const no = { success: false, error: { code: 'no' } };
  test.each(
    Object.entries({
      '500 with an error': answer(500, no),
      '408 with an error': answer(408, no),
      "a proxy's 403": answer(403, '<html>'),
      'a redirect': answer(307, no, { location: '/elsewhere' }),
      'a page': answer(200, '<html>'),
      'other JSON': answer(200, { data: {} }),
      'a huge reply': answer(200, { success: true, data: adjustment(), padding: 'x'.repeat(17 << 20) }),
      'a reset': (response) => response.destroy(),
      silence: (_, timeOut) => timeOut(),
      'half a reply': (response, timeOut) => response.writeHead(200).write('{"data"', timeOut),
    }),
  )('after %s', async (_, reply) => {
    const paddle = await paddleThatAnswers(reply);
    const error = await paddle[product].refund(REFUND).catch((thrown) => thrown);
    expect(error).toMatchObject(UNKNOWN);
    expect(error).not.toBeInstanceOf(ProviderUnreachable);
    expect(paddle.requests).toHaveLength(1);
  });
});

test.each(['billing', 'classic'])("a %s refund that gets a proxy's 429 is refused", async (product) => {
  const paddle = await paddleThatAnswers(answer(429, '<html>', { 'retry-after': '30' }));
  await expect(paddle[product].refund(REFUND)).rejects.toMatchObject({
    code: 'provider_refused',
    providerCode: 'too_many_requests',
    retryAfterMs: 30_000,
  });
  expect(paddle.requests).toHaveLength(1);
});

describe('a call certainly never left', () => {
  const refused = { syscall: 'connect', code: 'ECONNREFUSED' };
  const failingWith = (cause) => () => Promise.reject(new TypeError('fetch failed', { cause }));
  async function neverLeft(fetch?, apiUrl = 'https://paddle.invalid') {
    const options = { environment: 'live', apiUrl, apiKey: SECRET, fetch };
    const error = await paddleBilling(options)
      .gateway.refund(REFUND)
      .catch((thrown) => thrown);
    expect(error).toMatchObject(UNKNOWN);
    return error instanceof ProviderUnreachable;
  }

  test.each([
    [true, refused],
    [true, { syscall: 'getaddrinfo', code: 'EAI_AGAIN' }],
    [true, { code: 'UND_ERR_CONNECT_TIMEOUT' }],
    [true, new AggregateError([refused, { syscall: 'connect', code: 'ENETUNREACH' }])],
    [false, new AggregateError([refused, { syscall: 'write', code: 'EPIPE' }])],
    [false, { syscall: 'read', code: 'EHOSTUNREACH' }],
    [false, { code: 'ERR_SSL_DECRYPTION_FAILED_OR_BAD_RECORD_MAC' }],
    [false, undefined],
  ])('%s after %j', async (certain, cause) => {
    vi.stubGlobal('fetch', failingWith(cause));
    onTestFinished(() => void vi.unstubAllGlobals());
    expect(await neverLeft()).toBe(certain);
  });

  test.each([
    ['has no certificate', () => createTlsServer()],
    ['speaks no TLS', () => createServer()],
    ['hangs up in the handshake', () => createTcpServer((socket) => socket.on('data', () => socket.end()))],
  ])('when the server %s', async (_, create) => {
    const server = create();
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    expect(await neverLeft(undefined, `https://127.0.0.1:${server.address().port}`)).toBe(true);
  });

  test("is never said of a host's own fetch, which may have tried before", async () => {
    expect(await neverLeft(failingWith(refused))).toBe(false);
  });
});

describe('Billing', () => {
  test.each([
    [400, {}, null],
    [429, { 'retry-after': '2' }, 2000],
    [429, { 'retry-after': 'Thu, 01 Jan 1970 00:00:03 GMT' }, 3000],
  ])("%i %j with Paddle's error is a refusal", async (status, headers, retryAfterMs) => {
    const { billing, requests } = await paddleThatAnswers(failure(status, 'some_code', headers));
    const error = await billing.refund(REFUND).catch((thrown) => thrown);
    expect(error).toMatchObject({ code: 'provider_refused', providerCode: 'some_code', retryAfterMs });
    expect(error.message).not.toContain(SECRET);
    expect(requests).toHaveLength(1);
  });

  test('a read is retried, after Retry-After or a back-off', async () => {
    const { billing, waitsMs, requests } = await paddleThatAnswers(
      failure(429, 'too_many_requests', { 'retry-after': '3' }),
      (_, timeOut) => timeOut(),
      data(transaction({ adjustments: [adjustment()] })),
    );
    expect(await billing.findTransaction('txn_1')).toMatchObject([
      { type: 'payment' },
      { type: 'adjustment' },
    ]);
    expect(waitsMs).toEqual([3000, 500]);
    expect(requests[2]).toMatchObject({
      line: 'GET /transactions/txn_1?include=adjustments',
      headers: { authorization: `Bearer ${SECRET}` },
    });
  });

  test.each([
    [3, answer(503, ''), UNKNOWN],
    [1, failure(429, 'too_many_requests', { 'retry-after': '60' }), { retryAfterMs: 60_000 }],
    [1, answer(429, '<html>', { 'retry-after': '30' }), { code: 'provider_refused', retryAfterMs: 30_000 }],
    [3, answer(429, '<html>'), { providerCode: 'too_many_requests', retryAfterMs: 60_000 }],
    [3, failure(429, 'too_many_requests'), { retryAfterMs: 60_000 }],
    [1, failure(403, 'forbidden'), { providerCode: 'forbidden' }],
    [1, data(transaction({ details: null })), UNKNOWN],
  ])('a read gives up after %i, case %#', async (count, reply, error) => {
    const { billing, requests } = await paddleThatAnswers(reply);
    await expect(billing.findTransaction('txn_1')).rejects.toMatchObject(error);
    expect(requests).toHaveLength(count);
  });

  test('an unknown transaction has no facts, and its id stays in its place', async () => {
    const { billing, requests } = await paddleThatAnswers(failure(404, 'not_found'));
    expect(await billing.findTransaction('../a?b')).toEqual([]);
    await expect(billing.findTransaction('..')).rejects.toMatchObject({ code: 'invalid' });
    expect(requests.map(({ line }) => line)).toEqual(['GET /transactions/..%2Fa%3Fb?include=adjustments']);
  });

  const page = (id, next, more) =>
    answer(200, { data: [adjustment({ id })], meta: { pagination: { has_more: more, next } } });

  test('every page of adjustments is read from our own host', async () => {
    const other = await paddleThatAnswers(answer(500, ''));
    const { billing, requests } = await paddleThatAnswers(
      page('adj_1', `${other.url}/adjustments?after=adj_1`, true),
      page('adj_2', '/adjustments?after=adj_2', false),
    );
    expect((await billing.findAdjustments('txn_1')).map((fact) => fact.snapshot.id)).toEqual([
      'adj_1',
      'adj_2',
    ]);
    expect(requests[1].line).toMatch(/transaction_id=txn_1&.*after=adj_1$/);
    expect(other.requests).toEqual([]);
  });

  test('a list that goes nowhere is not taken for the whole list', async () => {
    const { billing } = await paddleThatAnswers(page('adj_1', '/adjustments?after=adj_1', true));
    await expect(billing.findAdjustments('txn_1')).rejects.toMatchObject(UNKNOWN);
  });

  test('refunds, in full and in part', async () => {
    const { billing, requests } = await paddleThatAnswers(data(adjustment()), data({ id: 'adj_2' }));
    expect(await billing.refund(REFUND)).toMatchObject({
      adjustmentId: 'adj_1',
      facts: [{ type: 'adjustment' }],
    });
    const lines = [
      { id: 'txnitm_1', amount: 605 },
      { id: 'txnitm_2', amount: 0 },
    ];
    // The second reply cannot be translated, but its id proves the refund.
    expect(await billing.refund({ ...REFUND, full: false, lines })).toEqual({
      adjustmentId: 'adj_2',
      facts: [],
    });
    const common = { action: 'refund', transaction_id: 'txn_1', reason: REFUND.reason };
    expect(requests.map(({ body }) => JSON.parse(body))).toEqual([
      { ...common, type: 'full' },
      { ...common, type: 'partial', items: [{ item_id: 'txnitm_1', type: 'partial', amount: '605' }] },
    ]);
  });

  test('a portal link that is not to sign in loses its token, and is withheld if it has none', async () => {
    const portal = (overview) => data({ urls: { general: { overview } } });
    const { billing } = await paddleThatAnswers(
      portal('https://portal.example/cpl_1?action=overview&token=pga_1#pga_1'),
      portal('https://portal.example/cpl_1/pga_1'),
    );
    expect(await billing.createPortalLink('ctm_1', 'sub_1', false)).toBe('https://portal.example/cpl_1');
    await expect(billing.createPortalLink('ctm_1', 'sub_1', false)).rejects.toMatchObject(UNKNOWN);
  });

  test('payment and portal links', async () => {
    const url = 'https://shop.example/pay';
    const { billing, requests } = await paddleThatAnswers(
      data(transaction({ status: 'draft', origin: 'api', checkout: { url } })),
      data({ urls: { general: { overview: url } } }),
    );
    const request = { currency: 'USD', items: [{ priceId: 'pri_team', quantity: 2 }], customData: STAMP };
    expect(await billing.createPaymentLink(request)).toMatchObject({
      url,
      transactionId: 'txn_1',
      facts: [{ type: 'offer' }],
    });
    expect(await billing.createPortalLink('ctm_1', 'sub_1', true)).toBe(url);
    expect(requests.map(({ line, body }) => [line, JSON.parse(body)])).toEqual([
      [
        'POST /transactions',
        { currency_code: 'USD', items: [{ price_id: 'pri_team', quantity: 2 }], custom_data: STAMP },
      ],
      ['POST /customers/ctm_1/portal-sessions', { subscription_ids: ['sub_1'] }],
    ]);
  });

  test.each([
    [
      { action: 'cancel', effectiveFrom: 'immediately' },
      'POST /subscriptions/sub_1/cancel',
      { effective_from: 'immediately' },
    ],
    [
      { action: 'pause', effectiveFrom: 'immediately', resumeAt: NOON },
      'POST /subscriptions/sub_1/pause',
      { effective_from: 'immediately', resume_at: NOON },
    ],
    [{ action: 'resume' }, 'POST /subscriptions/sub_1/resume', { effective_from: 'immediately' }],
    [{ action: 'withdraw' }, 'PATCH /subscriptions/sub_1', { scheduled_change: null }],
    [
      { action: 'change', items: [{ priceId: 'pri_big', quantity: 3 }], proration: 'do_not_bill' },
      'PATCH /subscriptions/sub_1',
      { items: [{ price_id: 'pri_big', quantity: 3 }], proration_billing_mode: 'do_not_bill' },
    ],
  ])('%j', async (command, line, body) => {
    const { billing, requests } = await paddleThatAnswers(data(subscription()));
    expect(await billing.commandSubscription('sub_1', command)).toMatchObject([{ type: 'subscription' }]);
    expect([requests[0].line, JSON.parse(requests[0].body)]).toEqual([line, body]);
  });
});

describe('Classic', () => {
  const success = (response) => answer(200, { success: true, response });
  const formOf = ({ body }) => Object.fromEntries(new URLSearchParams(body));
  const credentials = { vendor_id: '12', vendor_auth_code: SECRET };
  const items = [{ priceId: '8', quantity: 2 }];

  test('success: false is a refusal, though it comes with 200', async () => {
    const { classic } = await paddleThatAnswers(
      answer(200, { success: false, error: { code: 155, message: 'Bad amount' } }),
    );
    await expect(classic.refund(REFUND)).rejects.toMatchObject({
      code: 'provider_refused',
      providerCode: '155',
    });
  });

  test.each([
    [{}, {}],
    [{ full: false }, { amount: '6.05' }],
    [{ full: false, currency: 'JPY' }, { amount: '605' }],
  ])('a refund %j sends %j', async (changes, sent) => {
    const { classic, requests } = await paddleThatAnswers(success({ refund_request_id: 1 }));
    expect(await classic.refund({ ...REFUND, ...changes })).toEqual({ adjustmentId: null, facts: [] });
    expect(formOf(requests[0])).toEqual({
      ...credentials,
      order_id: 'txn_1',
      reason: REFUND.reason,
      ...sent,
    });
  });

  test('a pay link carries the stamp and fixes the quantity', async () => {
    const { classic, requests } = await paddleThatAnswers(
      success({ url: 'https://shop.example/pay' }),
      success({}),
    );
    const request = { currency: 'USD', items, customData: STAMP };
    expect((await classic.createPaymentLink(request)).url).toBe('https://shop.example/pay');
    expect(formOf(requests[0])).toMatchObject({
      product_id: '8',
      quantity: '2',
      quantity_variable: '0',
      passthrough: JSON.stringify(STAMP),
    });
    await expect(classic.createPaymentLink(request)).rejects.toMatchObject(UNKNOWN);
  });

  test.each([
    [{ action: 'cancel', effectiveFrom: 'next_billing_period' }, 'users_cancel', {}],
    [{ action: 'pause', effectiveFrom: 'next_billing_period' }, 'users/update', { pause: 'true' }],
    [{ action: 'resume' }, 'users/update', { pause: 'false' }],
    [
      { action: 'change', items, proration: 'prorated_immediately' },
      'users/update',
      { plan_id: '8', quantity: '2', prorate: 'true', bill_immediately: 'true' },
    ],
  ])('%j', async (command, path, sent) => {
    const { classic, requests } = await paddleThatAnswers(success());
    await classic.commandSubscription('5', command);
    expect(requests[0].line).toBe(`POST /subscription/${path}`);
    expect(formOf(requests[0])).toEqual({ ...credentials, subscription_id: '5', ...sent });
  });

  test.each([
    { action: 'cancel', effectiveFrom: 'immediately' },
    { action: 'resume', resumeAt: NOON },
    { action: 'withdraw' },
    { action: 'change', items, proration: 'full_next_billing_period' },
    { action: 'change', items: [...items, ...items], proration: 'do_not_bill' },
  ])('%j is refused with no call', async (command) => {
    const { classic, requests } = await paddleThatAnswers(success());
    await expect(classic.commandSubscription('5', command)).rejects.toMatchObject({
      providerCode: 'not_supported',
    });
    expect(requests).toEqual([]);
  });
});
