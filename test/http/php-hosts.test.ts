import { expect, test } from 'vitest';
import { openSite } from './site.ts';

test('a number is taken for an id, at any depth', async () => {
  const site = await openSite();
  const items = [{ priceId: 551234, quantity: 2 }];
  const { status, body } = await site.checkout({ attemptId: 9001, account: 42, items });
  expect([status, body.order]).toMatchObject([
    201,
    { attemptId: '9001', account: '42', basket: [{ priceId: '551234', quantity: 2 }] },
  ]);
  expect((await site.checkout({ attemptId: '9001', account: '42', items })).status).toBe(200);

  const { orderId } = await site.sell();
  const refund = await site.post(`/v1/orders/${orderId}/refunds`, { requestId: 7, reason: 'Why', actor: 3 });
  expect([refund.status, refund.body.refund.requestId]).toEqual([201, '7']);
});

test.each([1.5, 2 ** 53, true])('%s is no account', async (account) => {
  const { status, body } = await (await openSite()).checkout({ account });
  expect([status, body.detail]).toEqual([400, expect.stringMatching(/^account: .*expected string/)]);
});

test('every route reads [] as it reads {}', async () => {
  const site = await openSite();
  const { paths } = (await site.get('/openapi.json')).body;
  const posts = Object.keys(paths).filter((path) => paths[path].post);
  expect(posts.length).toBeGreaterThan(10);
  for (const path of posts.map((template) => template.replace(/\{\w+\}/g, 'x'))) {
    const [list, object] = [await site.post(path, []), await site.post(path, {})];
    expect([list.status, list.body.detail], path).toEqual([object.status, object.body.detail]);
  }
  const { order } = (await site.checkout()).body;
  expect((await site.post(`/v1/orders/${order.id}/hold`, [1])).status).toBe(400);
  expect((await site.post(`/v1/orders/${order.id}/hold`, [])).body.status).toBe('on_hold');
});
