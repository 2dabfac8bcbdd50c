// Run by Jest with no configuration, in a project that has the pack file.
const { createPaddlock, PaddlockError, paddleBilling, silentLogger, webhookHandler } = require('paddlock');
const { memoryStore } = require('paddlock/memory');
const { createServer } = require('paddlock/server');
const { sqliteStore } = require('paddlock/sqlite');
const { fakePaddle, movableClock } = require('paddlock/testing');

test.each([
  ['memory', (clock) => memoryStore({ clock })],
  ['SQLite', () => sqliteStore('shop.db')],
])('a subscription is bought, renewed and refunded on %s', async (_name, openStore) => {
  const clock = movableClock('2027-01-01T00:00:00Z');
  const paddle = fakePaddle({ clock, seed: 1, autoApproveRefunds: true });
  const providers = [paddleBilling({ ...paddle.billingOptions, clock })];
  const paddlock = createPaddlock({ store: openStore(clock), providers, clock });
  const heard = [];
  paddlock.on('*', 'log', ({ type }) => heard.push(type));
  const deliver = () => paddle.deliver({ to: webhookHandler(paddlock), duplicates: 1 });

  const items = [{ priceId: paddle.billing.prices.monthly.id, quantity: 1 }];
  const checkout = { attemptId: 'first', account: 'ada', currency: 'USD', items };
  const { order, customData } = await paddlock.checkout(checkout);
  expect(await paddlock.checkout(checkout)).toMatchObject({ created: false });
  const { subscriptionId } = paddle.billing.subscribe({ items, customData });
  await deliver();
  clock.advanceTo('2027-02-01T00:00:00Z');
  paddle.billing.renew(subscriptionId);
  await paddlock.refund(order.id, { requestId: 'goodwill', reason: 'Goodwill' });
  await deliver();
  await paddlock.runDue();

  for (const type of ['order.paid', 'subscription.activated', 'subscription.renewed', 'order.refunded'])
    expect(heard.filter((each) => each === type)).toEqual([type]);
  expect(await paddlock.entitlements('ada')).toMatchObject([{ active: true }]);
  await expect(paddlock.checkout({})).rejects.toThrow(PaddlockError);
  await paddlock.close();
});

test('the server answers', async () => {
  const apiToken = 'jest-3f9c1b7e5a2d48c6b0e7f1a9d3c5e8b2';
  const server = await createServer({ store: memoryStore(), apiToken, logger: silentLogger });
  const reply = await server.inject({ url: '/v1/orders', headers: { authorization: `Bearer ${apiToken}` } });
  expect(reply.json()).toEqual({ data: [], next: null });
  await server.close();
});

test('the other stores load', () => {
  expect(() => require('paddlock/mysql').mysqlStore('')).toThrow(PaddlockError);
  expect(() => require('paddlock/postgres').postgresStore('')).toThrow(PaddlockError);
});
