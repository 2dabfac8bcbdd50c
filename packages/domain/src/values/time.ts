/** RFC 3339 in UTC, ending in `Z`, with the 0 to 9 fraction digits that its source gave. */
export type Instant = string;

export interface Period {
  readonly startsAt: Instant;
  readonly endsAt: Instant;
}

export interface Clock {
  /** Milliseconds since the epoch. */
  now(): number;
  /** Calls back once after the delay, unless the returned function is called first. */
  after(delayMs: number, callback: () => void): () => void;
}

export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** What the clocks of two healthy machines may differ by. */
export const CLOCKS_DIFFER_BY_MS = MINUTE_MS;

export const systemClock: Clock = {
  now: () => Date.now(),
  after(delayMs, callback) {
    const timer = setTimeout(callback, delayMs);
    return () => clearTimeout(timer);
  },
};

export function instantAt(epochMs: number): Instant {
  return new Date(epochMs).toISOString();
}

/** Fixed-width text that sorts in time order. `Date` would drop Paddle's microseconds. */
export function sortable(instant: Instant): string {
  return instant.slice(0, 19) + instant.slice(20, -1).padEnd(9, '0');
}

export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function compareInstants(a: Instant, b: Instant): number {
  // With equally many digits, the text already sorts in time order.
  return a.length === b.length ? compareText(a, b) : compareText(sortable(a), sortable(b));
}

export function plus(instant: Instant, durationMs: number): Instant {
  return instantAt(Date.parse(instant) + durationMs);
}

/** Doubles with each try, starting at `firstMs` after the first. */
export function backOffMs(tries: number, firstMs: number, longestMs: number): number {
  return Math.min(firstMs * 2 ** (tries - 1), longestMs);
}

/** Seconds since then fit a signed 32-bit integer until 2088. */
const COUNTING_EPOCH_MS = Date.UTC(2020, 0, 1);

export function countAt(timeMs: number): number {
  return Math.floor((timeMs - COUNTING_EPOCH_MS) / SECOND_MS);
}

/** For sequences and fences. It keeps up with the store's clock, so it still rises when a restore has lost `last`. */
export function nextCount(last: number, storeNowMs: number): number {
  return Math.max(last + 1, countAt(storeNowMs));
}

/** Milliseconds since the epoch, with the fraction that `Date` would drop. */
export function preciseMsOf(instant: Instant): number {
  return Date.parse(instant) + Number(sortable(instant).slice(22)) / 1e6;
}

export function latestOf(instant: Instant, other: Instant | null): Instant {
  return other !== null && compareInstants(other, instant) > 0 ? other : instant;
}

export function earliestOf(instant: Instant, other: Instant | null): Instant {
  return other !== null && compareInstants(other, instant) < 0 ? other : instant;
}
