import { expect, it } from 'vitest';
import type { TransientCache } from '../../ports/transient-cache.ts';
import { HOUR_MS, systemClock } from '../../values/time.ts';
import { AWKWARD_TEXT, awkwardKeys, newId } from './awkward-text.ts';
import { describeContract } from './store-under-test.ts';

/** Called for each test. The cache must go by the real clock. */
export type MakeCache = () => TransientCache | Promise<TransientCache>;

const BRIEF_MS = 20;

/** A cache may forget or throw, so either counts as a miss. It must never give a wrong answer. */
async function forgiving(makeCache: MakeCache) {
  const cache = await makeCache();
  async function orMiss<Result>(call: () => Result | Promise<Result>): Promise<Result | undefined> {
    try {
      return await call();
    } catch {
      return undefined;
    }
  }
  return {
    get: (key: string) => orMiss(() => cache.get(key)),
    set: (key: string, value: string, ttlMs: number) => orMiss(() => cache.set(key, value, ttlMs)),
  };
}

export function transientCacheContract(name: string, makeCache: MakeCache): void {
  describeContract(`${name}: TransientCache`, () => {
    it('has nothing for a key that was never set', async () => {
      const cache = await forgiving(makeCache);
      await cache.set(newId(), 'other', HOUR_MS);

      for (const key of [newId(), 'constructor', 'toString']) expect(await cache.get(key)).toBeUndefined();
    });

    it("returns a key's own value exactly, or nothing", async () => {
      const cache = await forgiving(makeCache);
      const keys = awkwardKeys(200);
      for (const key of keys) await cache.set(key, key + AWKWARD_TEXT, HOUR_MS);

      for (const key of keys) expect([key + AWKWARD_TEXT, undefined]).toContain(await cache.get(key));
    });

    it('returns nothing once the time to live has passed', async () => {
      const cache = await forgiving(makeCache);
      const [unread, read] = [newId(), newId()];
      await cache.set(unread, 'applied', BRIEF_MS);
      await cache.set(read, 'applied', BRIEF_MS);
      await cache.get(read);

      await new Promise<void>((resolve) => systemClock.after(BRIEF_MS * 3, resolve));

      expect(await cache.get(unread)).toBeUndefined();
      expect(await cache.get(read)).toBeUndefined();
    });
  });
}
