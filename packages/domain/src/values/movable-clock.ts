import { type Clock, systemClock } from './time.ts';

export interface MovableClock extends Clock {
  /** Moves the time on, and fires the timers that it passes. */
  advance(durationMs: number): void;
  /** Moves the time on to this instant. */
  advanceTo(instant: string): void;
}

/**
 * A clock whose time moves only when told to. Its timers also fire after their real delay, so that
 * lock polls and time-outs never hang a test that does not move it.
 */
export function movableClock(start = '2027-01-01T00:00:00Z'): MovableClock {
  let nowMs = Date.parse(start);
  const timers = new Set<{ readonly atMs: number; fire(): void }>();

  function advance(durationMs: number): void {
    if (!(durationMs >= 0)) throw new RangeError(`The clock only moves forward, and not by ${durationMs} ms`);
    nowMs += durationMs;
    const due = [...timers].filter(({ atMs }) => atMs <= nowMs).sort((a, b) => a.atMs - b.atMs);
    for (const timer of due) if (timers.has(timer)) timer.fire();
  }

  return {
    now: () => nowMs,
    advance,
    advanceTo: (instant) => advance(Date.parse(instant) - nowMs),
    after(delayMs, callback) {
      const cancel = (): void => {
        timers.delete(timer);
        cancelRealTimer();
      };
      const fire = (): void => {
        cancel();
        callback();
      };
      const timer = { atMs: nowMs + delayMs, fire };
      const cancelRealTimer = systemClock.after(delayMs, fire);
      timers.add(timer);
      return cancel;
    },
  };
}
