import fc from 'fast-check';

export const SHUFFLES = 3;

/** A few other orders of these events, the same in every run. */
export function shuffles<Event>(events: readonly Event[]): Event[][] {
  const shuffled = fc.noBias(fc.shuffledSubarray([...events], { minLength: events.length }));
  return fc.sample(shuffled, { seed: 1, numRuns: SHUFFLES });
}
