import { join } from 'node:path';
import { createPaddlock, movableClock, silentLogger } from '@paddlock/domain';
import { allRows, schemaOf } from '@paddlock/domain/ports';
import { expect, it, onTestFinished, vi } from 'vitest';
import { closedAfterTest, commit, migrated } from '../stores/fixtures.ts';
import { order, range } from '../stores/records.ts';
import { startChild } from '../support/child.ts';
import { openSql, queryAt } from '../support/sql.mjs';
import { eventually, gate } from '../support/store-hooks.ts';
import { freshDatabase, onEachStore } from '../support/stores.ts';
import { readBooks } from './read-books.ts';
import { dumpOf, recordedFile, restored, runScript, storesOf } from './recorded.ts';

/** More than two batches of the conversion, and than four pages of the rules. */
const COPIES = 2200;
const TABLES = recordedFile('1', 'sqlite.sql').match(/(?<=TABLE IF NOT EXISTS )\w+/g);
const copyId = (index) => `ord_copy${index}`;

/** Adds Classic sales to the recorded shop, at positions with gaps between them. */
async function largeShop(kind) {
  const shop = await restored(kind, '1');
  const sale = recordedFile('1', 'rows.sql').match(/INSERT INTO paddlock_orders VALUES \(9,'(\w+)'.*/);
  const copies = range(COPIES).map((index) =>
    sale[0]
      .replace('(9,', `(${100 + 3 * index},`)
      .replaceAll(sale[1], copyId(index))
      .replaceAll('buyer+', `buyer${index}+`)
      .replaceAll('2000000107', `copy${index}`),
  );
  await runScript(kind, shop.database.url, copies.join('\n'));
  return shop;
}

function nodeOn({ database, at }, options = {}) {
  const paddlock = createPaddlock({
    store: database.open(),
    clock: movableClock(at),
    logger: silentLogger,
    ...options,
  });
  onTestFinished(() => paddlock.close());
  return paddlock;
}

const positionsIn = async (url) =>
  Promise.all(
    ['orders', 'links', 'subscriptions', 'cases', 'events', 'notices', 'deliveries'].map(async (table) =>
      (await queryAt(url, `SELECT row_position, id FROM paddlock_${table} ORDER BY row_position`)).map(
        ({ row_position, id }) => `${row_position} ${id}`,
      ),
    ),
  );

async function leftovers(kind, url) {
  const names =
    kind === 'sqlite'
      ? "SELECT name FROM sqlite_schema WHERE type = 'table'"
      : 'SELECT table_name AS name FROM information_schema.tables WHERE table_schema = DATABASE()';
  const settings = await queryAt(
    url,
    "SELECT setting AS name FROM paddlock_settings WHERE setting LIKE 'upgrade%'",
  );
  return [...(await queryAt(url, names)).filter(({ name }) => name.includes('format1')), ...settings];
}

/** Each write that release 0.1 makes, spelt as it spells it. */
const WRITES_OF_FORMAT_1 = [
  "INSERT INTO paddlock_orders (id,version,account,booked,due_at_ms,grants,document) VALUES ('a',1,'a',1,NULL,NULL,'[]')",
  "UPDATE paddlock_orders SET account = 'a',booked = 1,due_at_ms = NULL,grants = NULL,document = '[]',version = version + 1 WHERE row_position IN (1)",
  "INSERT INTO paddlock_links (id,version,order_id) VALUES ('a',1,'a')",
  "UPDATE paddlock_links SET order_id = 'a',version = version + 1 WHERE row_position IN (1)",
  "INSERT INTO paddlock_subscriptions (id,version,account,document) VALUES ('a',1,'a','{}')",
  "UPDATE paddlock_subscriptions SET account = 'a',document = '{}',version = version + 1 WHERE row_position IN (1)",
  "INSERT INTO paddlock_cases (id,order_id,status,document) VALUES ('a','a','open','{}')",
  "UPDATE paddlock_cases SET order_id = 'a',status = 'open',document = '{}' WHERE row_position IN (1)",
  "INSERT INTO paddlock_markers (order_id,reference) VALUES ('a','a')",
  "INSERT INTO paddlock_events (id,status,order_id,subscription_id,note,document,raw_body) VALUES ('a','ignored',NULL,NULL,'','[]',NULL)",
  "UPDATE paddlock_events SET status = 'applied',order_id = NULL,subscription_id = NULL,note = '' WHERE row_position IN (1)",
  'UPDATE paddlock_events SET raw_body = NULL WHERE row_position IN (1)',
  "INSERT INTO paddlock_notices (id,routed,document,data) VALUES ('a',0,'[]','{}')",
  'UPDATE paddlock_notices SET routed = 1 WHERE row_position IN (1) AND routed = 0',
  "UPDATE paddlock_notices SET data = '{}' WHERE row_position IN (1)",
  "INSERT INTO paddlock_deliveries (id,version,notice_id,handler,status,unfinished_subject,due_at_ms,document) VALUES ('a',1,'a','a','pending','a',1,'{}')",
  "UPDATE paddlock_deliveries SET notice_id = 'a',handler = 'a',status = 'dead',unfinished_subject = 'a',due_at_ms = NULL,document = '{}',version = version + 1 WHERE row_position IN (1)",
  "INSERT INTO paddlock_leases (owner, expires_at_ms, resource, refreshes, fence) VALUES ('a', 1, 'a', 0, 1)",
  "UPDATE paddlock_leases SET owner = 'a', expires_at_ms = 1, fence = fence + 1 WHERE resource = 'a' AND fence = 1",
  "UPDATE paddlock_leases SET expires_at_ms = 1, refreshes = refreshes + 1 WHERE resource = 'a' AND owner = 'a'",
  "UPDATE paddlock_leases SET expires_at_ms = 0 WHERE resource = 'a' AND owner = 'a'",
  "INSERT INTO paddlock_settings (name, value) VALUES ('a', 'a')",
  "DELETE FROM paddlock_settings WHERE name = 'a'",
  "INSERT INTO paddlock_tallies (hour_ms,name,total) VALUES (1,'a',1)",
];

onEachStore(
  'converting format 1',
  (kind) => {
    it('goes on after each kill, and keeps every row in its position', async () => {
      const shop = await largeShop(kind);
      const { url } = shop.database;
      const positions = await positionsIn(url);
      const store = closedAfterTest(shop.database.open());

      const stops = [
        'paddlock_orders',
        'paddlock_orders',
        'paddlock_markers',
        'paddlock_tallies',
        '"done":1024',
      ];
      const reached = [];
      for (const stopAt of stops) {
        const child = await startChild(join(import.meta.dirname, 'migrating-process.mjs'), [url, shop.at]);
        reached.push(await child.ask('start', stopAt));
        await child.kill();
        expect(await schemaOf(store)).toEqual({ current: 1, latest: 2 });
      }
      const logged = [];
      await nodeOn(shop, { logger: { ...silentLogger, info: (_, line) => logged.push(line) } }).ready();

      expect(new Set(reached).size).toBe(stops.length);
      expect(logged[0]).toBe("Applying today's rules to orders: 512 done");
      expect(await schemaOf(store)).toEqual({ current: 2, latest: 2 });
      const after = await positionsIn(url);
      expect(after.map((rows, table) => rows.slice(0, positions[table].length))).toEqual(positions);
      expect(await leftovers(kind, url)).toEqual([]);
      const lastBuyer = `buyer${COPIES - 1}+2000000106@example.com`;
      expect(await nodeOn(shop).entitlements(lastBuyer)).toMatchObject([{ active: true }]);
    });

    it('goes on when only some tables had been set aside', async () => {
      const shop = await restored(kind, '1');
      const { url } = shop.database;
      await queryAt(url, 'ALTER TABLE paddlock_orders RENAME TO paddlock_format1_orders');

      expect(await readBooks(nodeOn(shop))).toMatchObject(shop.books);
      expect(await leftovers(kind, url)).toEqual([]);
    });

    it('is done once by nodes that start together, and none answers before the end', async () => {
      const shop = await largeShop(kind);
      const store = closedAfterTest(shop.database.open());

      const schemas = await Promise.all(
        range(3).map(() =>
          nodeOn(shop)
            .ready()
            .then(() => schemaOf(store)),
        ),
      );

      expect(schemas).toEqual(Array(3).fill({ current: 2, latest: 2 }));
      expect(await allRows(store.orders.list)).toHaveLength(9 + COPIES);
    });

    it('sends no notice and opens no case by itself', async () => {
      const shop = await restored(kind, '1');
      const [, , , cases, , notices] = await positionsIn(shop.database.url);

      await nodeOn(shop).ready();

      const after = await positionsIn(shop.database.url);
      expect([after[3], after[5]]).toEqual([cases, notices]);
    });

    it("derives again what today's rules derive, for orders and subscriptions", async () => {
      const shop = await restored(kind, '1');
      const store = await migrated(shop.database.open());
      const [sale] = (await store.orders.list({ limit: 1 })).data;
      const [subscription] = (await store.subscriptions.list({ limit: 1 })).data;
      await commit(store, {
        orders: [{ ...sale, version: sale.version + 1, grants: [] }],
        subscriptions: [{ ...subscription, version: subscription.version + 1, account: 'stale' }],
      });

      await nodeOn(shop).ready();

      expect(await store.orders.get([sale.id])).toMatchObject([{ grants: sale.grants }]);
      expect(await store.subscriptions.get([subscription.id])).toMatchObject([{ account: 'subscribed' }]);
    });

    it('keeps a node waiting while it gets on, and for a minute when it does not', async () => {
      const { database } = await restored(kind, '1');
      await migrated(database.open());
      await queryAt(database.url, 'INSERT INTO paddlock_migrations VALUES (1)');
      const [working, waiting] = [closedAfterTest(database.open()), closedAfterTest(database.open())];
      await (await working.locks.open()).tryLock(['paddlock schema migration']);
      const now = vi.spyOn(performance, 'now').mockReturnValue(0);
      onTestFinished(() => now.mockRestore());
      const heard = [];
      const outcome = waiting.migrate((progress) => heard.push(progress)).catch((error) => error);

      for (const step of ['one', 'two', 'three']) {
        now.mockReturnValue(performance.now() + 50_000);
        await queryAt(database.url, "REPLACE INTO paddlock_settings VALUES ('upgrade:conversion', ?)", [
          step,
        ]);
        await eventually(() => expect(heard).toContain(step));
      }
      now.mockReturnValue(performance.now() + 60_000);

      expect(await outcome).toMatchObject({
        code: 'lock_timeout',
        message: expect.stringContaining('no progress for 60 s'),
      });
    });

    it('is taken over from a node that hangs while it applies the rules', async () => {
      const shop = await restored(kind, '1');
      const store = await migrated(shop.database.open());
      await (await store.locks.open()).tryLock(['main/upgrade:rules']);
      const clock = movableClock(shop.at);
      const waiting = gate();
      const ready = nodeOn(shop, { clock, logger: { ...silentLogger, info: () => waiting.pass() } }).ready();
      await waiting.reached;
      expect(await schemaOf(store)).toMatchObject({ current: 1 });

      clock.advance(60_000);

      await ready;
      expect(await schemaOf(store)).toMatchObject({ current: 2 });
    });

    it('holds only a few long bodies at a time', async () => {
      const { database } = await restored(kind, '1');
      const body = 'x'.repeat(2 ** 20);
      for (const index of range(9)) {
        const values = [100 + index, `evt_${index}`, body];
        await queryAt(
          database.url,
          "INSERT INTO paddlock_events VALUES (?, ?, 'failed', NULL, NULL, '', '[]', ?)",
          values,
        );
      }
      const store = closedAfterTest(database.open());
      const batches = [];

      await store.migrate((progress) => batches.push(progress));

      expect(batches.filter((progress) => progress.includes('paddlock_events'))).toHaveLength(3);
      expect((await store.inbox.body('evt_8')) === body).toBe(true);
    });

    it('leaves no write of release 0.1 that still works', async () => {
      const { database } = await restored(kind, '1');
      const sql = openSql(database.url);
      onTestFinished(() => sql.close());
      for (const write of WRITES_OF_FORMAT_1) await sql.query(write);
      const converted = await restored(kind, '1');
      await migrated(converted.database.open());

      for (const write of WRITES_OF_FORMAT_1) {
        await expect(queryAt(converted.database.url, write), write).rejects.toThrow(/column/);
      }
    });

    it.each(['its end', 'its middle'])(
      'starts afresh when the backup is loaded again at %s',
      async (when) => {
        const shop = await restored(kind, '1');
        const { url } = shop.database;
        const store = closedAfterTest(shop.database.open());
        const stop = (progress) => when === 'its middle' && progress.includes('links') && expect.fail();
        await store.migrate(stop).catch(() => {});
        const later = commit(store, { orders: [order('later')] });
        await (when === 'its middle' ? expect(later).rejects.toThrow('no longer writes') : later);

        await runScript(
          kind,
          url,
          TABLES.map((table) => `DROP TABLE ${table};`).join('') + dumpOf(kind, '1'),
        );

        expect(await readBooks(nodeOn(shop))).toMatchObject(shop.books);
        expect(await store.orders.get(['later'])).toEqual([]);
        expect(await leftovers(kind, url)).toEqual([]);
      },
    );

    it('replaces the empty tables of a first start that release 0.1 never finished', async () => {
      const database = await freshDatabase(kind);
      await runScript(kind, database.url, recordedFile('1', `${kind}.sql`));

      const store = await migrated(database.open());

      await commit(store, { orders: [order('a')] });
      expect(await store.orders.get(['a'])).toEqual([order('a')]);
    });
  },
  storesOf('1'),
);
