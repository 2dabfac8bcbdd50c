import { mysqlStore } from '@paddlock/adapter-mysql';
import { WriteConflict, withSession } from '@paddlock/domain/ports';
import { describe, expect, test } from 'vitest';
import { freshMysqlUrl, hasMysql } from '../support/mariadb.ts';
import { expectEveryPartToWork } from './every-part.ts';
import { closedAfterTest, commit, isFree, migrated, poolOn, scalar, storeOnHostPool } from './fixtures.ts';
import { order } from './records.ts';

describe.skipIf(!hasMysql)("the host's pool", () => {
  test.each([
    [{ rowsAsArray: true, namedPlaceholders: true }],
    [{ nestTables: true }],
    [{ typeCast: false }],
    [{ typeCast: () => 'mangled' }],
    [{ supportBigNumbers: true, bigNumberStrings: true, decimalNumbers: true }],
    [{ supportBigNumbers: true, bigNumberStrings: true, typeCast: false, disableEval: true }],
    [{ charset: 'latin1' }],
    [{ charset: 'utf8' }],
    [{ flags: ['-FOUND_ROWS'], multipleStatements: true }],
    [{ maxPreparedStatements: 2, resetOnRelease: true }],
    [{ disableEval: true, pipelining: true }],
    [{}, "sql_mode = 'ANSI,NO_BACKSLASH_ESCAPES', time_zone = '+09:00', sql_safe_updates = 1"],
    [{}, "sql_mode = 'TRADITIONAL,ONLY_FULL_GROUP_BY', autocommit = 0"],
  ])('works with %o %s', async (options, variables = '@unused = 1') => {
    const { store, pool, url } = await storeOnHostPool(options);
    await pool.query(`SET ${variables}`);
    const id = await expectEveryPartToWork(store);
    expect(await closedAfterTest(mysqlStore(url)).settings.list('é')).toEqual(new Map([[id, id]]));
  });

  test('may be the callback kind, and stays open when the store closes', async () => {
    const { pool } = await storeOnHostPool();
    const store = mysqlStore(pool.pool);
    await commit(store, { orders: [order('a')] });
    await store.close();
    expect(await scalar(pool, 'SELECT COUNT(*) FROM paddlock_orders')).toBe(1);
    await expect(store.now()).rejects.toThrow(/closed/);
  });

  test('must name a database', async () => {
    const { url } = await storeOnHostPool();
    expect(() => mysqlStore(poolOn(new URL('/', url).href))).toThrow(/names no database/);
  });

  test("comes back with the host's locks and variables, and none of our locks", async () => {
    const { store, pool, url } = await storeOnHostPool();
    const state = "SELECT CONCAT_WS('|', IS_USED_LOCK(DATABASE()), @@wait_timeout, @@autocommit, @@sql_mode)";
    await pool.query("SET wait_timeout = 777, autocommit = 0, sql_mode = ''");
    await pool.query('DO GET_LOCK(DATABASE(), 0)');
    const before = await scalar(pool, state);
    await withSession(store, async (session) => {
      await Promise.all([session.tryLock(['a', 'a']), session.tryLock(['a'])]);
      await session.commit({ orders: [order('a')] });
      await expect(session.commit({ orders: [order('b'), order('a')] })).rejects.toThrow(WriteConflict);
      await session.orders.get(['a']);
    });
    const [{ serverStatus }] = await pool.query('DO 0');
    expect(serverStatus & 1).toBe(0);
    expect(await scalar(pool, state)).toBe(before);
    expect(await isFree(closedAfterTest(mysqlStore(url)), 'a')).toBe(true);
  });

  test.each(['SET autocommit = 0', 'START TRANSACTION'])('reads are fresh after %s', async (sql) => {
    const { store, pool, url } = await storeOnHostPool();
    const other = closedAfterTest(mysqlStore(url));
    await pool.query(sql);
    await pool.query('SELECT * FROM paddlock_orders');
    await withSession(store, async (session) => {
      for (const version of [1, 2]) {
        await commit(other, { orders: [order('a', { version })] });
        expect(await session.orders.get(['a'])).toMatchObject([{ version }]);
      }
    });
  });

  describe.each([
    ['this mysql2', () => {}],
    [
      'an older mysql2, which keeps no status',
      (connection) => Object.defineProperty(connection, 'serverStatus', { get: () => undefined, set() {} }),
    ],
  ])('from %s', (_, age) => {
    test.each(['SET autocommit = 0', 'START TRANSACTION'])(
      'commits a lone insert when its listener sends %s',
      async (sql) => {
        const url = await freshMysqlUrl();
        const other = await migrated(mysqlStore(url));
        const pool = poolOn(url, { connectionLimit: 1 });
        pool.on('connection', age).on('connection', (connection) => connection.query(sql));
        const store = closedAfterTest(mysqlStore(pool));

        for (const id of ['first', 'second']) {
          await commit(store, { orders: [order(id)] });
          expect(await other.orders.get([id])).toEqual([order(id)]);
        }
      },
    );
  });

  test('a key that is too long is refused, and not cut short, outside strict mode', async () => {
    const { store, pool } = await storeOnHostPool();
    await pool.query("SET sql_mode = ''");
    await expect(commit(store, { orders: [order('😀'.repeat(301))] })).rejects.toThrow(
      /longer than 1200 bytes/,
    );
  });

  test('when used up gives an error, and loses no connection by it', async () => {
    const { pool } = await storeOnHostPool();
    const store = closedAfterTest(mysqlStore(pool, { timeoutMs: 50 }));
    const taken = await pool.getConnection();
    await expect(store.session()).rejects.toThrow(/no connection within 50 ms/);
    taken.release();
    expect(await scalar(pool, 'SELECT 1')).toBe(1);
  });
});
