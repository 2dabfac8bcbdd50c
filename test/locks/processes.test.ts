import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { systemClock } from '@paddlock/domain';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@paddlock/domain/ports';
import { expect, it, vi } from 'vitest';
import { startChild } from '../support/child.ts';
import { openShop } from '../support/shop.ts';
import { onEachStore, SQL_STORES, scratchFolder } from '../support/stores.ts';

const startWorker = ({ url }, skewMs) =>
  startChild(new URL('worker.mjs', import.meta.url), [url, String(skewMs)]);

function suite(kind) {
  async function open(...skewsMs) {
    const { paddlock, database } = await openShop(kind, { clock: systemClock });
    return { paddlock, workers: await Promise.all(skewsMs.map((skewMs) => startWorker(database, skewMs))) };
  }

  it('lose no update under a mutex, and have one winner for each new lease', async () => {
    const { workers } = await open(0, 0, DAY_MS, -DAY_MS);
    const file = join(scratchFolder(), 'count');
    writeFileSync(file, '0');

    await Promise.all(workers.map(({ ask }) => ask('count', file, 25)));

    expect(readFileSync(file, 'utf8')).toBe('100');
    for (let round = 0; round < 20; round++) {
      const results = await Promise.all(workers.map(({ ask }) => ask('lease', `job ${round}`, HOUR_MS)));
      expect(results.filter(Boolean)).toHaveLength(1);
    }
  });

  it('free a mutex when killed, and keep a lease for the job that has its key', async () => {
    const {
      paddlock,
      workers: [first, second],
    } = await open(0, 0);
    expect(await first.ask('lock', 'report')).toBe(true);
    const { key, fence } = await first.ask('lease', 'export', HOUR_MS);
    expect(await second.ask('lock', 'report')).toBe(false);
    const waiter = paddlock.mutex('report', { waitMs: 30_000 }).acquire();

    await first.kill();

    expect(await waiter).toBe(true);
    expect(await second.ask('lock', 'report')).toBe(false);
    expect(await second.ask('lease', 'export', HOUR_MS)).toBeNull();
    expect(await second.ask('refresh', key)).not.toBeNull();
    expect(await second.ask('release', key)).toBe(true);
    expect((await second.ask('lease', 'export', HOUR_MS)).fence).toBeGreaterThan(fence);
  });

  it('stop refreshing a lease when killed, so that it runs out', async () => {
    const {
      paddlock,
      workers: [worker],
    } = await open(0);
    const fence = await worker.ask('runForEver', 'export', 600);

    await worker.kill();

    const next = await vi.waitUntil(() => paddlock.lease('export', { ttlMs: HOUR_MS }).acquire(), 30_000);
    expect(next.fence).toBeGreaterThan(fence);
  });

  it("go by the database's clock, however wrong their own", async () => {
    const {
      workers: [ahead, behind],
    } = await open(DAY_MS, -DAY_MS);

    const { key } = await behind.ask('lease', 'long', HOUR_MS);
    expect(await ahead.ask('lease', 'long', HOUR_MS)).toBeNull();
    for (const { ask } of [ahead, behind]) {
      const leftMs = Date.parse(await ask('refresh', key)) - Date.now();
      expect(Math.abs(leftMs - HOUR_MS)).toBeLessThan(5 * MINUTE_MS);
    }

    const brief = await ahead.ask('lease', 'brief', 50);
    await vi.waitUntil(() => behind.ask('lease', 'brief', HOUR_MS), 30_000);
    expect([await ahead.ask('refresh', brief.key), await ahead.ask('release', brief.key)]).toEqual([
      null,
      false,
    ]);
  });
}

onEachStore('separate processes', suite, SQL_STORES);
