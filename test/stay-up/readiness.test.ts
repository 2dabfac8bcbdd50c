import { join } from 'node:path';
import { memoryStore } from '@paddlock/adapter-memory';
import { sqliteStore } from '@paddlock/adapter-sqlite';
import { movableClock } from '@paddlock/domain';
import Database from 'better-sqlite3';
import { expect, it, onTestFinished, vi } from 'vitest';
import { openSite } from '../http/site.ts';
import { queryAt } from '../support/sql.mjs';
import { storeAt } from '../support/store-at.mjs';
import { aroundCommits } from '../support/store-hooks.ts';
import { freshUrl, onEachStore, SERVER_STORES, scratchFolder } from '../support/stores.ts';

async function watchedSite(store) {
  const clock = movableClock(new Date().toISOString());
  const site = await openSite({ store, clock });
  async function health() {
    clock.advance(1000);
    const [ready, metrics] = await Promise.all([site.get('/readyz'), site.get('/metrics')]);
    return [ready.status, Number(/^paddlock_storage_up (\d)/m.exec(metrics.body)[1])];
  }
  expect(await health()).toEqual([200, 1]);
  return { ...site, clock, health };
}

it('a node is not ready while another process keeps the SQLite write lock', async () => {
  const path = join(scratchFolder(), 'books.db');
  const { health } = await watchedSite(sqliteStore(path, { timeoutMs: 100 }));
  const rival = new Database(path);
  onTestFinished(() => rival.close());

  rival.exec('BEGIN IMMEDIATE');
  expect(await health()).toEqual([503, 0]);
  rival.exec('ROLLBACK');
  expect(await health()).toEqual([200, 1]);
});

const REFUSE_WRITES = {
  mysql: [
    "CREATE TRIGGER refuse BEFORE INSERT ON paddlock_settings FOR EACH ROW SIGNAL SQLSTATE 'HY000' SET MYSQL_ERRNO = 1290",
    'DROP TRIGGER refuse',
  ],
  postgres: [
    'ALTER TABLE paddlock_settings ADD CONSTRAINT refuse CHECK (false) NOT VALID',
    'ALTER TABLE paddlock_settings DROP CONSTRAINT refuse',
  ],
};

onEachStore(
  'a node',
  (kind) => {
    it('is not ready while the server answers reads and refuses writes', async () => {
      const url = await freshUrl(kind);
      const { health } = await watchedSite(storeAt(url));
      const [refuse, accept] = REFUSE_WRITES[kind];

      await queryAt(url, refuse);
      expect(await health()).toEqual([503, 0]);
      await queryAt(url, accept);
      expect(await health()).toEqual([200, 1]);
    });
  },
  SERVER_STORES,
);

it('a node whose disk has room for a check, but not for events, is not ready for a while', async () => {
  const full = aroundCommits(() => Promise.reject(new Error('The disk is full')));
  const { health, paddle, deliver, clock } = await watchedSite(full(memoryStore()));
  const { events } = paddle.billing.buy({ items: [paddle.billing.prices.oneTime] });
  const refused = async () => expect((await deliver(paddle.sign(events.at(-1)))).status).toBe(503);

  await refused();
  expect(await health()).toEqual([200, 1]);
  await refused();
  await refused();
  expect(await health()).toEqual([503, 0]);
  clock.advance(10_000);
  expect(await health()).toEqual([200, 1]);
});

it('strangers who poll /readyz cause one write a second', async () => {
  const store = memoryStore();
  const { get, clock } = await watchedSite(store);
  const put = vi.spyOn(store.settings, 'put');

  clock.advance(1000);
  for (let poll = 0; poll < 5; poll++) await get('/readyz');

  expect(put).toHaveBeenCalledOnce();
});
