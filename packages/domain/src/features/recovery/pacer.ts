import { ProviderRefusal } from '../../values/errors.ts';
import { type Clock, MINUTE_MS, SECOND_MS } from '../../values/time.ts';
import { pause } from '../../values/waiting.ts';

const MOST_REFUSALS_IN_A_ROW = 20;
const LONGEST_BLOCK_MS = 10 * MINUTE_MS;

export interface Patience {
  readonly stop?: AbortSignal;
  onWait?(waitMs: number): void;
}

/** Keeps calls to a provider under a rate, and waits when the provider says to slow down. */
export class Pacer {
  private readonly clock: Clock;
  private readonly callsPerMinute: number;
  private readonly callTimesMs: number[] = [];
  private blockedUntilMs = 0;

  constructor(clock: Clock, callsPerMinute: number) {
    this.clock = clock;
    this.callsPerMinute = callsPerMinute;
  }

  /** Rejects with the signal's reason once `stop` has fired. */
  async call<Result>(read: () => Promise<Result>, { stop, onWait }: Patience = {}): Promise<Result> {
    for (let tries = 1; ; tries++) {
      const oldestMs = this.callTimesMs.at(-this.callsPerMinute) ?? -Infinity;
      // A call in the future was timed by a wrong clock.
      const roomAtMs = oldestMs > this.clock.now() ? 0 : oldestMs + MINUTE_MS;
      const waitMs = Math.min(Math.max(roomAtMs, this.blockedUntilMs) - this.clock.now(), LONGEST_BLOCK_MS);
      if (waitMs > 0) {
        onWait?.(waitMs);
        await pause(this.clock, waitMs, stop);
      }
      stop?.throwIfAborted();
      this.blockedUntilMs = 0;
      if (this.callTimesMs.push(this.clock.now()) > this.callsPerMinute) this.callTimesMs.shift();
      try {
        return await read();
      } catch (error) {
        if (!isRateLimit(error) || tries === MOST_REFUSALS_IN_A_ROW) throw error;
        this.blockedUntilMs = this.clock.now() + Math.max(error.retryAfterMs, SECOND_MS);
      }
    }
  }
}

export function isRateLimit(error: unknown): error is ProviderRefusal & { readonly retryAfterMs: number } {
  return error instanceof ProviderRefusal && error.retryAfterMs !== null;
}
