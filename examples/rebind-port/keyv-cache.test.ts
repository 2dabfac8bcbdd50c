import { memoryStore } from '@paddlock/adapter-memory';
import { paddleBilling } from '@paddlock/adapter-paddle';
import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import { silentLogger } from '@paddlock/domain';
import { transientCacheContract } from '@paddlock/domain/testing';
import { createServer, TOKENS } from '@paddlock/http';
import { Keyv } from 'keyv';
import { expect, onTestFinished, test, vi } from 'vitest';
import { shopContainer } from './container.ts';

transientCacheContract('Keyv', () => shopContainer(new Keyv(), {}).get(TOKENS.cache));

test('a second node takes no lock for a webhook that the shared cache knows', async () => {
  const paddle = fakePaddle({ seed: 1 });
  const keyv = new Keyv<string>();
  const store = memoryStore();
  async function startNode(): Promise<string> {
    const providers = [paddleBilling(paddle.billingOptions)];
    const options = { store, providers, logger: silentLogger, apiToken: crypto.randomUUID() };
    const server = await createServer(shopContainer(keyv, options));
    onTestFinished(() => server.close());
    return server.listen({ host: '127.0.0.1', port: 0 });
  }
  const [first, second] = [await startNode(), await startNode()];
  const sale = paddle.billing.buy({ items: [paddle.billing.prices.oneTime] });
  const tryLock = vi.fn();
  const openSession = store.session.bind(store);
  vi.spyOn(store, 'session').mockImplementation(async () => {
    const session = await openSession();
    return Object.assign(session, { tryLock: tryLock.mockImplementation(session.tryLock.bind(session)) });
  });

  await paddle.deliver(sale, { to: first });
  expect(tryLock).toHaveBeenCalled();
  tryLock.mockClear();

  expect(await paddle.deliver(sale, { to: second })).toMatchObject({ delivered: sale.events.length });
  expect(tryLock).not.toHaveBeenCalled();
});
