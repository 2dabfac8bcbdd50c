import { EventEmitter, once } from 'node:events';
import { type Clock, systemClock } from '@paddlock/domain';

const POLL_MS = 100;
const FOLLOWER_PATIENCE_MS = 1000;

/** The served fake's clock: the real time, plus as much as it has been moved on. */
export class LeadingClock implements Clock {
  readonly after = systemClock.after;
  readonly #polls = new EventEmitter();
  #aheadMs = 0;
  #polledAtMs = 0;

  now(): number {
    return Date.now() + this.#aheadMs;
  }

  /** Whether an app has lately asked for the time. */
  get followed(): boolean {
    return Date.now() - this.#polledAtMs < 5 * FOLLOWER_PATIENCE_MS;
  }

  poll(): { aheadMs: number } {
    this.#polledAtMs = Date.now();
    this.#polls.emit('poll');
    return { aheadMs: this.#aheadMs };
  }

  /** Resolves once the app has the new time: at its first poll it is told, and by its second it has heard. */
  async moveTo(atMs: number): Promise<void> {
    if (atMs <= this.now()) return;
    this.#aheadMs = atMs - Date.now();
    for (let poll = 0; poll < 2 && this.followed; poll++)
      await once(this.#polls, 'poll', { signal: AbortSignal.timeout(FOLLOWER_PATIENCE_MS) }).catch(() => {});
  }
}

type FollowingClock = Clock & { stop(): void };

/**
 * The clock that keeps the time of the fake that is served at this URL. It keeps no process alive.
 * A process has one for each URL, so a module that is reloaded neither polls twice nor loses the time.
 */
export function fakePaddleClock(url: string): FollowingClock {
  const address = new URL('/fake/clock', url);
  const clocks = globalThis as Record<symbol, FollowingClock | undefined>;
  const key = Symbol.for(`paddlock.clock.${address}`);
  clocks[key] ??= follow(address, () => delete clocks[key]);
  return clocks[key];
}

function follow(address: URL, onStop: () => void): FollowingClock {
  let aheadMs = 0;
  let stopped = false;
  async function poll(): Promise<void> {
    try {
      const reply = await fetch(address, { signal: AbortSignal.timeout(FOLLOWER_PATIENCE_MS) });
      aheadMs = ((await reply.json()) as { aheadMs?: number }).aheadMs ?? aheadMs;
    } catch {
      // The fake may start after the app.
    }
    if (!stopped) setTimeout(poll, POLL_MS).unref();
  }
  void poll();
  return {
    now: () => Date.now() + aheadMs,
    after: systemClock.after,
    stop() {
      if (!stopped) onStop();
      stopped = true;
    },
  };
}
