import { setMaxListeners } from 'node:events';
import { z } from 'zod';
import { messageOf } from '../../values/errors.ts';
import { parseInput } from '../../values/input.ts';
import { sum } from '../../values/lists.ts';
import { HOUR_MS, SECOND_MS } from '../../values/time.ts';
import { allFinished, Bell, pause, withTimeLimit } from '../../values/waiting.ts';
import { choreRunner } from '../chores/chores.ts';
import { tendDueCustomers } from '../customers/due-customers.ts';
import { customerFetchingChore } from '../customers/fetch-customers.ts';
import { type Courier, type DeliveryCounts, POLL_MS } from '../notices/courier.ts';
import { logPlanFaults } from '../plans/check-plans.ts';
import { planFollower } from '../plans/follow-plans.ts';
import { pruningChore } from '../privacy/failed-bodies.ts';
import { reconcileChore } from '../recovery/recovery-operations.ts';
import type { ForBooking, Needs } from '../shared/needs.ts';
import { chaseOverdue } from './chase-overdue.ts';
import { followClock } from './follow-clock.ts';
import { dueTimesChore } from './mend-due-times.ts';

const UPKEEP_EVERY_MS = SECOND_MS;
const RESTORE_CHECK_EVERY_MS = 250;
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
   * Does the deferred work that is due: notices, refund look-ups, overdue events, chores. It starts nothing
   * new after `budgetMs` (20 s by default). Safe to call from several processes at once.
   */
  runDue(options?: z.input<typeof runDueInput>): Promise<DueReport>;
  /** The part of `runDue` that takes notices to this process's handlers. It never calls Paddle. */
  deliverNotices(options?: z.input<typeof runDueInput>): Promise<DeliveryCounts>;
  /** Keeps doing the deferred work in the background, woken by each commit, until `close`. */
  start(): void;
  /** Ends the background work, once what is running has finished. */
  stop(): Promise<void>;
}

export function dueWork(
  needs: Needs<ForBooking | 'restores' | 'planRegister' | 'tallies' | 'closing' | 'noticeBell'>,
  courier: Courier,
): DueWork {
  const chores = [
    pruningChore(needs),
    customerFetchingChore(needs),
    reconcileChore(needs),
    dueTimesChore(needs),
  ].map((chore) => choreRunner(needs, chore));
  const followPlans = planFollower(needs);
  let resident: { readonly controller: AbortController; readonly ended: Promise<unknown> } | null = null;

  async function upkeep(stop: AbortSignal): Promise<number> {
    await needs.database.use((store) => needs.tallies.flushIfDue(store, needs.clock.now()));
    await tendDueCustomers(needs, stop);
    await followClock(needs, stop);
    await followPlans(stop);
    return chaseOverdue(needs, stop);
  }

  async function repeat(
    work: (stop: AbortSignal) => Promise<unknown>,
    bell: Bell,
    restMs: number,
    stop: AbortSignal,
  ): Promise<void> {
    stop.addEventListener('abort', () => bell.ring());
    while (!stop.aborted) {
      const rings = bell.rings;
      try {
        await work(stop);
        await bell.sleep(rings, restMs);
      } catch (error) {
        needs.logger.error({ cause: messageOf(error) }, 'Background work failed and will be tried again');
        await pause(needs.clock, PAUSE_AFTER_ERROR_MS, stop);
      }
    }
  }

  function reside(stop: AbortSignal): Promise<unknown> {
    // Not waited for, so that a slow Paddle cannot hold up a shutdown.
    void logPlanFaults(needs);
    return Promise.all([
      repeat(() => courier.deliverDue(stop), needs.noticeBell, POLL_MS, stop),
      repeat(() => needs.restores.check(), new Bell(needs.clock), RESTORE_CHECK_EVERY_MS, stop),
      repeat(upkeep, new Bell(needs.clock), UPKEEP_EVERY_MS, stop),
      ...chores.map((runIfDue) => repeat(runIfDue, new Bell(needs.clock), UPKEEP_EVERY_MS, stop)),
    ]);
  }

  return {
    async runDue(options = {}) {
      const { budgetMs } = parseInput(runDueInput, options);
      return withTimeLimit(needs.clock, budgetMs, async (timeUp) => {
        await needs.restores.check();
        const deliver = (chased = 0): Promise<DueReport> =>
          courier.deliverDue(timeUp).then((counts) => ({ ...counts, chased }));
        // Side by side, so that a slow Paddle delays nothing else; each then delivers the notices it made.
        const reports = await allFinished([
          deliver(),
          upkeep(timeUp).then(deliver),
          ...chores.map(async (runIfDue) => ((await runIfDue(timeUp)) ? deliver() : null)),
        ]);
        const total = (count: keyof DueReport): number => sum(reports, (report) => report?.[count] ?? 0);
        return { delivered: total('delivered'), failed: total('failed'), chased: total('chased') };
      });
    },

    async deliverNotices(options = {}) {
      const { budgetMs } = parseInput(runDueInput, options);
      return withTimeLimit(needs.clock, budgetMs, async (timeUp) => {
        await needs.restores.check();
        return courier.deliverDue(timeUp);
      });
    },

    start() {
      if (resident?.controller.signal.aborted === false) return;
      const controller = new AbortController();
      const stop = controller.signal;
      // In an outage every loop waits on it, which Node would report as a leak.
      setMaxListeners(0, stop);
      // Work that is still stopping ends first, so that no handler runs beside itself.
      const ended = resident === null ? reside(stop) : resident.ended.then(() => reside(stop));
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
