import { HOUR_MS } from '@paddlock/domain/ports';
import { consolePlugin } from '@paddlock/http';
import Fastify from 'fastify';
import { expect, it, onTestFinished, vi } from 'vitest';
import { API_TOKEN } from '../support/service.ts';
import { openShop } from '../support/shop.ts';
import { buy } from './sales.ts';
import { open, serve, visitor } from './visitor.ts';

it('shows a stranger nothing, and does nothing for one', async () => {
  const { shop, visit } = await open();
  const { order } = await buy(shop, { ordered: 2 });
  await visit('/console/sign-in');
  const pages = [
    '',
    '/orders',
    `/orders/${order.id}`,
    '/subscriptions',
    '/subscriptions/x',
    '/account?id=acct_1042',
    '/search?q=x',
    '/cases',
    '/events',
    '/event',
    '/notices',
    '/refund',
  ];
  const forms = [
    '/orders/release',
    '/refund',
    '/account/erase',
    '/subscriptions/cancel',
    '/cases/resolve',
    '/events/retry',
    '/events/assign',
    '/notices/retry',
  ];
  for (const [path, form] of [...pages.map((page) => [page]), ...forms.map((to) => [to, { id: order.id }])]) {
    const { statusCode, headers } = await visit(`/console${path}`, form);
    expect([statusCode, headers.location.split('?')[0]], path).toEqual([303, '/console/sign-in']);
  }
  expect((await shop.paddlock.getOrder(order.id)).status).toBe('on_hold');
});

it('keeps the token out of its cookie, which is no key to the API', async () => {
  const { signIn, visit } = await open();
  const [cookie] = (await signIn({ token: ` ${API_TOKEN}\n` })).cookies;
  expect(cookie).toMatchObject({ httpOnly: true, sameSite: 'Lax', path: '/console', maxAge: 28_800 });
  expect(cookie.secure).toBeUndefined();
  expect(cookie.value + Buffer.from(cookie.value.split('.')[0], 'base64url')).not.toContain(API_TOKEN);
  expect((await visit('/console')).statusCode).toBe(200);
  expect((await visit('/v1/orders')).statusCode).toBe(401);
});

it.each([{ 'x-forwarded-proto': 'https' }, { origin: 'https://pay.example' }])(
  'marks the cookie Secure given %j',
  async (headers) => {
    const { server } = await open();
    expect((await visitor(server, headers).signIn()).cookies).toMatchObject([{ secure: true }]);
  },
);

it('works on any node with the same token, and on no other', async () => {
  const { shop, signIn, visit } = await open();
  const { order } = await buy(shop, { ordered: 2 });
  await signIn();
  const rotated = await serve(shop.openNode(), 'another-token');
  expect((await visit('/console', undefined, rotated)).statusCode).toBe(303);
  await visit('/console/orders/release', { id: order.id }, await serve(shop.openNode()));
  expect((await shop.paddlock.getOrder(order.id)).status).toBe('paid');
});

it('ends a session after eight hours, even if the cookie is kept', async () => {
  const { signIn, visit } = await open();
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  await signIn();
  vi.setSystemTime(Date.now() + 8 * HOUR_MS - 1);
  expect((await visit('/console')).statusCode).toBe(200);
  vi.setSystemTime(Date.now() + 1);
  expect((await visit('/console')).statusCode).toBe(303);
});

it('refuses an edited cookie', async () => {
  const { signIn, visit, cookies } = await open();
  await signIn();
  const edited = Buffer.from(JSON.stringify({ actor: 'x', endsAtMs: 9e15 })).toString('base64url');
  cookies.paddlock_session = cookies.paddlock_session.replace(/^[^.]+/, edited);
  expect((await visit('/console')).statusCode).toBe(303);
});

it('allows ten attempts a minute', async () => {
  const { signIn } = await open();
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  for (let attempt = 0; attempt < 10; attempt++)
    expect((await signIn({ token: 'wrong' })).statusCode).toBe(401);
  const refused = await signIn();
  expect([refused.statusCode, refused.cookies]).toEqual([429, []]);
  expect(refused.body).toContain('Wait a minute');
  vi.setSystemTime(Date.now() + 61_000);
  expect((await signIn()).statusCode).toBe(303);
});

it("refuses a form with no token, or with another visitor's token and its cookie", async () => {
  const { shop, server, signIn, visit, cookies } = await open();
  const { order } = await buy(shop, { ordered: 2 });
  await signIn();
  const other = visitor(server);
  await other.visit('/console/sign-in');
  cookies.paddlock_csrf = other.cookies.paddlock_csrf;
  for (const csrf of ['', other.csrf()])
    expect((await visit('/console/orders/release', { id: order.id, csrf })).statusCode).toBe(403);
  expect((await shop.paddlock.getOrder(order.id)).status).toBe('on_hold');
});

it.each([
  ['/console/cases?status=resolved', '/console/cases?status=resolved'],
  ['https://elsewhere.example/', '/console'],
  ['//elsewhere.example/console/cases', '/console/cases'],
  ['/console/../v1/orders', '/console'],
])('returns from %s to %s', async (back, location) => {
  expect((await (await open()).signIn({ back })).headers.location).toBe(location);
});

it('sets its headers on its own pages only, and stays out of the API description', async () => {
  const { visit } = await open();
  const { headers } = await visit('/console/sign-in');
  expect(headers['content-security-policy']).toMatch(/^default-src 'none';.*frame-ancestors 'none'/);
  expect(headers['cache-control']).toBe('no-store');
  const api = await visit('/openapi.json');
  expect(api.headers['content-security-policy']).toBeUndefined();
  expect(Object.keys(api.json().paths).filter((path) => path.startsWith('/console'))).toEqual([]);
});

it.each([
  ['/console/nowhere', 404, 'no such page'],
  ['/console/orders/ord_x', 404, 'There is no order'],
  ['/console/cases?after=x', 400, 'This link or form is incomplete'],
  ['/console/search?q=a&q=b', 200, 'Type something'],
])('answers %s with a page', async (url, status, text) => {
  const { signIn, visit } = await open();
  await signIn();
  const { statusCode, headers, body } = await visit(url);
  expect([statusCode, headers['content-type']]).toEqual([status, 'text/html; charset=utf-8']);
  expect(body).toContain(text);
});

it('says that storage is down, and keeps the cause for the log', async () => {
  const fail = () => Promise.reject(new Error('db.internal refused'));
  const { paddlock } = await openShop('memory', { wrapStore: (store) => ({ ...store, migrate: fail }) });
  const { signIn, visit } = visitor(await serve(paddlock));
  await signIn();
  const { statusCode, body } = await visit('/console');
  expect(statusCode).toBe(503);
  expect(body).toContain('Storage is not answering');
  expect(body).not.toContain('db.internal');
});

it("mounts in a host's own Fastify, given a token", async () => {
  const { paddlock } = await openShop('memory', { providers: [], environment: 'live' });
  const { signIn, visit } = visitor(Fastify().register(consolePlugin, { paddlock, apiToken: API_TOKEN }));
  await signIn();
  expect((await visit('/console')).body).toContain('<strong>Live</strong> · real money · store main');
  await expect(Fastify().register(consolePlugin, { paddlock, apiToken: ' ' }).ready()).rejects.toThrow(
    'apiToken',
  );
});
