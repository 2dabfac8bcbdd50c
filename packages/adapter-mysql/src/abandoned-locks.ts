import { setTimeout as sleep } from 'node:timers/promises';
import { LIFETIME_MS, type LockTable } from './lock-table.ts';

const SWEEP_EVERY_MS = 250;
/** A sweep may have gone to the member that is lost, and the next can reach another. */
const LONGEST_WAIT_FOR_SWEEP_MS = 1000;

/**
 * Frees the rows of this process's holders whose connections broke, as soon as the cluster answers again.
 * Left to expire, they would keep their orders waiting long after it has recovered.
 */
export class AbandonedLocks {
  readonly #table: LockTable;
  /** Each is looked for until its rows would have expired: a try that got no answer can still land. */
  readonly #untilMsByHolder = new Map<string, number>();
  #sweeping = false;

  constructor(table: LockTable) {
    this.#table = table;
  }

  add(holder: string): void {
    this.#untilMsByHolder.set(holder, performance.now() + LIFETIME_MS);
    if (!this.#sweeping) void this.#sweep();
  }

  close(): void {
    this.#untilMsByHolder.clear();
  }

  async #sweep(): Promise<void> {
    this.#sweeping = true;
    while (this.#untilMsByHolder.size > 0) {
      const freeing = this.#table.freeAllOf([...this.#untilMsByHolder.keys()]).catch(() => {});
      await Promise.race([freeing, sleep(LONGEST_WAIT_FOR_SWEEP_MS, undefined, { ref: false })]);
      await sleep(SWEEP_EVERY_MS, undefined, { ref: false });
      for (const [holder, untilMs] of this.#untilMsByHolder) {
        if (untilMs <= performance.now()) this.#untilMsByHolder.delete(holder);
      }
    }
    this.#sweeping = false;
  }
}
