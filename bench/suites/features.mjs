// Each feature by itself, on a small input and a large one, through the library and over HTTP.
import { mysqlStore } from '@paddlock/adapter-mysql';
import { paddleBilling, paddleClassic } from '@paddlock/adapter-paddle';
import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import { sqliteStore } from '@paddlock/adapter-sqlite';
import { createPaddlock } from '@paddlock/domain';
import { API_TOKEN } from '../load/requests.mjs';
import { table } from '../report.mjs';
import { medianMs, perSecond } from '../statistics.mjs';

const TIMES = 100;
const WARM_UP_TIMES = 600;

function libraryCalls(databaseUrl, paddle) {
  const paddlock = createPaddlock({
    store: databaseUrl.startsWith('sqlite:')
      ? sqliteStore(databaseUrl.slice('sqlite:'.length))
      : mysqlStore(databaseUrl),
    providers: [paddleBilling(paddle.billingOptions), paddleClassic(paddle.classicOptions)],
  });
  return {
    paddlock,
    checkout: (input) => paddlock.checkout(input),
    deliver: ({ provider, headers, body }) =>
      paddlock.receiveWebhook(provider, { body: Buffer.from(body), header: (name) => headers.get(name) }),
    refund: (id, input) => paddlock.refund(id, input),
    order: (id) => paddlock.getOrder(id),
    subscription: (id) => paddlock.getSubscription(id),
    entitlements: (account) => paddlock.entitlements(account),
    close: () => paddlock.close(),
  };
}

async function httpCalls(rig, databaseUrl, paddle) {
  const server = await rig.startServer('paddlock', databaseUrl, paddle.env);
  async function call(path, request) {
    const response = await fetch(server.url + path, request);
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.text();
  }
  const headers = { authorization: `Bearer ${API_TOKEN}`, 'content-type': 'application/json' };
  const api = async (path, input) =>
    JSON.parse(
      await call(
        `/v1${path}`,
        input ? { method: 'POST', headers, body: JSON.stringify(input) } : { headers },
      ),
    );
  return {
    checkout: (input) => api('/checkouts', input),
    deliver: ({ path, ...request }) => call(path, { method: 'POST', ...request }),
    refund: (id, input) => api(`/orders/${id}/refunds`, input),
    order: (id) => api(`/orders/${id}`),
    subscription: (id) => api(`/subscriptions/${id}`),
    entitlements: (account) => api(`/accounts/${account}/entitlements`),
    close: server.stop,
  };
}

async function timeFeatures(calls, paddle) {
  const { billing, classic } = paddle;
  const timesMs = new Map();
  const time = async (name, work, times = TIMES) => timesMs.set(name, await medianMs(times, work));
  const signed = (event) => {
    const request = paddle.sign(event);
    return { ...request, provider: event.provider, headers: new Headers(request.headers) };
  };
  const completionOf = ({ events }) =>
    signed(events.findLast(({ type }) => type === 'transaction.completed'));
  const timeDeliveries = (name, requests) =>
    time(name, (index) => calls.deliver(requests[index]), requests.length);
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

  for (const [size, itemCount, times] of [
    ['warm-up', 1, WARM_UP_TIMES],
    ['1 item', 1, TIMES],
    ['100 items', 100, TIMES],
  ]) {
    const prices = many(itemCount, (index) => billing.addPrice({ amount: 1000 + index }));
    const items = prices.map(({ id }) => ({ priceId: id, quantity: 1 }));
    const made = [];
    await time(
      `checkout, ${size}`,
      async (index) =>
        made.push(
          await calls.checkout({
            attemptId: `${size} ${index}`,
            account: `buyer${index}`,
            currency: 'USD',
            items,
          }),
        ),
      times,
    );
    await timeDeliveries(
      `payment, ${size}`,
      made.map(({ customData }) => completionOf(billing.buy({ items: prices, customData }))),
    );
    await time(
      `partial refund, ${size}`,
      (index) => calls.refund(made[index].order.id, { requestId: 'first', amount: 333, reason: 'Goodwill' }),
      times,
    );
    await time(`read an order, ${size}`, (index) => calls.order(made[index].order.id), times);
  }

  const subscribe = async () => {
    const story = billing.buy({ items: [billing.prices.monthly] });
    for (const event of story.events) await calls.deliver(signed(event));
    return story.subscriptionId;
  };
  for (const [age, renewals] of [
    ['new', 0],
    ['ten years old', 120],
  ]) {
    const id = await subscribe();
    for (let month = 0; month < renewals; month++) await calls.deliver(completionOf(billing.renew(id)));
    await timeDeliveries(
      `renewal, subscription ${age}`,
      many(11, () => completionOf(billing.renew(id))),
    );
    await time(`read a subscription, ${age}`, () => calls.subscription(id));
  }

  await timeDeliveries(
    'Classic sale',
    many(TIMES, () => signed(classic.buy({ productId: classic.products.oneTime.id }).events[0])),
  );

  for (const orders of [1, 5000]) {
    const { customerId } = billing.buy({ items: [billing.prices.oneTime] });
    await perSecond(orders, 64, () =>
      calls.deliver(completionOf(billing.buy({ items: [billing.prices.oneTime], customerId }))),
    );
    await time(`entitlements, account with ${orders}`, () => calls.entitlements(customerId), 30);
  }

  if (calls.paddlock) {
    await time('mutex, acquire and release', () => calls.paddlock.mutex('report').run(() => {}));
    await time('lease, acquire and release', () =>
      calls.paddlock.lease('report', { ttlMs: 60_000 }).run(() => {}),
    );
  }
  return timesMs;
}

export async function run(rig) {
  const columns = new Map();
  for (const [title, kind, open] of [
    ['Library, MariaDB', 'mysql', libraryCalls],
    ['HTTP, MariaDB', 'mysql', (...given) => httpCalls(rig, ...given)],
    ['Library, SQLite', 'sqlite', libraryCalls],
  ]) {
    const paddle = fakePaddle({ seed: 1 });
    await paddle.listen();
    const calls = await open(await rig.freshDatabase(kind), paddle);
    columns.set(title, await timeFeatures(calls, paddle));
    await calls.close();
    await paddle.close();
  }
  const timings = [...columns.values()];
  const names = [...timings[0].keys()].filter((name) => !name.endsWith('warm-up'));
  table(
    'One call at a time, median (ms)',
    ['', ...columns.keys()],
    names.map((name) => [name, ...timings.map((timesMs) => timesMs.get(name) ?? '')]),
  );
}
