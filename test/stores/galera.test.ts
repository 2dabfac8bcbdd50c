import { randomUUID } from 'node:crypto';
import { mysqlStore } from '@paddlock/adapter-mysql';
import { createPaddlock, silentLogger } from '@paddlock/domain';
import { lockProviderContract } from '@paddlock/domain/testing';
import { createConnection, createPool } from 'mysql2/promise';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { startGalera } from '../../scripts/galera.mjs';
import { findGalera } from '../../scripts/programs.mjs';
import { aborted, insideRun } from '../locks/holding.ts';
import { freshMysqlUrl, hasMysql } from '../support/mariadb.ts';
import { queryAt } from '../support/sql.mjs';
import { relayTo } from './relay.ts';

const items = [{ priceId: 'pri_1', quantity: 1 }];

function nodeOn(urlOrPool, options = {}) {
  const node = createPaddlock({ store: mysqlStore(urlOrPool), logger: silentLogger, ...options });
  onTestFinished(() => node.close());
  return node;
}

describe.skipIf(!findGalera())('on a Galera cluster, through both of its members', () => {
  let members = [];
  let urls: string[];

  /** The URLs of one new database, one for each member. */
  async function freshUrls() {
    const name = `shop_${randomUUID().slice(0, 8)}`;
    for (const { url } of members) await queryAt(url, `CREATE DATABASE IF NOT EXISTS ${name}`);
    return members.map(({ url }) => new URL(name, url).href);
  }

  beforeAll(async () => {
    members = await startGalera({ size: 2 });
    urls = await freshUrls();
  }, 240_000);
  afterAll(() => Promise.all(members.map(({ stop }) => stop())));

  lockProviderContract('Galera', () => {
    const stores = urls.map((url) => mysqlStore(url));
    let turn = 0;
    return {
      open: () => stores[turn++ % stores.length].locks.open(),
      close: async () => void (await Promise.all(stores.map((store) => store.close()))),
    };
  });

  it('refreshes one lease from both at once', async () => {
    const nodes = urls.map((url) => nodeOn(url));
    const { key } = await nodes[0].lease('export', { ttlMs: 60_000 }).acquire();

    const refreshes = [...nodes, ...nodes, ...nodes, ...nodes].map((node) => node.resumeLease(key).refresh());
    expect(await Promise.all(refreshes)).not.toContain(null);
  });

  it('lets nodes start for the first time all at once', async () => {
    const fresh = await freshUrls();
    const nodes = [...fresh, ...fresh, ...fresh].map((url) => nodeOn(url));
    const checkout = { attemptId: 'first', account: 'ada', currency: 'USD', items };

    const answers = await Promise.all(nodes.map((node) => node.checkout(checkout)));
    expect(answers.filter(({ created }) => created)).toHaveLength(1);
    expect(new Set(answers.map(({ customData }) => customData.paddlock_seal)).size).toBe(1);
  });

  it('keeps an order still for a mutex that was taken through the other', async () => {
    const [here, there] = urls.map((url) => nodeOn(url, { lockWaitMs: 300 }));
    const { order } = await here.checkout({ attemptId: 'held', account: 'bob', currency: 'USD', items });
    await there.getOrder(order.id);
    const inside = await insideRun(here.orderMutex(order.id));

    expect(await there.orderMutex(order.id, { waitMs: 0 }).acquire()).toBe(false);
    await expect(there.cancelOrder(order.id)).rejects.toMatchObject({ code: 'lock_timeout' });
    await inside.finish();
    expect(await nodeOn(urls[1]).cancelOrder(order.id)).toMatchObject({ status: 'canceled' });
  });

  it('passes on a lock that has expired, and tells its old holder', async () => {
    const [here, there] = urls.map((url) => nodeOn(url));
    const inside = await insideRun(here.mutex('report'));
    await queryAt(urls[0], 'UPDATE paddlock_locks SET expires_at_ms = 0');

    // Its holder may renew it first.
    while (!(await there.mutex('report', { waitMs: 0 }).acquire())) {
      await queryAt(urls[0], 'UPDATE paddlock_locks SET expires_at_ms = 0');
    }
    await aborted(inside.lost);
    await expect(inside.finish()).rejects.toMatchObject({ name: 'MutexReleaseError' });
    expect(await here.mutex('report', { waitMs: 0 }).acquire()).toBe(false);
  });

  it('frees the lock of a broken connection once the cluster answers, without waiting for it to expire', async () => {
    const relay = await relayTo(urls[0]);
    const [here, there] = [nodeOn(relay.url), nodeOn(urls[1])];
    const inside = await insideRun(here.mutex('broken'));
    relay.become('down');
    await aborted(inside.lost);
    await expect(inside.finish()).rejects.toMatchObject({ name: 'MutexReleaseError' });
    await expect(here.listOrders()).rejects.toMatchObject({ code: 'unavailable' });
    await queryAt(urls[1], 'UPDATE paddlock_locks SET expires_at_ms = expires_at_ms + 3600000');

    relay.become('up');
    expect(await there.mutex('broken', { waitMs: 10_000 }).acquire()).toBe(true);
  });

  it.each([
    ['a URL', (url) => url],
    [
      "the host's pool",
      (url) => {
        const pool = createPool(url);
        onTestFinished(() => pool.end());
        return pool;
      },
    ],
  ])('gives no stale answer from a member that is behind, on %s', async (account, connect) => {
    const [here, there] = [nodeOn(urls[0]), nodeOn(connect(urls[1]))];
    await Promise.all([here.entitlements(account), there.entitlements(account)]);
    // While this lasts, the member applies nothing that the other commits.
    const brake = await createConnection(urls[1]);
    await brake.query('FLUSH TABLES WITH READ LOCK');

    await here.grant(account, { requestId: account, productId: 'pro_1' });
    const answer = there.entitlements(account);
    const isWaiting = async () =>
      (await brake.query('SHOW PROCESSLIST'))[0].some(({ Info }) => /^SELECT .*paddlock_accounts/.test(Info));
    while (!(await Promise.race([answer, isWaiting()])));
    await brake.end();
    expect(await answer).toMatchObject([{ productId: 'pro_1', active: true }]);
  });
});

it.skipIf(!hasMysql)('locks with rows on a server that refuses GET_LOCK', async () => {
  const url = await freshMysqlUrl();
  const unsupported = 'SELECT 1 IN (SELECT 1 FROM information_schema.tables LIMIT 1)';
  const [first, second] = [0, 1].map(() => {
    const pool = createPool(url);
    onTestFinished(() => pool.end());
    pool.pool.on('connection', (connection) => {
      const query = connection.query.bind(connection);
      connection.query = (sql, ...rest) => query(/GET_LOCK/.test(sql) ? unsupported : sql, ...rest);
    });
    return nodeOn(pool);
  });
  for (const node of [first, second]) {
    await node.checkout({ attemptId: 'first', account: 'ada', currency: 'USD', items });
  }

  const inside = await insideRun(first.mutex('report'));
  expect(await queryAt(url, 'SELECT name FROM paddlock_locks')).toHaveLength(1);
  expect(await second.mutex('report', { waitMs: 0 }).acquire()).toBe(false);
  await inside.finish();
  expect(await second.mutex('report', { waitMs: 0 }).acquire()).toBe(true);
});
