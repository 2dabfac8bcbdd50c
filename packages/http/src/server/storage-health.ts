import { type Clock, type Paddlock, PaddlockError } from '@paddlock/domain';
import { SECOND_MS } from '@paddlock/domain/ports';

/** /readyz is open to anyone, who must not cause writes at will. */
const WRITE_CHECK_EVERY_MS = SECOND_MS;
const FAILURES_IN_A_ROW = 3;
/** A node that is not ready gets no webhook that could clear its name. */
const FAILURES_COUNT_FOR_MS = 10 * SECOND_MS;

/** Whether this node can store a webhook now. */
export class StorageHealth {
  private readonly paddlock: Paddlock;
  private readonly clock: Clock;
  private writeCheck: Promise<void> = Promise.resolve();
  /** Null while a check is under way, so that writes which hang do not pile up in the pool. */
  private checkedAtMs: number | null = -Infinity;
  private failures = 0;
  private failedAtMs = 0;

  constructor(paddlock: Paddlock, clock: Clock) {
    this.paddlock = paddlock;
    this.clock = clock;
  }

  /** A nearly full disk takes the check's few bytes, and refuses an event. */
  noteWebhook(stored: boolean): void {
    this.failures = stored ? 0 : this.failures + 1;
    if (!stored) this.failedAtMs = this.clock.now();
  }

  async check(): Promise<void> {
    await this.paddlock.ready();
    if (this.checkedAtMs !== null && !this.isWithin(WRITE_CHECK_EVERY_MS, this.checkedAtMs)) {
      this.checkedAtMs = null;
      this.writeCheck = this.paddlock.checkWritable().finally(() => {
        this.checkedAtMs = this.clock.now();
      });
    }
    await this.writeCheck;
    if (this.failures >= FAILURES_IN_A_ROW && this.isWithin(FAILURES_COUNT_FOR_MS, this.failedAtMs))
      throw new PaddlockError('unavailable', `Storage refused the last ${this.failures} webhooks`);
  }

  private isWithin(durationMs: number, ofMs: number): boolean {
    return Math.abs(this.clock.now() - ofMs) < durationMs;
  }
}
