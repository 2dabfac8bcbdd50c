import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SortedSet } from '../src/sorted-set.ts';

const ascending = (a, b) => a - b;

it('agrees with a sorted array while its chunks split and empty', () => {
  const item = fc.integer({ min: 0, max: 3000 });
  // Each run toggles a stretch of items, long enough to fill or empty whole chunks.
  const runs = fc.array(fc.tuple(item, fc.nat(1500), fc.constantFrom(1, -1, 3)), { maxLength: 8 });
  fc.assert(
    fc.property(runs, item, (stretches, bound) => {
      const set = new SortedSet(ascending, 0);
      const model = new Set([0]);
      for (const [start, length, step] of stretches) {
        for (let at = 0; at < length; at++) {
          const value = start + at * step;
          const change = model.has(value) ? 'delete' : 'add';
          model[change](value);
          set[change](value);
        }
      }
      const sorted = [...model].sort(ascending);
      expect([...set.from(bound)]).toEqual(sorted.filter((value) => value >= bound));
      expect([...set.below(bound)]).toEqual(sorted.filter((value) => value < bound).reverse());
    }),
    { seed: 1, numRuns: 60 },
  );
});
