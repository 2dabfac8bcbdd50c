import { execFileSync } from 'node:child_process';
import { memoryStore } from '@paddlock/adapter-memory';
import { createPaddlock, silentLogger } from '@paddlock/domain';
import { createContainer, createServer, TOKENS } from '@paddlock/http';
import { expect, test, vi } from 'vitest';

const basket = {
  attemptId: 'a',
  account: 'ada',
  currency: 'USD',
  items: [{ priceId: 'pri_1', quantity: 1 }],
};

test("a rebound lock provider replaces the store's own", async () => {
  const store = memoryStore();
  const open = vi.fn(() => store.locks.open());
  const container = createContainer({ logger: silentLogger });
  container.rebind(TOKENS.store).toConstantValue(store);
  container.rebind(TOKENS.lockProvider).toConstantValue({ open });
  await container.get(TOKENS.paddlock).checkout(basket);
  expect(open).toHaveBeenCalledOnce();
});

test('a server takes an existing Paddlock, and needs a token', async () => {
  const paddlock = createPaddlock({ store: memoryStore() });
  const { order } = await paddlock.checkout(basket);
  await expect(createServer({ paddlock, apiToken: ' ' })).rejects.toThrow('apiToken');
  const server = await createServer({ paddlock, apiToken: 'token', logger: silentLogger });
  const reply = await server.inject({
    url: `/v1/orders/${order.id}`,
    headers: { authorization: 'Bearer token' },
  });
  expect(reply.json()).toEqual(order);
  expect((await server.inject({ url: '/v1/orders' })).statusCode).toBe(401);
  await server.close();
});

test('importing the package loads no Fastify until a server is made', () => {
  const script = `
    import { createRequire } from 'node:module';
    import { memoryStore } from '@paddlock/adapter-memory';
    import { createServer } from '@paddlock/http';
    const loaded = () => Object.keys(createRequire(import.meta.url).cache).some((path) => path.includes('fastify'));
    const before = loaded();
    await createServer({ store: memoryStore(), apiToken: 'token' });
    console.log(before, loaded());`;
  const cwd = new URL('..', import.meta.url);
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd,
    encoding: 'utf8',
    env: {},
  });
  expect(output).toBe('false true\n');
});
