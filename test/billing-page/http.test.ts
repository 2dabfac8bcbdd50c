import { expect, test } from 'vitest';
import { openSite } from '../http/site.ts';

test('the routes of the billing page answer as the library does, and log no card', async () => {
  const site = await openSite({ plans: { pro: { prices: { monthly: 'pri_pro' } } } });
  site.paddle.billing.addPrice({ id: 'pri_pro', amount: 1000, interval: 'month' });
  const { subscriptionId, orderId, transactionId } = await site.sell('pri_pro');
  const subscription = `/v1/subscriptions/${subscriptionId}`;

  const prices = (await site.get('/v1/prices?country=gb')).body;
  expect(prices).toEqual(await site.paddlock.prices({ country: 'GB' }));
  expect(prices.data[0].total.formatted).toBe('$12.00');
  expect((await site.get('/v1/prices?country=Britain')).status).toBe(400);

  const billing = (await site.get('/v1/accounts/ada/billing?limit=5')).body;
  expect(billing).toEqual(await site.paddlock.billing('ada'));
  expect(billing.subscriptions[0].card.last4).toBe('4242');

  const items = [{ priceId: 'pri_pro', quantity: 2 }];
  expect((await site.post(`${subscription}/preview`, { items })).body.recurring.amount).toBe(2000);
  expect((await site.post(`${subscription}/card-link`)).body.url).toContain('_ptxn=txn_');
  expect((await site.post(`/v1/orders/${orderId}/invoice-link`)).body.url).toContain(transactionId);
  expect((await site.post(`${subscription}/card-link`, { account: 'bob' })).status).toBe(404);
  const { order } = (await site.checkout({ attemptId: 'unpaid' })).body;
  expect((await site.post(`/v1/orders/${order.id}/invoice-link`)).status).toBe(409);
  expect(JSON.stringify(site.logs)).not.toMatch(/visa|last4/);
});
