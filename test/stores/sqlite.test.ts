import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sqliteStore } from '@paddlock/adapter-sqlite';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../support/stores.ts';
import { everyQuery } from './every-query.ts';
import { closedAfterTest, commit, migrated } from './fixtures.ts';
import { order } from './records.ts';

const newPath = () => join(scratchFolder(), 'books.db');

function rivalOn(path) {
  const database = new Database(path);
  onTestFinished(() => database.close());
  return database;
}

function spyOnPrepare() {
  const spy = vi.spyOn(Database.prototype, 'prepare');
  onTestFinished(() => spy.mockRestore());
  return spy;
}

test('commits are durable, in files that only their owner can read', async () => {
  const path = newPath();
  const prepare = spyOnPrepare();
  await migrated(sqliteStore(path));
  const database = prepare.mock.contexts.find(({ name }) => name === path);
  const pragmas = ['journal_mode', 'synchronous', 'busy_timeout'];
  expect(pragmas.map((name) => database.pragma(name, { simple: true }))).toEqual(['wal', 2, 0]);
  for (const suffix of ['', '-wal', '-shm']) expect(statSync(path + suffix).mode & 0o777).toBe(0o600);
});

test('the WAL shrinks again after a long read', async () => {
  const path = newPath();
  const store = await migrated(sqliteStore(path));
  const walMegabytes = () => statSync(`${path}-wal`).size / 2 ** 20;
  const reader = rivalOn(path);
  reader.exec('BEGIN; SELECT * FROM paddlock_settings');
  for (let write = 0; write < 20; write++) await store.settings.put('large', `${write % 10}`.repeat(2 ** 20));
  expect(walMegabytes()).toBeGreaterThan(16);

  reader.exec('COMMIT');
  for (const value of ['a', 'b']) await store.settings.put('small', value);

  expect(walMegabytes()).toBeLessThanOrEqual(8);
});

test('asking for the schema creates nothing', async () => {
  const folder = scratchFolder();
  expect(await closedAfterTest(sqliteStore(join(folder, 'books.db'))).schema()).toEqual({
    current: 0,
    latest: 2,
  });
  expect(readdirSync(folder)).toEqual([]);
});

test.each(['', ' ', ':memory:', undefined])('%j is no path', (path) => {
  expect(() => sqliteStore(path)).toThrow(/needs the path of a file/);
});

test('a missing folder is named, and so is a folder given as the file', async () => {
  const folder = scratchFolder();
  const store = closedAfterTest(sqliteStore(join(folder, 'missing', 'books.db')));
  await expect(store.migrate()).rejects.toThrow(`the folder ${join(folder, 'missing')} does not exist`);
  await expect(closedAfterTest(sqliteStore(folder)).migrate()).rejects.toThrow(`${folder} is a folder`);
});

test('a file that is no database is named, and left as it was', async () => {
  const path = newPath();
  writeFileSync(path, 'id,total\n1,65215\n');
  await expect(closedAfterTest(sqliteStore(path)).migrate()).rejects.toThrow(`${path} is not a database`);
  expect(readFileSync(path, 'utf8')).toBe('id,total\n1,65215\n');
  expect(readdirSync(join(path, '..'))).toEqual(['books.db']);
});

test('a database with no tables says to migrate, and a newer schema is refused', async () => {
  const path = newPath();
  const store = closedAfterTest(sqliteStore(path));
  await expect(store.orders.get(['a'])).rejects.toThrow(/paddlock migrate/);
  await store.migrate();
  rivalOn(path).exec('INSERT INTO paddlock_migrations VALUES (99)');
  await expect(store.migrate()).rejects.toThrow(/version 99, which is newer/);
});

// The rival is in this process, so a store that blocked while it waited would never see it finish.
test('the first open waits for another writer without blocking', async () => {
  const path = newPath();
  const rival = rivalOn(path).exec('BEGIN EXCLUSIVE');
  const migrating = migrated(sqliteStore(path));
  await nextTurn();
  rival.exec('COMMIT');
  expect(await (await migrating).schema()).toEqual({ current: 2, latest: 2 });
});

test('a commit waits for another writer without blocking, while reads go on', async () => {
  const path = newPath();
  const store = await migrated(sqliteStore(path));
  const [patient, closing] = [await store.session(), await store.session()];
  const rival = rivalOn(path).exec('BEGIN IMMEDIATE');
  const committing = patient.commit({ orders: [order('a')] });
  const calledOff = expect(closing.commit({ orders: [order('b')] })).rejects.toThrow(/session is closed/);
  await nextTurn();
  expect(await store.orders.get(['a'])).toEqual([]);
  await closing.close();
  rival.exec('COMMIT');

  await Promise.all([committing, calledOff]);
  expect(await store.orders.get(['a', 'b'])).toEqual([order('a')]);
});

test('the wait for another writer is bounded', async () => {
  const path = newPath();
  await migrated(sqliteStore(path));
  rivalOn(path).exec('BEGIN IMMEDIATE');
  const store = closedAfterTest(sqliteStore(path, { timeoutMs: 50 }));
  await expect(commit(store, { orders: [order('a')] })).rejects.toThrow(/locked for 50 ms/);
});

test('no read or write walks through a table, or sorts one', async () => {
  const path = newPath();
  const store = await migrated(sqliteStore(path));
  const rival = rivalOn(path);
  const works = await everyQuery(store, (sql) => rival.exec(sql));
  const prepare = spyOnPrepare();
  for (const work of works) await work();

  const queries = prepare.mock.calls.map(([sql]) => sql).filter((sql) => sql.includes('paddlock_'));
  expect(queries.length).toBeGreaterThan(40);
  for (const sql of queries) {
    const steps = rival.prepare(`EXPLAIN QUERY PLAN ${sql}`).all([...sql.matchAll(/\?/g)].map(() => 1));
    expect(steps.map(({ detail }) => detail).join(), sql).not.toMatch(/SCAN paddlock|TEMP B-TREE/);
  }
});
