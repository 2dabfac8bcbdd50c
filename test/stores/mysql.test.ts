import { inspect } from 'node:util';
import { mysqlStore } from '@paddlock/adapter-mysql';
import { WriteConflict } from '@paddlock/domain/ports';
import { describe, expect, test } from 'vitest';
import { freshMysqlUrl, hasMysql } from '../support/mariadb.ts';
import { commit, migrated, scalar, storeOnHostPool } from './fixtures.ts';
import { everything, order } from './records.ts';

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
  test('a migration that stopped halfway resumes', async () => {
    const { store, pool } = await storeOnHostPool();
    await pool.query('DROP TABLE paddlock_notices, paddlock_deliveries, paddlock_tallies');
    await pool.query('DELETE FROM paddlock_migrations');
    await store.migrate();
    await commit(store, everything(['a']));
    expect(await store.outbox.get(['a'])).toHaveLength(1);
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

    test('a handler cannot send two statements as one, as we do', async () => {
      const store = await migrated(mysqlStore(await freshMysqlUrl()));
      const stacked = commit(store, { orders: [order('a')] }, (transaction) =>
        transaction.query('DO 1; DO 2'),
      );
      await expect(stacked).rejects.toMatchObject({ code: 'ER_PARSE_ERROR' });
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
