import { withSession } from '@paddlock/domain';
import { describe, expect, test } from 'vitest';
import { hasMysql } from '../support/mariadb.ts';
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
    const ids = range(3000).map((index) => `id ${index}`);
    await commit(store, { ...everything(ids), routedNoticeIds: ids.slice(0, -2) });
    await store.tallies.add(ids.map((name, hourMs) => ({ name, hourMs, count: 1 })));
    await pool.query('INSERT INTO paddlock_settings SELECT id, id FROM paddlock_orders');
    await pool.query('INSERT INTO paddlock_leases SELECT id, id, 1, 0, 0 FROM paddlock_orders');
    const [id, some] = [ids[1500], ids.slice(1500, 1503)];
    const lists = [
      [store.orders.list, { bookedOnly: true }],
      [store.orders.list, { account: id }],
      [store.subscriptions.list, {}],
      [store.subscriptions.list, { account: id }],
      [store.cases.list, { status: 'open' }],
      [store.cases.list, { orderId: id, status: 'resolved' }],
      [store.inbox.list, { status: 'applied' }],
      [store.inbox.list, { status: 'failed' }],
      [store.inbox.list, { orderId: id, status: 'applied' }],
      [store.inbox.list, { subscriptionId: id }],
      [store.outbox.list, { subject: id }],
      [store.outbox.listDeliveries, { status: 'pending' }],
      [store.outbox.listDeliveries, { status: 'dead' }],
    ];
    const pages = [{}, { newestFirst: true }, { after: '1000' }, { after: '2000', newestFirst: true }];
    const works = [
      ...lists.flatMap(([list, filter]) =>
        pages.map((page) =>
          Object.assign(() => list({ limit: 5, ...filter, ...page }), { query: { ...filter, ...page } }),
        ),
      ),
      () => store.orders.get(some),
      () => store.orders.links(some),
      () => store.orders.grants(id),
      () => store.orders.due(5000, 5),
      () => store.markers.get(some),
      () => store.subscriptions.get(some),
      () => store.cases.get(some),
      () => store.inbox.get(some),
      () => store.inbox.body(id),
      () => store.outbox.get(some),
      () => store.outbox.unrouted(5),
      () => store.outbox.unroutedAmong(some),
      () => store.outbox.due(['mail', 'licences'], 5000, 5),
      () => store.outbox.unfinished(some),
      () => store.outbox.deliveries(some),
      () => store.settings.list(id),
      () => store.tallies.since(2995),
      () => store.leases.acquire(id, 'me', 1000),
      () => commit(store, { orders: some.map((each) => order(each, { version: 2 })) }),
      () => commit(store, { eventOutcomes: some.map((each) => event(each)), droppedBodyIds: some }),
    ];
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
