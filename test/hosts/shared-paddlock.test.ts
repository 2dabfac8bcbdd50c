import { randomUUID } from 'node:crypto';
import { memoryStore } from '@paddlock/adapter-memory';
import { paddleBilling } from '@paddlock/adapter-paddle';
import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import * as domain from '@paddlock/domain';
import {
  createPaddlock,
  PaddlockError,
  ProviderRefusal,
  sharedPaddlock,
  silentLogger,
} from '@paddlock/domain';
import * as ports from '@paddlock/domain/ports';
import { webhookHandler } from '@paddlock/http';
import { expect, it, onTestFinished, vi } from 'vitest';
import { eventually } from '../support/store-hooks.ts';

/** A host's module, which a test runs as often as a bundler would. All its instances have one database. */
function hostModule(nodeEnv) {
  vi.stubEnv('NODE_ENV', nodeEnv);
  onTestFinished(() => vi.unstubAllEnvs());
  const name = randomUUID();
  const paddle = fakePaddle({ seed: 1 });
  const store = memoryStore();
  const log: string[] = [];

  function load(version) {
    const paddlock = sharedPaddlock(
      () => {
        log.push(`${version} made`);
        const shop = createPaddlock({
          store: { ...store, close: async () => void log.push(`${version} closed`) },
          providers: [paddleBilling(paddle.billingOptions)],
          reconcileEveryMs: 0,
        });
        shop.on('order.paid', 'log', () => log.push(`${version} heard`));
        return shop;
      },
      { name },
    );
    onTestFinished(() => paddlock.close());
    return paddlock;
  }

  async function sell(paddlock) {
    const story = paddle.billing.buy({ items: [paddle.billing.prices.oneTime] });
    await paddle.deliver({ to: webhookHandler(paddlock) });
    return story;
  }
  return { paddle, log, load, sell };
}

it('makes nothing while a build loads the routes', async () => {
  const { load, log } = hostModule('production');
  const paddlock = await load('v1');
  webhookHandler(paddlock, { provider: 'billing', after: () => {} });
  await paddlock.close();

  expect(log).toEqual([]);
  expect(() => paddlock.listOrders()).toThrow('has been closed');
});

it('in production, gives every copy of the module the first instance', async () => {
  const { load, log, sell } = hostModule('production');
  await sell(load('first'));
  await load('second').runDue();

  expect(log).toEqual(['first made', 'first heard']);
});

it('in development, gives every copy the handlers of the last edit, and keeps them running', async () => {
  const { load, log, sell } = hostModule('development');
  const stale = load('v1');
  stale.start();
  load('v2');
  await eventually(() => expect(log).toEqual(['v1 made', 'v1 closed', 'v2 made']));
  await sell(stale);

  await eventually(() => expect(log.slice(3)).toEqual(['v2 heard']));
});

it('lets a call in flight finish on the instance that an edit replaces', async () => {
  const { paddle, load, log, sell } = hostModule('development');
  const paddlock = load('v1');
  await sell(paddlock);
  const [order] = (await paddlock.listOrders()).data;
  paddle.beforeReply('POST /adjustments', async () => {
    await load('v2').listOrders();
  });

  const { refund } = await paddlock.refund(order.id, { requestId: 'one', reason: 'Goodwill' });

  expect(refund.status).toBe('sent');
  await eventually(() => expect(log).toEqual(['v1 made', 'v2 made', 'v1 closed']));
});

it('answers 503 while a secret is missing, logs the cause, and tries again', async () => {
  const paddle = fakePaddle({ seed: 1 });
  let webhookSecrets = [''];
  const make = () =>
    createPaddlock({
      store: memoryStore(),
      providers: [paddleBilling({ environment: 'sandbox', webhookSecrets })],
    });
  const logger = { ...silentLogger, error: vi.fn() };
  const route = webhookHandler(sharedPaddlock(make, { name: randomUUID() }), { logger });
  const { path, ...signed } = paddle.sign(
    paddle.billing.buy({ items: [paddle.billing.prices.oneTime] }).events[0],
  );
  const post = () => route(new Request(`http://shop.test${path}`, { method: 'POST', ...signed }));

  expect((await post()).status).toBe(503);
  expect(logger.error.mock.calls[0][0].cause).toContain('webhookSecrets');
  ({ webhookSecrets } = paddle.billingOptions);
  expect((await post()).status).toBe(200);
});

it('names the cause of each misuse', () => {
  const shared = (make) => sharedPaddlock(make, { name: randomUUID() });
  const make = () => createPaddlock({ store: memoryStore() });

  expect(() => shared(make())).toThrow('takes a function');
  expect(() => shared(async () => make()).storeName).toThrow('cannot be async');
  expect(() => shared(make).on('*', 'late', () => {})).toThrow('inside the function');
});

it('knows the errors of another copy of the library, each as its own kind only', async () => {
  vi.resetModules();
  const copies = { ...(await import('@paddlock/domain')), ...(await import('@paddlock/domain/ports')) };
  const kinds = Object.entries({ ...domain, ...ports }).filter(
    ([, kind]) => kind?.prototype instanceof Error,
  );
  expect(copies.PaddlockError).not.toBe(PaddlockError);

  for (const [name, kind] of kinds) {
    const foreign = Object.create(copies[name].prototype);
    const ancestry = kinds.filter(
      ([, other]) => other === kind || Object.prototype.isPrototypeOf.call(other, kind),
    );
    expect(
      kinds.filter(([, other]) => foreign instanceof other),
      name,
    ).toEqual(ancestry);
  }
  class HostsOwn extends ProviderRefusal {}
  expect(new HostsOwn('code', 'No')).toBeInstanceOf(HostsOwn);
  expect(new ProviderRefusal('code', 'No')).not.toBeInstanceOf(HostsOwn);
  expect([null, undefined, 'text', new Error()].some((value) => value instanceof PaddlockError)).toBe(false);
});
