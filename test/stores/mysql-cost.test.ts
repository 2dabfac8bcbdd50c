import { withSession } from '@paddlock/domain/ports';
import { describe, expect, test } from 'vitest';
import { hasMysql } from '../support/mariadb.ts';
import { everyQuery } from './every-query.ts';
import { commit, sessionCounter, storeOnHostPool } from './fixtures.ts';
import { event, everything, notice, order, range } from './records.ts';

async function growth(pool, counters, work) {
  const total = async () =>
    (await Promise.all(counters.map((name) => sessionCounter(pool, name)))).reduce((a, b) => a + b);
  // Reading the counters moves some of them.
  const [first, second] = [await total(), await total()];
  await work();
  return (await total()) - second - (second - first);
}

describe.skipIf(!hasMysql)('the cost of MySQL work', () => {
  test('no read or write walks through a table', async () => {
    const { store, pool } = await storeOnHostPool();
    const works = await everyQuery(store, (sql) => pool.query(sql));
    const counters = ['key', 'next', 'prev', 'rnd_next'].map((kind) => `Handler_read_${kind}`);
    for (const work of works) {
      const rowsRead = await growth(pool, counters, work);
      expect(rowsRead, JSON.stringify(work.query) ?? String(work)).toSatisfy((rows) => rows > 0 && rows < 30);
    }
  });

  test('a batch of 128 events takes 11 statements, and an empty list takes none', async () => {
    const { store, pool } = await storeOnHostPool();
    const ids = range(64).map((index) => `id ${index}`);
    const events = range(128).map((index) => event(`event ${index}`));
    await commit(store, { orders: ids.map((id) => order(id)) });
    const statements = await growth(pool, ['Questions'], () =>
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
    expect(statements).toBe(11);
  });

  test('a connection keeps at most 64 statements prepared', async () => {
    const { store, pool } = await storeOnHostPool();
    for (const size of range(64).filter((count) => count < 8 || count % 8 === 7)) {
      await commit(store, everything(range(size + 1).map((index) => `${size} ${index}`)));
    }
    const prepared = await sessionCounter(pool, 'Com_stmt_prepare');
    expect(prepared).toBeGreaterThan(64);
    expect(prepared - (await sessionCounter(pool, 'Com_stmt_close'))).toBe(64);
  });
});
