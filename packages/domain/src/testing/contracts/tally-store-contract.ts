import { expect, it } from 'vitest';
import type { Tally } from '../../model/tally.ts';
import { withSession } from '../../ports/store.ts';
import { HOUR_MS } from '../../values/time.ts';
import { awkwardKeys, LARGE_LIST, newIds } from './awkward-text.ts';
import { describeStore, inFixedOrder, type MakeStore } from './store-under-test.ts';

const LONGEST_NAME = 64;

export function tallyStoreContract(name: string, makeStore: MakeStore): void {
  describeStore(`${name}: TallyStore`, makeStore, (tested) => {
    // Each test counts in later hours than those before it, so it reads only its own.
    let lastHourMs = Date.UTC(2030, 0, 1);
    const nextHourMs = () => {
      lastHourMs += HOUR_MS;
      return lastHourMs;
    };

    async function expectSince(hourMs: number, expected: Tally[]): Promise<void> {
      expect(inFixedOrder(await tested.store.tallies.since(hourMs))).toEqual(inFixedOrder(expected));
    }

    it('returns the hours from the one asked for onwards', async () => {
      const tallies = [1, 2, 3].map((count) => ({ hourMs: nextHourMs(), name: 'applied', count }));
      await tested.store.tallies.add(tallies);
      await tested.store.tallies.add([]);

      await expectSince(lastHourMs - HOUR_MS, tallies.slice(1));
      await expectSince(lastHourMs + HOUR_MS, []);
    });

    it('adds to what an hour and name already has, up to the largest safe integer', async () => {
      const applied = { hourMs: nextHourMs(), name: 'applied', count: 2 };
      const failed = { ...applied, name: 'failed' };
      await tested.store.tallies.add([applied, failed]);
      await tested.store.tallies.add([{ ...applied, count: Number.MAX_SAFE_INTEGER - 4 }, applied]);

      await expectSince(applied.hourMs, [{ ...applied, count: Number.MAX_SAFE_INTEGER }, failed]);
    });

    it('loses no count among simultaneous callers', async () => {
      const tally = { hourMs: nextHourMs(), name: 'applied', count: 1 };

      await Promise.all(Array.from({ length: 12 }, () => tested.store.tallies.add([tally])));

      await expectSince(tally.hourMs, [{ ...tally, count: 12 }]);
    });

    it('adds and takes away in a commit, and not in one that is refused', async () => {
      const tally = { hourMs: nextHourMs(), name: 'money', count: 5 };
      const commit = (count: number, routedNoticeIds: string[] = []) =>
        withSession(tested.store, (session) =>
          session.commit({ tallies: [{ ...tally, count }], routedNoticeIds }),
        );

      await commit(5);
      await commit(-7);
      await expect(commit(100, newIds(1))).rejects.toThrow();

      await expectSince(tally.hourMs, [{ ...tally, count: -2 }]);
    });

    it(`tells names apart byte for byte, among ${LARGE_LIST} more`, async () => {
      const hourMs = nextHourMs();
      const names = [...awkwardKeys(LONGEST_NAME), ...newIds(LARGE_LIST)];
      const tallies = names.map((name, at) => ({ hourMs, name, count: at + 1 }));
      await tested.store.tallies.add(tallies);

      await expectSince(hourMs, tallies);
    });
  });
}
