import type { Clock, Instant } from '../../values/time.ts';

const LONGEST_TIMER_MS = 2 ** 31 - 1;
const REFRESHES_PER_LIFE = 3;

/**
 * Refreshes a lease, and says when it is lost: a refresh is refused, none has succeeded for its
 * whole life, or Paddlock closes. Each life is timed from before the store is asked, so it never ends
 * later than the store's, and by timers alone, so setting the host's clock changes nothing.
 */
export class LeaseKeeper {
  private readonly loss = new AbortController();
  readonly lost: AbortSignal = this.loss.signal;
  private readonly clock: Clock;
  private readonly closing: AbortSignal;
  private readonly onClosing = (): void => this.lose('The lease was lost: this Paddlock has been closed');
  private readonly lifeMs: number;
  private cancelLife: () => void;
  private cancelNextLife = (): void => {};
  private cancelRefresh = (): void => {};
  private stopped = false;

  /** Make it just before asking for the lease. */
  constructor(clock: Clock, ttlMs: number, closing: AbortSignal) {
    this.clock = clock;
    this.closing = closing;
    this.lifeMs = Math.min(ttlMs, LONGEST_TIMER_MS);
    this.cancelLife = this.startLife();
    if (closing.aborted) this.onClosing();
    else closing.addEventListener('abort', this.onClosing);
  }

  keep(refresh: () => Promise<Instant | null>): void {
    if (this.stopped) return;
    this.cancelRefresh = this.clock.after(this.lifeMs / REFRESHES_PER_LIFE, async () => {
      this.cancelNextLife = this.startLife();
      try {
        if ((await refresh()) === null)
          return this.lose('The lease was lost: it had expired or been released');
        this.cancelLife();
        this.cancelLife = this.cancelNextLife;
      } catch {
        // The present life runs on, and the next refresh may still save it.
        this.cancelNextLife();
      }
      this.keep(refresh);
    });
  }

  stop(): void {
    this.stopped = true;
    this.closing.removeEventListener('abort', this.onClosing);
    this.cancelRefresh();
    this.cancelLife();
    this.cancelNextLife();
  }

  private startLife(): () => void {
    return this.clock.after(this.lifeMs, () =>
      this.lose('The lease was lost: it could not be refreshed in time'),
    );
  }

  private lose(reason: string): void {
    if (this.stopped) return;
    this.stop();
    this.loss.abort(new Error(reason));
  }
}
