import { HOUR_MS } from '../values/time.ts';

export interface Tally {
  /** The start of the hour, in epoch milliseconds. */
  readonly hourMs: number;
  /** At most 64 characters. */
  readonly name: string;
  /** Negative to take away. */
  readonly count: number;
}

/** The hour of a count that belongs to no time. It is later than any other, so every read includes it. */
export const TIMELESS_MS = Date.UTC(9999, 0, 1);

/** One tally for each hour and name. Those that come to nothing are left out. */
export function summed(tallies: readonly Tally[]): Tally[] {
  const sums = new Map<string, Tally>();
  for (const tally of tallies) {
    const key = `${tally.hourMs} ${tally.name}`;
    const known = sums.get(key);
    sums.set(key, known ? { ...known, count: known.count + tally.count } : tally);
  }
  return [...sums.values()].filter(({ count }) => count !== 0);
}

const STRIPES = 256;

/**
 * A commit locks each tally that it adds to, so nodes that shared a row would all wait for one that froze.
 * A store with row locks gives each node rows of its own, a few milliseconds past the hour.
 */
export function randomStripe(): (tally: Tally) => Tally {
  const offsetMs = Math.floor(Math.random() * STRIPES);
  return (tally) => ({ ...tally, hourMs: tally.hourMs + offsetMs });
}

/** Every store reads through this, since books can be copied from one that has stripes. */
export function withoutStripes(tallies: readonly Tally[]): Tally[] {
  return summed(tallies.map((tally) => ({ ...tally, hourMs: tally.hourMs - (tally.hourMs % HOUR_MS) })));
}
