import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compareInstants } from '../src/values/time.ts';

it('orders instants by their time, however many digits each has', () => {
  const part = fc.tuple(fc.integer({ min: 0, max: 1 }), fc.stringMatching(/^[019]{0,9}$/));
  const written = ([second, fraction]) => `2027-01-04T10:00:0${second}${fraction && `.${fraction}`}Z`;
  const seconds = ([second, fraction]) => Number(`${second}.${fraction}`);
  fc.assert(
    fc.property(part, part, (a, b) => {
      expect(compareInstants(written(a), written(b))).toBe(Math.sign(seconds(a) - seconds(b)));
    }),
    { seed: 1, numRuns: 2000 },
  );
});
