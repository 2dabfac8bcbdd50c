import { expect, it } from 'vitest';
import { queryAt } from '../support/sql.mjs';
import { gate } from '../support/store-hooks.ts';
import { freshDatabase, onEachStore, SERVER_STORES, SQL_STORES } from '../support/stores.ts';
import { commit, migrated } from './fixtures.ts';
import { delivery, event, everything, notice, order } from './records.ts';

const REFUSAL = { code: 'unavailable', message: expect.stringContaining('no longer writes') };

/** One use of each kind of write, on a store that holds what they change. */
async function everyWrite(store) {
  const stored = everything(['a']);
  await commit(store, stored);
  await store.settings.put('kept', 'before');
  await store.leases.acquire('held', 'me', 60_000);
  await store.leases.acquire('freed', 'me', 60_000);
  await store.leases.release('freed', 'me');
  const changeSets = [
    ...Object.entries(everything(['b'])).map(([list, rows]) => ({ [list]: rows })),
    { orders: [order('a', { version: 2 })] },
    { cases: stored.cases },
    { ...everything(['c']), deliveries: [delivery('a', { version: 2 })] },
    { eventOutcomes: [event('a', { status: 'ignored' })] },
    { droppedBodyIds: ['a'] },
    { routedNoticeIds: ['a'] },
    { rewrittenNotices: [notice('a', { data: {} })] },
  ];
  return [
    ...changeSets.map((changes) => () => commit(store, changes)),
    () => store.settings.put('kept', 'after'),
    () => store.settings.putIfAbsent('new', 'after'),
    () => store.settings.remove('kept'),
    () => store.leases.acquire('new', 'me', 60_000),
    () => store.leases.acquire('freed', 'me', 60_000),
    () => store.leases.refresh('held', 'me', 60_000),
    () => store.leases.release('held', 'me'),
    () => store.tallies.add([{ hourMs: 0, name: 'applied', count: 1 }]),
  ];
}

onEachStore(
  'a running node',
  (kind) => {
    it('makes no write once the schema has passed its own, and still reads', async () => {
      const database = await freshDatabase(kind);
      const store = await migrated(database.open());
      const writes = await everyWrite(store);

      await queryAt(database.url, 'INSERT INTO paddlock_migrations VALUES (3), (4)');

      for (const write of writes) await expect(write()).rejects.toMatchObject(REFUSAL);
      expect((await store.orders.list({ limit: 9 })).data).toEqual(everything(['a']).orders);
      expect(await store.settings.list('')).toEqual(new Map([['kept', 'before']]));
    });

    it('makes no write, and none starts, from when the database is retired until it is reinstated', async () => {
      const database = await freshDatabase(kind);
      const [store, retiring] = [await migrated(database.open()), await migrated(database.open())];
      const writes = await everyWrite(store);

      await retiring.archive.setState('retired');
      await retiring.archive.setState('retired');

      await expect(writes[0]()).rejects.toMatchObject(REFUSAL);
      await expect(store.migrate()).rejects.toThrow(/has retired this database/);
      await retiring.archive.setState('open');
      await store.migrate();
      for (const write of writes) await write();
    });
  },
  SQL_STORES,
);

onEachStore(
  'a transaction shared with the host',
  (kind) => {
    it('has ended by the time that its database is retired', async () => {
      const database = await freshDatabase(kind);
      const [store, retiring] = [await migrated(database.open()), await migrated(database.open())];
      const open = gate();
      const committed = commit(store, { orders: [order('a')] }, () => open.pass());
      await open.reached;

      const seen = retiring.archive.setState('retired').then(() => retiring.orders.get(['a']));
      // Nothing shows that it waits, so it is given time to go wrong.
      await Promise.race([seen, new Promise((resolve) => setTimeout(resolve, 300))]);
      open.open();

      await committed;
      expect(await seen).toEqual([order('a')]);
    });

    it("does not take the host's own overflow for the fence", async () => {
      const store = await migrated((await freshDatabase(kind)).open());
      const overflow = (transaction) => transaction.query('SELECT 9223372036854775807 + 1');

      await expect(commit(store, { orders: [order('a')] }, overflow)).rejects.toThrow(/out of range/);
    });
  },
  SERVER_STORES,
);
