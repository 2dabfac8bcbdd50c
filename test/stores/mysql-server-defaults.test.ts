import { mysqlStore } from '@paddlock/adapter-mysql';
import { WriteConflict, withSession } from '@paddlock/domain/ports';
import { type Connection, createConnection } from 'mysql2/promise';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startMariadb } from '../../scripts/mariadb.mjs';
import { findMariadb } from '../../scripts/programs.mjs';
import { closedAfterTest, commit, migrated, poolOn, scalar, sessionCounter } from './fixtures.ts';
import { event, everything, order } from './records.ts';

const SETTINGS = [
  'completion_type = CHAIN',
  'completion_type = 2',
  "autocommit = 0, completion_type = CHAIN, tx_isolation = 'SERIALIZABLE'",
  "sql_mode = 'EMPTY_STRING_IS_NULL'",
  "sql_mode = 'ORACLE'",
  "sql_mode = 'ANSI,MSSQL,MAXDB,TRADITIONAL,HIGH_NOT_PRECEDENCE,NO_BACKSLASH_ESCAPES,SIMULTANEOUS_ASSIGNMENT'",
  "sql_mode = 'NO_AUTO_VALUE_ON_ZERO,NO_UNSIGNED_SUBTRACTION,PAD_CHAR_TO_FULL_LENGTH,TIME_ROUND_FRACTIONAL'",
  "tx_isolation = 'READ-UNCOMMITTED'",
  "tx_isolation = 'READ-COMMITTED'",
  'tx_read_only = 1',
  'sql_select_limit = 0',
  'sql_select_limit = 1',
  'max_join_size = 1, sql_safe_updates = 1, sql_auto_is_null = 1',
  'unique_checks = 0, foreign_key_checks = 0',
  'auto_increment_increment = 7, auto_increment_offset = 3',
  'max_statement_time = 0.0001',
  'innodb_lock_wait_timeout = 0',
  "default_storage_engine = MyISAM, time_zone = '-11:00', character_set_results = latin1",
];
const namesIn = (settings) => settings.match(/\w+(?= = )/g);
const WATCHED = [...new Set(SETTINGS.flatMap(namesIn)), 'sql_big_selects', 'wait_timeout'];
const STATE = `SELECT ${WATCHED.map((name) => `@@${name}`)}, @@in_transaction, CONNECTION_ID() LIMIT 1`;

const stateOf = async (connection) => (await connection.query({ sql: STATE, rowsAsArray: true }))[0][0];

// Defaults are server-wide, so these tests have a server to themselves.
describe.skipIf(!findMariadb())('whatever the session variables are', () => {
  let server: Awaited<ReturnType<typeof startMariadb>>;
  let admin: Connection;
  let databases = 0;

  beforeAll(async () => {
    server = await startMariadb();
    admin = await createConnection(server.url);
    // `init_connect` passes over a user who may do anything.
    await admin.query("CREATE USER shop@'127.0.0.1'");
    await admin.query("GRANT ALL ON `shop%`.* TO shop@'127.0.0.1'");
  });
  afterAll(async () => {
    await admin?.end();
    await server?.stop();
  });

  /** `witness` keeps one connection from before any default changed, and so sees what is really committed. */
  async function freshDatabase() {
    const name = `shop${++databases}`;
    await admin.query(`CREATE DATABASE ${name}`);
    const url = `mysql://shop@${new URL(server.url).host}/${name}`;
    const witness = closedAfterTest(mysqlStore(poolOn(url, { connectionLimit: 1 })));
    await witness.now();
    return { url, witness };
  }

  async function setDefaults(settings) {
    const names = namesIn(settings);
    const [[before]] = await admin.query({
      sql: `SELECT ${names.map((name) => `@@global.${name}`)}`,
      rowsAsArray: true,
      supportBigNumbers: true,
    });
    await admin.query(`SET GLOBAL ${settings}`);
    onTestFinished(async () => {
      for (const [index, name] of names.entries()) {
        const value = /^\d+$/.test(before[index]) ? before[index] : admin.escape(before[index]);
        await admin.query(`SET GLOBAL ${name} = ${value}`);
      }
      await admin.query('SET GLOBAL sql_big_selects = 1');
    });
  }

  async function expectRightBooks(store, witness) {
    await store.migrate();
    await commit(store, everything(['a', 'b', 'c']));
    await withSession(store, async (session) => {
      expect(await session.tryLock(['a', 'b'])).toEqual([true, true]);
      await session.commit({ orders: [order('a', { version: 2 })], events: [event('two tables')] });
      await expect(session.commit({ orders: [order('a', { version: 2 })] })).rejects.toThrow(WriteConflict);
      await expect(session.commit({ orders: [order('b')] })).rejects.toThrow(WriteConflict);
      await session.commit({ orders: [order('lone')] });
      expect(await witness.orders.get(['lone'])).toEqual([order('lone')]);
    });
    expect(await witness.inbox.get(['two tables'])).toMatchObject([{ note: '' }]);

    await commit(witness, { orders: [order('undone')] }, async () => {
      expect(await store.orders.get(['undone'])).toEqual([]);
    });
    expect(await store.orders.get(['a', 'b', 'c'])).toHaveLength(3);
    const first = await store.orders.list({ limit: 2 });
    const rest = await store.orders.list({ limit: 9, after: first.next });
    expect([...first.data, ...rest.data].map(({ id }) => id)).toEqual(['a', 'b', 'c', 'lone', 'undone']);

    await store.settings.put('é', '');
    expect((await witness.settings.list('é')).get('é')).toBe('');
    expect((await store.settings.list('')).get('é')).toBe('');
    expect(await store.leases.acquire('a', 'me', 600_000)).toMatchObject({ fence: expect.any(Number) });
    expect(await witness.leases.acquire('a', 'you', 600_000)).toBeNull();
    expect(await (await store.locks.open()).tryLock(['a'])).toEqual([true]);
  }

  describe.each(SETTINGS)('%s', (settings) => {
    test("as the server's default, on our pool", async () => {
      const { url, witness } = await freshDatabase();
      await setDefaults(settings);
      await expectRightBooks(closedAfterTest(mysqlStore(url)), witness);
    });

    test("set by the host at any time, on the host's pool, which is left as it was", async () => {
      const { url, witness } = await freshDatabase();
      const pool = poolOn(url, { connectionLimit: 1 });
      const store = closedAfterTest(mysqlStore(pool));
      await store.now();
      await pool.query(`SET ${settings}`);
      const before = await stateOf(pool);
      await expectRightBooks(store, witness);
      expect(await stateOf(pool)).toEqual(before);
    });
  });

  describe.each([
    ['our pool', (url) => url],
    ["the host's pool", (url) => poolOn(url, { connectionLimit: 1 })],
  ])('on %s', (_, poolFor) => {
    test.each([
      'SET autocommit = 0',
      'START TRANSACTION',
      "SET NAMES latin1, sql_select_limit = 0, sql_mode = 'EMPTY_STRING_IS_NULL'",
    ])('init_connect may run %s', async (sql) => {
      const { url, witness } = await freshDatabase();
      await witness.migrate();
      await admin.query('SET GLOBAL init_connect = ?', [sql]);
      onTestFinished(() => admin.query("SET GLOBAL init_connect = ''"));
      const store = closedAfterTest(mysqlStore(poolFor(url)));
      await store.settings.put('first statement', 'kept');
      expect((await witness.settings.list('first')).size).toBe(1);
      await expectRightBooks(store, witness);
    });

    test("a handler's statements run under the server's variables, and ours go on under our own", async () => {
      const { url, witness } = await freshDatabase();
      await setDefaults("sql_mode = 'EMPTY_STRING_IS_NULL'");
      const store = await migrated(mysqlStore(poolFor(url)));
      await withSession(store, async (session) => {
        await session.commit({ events: [event('a')] }, async (transaction) => {
          expect(await scalar(transaction, 'SELECT @@sql_mode')).toContain('EMPTY_STRING_IS_NULL');
        });
        await session.commit({ events: [event('b')] });
      });
      expect(await witness.inbox.get(['a', 'b'])).toMatchObject([{ note: '' }, { note: '' }]);
    });
  });

  test("a host's pool that resets its connections may bring a default back", async () => {
    const { url, witness } = await freshDatabase();
    await witness.migrate();
    await commit(witness, { orders: [order('a'), order('b')] });
    await setDefaults('sql_select_limit = 1');
    const pool = poolOn(url, { connectionLimit: 1, resetOnRelease: true });
    pool.on('connection', (connection) => connection.query('SET sql_select_limit = 18446744073709551615'));
    const store = closedAfterTest(mysqlStore(pool));
    expect(await store.orders.get(['a', 'b'])).toHaveLength(2);
    expect(await store.orders.get(['a', 'b'])).toHaveLength(2);
  });

  test("on a host's pool with harmless variables, a read is one statement, and writes share one check", async () => {
    const pool = poolOn((await freshDatabase()).url, { connectionLimit: 1 });
    const store = await migrated(mysqlStore(pool));
    const statementsOf = async (work) => {
      const before = await sessionCounter(pool, 'Questions');
      await work();
      return (await sessionCounter(pool, 'Questions')) - before - 1;
    };
    const remove = () => store.leases.release('a', 'me');
    expect(await statementsOf(() => store.orders.get(['a']))).toBe(1);
    const [once, twice] = [await statementsOf(remove), await statementsOf(() => remove().then(remove))];
    expect(2 * once - twice).toBe(1);
  });
});
