import { mysqlStore } from '@paddlock/adapter-mysql';
import { WriteConflict } from '@paddlock/domain/ports';
import { describe, expect, test } from 'vitest';
import { freshMysqlUrl, hasMysql } from '../support/mariadb.ts';
import { eventually } from '../support/store-hooks.ts';
import { commit, isFree, migrated, poolOn, scalar, storeOnHostPool } from './fixtures.ts';
import { order, range } from './records.ts';

describe.skipIf(!hasMysql)('a MySQL fault', () => {
  test('a read that fails behind the locks fails those behind it, and frees the locks', async () => {
    const url = await freshMysqlUrl();
    const store = await migrated(mysqlStore(url));
    const session = await store.session();
    const read = () =>
      Promise.allSettled([session.orders.get(['a']), session.orders.links(['a']), session.inbox.get(['a'])]);
    // Only a statement that is already prepared is sent ahead.
    await read();
    await poolOn(url).query('DROP TABLE paddlock_links');

    let reading: ReturnType<typeof read>;
    // The attempt fails too when the read's error arrives together with its answer.
    await Promise.allSettled([
      session.tryLock(['a'], () => {
        reading = read();
      }),
    ]);

    expect((await reading).slice(1).map(({ reason }) => reason?.code)).toEqual([
      'unavailable',
      'unavailable',
    ]);
    await expect(session.commit({ orders: [order('a')] })).rejects.toMatchObject({ code: 'unavailable' });
    await eventually(async () => expect(await isFree(store, 'a')).toBe(true));
  });

  test('a deadlock is a write conflict', async () => {
    const { store, url } = await storeOnHostPool();
    await commit(store, { orders: [order('a')], links: [{ id: 'a', version: 1, orderId: 'a' }] });
    const admin = poolOn(url);
    const rival = await admin.getConnection();
    await rival.beginTransaction();
    // The server gives up the transaction that has written less.
    await rival.query('INSERT INTO paddlock_markers VALUES ?', [
      range(100).map((index) => ['a', `${index}`]),
    ]);
    await rival.query('UPDATE paddlock_links SET version = 5');

    const changes = { orders: [order('a', { version: 2 })], links: [{ id: 'a', version: 2, orderId: 'b' }] };
    const conflict = expect(commit(store, changes)).rejects.toThrow(WriteConflict);
    const waiting =
      "SELECT COUNT(*) FROM information_schema.processlist WHERE db = DATABASE() AND info LIKE 'UPDATE paddlock_links%'";
    await eventually(async () => expect(await scalar(admin, waiting)).toBe(1));
    await rival.query('UPDATE paddlock_orders SET version = 5');
    await conflict;
    await rival.rollback();
    await commit(store, changes);
  });
});
