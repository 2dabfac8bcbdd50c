import { expect, test } from 'vitest';
import { openSite } from './site.ts';

test('a host claims a purchase made before sign-up, and no email or name is logged', async () => {
  const site = await openSite();
  const { billing } = site.paddle;
  const email = 'ada@example.com';
  const { customerId } = billing.buy({ items: [billing.prices.oneTime], email, customerName: 'Ada King' });
  await site.paddle.deliver({ to: site.url });
  const customer = { provider: 'billing', id: customerId, email, name: 'Ada King' };
  const account = { account: '42', customers: [customer], hadTrial: false };

  expect(await site.post('/v1/accounts/42/claim', { email })).toMatchObject({ status: 200, body: account });
  expect((await site.get('/v1/accounts/42')).body).toEqual(account);
  expect((await site.post('/v1/accounts/43/claim', { email })).status).toBe(409);
  expect((await site.post('/v1/accounts/43/claim', { email: 'Ada King' })).status).toBe(400);
  expect((await site.get('/v1/search')).status).toBe(400);
  expect((await site.get('/v1/search?q=ADA%40example.com')).body.data).toMatchObject([
    { kind: 'account', account: '42' },
    { kind: 'customer', customer },
    { kind: 'order', order: { account: '42', customerId } },
  ]);

  const seen = [site.logs, (await site.get('/v1/notices')).body, (await site.get('/metrics')).body];
  expect(JSON.stringify(seen)).not.toMatch(/ada(@|%40)|\bKing/i);
});
