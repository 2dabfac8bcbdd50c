import { existsSync, renameSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { sqliteStore } from '@paddlock/adapter-sqlite';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { hasSqliteShell, SQLITE_RESTORES } from '../restore/backups.ts';
import { scratchFolder } from '../support/stores.ts';
import { migrated } from './fixtures.ts';

const newPath = () => join(scratchFolder(), 'books.db');
const namesIn = async ({ settings }) => [...(await settings.list('')).keys()];

/** Enough to fill the WAL, so that it is copied into the file. */
async function writeMuch({ settings }) {
  for (let count = 0; count < 300; count++) await settings.put(`lost ${count}`, 'x'.repeat(16_000));
}

for (const [way, backUp] of Object.entries(SQLITE_RESTORES)) {
  test.runIf(hasSqliteShell).each([
    ['a little', ({ settings }) => settings.put('lost', '')],
    ['much', writeMuch],
  ])(`open stores follow a backup restored by ${way}, after writing %s`, async (_, write) => {
    const path = newPath();
    const stores = [await migrated(sqliteStore(path)), await migrated(sqliteStore(path))];
    await stores[0].settings.put('kept', '');
    const restore = await backUp(`sqlite:${path}`);
    await write(stores[0]);
    await namesIn(stores[1]);

    await restore();
    await stores[1].settings.put('later', '');

    for (const store of stores) expect(await namesIn(store)).toEqual(['kept', 'later']);
    for (const store of stores) await store.close();
    const reopened = new Database(path);
    expect(reopened.pragma('integrity_check', { simple: true })).toBe('ok');
    expect(reopened.prepare('SELECT COUNT(*) FROM paddlock_settings').pluck().get()).toBe(2);
    reopened.close();
  });
}

test('a file that is moved aside keeps its last commits, and no empty one takes its place', async () => {
  const path = newPath();
  const store = await migrated(sqliteStore(path, { timeoutMs: 20 }));
  await store.settings.put('last', '');
  renameSync(path, `${path}.old`);

  await expect(store.settings.put('later', '')).rejects.toThrow('no whole database has taken its place');
  expect(existsSync(path)).toBe(false);
  expect(await namesIn(await migrated(sqliteStore(`${path}.old`)))).toEqual(['last']);
});

test("neither a new time on the file nor another connection's checkpoint is taken for a restore", async () => {
  const path = newPath();
  const store = await migrated(sqliteStore(path));
  const rival = new Database(path);
  for (const mode of ['PASSIVE', 'RESTART', 'TRUNCATE']) {
    await store.settings.put(mode, 'x'.repeat(16_000));
    utimesSync(path, new Date(), new Date(0));
    await namesIn(store);
    rival.pragma(`wal_checkpoint(${mode})`);
    rival.prepare('INSERT INTO paddlock_settings VALUES (?, ?)').run(`after ${mode}`, '');
  }
  rival.close();
  expect(await namesIn(store)).toHaveLength(6);
});
