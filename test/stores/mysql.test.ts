import { inspect } from 'node:util';
import { mysqlStore } from '@paddlock/adapter-mysql';
import { WriteConflict, withSession } from '@paddlock/domain/ports';
import { describe, expect, test } from 'vitest';
import { freshMysqlUrl, hasMysql } from '../support/mariadb.ts';
import { closedAfterTest, commit, isFree, migrated, poolOn, scalar, storeOnHostPool } from './fixtures.ts';
import { event, everything, order, range } from './records.ts';

test.each([
  ['mysql://shop:hunter2@127.0.0.1:3306', /names no database/],
  ['mysql://shop:hunter2@127.0.0.1:3306/', /names no database/],
  ['mysql://shop:hunter2#x@127.0.0.1/shop', /percent-encoded/],
  ['mysql://shop:hunter2%@127.0.0.1/shop', /percent-encoded/],
  ['postgres://shop:hunter2@127.0.0.1/shop', /must look like mysql:/],
  ['mysql://shop:hunter2@127.0.0.1/shop?connectionLimit=many', /connectionLimit/],
  [undefined, /takes a mysql2 pool/],
])('%s is refused, and its password is not repeated', async (url, message) => {
  const error = await (async () => mysqlStore(url))().catch((thrown) => thrown);
  expect(error).toMatchObject({ code: 'invalid', message: expect.stringMatching(message) });
  expect(inspect(error)).not.toContain('hunter2');
});

describe.skipIf(!hasMysql)('MySQL', () => {
  test('a wrong password is reported without being repeated', async () => {
    const url = new URL(await freshMysqlUrl());
    url.password = 'hunter2';
    const error = await closedAfterTest(mysqlStore(url.href))
      .now()
      .catch((thrown) => thrown);
    expect(error.message).toMatch(/Access denied/);
    expect(inspect(error)).not.toContain('hunter2');
  });

  test('a database with no tables says to migrate', async () => {
    const store = closedAfterTest(mysqlStore(await freshMysqlUrl()));
    await expect(store.orders.get(['a'])).rejects.toThrow(/paddlock migrate/);
  });

  test('stores that start together all migrate, and make only paddlock_ tables', async () => {
    const url = await freshMysqlUrl();
    const stores = await Promise.all(range(6).map(() => migrated(mysqlStore(url))));
    expect(await stores[5].schema()).toEqual({ current: 2, latest: 2 });
    const [tables] = await poolOn(url).query({ sql: 'SHOW TABLES', rowsAsArray: true });
    expect(tables.flat().filter((name) => !name.startsWith('paddlock_'))).toEqual([]);
  });

  test('a migration that stopped halfway resumes', async () => {
    const { store, pool } = await storeOnHostPool();
    await pool.query('DROP TABLE paddlock_notices, paddlock_deliveries, paddlock_tallies');
    await pool.query('DELETE FROM paddlock_migrations');
    await store.migrate();
    await commit(store, everything(['a']));
    expect(await store.outbox.get(['a'])).toHaveLength(1);
  });

  test('a newer schema is refused', async () => {
    const { store, pool } = await storeOnHostPool();
    await pool.query('INSERT INTO paddlock_migrations VALUES (99)');
    await expect(store.migrate()).rejects.toThrow(/version 99, which is newer/);
  });

  test('databases on one server do not share locks', async () => {
    const [one, other] = [mysqlStore(await freshMysqlUrl()), mysqlStore(await freshMysqlUrl())].map(
      closedAfterTest,
    );
    await withSession(one, async (session) => {
      expect(await session.tryLock(['a'])).toEqual([true]);
      expect(await isFree(other, 'a')).toBe(true);
    });
  });

  test('a pool of 2 serves 100 sessions while 5 holders keep their locks', async () => {
    const { store } = await storeOnHostPool({ connectionLimit: 2 });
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
    const url = await freshMysqlUrl();
    const store = closedAfterTest(mysqlStore(url));
    const holders = await Promise.all(range(300).map(() => store.locks.open()));
    const granted = await Promise.all(holders.map((holder) => holder.tryLock(['a'])));
    expect(granted.flat().filter(Boolean)).toHaveLength(1);
    const sql =
      'SELECT COUNT(*) FROM information_schema.processlist WHERE db = DATABASE() AND id <> CONNECTION_ID()';
    expect(await scalar(poolOn(url), sql)).toBeLessThanOrEqual(2);
  });

  test('an open commit holds up no commit of the rows between its own', async () => {
    const store = await migrated(mysqlStore(await freshMysqlUrl()));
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

  test('a commit larger than max_allowed_packet is stored', async () => {
    const store = await migrated(mysqlStore(await freshMysqlUrl()));
    const body = 'x'.repeat(2 ** 20);
    await commit(store, { events: range(20).map((index) => event(`e${index}`, { status: 'failed', body })) });
    expect((await store.inbox.body('e19')) === body).toBe(true);
  });

  describe('alongside', () => {
    async function withLicences() {
      const made = await storeOnHostPool();
      await made.pool.query('CREATE TABLE licences (id INT PRIMARY KEY)');
      return made;
    }
    const issue = (transaction) => transaction.query('INSERT INTO licences VALUES (1)');
    const countLicences = (pool) => scalar(pool, 'SELECT COUNT(*) FROM licences');

    test("the host's writes commit with ours, even if it releases the connection", async () => {
      const { store, pool } = await withLicences();
      let bystander = Promise.resolve();
      await commit(store, { orders: [order('a')] }, async (transaction) => {
        transaction.release();
        bystander = pool.query('ROLLBACK');
        await issue(transaction);
        await transaction.query('DO 0');
      });
      await bystander;
      expect([await countLicences(pool), (await store.orders.get(['a'])).length]).toEqual([1, 1]);
    });

    test("the host's failure keeps nothing, is no conflict, and ends its connection", async () => {
      const { store, pool } = await withLicences();
      const lent = [];
      const error = await commit(store, { orders: [order('a')] }, async (transaction) => {
        lent.push(transaction);
        await issue(transaction);
        await issue(transaction);
      }).catch((thrown) => thrown);
      expect(error).not.toBeInstanceOf(WriteConflict);
      expect(error.code).toBe('ER_DUP_ENTRY');
      await expect(issue(lent[0])).rejects.toThrow(/closed/);
      expect([await countLicences(pool), await store.orders.get(['a'])]).toEqual([0, []]);
    });

    test('a transaction that was rolled back under us is not reported as committed', async () => {
      const { store } = await withLicences();
      await expect(commit(store, { orders: [order('a')] }, (lent) => lent.rollback())).rejects.toThrow(
        /SAVEPOINT/,
      );
    });
  });
});
