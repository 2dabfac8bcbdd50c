import { mysqlStore } from '@paddlock/adapter-mysql';
import { withSession } from '@paddlock/domain/ports';
import { describe, expect, test, vi } from 'vitest';
import { freshMysqlUrl, hasMysql } from '../support/mariadb.ts';
import { everyQuery } from './every-query.ts';
import { commit, migrated, sessionCounter, storeOnHostPool } from './fixtures.ts';
import { event, everything, notice, order, range } from './records.ts';
import { relayTo } from './relay.ts';

async function growth({ pool, store }, counters, work) {
  async function total() {
    const counts = await Promise.all(counters.map((name) => sessionCounter(pool, name)));
    await withSession(store, async () => {});
    return counts.reduce((a, b) => a + b);
  }
  // Reading the counters moves some of them, as does the store's check of a connection that we have used.
  const [first, second] = [await total(), await total()];
  await work();
  return (await total()) - second - (second - first);
}

/** On a host's pool, a session shortens `wait_timeout` and puts it back. */
const SILENCE_LIMIT_STATEMENTS = 2;

describe.skipIf(!hasMysql)('the cost of MySQL work', () => {
  test('no read or write walks through a table', async () => {
    const { store, pool } = await storeOnHostPool();
    const works = await everyQuery(store, (sql) => pool.query(sql));
    const counters = ['key', 'next', 'prev', 'rnd_next'].map((kind) => `Handler_read_${kind}`);
    for (const work of works) {
      const rowsRead = await growth({ pool, store }, counters, work);
      expect(rowsRead, JSON.stringify(work.query) ?? String(work)).toSatisfy((rows) => rows > 0 && rows < 30);
    }
  });

  test('a batch of 128 events takes 11 statements, and an empty list takes none', async () => {
    const { store, pool } = await storeOnHostPool();
    const ids = range(64).map((index) => `id ${index}`);
    const events = range(128).map((index) => event(`event ${index}`));
    await commit(store, { orders: ids.map((id) => order(id)) });
    const statements = await growth({ pool, store }, ['Questions'], () =>
      withSession(store, async (session) => {
        await session.tryLock(ids);
        await Promise.all([
          session.inbox.get(events.map(({ id }) => id)),
          session.orders.links(ids),
          session.orders.get(ids),
          session.subscriptions.get([]),
        ]);
        await session.commit({
          orders: ids.map((id) => order(id, { version: 2 })),
          links: ids.map((id) => ({ id, version: 1, orderId: id })),
          events,
          notices: ids.map((id) => notice(id)),
          markers: [],
        });
      }),
    );
    expect(statements).toBe(11 + SILENCE_LIMIT_STATEMENTS);
  });

  test.each([
    ['by default', '', /GET_LOCK.*the order.*the event/s],
    ['unless pipelining is off', '?pipelining=0', /^(?!.*the order).*GET_LOCK/s],
  ])("a batch's reads follow its locks with no wait for an answer, %s", async (_, query, sent) => {
    const relay = await relayTo(await freshMysqlUrl());
    const store = await migrated(mysqlStore(relay.url + query));
    const session = await store.session();
    const read = () =>
      Promise.allSettled([session.orders.get(['the order']), session.inbox.get(['the event'])]);
    // Only a statement that is already prepared is sent ahead, and its first use prepares none.
    await read();
    await read();

    relay.become('hung');
    const refused = expect(session.tryLock(['a'], read)).rejects.toThrow();
    await vi.waitFor(() => expect(relay.withheld()).toMatch(sent), { timeout: 9000 });

    relay.become('down');
    await refused;
  });

  test('reads wait for the last statement of more locks than fit in one', async () => {
    const relay = await relayTo(await freshMysqlUrl());
    const session = await (await migrated(mysqlStore(relay.url))).session();
    const names = range(1001).map((index) => `name ${index}`);

    const refused = expect(session.tryLock(names, () => relay.become('hung'))).rejects.toThrow();

    await vi.waitFor(() => expect(relay.withheld().match(/GET_LOCK/g)).toHaveLength(1), { timeout: 9000 });
    relay.become('down');
    await refused;
  });

  test('on our pool a commit sends its writes together, and frees its locks with the COMMIT', async () => {
    const relay = await relayTo(await freshMysqlUrl());
    const store = await migrated(mysqlStore(relay.url));
    await commit(store, { orders: [order('a')] });
    await withSession(store, async (session) => {
      await session.tryLock(['a']);
      await session.orders.get(['a']);
      const before = relay.flights();
      await session.commit(
        { orders: [order('a', { version: 2 })], events: [event("it's")] },
        undefined,
        true,
      );
      expect(relay.flights() - before).toBe(2);
      expect(await withSession(store, (other) => other.tryLock(['a']))).toEqual([true]);
    });
  });

  test('a commit of one insert is one statement', async () => {
    const { store, pool } = await storeOnHostPool();
    expect(await growth({ pool, store }, ['Questions'], () => commit(store, { orders: [order('a')] }))).toBe(
      1 + SILENCE_LIMIT_STATEMENTS,
    );
  });

  test('a connection keeps at most 128 statements prepared', async () => {
    const { store, pool } = await storeOnHostPool();
    for (const size of range(128).filter((count) => count < 8 || count % 8 === 7)) {
      await commit(store, everything(range(size + 1).map((index) => `${size} ${index}`)));
    }
    const prepared = await sessionCounter(pool, 'Com_stmt_prepare');
    expect(prepared).toBeGreaterThan(128);
    expect(prepared - (await sessionCounter(pool, 'Com_stmt_close'))).toBe(128);
  });
});
