import { setTimeout as sleep } from 'node:timers/promises';
import { postgresStore } from '@paddlock/adapter-postgres';
import { WriteConflict, withSession } from '@paddlock/domain/ports';
import pg from 'pg';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { connectionsTo } from '../support/connections.ts';
import { freshPostgresUrl, hasPostgres } from '../support/postgres.ts';
import { queryAt } from '../support/sql.mjs';
import { expectEveryPartToWork } from './every-part.ts';
import { closedAfterTest, commit, isFree, migrated } from './fixtures.ts';
import { freshRole, poolOn, scalar, schemaOf, storeOnHostPool } from './postgres-fixtures.ts';
import { order } from './records.ts';

async function storeWithDefaults(defaults) {
  const role = await freshRole(defaults);
  return { ...role, store: await migrated(postgresStore(role.url)) };
}

describe.skipIf(!hasPostgres)("the server's defaults", () => {
  test('for spelling values change nothing', async () => {
    const { store } = await storeWithDefaults({
      bytea_output: 'escape',
      extra_float_digits: -10,
      standard_conforming_strings: 'off',
      timezone: 'Asia/Kathmandu',
      client_encoding: 'LATIN1',
    });
    await expectEveryPartToWork(store);
  });

  test.each(['LATIN1', 'SQL_ASCII'])('work in a database encoded as %s', async (encoding) => {
    const adminUrl = await freshPostgresUrl();
    const name = schemaOf(adminUrl);
    await queryAt(adminUrl, `CREATE DATABASE ${name} TEMPLATE template0 ENCODING '${encoding}' LOCALE 'C'`);
    onTestFinished(() => queryAt(adminUrl, `DROP DATABASE ${name} WITH (FORCE)`));
    await expectEveryPartToWork(await migrated(postgresStore(new URL(name, adminUrl).href)));
  });

  test.each(['repeatable read', 'serializable'])('of %s leave reads under a lock fresh', async (level) => {
    const { store } = await storeWithDefaults({ default_transaction_isolation: level });
    await withSession(store, async (session) => {
      await session.tryLock(['a']);
      expect(await session.orders.get(['a'])).toEqual([]);
      await commit(store, { orders: [order('a')] });
      expect(await session.orders.get(['a'])).toHaveLength(1);
      await commit(store, { orders: [order('a', { version: 2 })] });
      await expect(session.commit({ orders: [order('a', { version: 2 })] })).rejects.toThrow(WriteConflict);
    });
  });

  test.each([
    ['off', 'on'],
    ['local', 'on'],
    ['remote_apply', 'remote_apply'],
  ])('of synchronous_commit = %s make a commit wait as for %s', async (given, used) => {
    const { store, url } = await storeWithDefaults({ synchronous_commit: given });
    const witness = "ADD waited_for TEXT DEFAULT current_setting('synchronous_commit')";
    await queryAt(url, `ALTER TABLE paddlock_orders ${witness}; ALTER TABLE paddlock_leases ${witness}`);

    await commit(store, { orders: [order('a')] });
    await store.leases.acquire('a', 'me', 1000);

    expect(
      await queryAt(
        url,
        'SELECT waited_for FROM paddlock_orders UNION ALL SELECT waited_for FROM paddlock_leases',
      ),
    ).toEqual([{ waited_for: used }, { waited_for: used }]);
  });

  test('of short time-outs end no lock and no wait', async () => {
    const limitMs = 400;
    const { store, adminUrl } = await storeWithDefaults({
      statement_timeout: limitMs,
      lock_timeout: limitMs,
      idle_in_transaction_session_timeout: limitMs,
    });
    const holder = await store.locks.open();
    await holder.tryLock(['a']);
    const rival = await poolOn(adminUrl).connect();
    await rival.query('BEGIN; LOCK TABLE paddlock_orders');
    const waiting = Promise.all([commit(store, { orders: [order('a')] }), store.orders.get(['b'])]);
    await vi.waitFor(
      async () => expect(await connectionsTo(adminUrl, "wait_event_type = 'Lock'")).toHaveLength(2),
      9000,
    );

    // The server's clock cannot be moved.
    await sleep(limitMs * 1.5);
    await rival.query('ROLLBACK');
    rival.release();

    await waiting;
    expect([holder.lost.aborted, await isFree(store, 'a')]).toEqual([false, false]);
  });
});

describe.skipIf(!hasPostgres)("the host's pg pool", () => {
  test.each([
    ['type parsers of its own', { types: { getTypeParser: () => () => 'mangled' } }],
    ['binary results', { binary: true }],
    ['pipelining', { pipeline: true }],
    ['time-outs', { query_timeout: 30_000, statement_timeout: 30_000, connectionTimeoutMillis: 30_000 }],
    ['clients that are used once', { maxUses: 1 }],
  ])('works with %s', async (_, options) => {
    await expectEveryPartToWork((await storeOnHostPool(options)).store);
  });

  test("works where the host has replaced pg's own parsers", async () => {
    for (const type of [pg.types.builtins.INT8, pg.types.builtins.BYTEA, pg.types.builtins.FLOAT8]) {
      const parser = pg.types.getTypeParser(type);
      onTestFinished(() => pg.types.setTypeParser(type, parser));
      pg.types.setTypeParser(type, () => 'mangled');
    }
    await expectEveryPartToWork(await migrated(postgresStore(await freshPostgresUrl())));
  });

  test("comes back with the host's locks and settings and none of ours, and stays open", async () => {
    const { store, pool } = await storeOnHostPool();
    await pool.query(
      'SET synchronous_commit = off; SET statement_timeout = 77777; SELECT pg_advisory_lock(pg_backend_pid())',
    );
    const state = `SELECT ARRAY(SELECT name || setting FROM pg_settings ORDER BY name)
      || ARRAY(SELECT objid::text FROM pg_locks WHERE pid = pg_backend_pid() AND locktype = 'advisory')`;
    const before = await scalar(pool, state);

    await withSession(store, async (session) => {
      await Promise.all([session.tryLock(['a', 'a']), session.tryLock(['a'])]);
      await session.commit({ orders: [order('a')] });
      await expect(session.commit({ orders: [order('b'), order('a')] })).rejects.toThrow(WriteConflict);
      await session.orders.get(['a']);
    });
    await store.close();

    expect(await scalar(pool, state)).toEqual(before);
    await expect(store.now()).rejects.toThrow(/closed/);
  });

  test.each([
    ['open', 'BEGIN ISOLATION LEVEL REPEATABLE READ; INSERT INTO drafts VALUES (1)'],
    ['aborted', 'BEGIN; INSERT INTO drafts VALUES (1); SELECT 1 / 0'],
  ])('has a transaction that was left %s rolled back, not committed', async (_, sql) => {
    const { store, pool, url } = await storeOnHostPool();
    await pool.query('CREATE TABLE drafts (id INT)');
    const client = await pool.connect();
    await client.query(sql).catch(() => {});
    client.release();

    await commit(store, { orders: [order('a')] });

    expect(await queryAt(url, 'SELECT * FROM drafts')).toEqual([]);
    expect(await queryAt(url, 'SELECT version FROM paddlock_orders')).toEqual([{ version: 1 }]);
  });

  test('may set its search path in a listener, and change it later', async () => {
    const url = await freshPostgresUrl();
    const other = await migrated(postgresStore(url));
    const { username: user, password, hostname: host, port, pathname } = new URL(url);
    const pool = poolOn(undefined, { user, password, host, port, database: pathname.slice(1), max: 1 });
    pool.on('connect', (client) => client.query(`SET search_path = ${schemaOf(url)}`));
    const store = closedAfterTest(postgresStore(pool));

    expect(await (await store.locks.open()).tryLock(['a'])).toEqual([true]);
    await pool.query('SET search_path = public');
    await commit(store, { orders: [order('a')] });

    expect([await isFree(other, 'a'), (await other.orders.get(['a'])).length]).toEqual([false, 1]);
  });

  test('when used up gives an error, and loses no connection by it', async () => {
    const { pool } = await storeOnHostPool();
    const store = closedAfterTest(postgresStore(pool, { timeoutMs: 50 }));
    const taken = await pool.connect();
    await expect(store.session()).rejects.toThrow(/no connection within 50 ms/);
    taken.release();
    expect(await scalar(pool, 'SELECT 1')).toBe(1);
  });
});
