import { z } from 'zod';
import type { Core } from '../core.ts';
import { messageOf } from '../errors.ts';
import { parseInput } from '../input.ts';
import { type Courier, type DeliveryCounts, POLL_MS } from '../notices/courier.ts';
import { chaseOverdue } from '../orders/chase-overdue.ts';
import { HOUR_MS, SECOND_MS } from '../time.ts';
import { Bell, withTimeLimit } from '../waiting.ts';

const UPKEEP_EVERY_MS = SECOND_MS;
const PAUSE_AFTER_ERROR_MS = SECOND_MS;

const runDueInput = z.strictObject({
  budgetMs: z
    .int()
    .min(1)
    .max(HOUR_MS)
    .default(20 * SECOND_MS),
});

export interface DueReport extends DeliveryCounts {
  /** Orders whose unconfirmed refunds or long waits were followed up. */
  readonly chased: number;
}

export interface DueWork {
  /**
   * Does the deferred work that is due: notices, refund look-ups, overdue events. It starts nothing
   * new after `budgetMs` (20 s by default). Safe to call from several processes at once.
   */
  runDue(options?: z.input<typeof runDueInput>): Promise<DueReport>;
  /** Keeps doing that work in the background, woken by each commit, until `close`. */
  start(): void;
  /** Ends the background work, once what is running has finished. */
  stop(): Promise<void>;
}

export function dueWork(core: Core, courier: Courier): DueWork {
  let resident: { readonly controller: AbortController; readonly ended: Promise<unknown> } | null = null;

  async function upkeep(stop: AbortSignal): Promise<number> {
    await core.withStore(({ tallies }) => core.tallies.flush(tallies));
    return chaseOverdue(core, stop);
  }

  async function repeat(
    work: (stop: AbortSignal) => Promise<unknown>,
    bell: Bell,
    restMs: number,
    stop: AbortSignal,
  ): Promise<void> {
    const recovery = new Bell(core.clock);
    stop.addEventListener('abort', () => {
      bell.ring();
      recovery.ring();
    });
    while (!stop.aborted) {
      const rings = bell.rings;
      try {
        await work(stop);
        await bell.sleep(rings, restMs);
      } catch (error) {
        core.logger.error({ cause: messageOf(error) }, 'Background work failed and will be tried again');
        await recovery.sleep(0, PAUSE_AFTER_ERROR_MS);
      }
    }
  }

  return {
    async runDue(options = {}) {
      const { budgetMs } = parseInput(runDueInput, options);
      return withTimeLimit(core.clock, budgetMs, async (timeUp) => {
        // Side by side, so that a slow Paddle delays no notice; then the notices that upkeep made.
        const [early, late] = await Promise.allSettled([
          courier.deliverDue(timeUp),
          upkeep(timeUp).then(async (chased) => ({ chased, ...(await courier.deliverDue(timeUp)) })),
        ]);
        if (early.status === 'rejected') throw early.reason;
        if (late.status === 'rejected') throw late.reason;
        const { chased, delivered, failed } = late.value;
        return { delivered: delivered + early.value.delivered, failed: failed + early.value.failed, chased };
      });
    },

    start() {
      if (resident !== null) return;
      const controller = new AbortController();
      const ended = Promise.all([
        repeat((stop) => courier.deliverDue(stop), core.noticeBell, POLL_MS, controller.signal),
        repeat(upkeep, new Bell(core.clock), UPKEEP_EVERY_MS, controller.signal),
      ]);
      resident = { controller, ended };
    },

    async stop() {
      const stopping = resident;
      stopping?.controller.abort();
      await stopping?.ended;
      if (resident === stopping) resident = null;
    },
  };
}
