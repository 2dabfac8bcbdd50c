import { inspect } from 'node:util';
import { postgresStore } from '@paddlock/adapter-postgres';
import { WriteConflict, withSession } from '@paddlock/domain/ports';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connectionsTo } from '../support/connections.ts';
import { freshPostgresUrl, hasPostgres } from '../support/postgres.ts';
import { queryAt } from '../support/sql.mjs';
import { eventually } from '../support/store-hooks.ts';
import { closedAfterTest, commit, isFree, migrated } from './fixtures.ts';
import { freshRole, poolOn, scalar, schemaOf, storeOnHostPool, withParameters } from './postgres-fixtures.ts';
import { order } from './records.ts';

test.each([
  ['postgres://shop:hunter2@127.0.0.1:5432', /names no database/],
  ['postgres://shop:hunter2#x@127.0.0.1/shop', /percent-encoded/],
  ['postgres://shop:hunter2%@127.0.0.1/shop', /percent-encoded/],
  ['mysql://shop:hunter2@127.0.0.1/shop', /must look like postgres:/],
  ['postgres://shop:hunter2@127.0.0.1/shop?max=many', /max must be/],
  ['postgres://shop:hunter2@127.0.0.1/shop?sslmode=required', /sslmode must be one of/],
  ['postgres://shop:hunter2@127.0.0.1/shop?ssl-mode=verify-full', /and not "ssl-mode"/],
  ['postgres://shop:hunter2@127.0.0.1/shop?sslmode=verify-ca', /sslrootcert/],
  ['postgres://shop:hunter2@127.0.0.1/shop?sslrootcert=no-such.pem', /no-such\.pem/],
  [undefined, /takes a pg Pool/],
  [new pg.Client(), /takes a pg Pool/],
])('URL or pool %# is refused with its cause, and no password', async (url, message) => {
  const error = await (async () => postgresStore(url))().catch((thrown) => thrown);
  expect(error).toMatchObject({ code: 'invalid', message: expect.stringMatching(message) });
  expect(inspect(error)).not.toContain('hunter2');
});

const ordersIn = async (url, schema) =>
  (await queryAt(url, `SELECT id FROM ${schema}.paddlock_orders`)).map(({ id }) => String(id));

describe.skipIf(!hasPostgres)('the schema', () => {
  test('is its own for a role that owns nothing else', async () => {
    const { url, adminUrl, name } = await freshRole();
    const store = await migrated(postgresStore(url));
    await commit(store, { orders: [order('a')] });
    expect(await (await store.locks.open()).tryLock(['a'])).toEqual([true]);
    expect(await isFree(store, 'a')).toBe(false);
    expect(await ordersIn(adminUrl, name)).toEqual(['a']);
  });

  test.each([
    ['search_path', (name) => ` no_such, "${name}"`],
    ['currentSchema', (name) => `"${name}"`],
    ['schema', (name) => name],
    ['options', (name) => `-c work_mem=5MB -c search_path="${name.replace(' ', '\\ ')}",public`],
  ])('is named by %s in the URL', async (parameter, spell) => {
    const plain = await freshPostgresUrl();
    const name = `${schemaOf(plain)} É'?`;
    await queryAt(plain, `CREATE SCHEMA "${name}"`);
    onTestFinished(() => queryAt(plain, `DROP SCHEMA "${name}" CASCADE`));
    const url = withParameters(plain, { options: undefined, [parameter]: spell(name) });

    await commit(await migrated(postgresStore(url)), { orders: [order('a')] });

    expect(await ordersIn(plain, `"${name}"`)).toEqual(['a']);
  });

  test('that does not exist is named in the error, and can be made afterwards', async () => {
    const url = await freshPostgresUrl();
    await queryAt(url, `DROP SCHEMA ${schemaOf(url)}`);
    const store = closedAfterTest(postgresStore(url));
    await expect(store.migrate()).rejects.toThrow(`no schema on the search path (${schemaOf(url)})`);

    await queryAt(url, `CREATE SCHEMA ${schemaOf(url)}`);
    await store.migrate();
  });

  test('stays the one with the tables, and its locks, when another comes first on the path', async () => {
    const [url, empty] = [await freshPostgresUrl(), await freshPostgresUrl()];
    const first = await migrated(postgresStore(url));
    await (await first.locks.open()).tryLock(['a']);
    const path = `${schemaOf(empty)},${schemaOf(url)}`;
    const second = await migrated(
      postgresStore(withParameters(url, { options: undefined, search_path: path })),
    );

    await commit(second, { orders: [order('a')] });

    expect(await first.orders.get(['a'])).toHaveLength(1);
    expect(await isFree(second, 'a')).toBe(false);
  });
});

describe.skipIf(!hasPostgres)('PostgreSQL', () => {
  async function withLockedOrder(options) {
    const url = await freshPostgresUrl();
    await commit(await migrated(postgresStore(url)), {
      orders: [order('a')],
      links: [{ id: 'a', version: 1, orderId: 'a' }],
    });
    const rival = await poolOn(url).connect();
    onTestFinished(() => rival.release());
    await rival.query('BEGIN; UPDATE paddlock_links SET version = 5');
    const changes = { orders: [order('a', { version: 2 })], links: [{ id: 'a', version: 2, orderId: 'b' }] };
    return { url, rival, changes, store: closedAfterTest(postgresStore(url, options)) };
  }

  test('a stuck statement ends on the server too, which frees its locks', async () => {
    const { url, store, changes } = await withLockedOrder({ timeoutMs: 1500 });
    const stuck = withSession(store, async (session) => {
      await session.tryLock(['a']);
      await session.commit(changes);
    });
    await expect(stuck).rejects.toMatchObject({ code: 'unavailable' });

    await eventually(async () => expect(await isFree(store, 'a')).toBe(true));
    expect(await connectionsTo(url, "wait_event_type = 'Lock'")).toEqual([]);
    expect(await store.orders.get(['a'])).toMatchObject([{ version: 1 }]);
  });

  test('a deadlock is a write conflict', async () => {
    const { url, store, rival, changes } = await withLockedOrder();
    // The server gives up whichever transaction looks for the deadlock.
    await rival.query("SET LOCAL deadlock_timeout = '1h'");
    const failure = commit(store, changes).catch((thrown) => thrown);
    await eventually(async () =>
      expect(await connectionsTo(url, "wait_event_type = 'Lock'")).toHaveLength(1),
    );
    await rival.query('UPDATE paddlock_orders SET version = 5');
    expect(await failure).toEqual(new WriteConflict('deadlock detected'));
    await rival.query('ROLLBACK');
    await commit(store, changes);
  });

  test('a held mutex does not hold back VACUUM', async () => {
    const url = await freshPostgresUrl();
    await (await closedAfterTest(postgresStore(url)).locks.open()).tryLock(['a']);
    expect(await connectionsTo(url, "state = 'idle in transaction'")).toMatchObject([
      { backend_xmin: null, backend_xid: null },
    ]);
  });

  test("an error leaves out the server's quotation of the row", async () => {
    const { store } = await storeOnHostPool();
    await commit(store, { orders: [order('ada@example.com')] });
    const error = await commit(store, { orders: [order('ada@example.com')] }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(WriteConflict);
    expect(inspect(error, { depth: null })).not.toContain(Buffer.from('ada@example.com').toString('hex'));
  });
});

describe.skipIf(!hasPostgres)('work alongside a commit on PostgreSQL', () => {
  async function withLicences(constraint = '') {
    const made = await storeOnHostPool();
    await made.pool.query(`CREATE TABLE licences (id INT PRIMARY KEY ${constraint})`);
    const kept = async () => [
      await scalar(made.pool, 'SELECT COUNT(*)::int FROM licences'),
      (await made.store.orders.get(['a'])).length,
    ];
    return { ...made, kept, sell: (work) => commit(made.store, { orders: [order('a')] }, work) };
  }
  const issue = (transaction) => transaction.query('INSERT INTO licences VALUES (1)');

  test('commits with ours even if it releases the client, which is useless afterwards', async () => {
    const { sell, pool, kept } = await withLicences();
    const lent = [];
    let bystander = Promise.resolve();
    await sell(async (transaction) => {
      lent.push(transaction);
      transaction.release();
      bystander = pool.query('ROLLBACK');
      await issue(transaction);
    });
    await bystander;
    await expect(lent[0].query('DELETE FROM licences')).rejects.toThrow(/closed/);
    expect(await kept()).toEqual([1, 1]);
  });

  test.each([
    ['fails', '', (lent) => issue(lent), /duplicate key/],
    ['ignores an error', '', (lent) => issue(lent).catch(() => {}), /aborted/],
    ['rolls back', '', (lent) => lent.query('ROLLBACK'), /SAVEPOINT/],
    ['breaks a deferred constraint', 'INITIALLY DEFERRED', (lent) => issue(lent), /deferred constraint/],
  ])('that %s keeps nothing, and is no conflict', async (_, constraint, misstep, message) => {
    const { sell, kept } = await withLicences(constraint);
    const error = await sell((lent) => issue(lent).then(() => misstep(lent))).catch((thrown) => thrown);
    expect(error).not.toBeInstanceOf(WriteConflict);
    expect(error.message).toMatch(message);
    expect(await kept()).toEqual([0, 0]);
  });

  test("has the host's search path and planner", async () => {
    const { sell, pool, url } = await withLicences();
    await pool.query(`SET search_path = public, ${schemaOf(url)}`);
    const state = "SELECT current_setting('search_path') || current_setting('enable_seqscan')";
    const seen = [];
    await sell(async (transaction) => void seen.push(await scalar(transaction, state)));
    expect(seen).toEqual([await scalar(pool, state)]);
  });
});
