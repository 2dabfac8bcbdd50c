import { inspect } from 'node:util';
import { withSession } from '@paddlock/domain/ports';
import { expect, test } from 'vitest';
import { connectionsTo } from '../support/connections.ts';
import { queryAt, tablesAt } from '../support/sql.mjs';
import { storeAt } from '../support/store-at.mjs';
import { freshUrl, onEachStore, SERVER_STORES } from '../support/stores.ts';
import { closedAfterTest, commit, isFree, migrated, storeOnHostPool } from './fixtures.ts';
import { storeOnHostPool as storeOnPgPool } from './postgres-fixtures.ts';
import { event, everything, order, range } from './records.ts';

const ON_HOST_POOL = {
  mysql: (size) => storeOnHostPool({ connectionLimit: size }),
  postgres: (size) => storeOnPgPool({ max: size }),
};

function suite(kind) {
  test('a wrong password is reported without being repeated', async () => {
    const url = new URL(await freshUrl(kind));
    url.password = 'hunter2';
    const error = await closedAfterTest(storeAt(url.href))
      .now()
      .catch((thrown) => thrown);
    expect(error.message).toMatch(/Access denied|password authentication failed/);
    expect(inspect(error)).not.toContain('hunter2');
  });

  test('a database with no tables says to migrate', async () => {
    const store = closedAfterTest(storeAt(await freshUrl(kind)));
    await expect(store.orders.get(['a'])).rejects.toThrow(/paddlock migrate/);
  });

  test('stores that start together all migrate, and make only paddlock_ tables', async () => {
    const url = await freshUrl(kind);
    const stores = await Promise.all(range(6).map(() => migrated(storeAt(url))));
    expect(await stores[5].schema()).toEqual({ current: 2, latest: 2 });
    expect((await tablesAt(url)).filter((name) => !name.startsWith('paddlock_'))).toEqual([]);
  });

  test('a newer schema is refused', async () => {
    const { store, url } = await ON_HOST_POOL[kind](1);
    await queryAt(url, 'INSERT INTO paddlock_migrations VALUES (99)');
    await expect(store.migrate()).rejects.toThrow(/version 99, which is newer/);
  });

  test('databases on one server do not share locks', async () => {
    const [one, other] = [storeAt(await freshUrl(kind)), storeAt(await freshUrl(kind))].map(closedAfterTest);
    await withSession(one, async (session) => {
      expect(await session.tryLock(['a'])).toEqual([true]);
      expect(await isFree(other, 'a')).toBe(true);
    });
  });

  test('a pool of 2 serves 100 sessions while 5 holders keep their locks', async () => {
    const { store } = await ON_HOST_POOL[kind](2);
    for (const index of range(5)) await (await store.locks.open()).tryLock([`held ${index}`]);
    await Promise.all(
      range(100).map((index) =>
        withSession(store, async (session) => {
          const id = `order ${index}`;
          const [granted] = await Promise.all([session.tryLock([id, 'held 4']), session.orders.get([id])]);
          expect(granted).toEqual([true, false]);
          await session.commit({ orders: [order(id)] });
        }),
      ),
    );
    expect((await store.orders.list({ limit: 200 })).data).toHaveLength(100);
  });

  test('300 waiters for one lock share a connection', async () => {
    const url = await freshUrl(kind);
    const store = closedAfterTest(storeAt(url));
    const holders = await Promise.all(range(300).map(() => store.locks.open()));
    const granted = await Promise.all(holders.map((holder) => holder.tryLock(['a'])));
    expect(granted.flat().filter(Boolean)).toHaveLength(1);
    expect((await connectionsTo(url)).length).toBeLessThanOrEqual(2);
  });

  test('an open commit holds up no commit of the rows between its own', async () => {
    const store = await migrated(storeAt(await freshUrl(kind)));
    const ids = (remainder) => range(10).map((index) => `id ${index * 4 + remainder + 100}`);
    const changes = (stored, fresh) => {
      const rows = everything(fresh);
      return {
        ...rows,
        orders: [...rows.orders, ...stored.map((id) => order(id, { version: 2 }))],
        eventOutcomes: [...stored, `${stored[0]} unknown`].map((id) => event(id, { status: 'ignored' })),
        routedNoticeIds: stored,
      };
    };
    await commit(store, everything([...ids(0), ...ids(2)].sort()));
    await commit(store, changes(ids(0), ids(1)), () => commit(store, changes(ids(2), ids(3))));
    expect((await store.orders.list({ limit: 100 })).data).toHaveLength(40);
  });

  test('a commit of 20 MB, more than MySQL takes in a packet, is stored', async () => {
    const store = await migrated(storeAt(await freshUrl(kind)));
    const body = 'x'.repeat(2 ** 20);
    await commit(store, { events: range(20).map((index) => event(`e${index}`, { status: 'failed', body })) });
    expect((await store.inbox.body('e19')) === body).toBe(true);
  });
}

onEachStore('a database server', suite, SERVER_STORES);

// Converting format 1 takes many commits under one lock, and only these two stores had that format.
onEachStore(
  'a session',
  (kind) => {
    test('keeps its locks through a commit', async () => {
      const store = await migrated(storeAt(await freshUrl(kind)));
      await withSession(store, async (session) => {
        await session.tryLock(['a']);
        await session.commit({ orders: [order('a')] });
        expect(await isFree(store, 'a')).toBe(false);
      });
    });
  },
  ['sqlite', 'mysql'],
);
