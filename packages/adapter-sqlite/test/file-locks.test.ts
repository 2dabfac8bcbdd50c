import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lockProviderContract } from '@paddlock/domain/testing';
import Database from 'better-sqlite3';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { startChild } from '../../../test/support/child.ts';
import { fileLocks } from '../src/locks/file-locks.ts';

const root = fs.mkdtempSync(join(tmpdir(), 'paddlock-locks-'));
afterAll(() => fs.rmSync(root, { recursive: true }));

const newPath = () => join(fs.mkdtempSync(join(root, 'case-')), 'shop.db');
const manyNames = Array.from({ length: 100 }, (_, at) => `order:${at}`);
const patiently = { timeout: 30_000 };

function provider(path, options = { timeoutMs: 30_000 }) {
  const locks = fileLocks(path, options);
  onTestFinished(() => locks.close());
  return locks;
}

async function holding(locks, ...names) {
  const holder = await locks.open();
  expect(await holder.tryLock(names)).toEqual(names.map(() => true));
  return holder;
}

/** Says which names are free, and leaves them so. */
async function free(locks, ...names) {
  const holder = await locks.open();
  const granted = await holder.tryLock(names);
  await holder.close();
  return granted;
}

const startLocker = (path) =>
  startChild(
    join(import.meta.dirname, 'file-locks-child.ts'),
    [path],
    ['--import=tsx', '--conditions=@paddlock/source'],
  );

/** Stands in for a process that is paused in the middle of taking a lock. */
function blockRegistry(path) {
  const blocker = new Database(`${path}-locks/names`).exec('BEGIN IMMEDIATE');
  onTestFinished(() => void blocker.close());
  return () => blocker.close();
}

lockProviderContract('fileLocks', () => fileLocks(newPath()));
lockProviderContract('fileLocks, with holders from two providers in turn', () => {
  const path = newPath();
  const both = [fileLocks(path), fileLocks(path)];
  return {
    open: () => both.reverse()[0].open(),
    close: async () => void (await Promise.all(both.map((locks) => locks.close()))),
  };
});

describe('across processes', () => {
  it('excludes another process from exactly the names that it holds', async () => {
    const path = newPath();
    const [locks, child] = [provider(path), await startLocker(path)];
    await holding(locks, 'ours');

    expect(await child.ask('lock', ['ours', 'theirs'])).toEqual([false, true]);
    expect(await free(locks, 'theirs', ...manyNames)).toEqual([false, ...manyNames.map(() => true)]);

    await child.ask('release');
    expect(await free(locks, 'theirs')).toEqual([true]);
  });

  it("takes over a killed process's names, and no one else's", async () => {
    const path = newPath();
    const locks = provider(path);
    const [doomed, survivor] = await Promise.all([startLocker(path), startLocker(path)]);
    await doomed.ask('lock', ['first', 'second']);
    await survivor.ask('lock', ['kept']);
    expect(await free(locks, 'first', 'second', 'kept')).toEqual([false, false, false]);

    await doomed.kill();

    await holding(locks, 'first');
    expect(await survivor.ask('lock', ['first', 'second'])).toEqual([false, true]);
    expect(await free(locks, 'second', 'kept')).toEqual([false, false]);
  });

  it("does not revive a killed process's names when its slot is used again", async () => {
    const path = newPath();
    const [locks, doomed] = [provider(path), await startLocker(path)];
    await holding(locks, 'ours');
    await doomed.ask('lock', ['orphan']);
    await doomed.kill();

    await holding(provider(path), 'newcomer');

    expect(fs.readdirSync(`${path}-locks`).filter((file) => file.startsWith('slot'))).toHaveLength(2);
    expect(await free(locks, 'orphan', 'newcomer')).toEqual([true, false]);
  });

  it('keeps its locks when a process is killed while it takes and frees others', async () => {
    const path = newPath();
    const locks = provider(path);
    await holding(locks, 'ours');
    const children = await Promise.all([1, 2, 3].map(() => startLocker(path)));
    for (const child of children) await child.ask('churn', manyNames);

    for (const child of children) await child.kill();

    await holding(provider(path), ...manyNames);
    expect(await free(provider(path), 'ours')).toEqual([false]);
  });

  it('loses no count among processes that join, lock and leave at once', async () => {
    const path = newPath();
    const counterPath = `${path}.count`;
    fs.writeFileSync(counterPath, '0');
    const children = await Promise.all([1, 2, 3].map(() => startLocker(path)));

    await Promise.all(children.map((child) => child.ask('count', { counterPath, turns: 60 })));

    expect(fs.readFileSync(counterPath, 'utf8')).toBe('180');
    expect(fs.readdirSync(`${path}-locks`).filter((file) => file.startsWith('slot')).length).toBeLessThan(4);
  });

  it('stays locked for other processes when a second provider here probes it and closes', async () => {
    const path = newPath();
    await holding(provider(path), 'ours');
    const second = provider(path);
    expect(await free(second, 'ours')).toEqual([false]);
    await second.close();

    expect(await (await startLocker(path)).ask('lock', ['ours'])).toEqual([false]);
  });

  it('starts afresh on a registry that a power cut damaged', async () => {
    const path = newPath();
    const doomed = await startLocker(path);
    await doomed.ask('lock', ['orphan']);
    await doomed.kill();
    for (const file of ['names', 'names-wal', 'names-shm']) {
      fs.writeFileSync(`${path}-locks/${file}`, Buffer.alloc(8192, 'torn'));
    }

    await holding(provider(path), 'orphan');

    expect(await free(provider(path), 'orphan')).toEqual([false]);
  });
});

describe('while the registry is busy', () => {
  it('waits without blocking the event loop, and takes nothing for a holder closed meanwhile', async () => {
    const path = newPath();
    const locks = provider(path);
    const [releasing, abandoned] = [await holding(locks, 'released'), await locks.open()];
    const unblock = blockRegistry(path);

    const waiting = Promise.all([
      holding(locks, 'ours'),
      holding(provider(path), 'theirs'),
      releasing.close(),
    ]);
    const refused = expect(abandoned.tryLock(['abandoned'])).rejects.toThrow('the lock holder is closed');
    const closing = abandoned.close();
    expect(await Promise.race([waiting, sleep(20, 'still waiting')])).toBe('still waiting');
    unblock();
    await Promise.all([waiting, refused, closing]);

    const granted = await free(provider(path), 'ours', 'theirs', 'released', 'abandoned');
    expect(granted).toEqual([false, false, true, true]);
  });

  it('gives up with the cause, and finishes a failed release by itself', async () => {
    const path = newPath();
    const [locks, other] = [provider(path, { timeoutMs: 10 }), provider(path)];
    const [holder, idle] = [await holding(locks, 'ours'), await locks.open()];
    const unblock = blockRegistry(path);

    await expect(holder.tryLock(['more'])).rejects.toThrow('kept them busy for 10 ms');
    await expect(holder.close()).rejects.toMatchObject({ code: 'unavailable' });
    await expect(idle.close()).resolves.toBeUndefined();
    unblock();

    await expect.poll(() => free(other, 'ours', 'more'), patiently).toEqual([true, true]);
  });
});

describe('losing locks', () => {
  it('frees everything on close, tells the holders, and refuses more', async () => {
    const path = newPath();
    const [locks, other] = [provider(path), provider(path)];
    const holder = await holding(locks, 'ours');
    expect(await free(other, 'ours')).toEqual([false]);

    await locks.close();

    expect(holder.lost.aborted).toBe(true);
    expect(await free(other, 'ours')).toEqual([true]);
    await expect(holder.tryLock(['ours'])).rejects.toThrow('the store is closed');
    await expect(locks.open()).rejects.toThrow('the store is closed');
    await holder.close();
  });

  it('tells an idle holder that the folder was removed, and meets newcomers in the next one', async () => {
    const path = newPath();
    const locks = provider(path);
    const holder = await holding(locks, 'ours');

    fs.rmSync(`${path}-locks`, { recursive: true });
    await holding(provider(path), 'theirs');

    await expect.poll(() => holder.lost.aborted, patiently).toBe(true);
    await expect(holder.tryLock(['ours'])).rejects.toThrow('their files were removed');
    await holding(locks, 'ours');
    await holder.close();
    expect(await free(locks, 'theirs')).toEqual([false]);
    expect(await free(provider(path), 'ours', 'theirs')).toEqual([false, false]);
  });
});

describe('paths', () => {
  it.each([true, false])('meets on every spelling of a path (file exists: %s)', async (exists) => {
    const path = newPath();
    if (exists) fs.writeFileSync(path, '');
    const [fileLink, folderLink] = [newPath(), newPath()];
    fs.symlinkSync(relative(join(fileLink, '..'), path), fileLink);
    fs.symlinkSync(join(path, '..'), folderLink);
    await holding(provider(path), 'ours');

    for (const spelling of [relative('.', path), fileLink, join(folderLink, 'shop.db')]) {
      expect(await free(provider(spelling), 'ours'), spelling).toEqual([false]);
    }
    expect(await free(provider(newPath()), 'ours')).toEqual([true]);
  });

  it('names the cause when the folder of the database is missing, and works once it is there', async () => {
    const folder = newPath();
    const locks = provider(join(folder, 'shop.db'));
    await expect(free(locks, 'ours')).rejects.toThrow(/shop\.db: ENOENT/);

    fs.mkdirSync(folder);

    expect(await free(locks, 'ours')).toEqual([true]);
  });

  it("gives its files the database's owner and permissions", async () => {
    const path = newPath();
    fs.writeFileSync(path, '');
    fs.chmodSync(path, 0o660);
    if (process.geteuid() === 0) fs.chownSync(path, 1234, 1234);
    const { uid } = fs.statSync(path);

    await holding(provider(path), 'ours');

    const accessTo = (file) => {
      const stats = fs.statSync(join(`${path}-locks`, file));
      return { file, uid: stats.uid, mode: stats.mode & 0o777 };
    };
    expect(accessTo('.')).toEqual({ file: '.', uid, mode: 0o770 });
    for (const file of fs.readdirSync(`${path}-locks`))
      expect(accessTo(file)).toEqual({ file, uid, mode: 0o660 });
  });
});
