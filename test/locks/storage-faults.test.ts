import { rmSync } from 'node:fs';
import { MutexAcquireError, MutexReleaseError } from '@paddlock/domain';
import { HOUR_MS } from '@paddlock/domain/ports';
import { expect, it, vi } from 'vitest';
import { relayTo } from '../stores/relay.ts';
import { killConnectionsTo } from '../support/connections.ts';
import { openShop } from '../support/shop.ts';
import { storeAt } from '../support/store-at.mjs';
import { onEachStore, SERVER_STORES, SQL_STORES } from '../support/stores.ts';
import { aborted, insideRun } from './holding.ts';

/** Kills every connection to the test's own database, or removes its lock files. */
async function cutOff({ url }) {
  if (url.startsWith('sqlite:')) return rmSync(`${url.slice('sqlite:'.length)}-locks`, { recursive: true });
  await killConnectionsTo(url);
}

function suite(kind) {
  it('fires the signal, frees the mutex, and says so at the release', async () => {
    const { paddlock, database, openNode } = await openShop(kind);
    const plain = paddlock.mutex('plain');
    await plain.acquire();
    const { lost, finish } = await insideRun(paddlock.mutex('report'));

    await cutOff(database);
    await aborted(lost);

    const rival = openNode();
    expect(await rival.mutex('report').acquire()).toBe(true);
    const error = await finish().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(MutexReleaseError);
    expect(error.cause).toBe(lost.reason);
    await expect(plain.release()).rejects.toBeInstanceOf(MutexReleaseError);
    expect(await openNode().mutex('report', { waitMs: 0 }).acquire()).toBe(false);
    expect(await plain.acquire()).toBe(true);
  });

  it('is not hidden by acquiring again, and leaves a lease alone', async () => {
    const { paddlock, database, openNode } = await openShop(kind);
    const mutex = paddlock.mutex('report', { waitMs: 0 });
    await mutex.acquire();
    const held = await paddlock.lease('export', { ttlMs: HOUR_MS }).acquire();

    await cutOff(database);
    const rival = openNode();
    expect(await rival.mutex('report').acquire()).toBe(true);

    await vi.waitFor(async () => expect(await mutex.acquire()).toBe(false), 30_000);
    expect(await rival.lease('export', { ttlMs: HOUR_MS }).acquire()).toBeNull();
    expect(await held.release()).toBe(true);
  });
}

onEachStore('a lost lock', suite, SQL_STORES);

function outage(kind) {
  it('makes errors, never contention, until it is back', async () => {
    const { database, openNode } = await openShop(kind);
    const relay = await relayTo(database.url);
    const node = openNode({ store: storeAt(relay.url) });
    const [mutex, lease] = [node.mutex('report'), node.lease('export', { ttlMs: HOUR_MS })];
    await node.ready();

    relay.become('down');
    const error = await mutex.acquire().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(MutexAcquireError);
    expect(error.cause).toMatchObject({ code: 'unavailable' });
    await expect(lease.acquire()).rejects.toMatchObject({ code: 'unavailable' });

    relay.become('up');
    expect(await mutex.acquire()).toBe(true);
    expect(await lease.acquire()).not.toBeNull();
  });
}

onEachStore('a server that goes away', outage, SERVER_STORES);
