import type { Clock, Instant } from '@paddlock/domain';

export interface Cycle {
  readonly interval: 'day' | 'week' | 'month' | 'year';
  readonly frequency: number;
}

/** Paddle's time: microseconds that rise on every reading, even while the clock stands still. */
export class Timeline {
  readonly clock: Clock;
  #lastMicroseconds = 0;
  #second = -1;
  #secondText = '';

  constructor(clock: Clock) {
    this.clock = clock;
  }

  /** Never goes back, whatever the clock does. */
  nowMs(): number {
    return Math.floor(this.#tick() / 1000);
  }

  next(): Instant {
    const microseconds = this.#tick();
    const second = Math.floor(microseconds / 1e6);
    if (second !== this.#second) {
      this.#second = second;
      this.#secondText = new Date(second * 1000).toISOString().slice(0, 20);
    }
    return `${this.#secondText}${String(microseconds % 1e6).padStart(6, '0')}Z`;
  }

  #tick(): number {
    this.#lastMicroseconds = Math.max(this.#lastMicroseconds + 1, Math.floor(this.clock.now()) * 1000);
    return this.#lastMicroseconds;
  }
}

/** Any RFC 3339 time at the timeline's width, at which text order is time order. */
export function inMicroseconds(time: string): Instant {
  const fraction = /\.(\d+)/.exec(time)?.[1] ?? '';
  return `${new Date(time).toISOString().slice(0, 20)}${fraction.padEnd(6, '0').slice(0, 6)}Z`;
}

export function sameCycle(a: Cycle, b: Cycle): boolean {
  return a.interval === b.interval && a.frequency === b.frequency;
}
