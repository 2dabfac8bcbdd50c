import { z } from 'zod';
import type { Store } from '../../ports/store.ts';
import { PaddlockError } from '../../values/errors.ts';
import { functionInput, instantInput, parseInput } from '../../values/input.ts';
import { HOUR_MS, SECOND_MS } from '../../values/time.ts';
import type { Chore } from '../chores/chores.ts';
import { dryRunMode } from '../shared/dry-run.ts';
import type { ForBooking, Needs } from '../shared/needs.ts';
import { type Diagnosis, doctor } from './doctor.ts';
import { importHistory } from './import-history.ts';
import { reconcile } from './reconcile.ts';
import type { RecoveryProgress, RecoveryReport } from './report.ts';
import { eachProvider, LEASE_MS, tryLease, underLease, type Work } from './runs.ts';

const runInput = z.strictObject({
  /** Default: every provider that has API credentials. */
  provider: z.string().trim().toLowerCase().optional(),
  /** How long to wait for another run to end. The default outlasts the lease of one that was killed. */
  waitMs: z
    .int()
    .min(0)
    .max(HOUR_MS)
    .default(LEASE_MS + 5 * SECOND_MS),
  /** Stops it after the page in hand. */
  signal: z.instanceof(AbortSignal).optional(),
  onProgress: functionInput<(progress: RecoveryProgress) => void>().optional(),
});

const reconcileInput = runInput.extend({
  /** Reads from this time, if it is before the saved position. Without it, sales from before the database are left alone. */
  since: instantInput.optional(),
});

const importInput = runInput.extend({
  dryRun: z.boolean().default(false),
  /** Where history ends, and notices begin. Default: when the database first ran. */
  before: instantInput.optional(),
});

export interface RecoveryOperations {
  /** Books the events that Paddle has and Paddlock lacks, as their webhooks would have, notices included. */
  reconcile(options?: z.input<typeof reconcileInput>): Promise<RecoveryReport>;
  /** Books the payments, subscriptions and adjustments that Paddle has, with no notices for history. */
  importHistory(options?: z.input<typeof importInput>): Promise<RecoveryReport>;
  /** Checks the database and the Paddle account. It migrates nothing and leaves nothing behind. */
  doctor(): Promise<Diagnosis>;
}

export function recoveryOperations(
  needs: Needs<ForBooking | 'locks' | 'usesStoreLocks' | 'closing' | 'restores'>,
  store: Store,
): RecoveryOperations {
  /** Later runs keep to these times, so a mistyped year must not be saved. */
  function pastMs(name: string, time: string | undefined): number | undefined {
    if (time === undefined) return undefined;
    const timeMs = Date.parse(time);
    if (timeMs > needs.clock.now()) throw new PaddlockError('invalid', `${name}: ${time} is in the future`);
    return timeMs;
  }

  return {
    async reconcile(options = {}) {
      const { since, ...rest } = parseInput(reconcileInput, options, 'options');
      const sinceMs = pastMs('since', since);
      return underLease(needs, rest, (run) => reconcile(run, { sinceMs }));
    },

    async importHistory(options = {}) {
      const { dryRun, before, ...rest } = parseInput(importInput, options, 'options');
      const beforeMs = pastMs('before', before);
      const work: Work = (run) => importHistory(run, beforeMs);
      if (!dryRun) return underLease(needs, rest, work);
      return eachProvider(needs, rest, await dryRunMode(store), work);
    },

    doctor: () => doctor(needs, store),
  };
}

export function reconcileChore(needs: Needs<ForBooking | 'closing' | 'restores'>): Chore {
  return {
    name: 'reconcile',
    intervalMs: needs.providers.all.some(({ history }) => history) ? needs.settings.reconcileEveryMs : 0,
    async run(signal) {
      const report = await tryLease(needs, { signal, waitMs: 0 }, (run) => reconcile(run, null));
      for (const { provider, counts, warnings } of report?.providers ?? []) {
        for (const warning of warnings) needs.logger.warn({ provider }, warning);
        const foundAny = Object.values(counts).some(({ applied, waiting }) => applied + waiting > 0);
        needs.logger[foundAny ? 'info' : 'debug']({ provider, ...counts }, 'Reconciled with Paddle');
      }
      // A failover can leave the lease taken with nobody at work. `busy` keeps the chore due until it
      // expires.
      return report ?? 'busy';
    },
  };
}
