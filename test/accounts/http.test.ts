import { expect, test } from 'vitest';
import { openSite } from '../http/site.ts';

const reasonsOf = async ({ get }, account) =>
  (await get(`/v1/accounts/${account}/entitlements`)).body.data.map(({ reason }) => reason).sort();

test('a second subscription gets 409 with the first, unless it is additional', async () => {
  const site = await openSite();
  const priceId = site.paddle.billing.prices.monthly.id;
  const { subscriptionId } = await site.sell(priceId);
  const again = { attemptId: 'again', items: [{ priceId, quantity: 1 }] };

  expect(await site.checkout(again)).toMatchObject({
    status: 409,
    body: { code: 'conflict', subscriptionId },
  });
  expect(await site.checkout({ ...again, additional: true })).toMatchObject({ status: 201 });
});

test('sales are moved, merged, granted, revoked and reinstated', async () => {
  const site = await openSite();
  const { post } = site;
  const { orderId } = await site.sell();
  const { subscriptionId } = await site.sell(site.paddle.billing.prices.monthly.id, { attemptId: 'second' });
  const paths = [`/v1/orders/${orderId}`, `/v1/subscriptions/${subscriptionId}`];

  for (const path of paths)
    expect((await post(`${path}/move`, { account: 42 })).body).toMatchObject({ account: '42' });
  const gift = { requestId: 7, productId: 551234 };
  expect([
    (await post('/v1/accounts/42/grants', gift)).status,
    (await post('/v1/accounts/42/grants', { ...gift, until: null })).status,
  ]).toEqual([201, 200]);
  expect((await post('/v1/accounts/team/merge', { from: 42 })).body).toEqual({
    account: 'team',
    orders: 3,
    subscriptions: 1,
  });

  for (const path of paths) await post(`${path}/revoke`, []);
  expect(await reasonsOf(site, 'team')).toEqual(['granted', 'revoked', 'revoked']);
  for (const path of paths) await post(`${path}/reinstate`);
  expect(await reasonsOf(site, 'team')).toEqual(['granted', 'purchased', 'subscribed']);

  const refusals = [
    await post('/v1/orders/ord_none/move', { account: 'bob' }),
    await post(`${paths[0]}/move`, { account: ' ' }),
    await post('/v1/accounts/team/merge', { from: 'team' }),
    await post('/v1/accounts/team/merge', { from: 'nobody' }),
  ];
  expect(refusals.map(({ status }) => status)).toEqual([404, 400, 400, 404]);
});
