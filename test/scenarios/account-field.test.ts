import { fakePaddle } from '@paddlock/adapter-paddle/testing';
import { MINUTE_MS } from '@paddlock/domain/ports';
import { expect, onTestFinished, test } from 'vitest';
import { providersOf } from '../support/providers.ts';
import { runPaddlock } from '../support/service.ts';
import { openShop } from '../support/shop.ts';
import { freshDatabase } from '../support/stores.ts';

async function shopOfNodes() {
  const shop = await openShop('memory');
  const { paddle, clock, openNode } = shop;
  const buy = () =>
    paddle.billing.buy({ items: [paddle.billing.prices.oneTime], customData: { user: 'ada' } });
  return {
    ...shop,
    buy,
    nodeWith: (accountField) => openNode({ providers: providersOf(paddle, clock, accountField) }),
  };
}

test.each([
  ['user', 'uid'],
  ['user', undefined],
  [undefined, 'user'],
])('beside a node with the account field %s, one with %s books nothing', async (first, second) => {
  const { nodeWith, deliver, buy } = await shopOfNodes();
  const node = nodeWith(first);
  await node.ready();
  const other = nodeWith(second);

  await expect(deliver(buy(), other)).rejects.toMatchObject({
    code: 'not_configured',
    message: expect.stringContaining('PADDLOCK_ACCOUNT_FIELD'),
  });

  expect((await node.listEvents()).data).toEqual([]);
  expect((await other.doctor()).checks).toContainEqual(
    expect.objectContaining({ name: 'account field', status: 'failed' }),
  );
  await nodeWith(first).ready();
});

test('a node that hears nothing from Paddle needs no account field', async () => {
  const { nodeWith, openNode, deliver, buy } = await shopOfNodes();
  await deliver(buy(), nodeWith('user'));

  expect(await openNode({ providers: [] }).entitlements('ada')).toMatchObject([{ active: true }]);
});

test('a new account field can be adopted, and the old one is then refused', async () => {
  const { nodeWith, deliver, buy } = await shopOfNodes();
  await nodeWith(undefined).ready();
  const node = nodeWith('user');
  await expect(node.ready()).rejects.toThrow('adoptAccountField');

  await node.adoptAccountField();

  await deliver(buy(), node);
  expect(await node.entitlements('ada')).toMatchObject([{ active: true }]);
  await expect(nodeWith(undefined).ready()).rejects.toThrow('the account field "user"');
});

test.each(['does deferred work', 'only takes webhooks'])(
  'a node that %s and is left running stops booking by the old field',
  async (kind) => {
    const { nodeWith, deliver, buy, clock } = await shopOfNodes();
    const [old, node] = [nodeWith(undefined), nodeWith('user')];
    await old.ready();
    await node.adoptAccountField();
    if (kind === 'does deferred work') await expect(old.runDue()).rejects.toThrow('account field');
    else clock.advance(2 * MINUTE_MS);

    const sale = buy();
    await expect(deliver(sale, old)).rejects.toThrow('the account field "user"');
    await expect(old.ready()).rejects.toThrow('the account field "user"');
    await deliver(sale, node);
    expect(await node.entitlements('ada')).toMatchObject([{ active: true }]);
  },
);

test('migrate leaves the choice open, serve refuses another field, and migrate adopts it when told to', async () => {
  const paddle = fakePaddle();
  await paddle.listen();
  onTestFinished(() => paddle.close());
  const env = {
    ...paddle.env,
    PADDLOCK_API_TOKEN: 'token',
    PADDLOCK_PORT: '0',
    PADDLOCK_DATABASE_URL: (await freshDatabase('sqlite')).url,
  };
  const run = (field, ...args) => runPaddlock(args, { ...env, PADDLOCK_ACCOUNT_FIELD: field });

  expect(await run('', 'migrate')).toMatchObject({ code: 0 });
  expect(await run('user', 'import', '--provider', 'billing')).toMatchObject({ code: 0 });
  expect(await run('uid', 'serve')).toMatchObject({ code: 2, stderr: expect.stringContaining('"user"') });
  expect(await run('uid', 'migrate', '--adopt-account-field')).toMatchObject({ code: 0 });
  expect(await run('uid', 'import', '--provider', 'billing')).toMatchObject({ code: 0 });
}, 120_000);

test('a blank account field names no account', async () => {
  const { paddle, paddlock, deliver } = await openShop('memory', { accountField: 'user' });
  const items = [paddle.billing.prices.oneTime];
  const { customerId } = await deliver(paddle.billing.buy({ items, customData: { user: ' ' } }));
  expect((await paddlock.listOrders()).data).toMatchObject([{ account: customerId }]);
});
