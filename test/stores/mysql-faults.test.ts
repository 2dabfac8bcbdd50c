import { once } from 'node:events';
import { mysqlStore } from '@paddlock/adapter-mysql';
import { WriteConflict } from '@paddlock/domain/ports';
import { describe, expect, test, vi } from 'vitest';
import { freshMysqlUrl, hasMysql } from '../support/mariadb.ts';
import { closedAfterTest, commit, isFree, migrated, poolOn, scalar, storeOnHostPool } from './fixtures.ts';
import { order, range } from './records.ts';
import { relayTo } from './relay.ts';

const eventually = (check) => vi.waitFor(check, { timeout: 40_000 });
const lossOf = ({ lost }) => lost.aborted || once(lost, 'abort');

describe.skipIf(!hasMysql)('a MySQL fault', () => {
  test.each(['hung', 'down'])('a database that is %s gives errors, and then heals', async (state) => {
    const url = await freshMysqlUrl();
    await migrated(mysqlStore(url));
    const relay = await relayTo(url);
    const store = closedAfterTest(mysqlStore(relay.url, { timeoutMs: 2500 }));
    const [session, holder] = [await store.session(), await store.locks.open()];
    await session.tryLock(['session']);
    await holder.tryLock(['holder']);
    await store.now();

    relay.become(state);
    const outcomes = await Promise.allSettled([
      session.commit({ orders: [order('a')] }),
      (await store.locks.open()).tryLock(['another']),
      ...range(30).map(() => store.now()),
    ]);
    expect(new Set(outcomes.map(({ reason }) => reason?.code))).toEqual(new Set(['unavailable']));
    await Promise.all([lossOf(session), lossOf(holder)]);
    await Promise.all([session.close(), holder.close()]);

    relay.become('up');
    await eventually(async () => {
      expect([await isFree(store, 'session'), await isFree(store, 'holder')]).toEqual([true, true]);
      expect(await (await store.locks.open()).tryLock(['another'])).toEqual([true]);
    });
    await commit(store, { orders: [order('a')] });
  });

  test('a store closes while its database hangs', async () => {
    const relay = await relayTo(await freshMysqlUrl());
    const store = mysqlStore(relay.url, { timeoutMs: 2500 });
    await store.now();
    const session = await store.session();
    relay.become('hung');
    const refused = expect(session.tryLock(['a'])).rejects.toThrow(/store is closed/);
    await store.close();
    await refused;
  });

  test('a killed connection fires `lost`, and cannot write', async () => {
    const url = await freshMysqlUrl();
    const store = await migrated(mysqlStore(url));
    const [session, holder] = [await store.session(), await store.locks.open()];
    await Promise.all([session.tryLock(['a']), holder.tryLock(['b'])]);
    const admin = poolOn(url, { connectionLimit: 1 });
    const [threads] = await admin.query(
      'SELECT id AS id FROM information_schema.processlist WHERE db = DATABASE() AND id <> CONNECTION_ID()',
    );
    for (const { id } of threads) await admin.query(`KILL ${id}`);

    await Promise.all([lossOf(session), lossOf(holder)]);
    await expect(session.commit({ orders: [order('a')] })).rejects.toMatchObject({ code: 'unavailable' });
    await expect(holder.tryLock(['b'])).rejects.toMatchObject({ code: 'unavailable' });
    expect(await store.orders.get(['a'])).toEqual([]);
  });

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
