import { z } from 'zod';
import type { Core } from '../core.ts';
import { messageOf, PaddlockError, storageFailure } from '../errors.ts';
import { instantInput, parseInput } from '../input.ts';
import { createLease } from '../locks/lease.ts';
import type { Chore } from '../operations/chores.ts';
import { claimFirstRunMs } from '../operations/first-run.ts';
import type { ProviderHistory } from '../providers/provider.ts';
import type { Store } from '../store.ts';
import { HOUR_MS, SECOND_MS } from '../time.ts';
import type { Mode } from './book-facts.ts';
import { type Diagnosis, doctor } from './doctor.ts';
import { importHistory } from './import-history.ts';
import { Pacer } from './pacer.ts';
import { pause } from './pause.ts';
import { reconcile } from './reconcile.ts';
import type { ProviderRecovery, RecoveryProgress, RecoveryReport } from './report.ts';
import type { Run } from './walk.ts';

const LEASE_MS = 15 * SECOND_MS;
const LEASE_POLL_MS = 250;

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
  onProgress: z
    .custom<(progress: RecoveryProgress) => void>(
      (value) => typeof value === 'function',
      'Expected a function',
    )
    .optional(),
});

const reconcileInput = runInput.extend({
  /** Reads from this time, if it is before the saved position. It also limits how far back a first call goes. */
  since: instantInput.optional(),
});

const importInput = runInput.extend({
  dryRun: z.boolean().default(false),
  /** Where history ends, and notices begin. Default: when the database first ran. */
  before: instantInput.optional(),
});

type RunOptions = z.output<typeof runInput>;

export interface RecoveryOperations {
  /** Books the events that Paddle has and Paddlock lacks, as their webhooks would have, notices included. */
  reconcile(options?: z.input<typeof reconcileInput>): Promise<RecoveryReport>;
  /** Books the payments, subscriptions and adjustments that Paddle has, with no notices for history. */
  importHistory(options?: z.input<typeof importInput>): Promise<RecoveryReport>;
  /** Checks the database and the Paddle account. It migrates nothing and leaves nothing behind. */
  doctor(): Promise<Diagnosis>;
}

export function recoveryOperations(core: Core, store: Store): RecoveryOperations {
  return {
    async reconcile(options = {}) {
      const { since, ...rest } = parseInput(reconcileInput, options, 'options');
      const sinceMs = since === undefined ? undefined : Date.parse(since);
      return underLease(core, rest, (run) => reconcile(run, { sinceMs }));
    },

    async importHistory(options = {}) {
      const { dryRun, before, ...rest } = parseInput(importInput, options, 'options');
      const beforeMs = before === undefined ? undefined : Date.parse(before);
      if (beforeMs !== undefined && beforeMs > core.clock.now())
        throw new PaddlockError('invalid', 'before: history cannot end in the future');
      const work: Work = (run) => importHistory(run, beforeMs);
      if (!dryRun) return underLease(core, rest, work);
      const { current, latest } = await store
        .schema()
        .catch((error) => Promise.reject(storageFailure(error)));
      if (current > 0 && current < latest)
        throw new PaddlockError(
          'conflict',
          'A dry run cannot migrate the database. Run `paddlock migrate` first',
        );
      return eachProvider(core, rest, current === 0 ? 'imagine' : 'preview', work);
    },

    doctor: () => doctor(core, store),
  };
}

export function reconcileChore(core: Core): Chore {
  return {
    name: 'reconcile',
    intervalMs: core.providers.some(({ history }) => history) ? core.settings.reconcileEveryMs : 0,
    async run(signal) {
      const report = await tryLease(core, { signal, waitMs: 0 }, (run) => reconcile(run, null));
      for (const { provider, counts, warnings } of report?.providers ?? []) {
        for (const warning of warnings) core.logger.warn({ provider }, warning);
        const foundAny = Object.values(counts).some(({ applied, waiting }) => applied + waiting > 0);
        core.logger[foundAny ? 'info' : 'debug']({ provider, ...counts }, 'Reconciled with Paddle');
      }
    },
  };
}

type Work = (run: Run) => Promise<void>;

/** Reconciling and importing share one lease, so that they share one rate limit too. Null when it is taken. */
async function tryLease(core: Core, options: RunOptions, work: Work): Promise<RecoveryReport | null> {
  const outcome = await createLease(core, 'paddlock:recovery', LEASE_MS).run((lost) => {
    const signal = options.signal ? AbortSignal.any([lost, options.signal]) : lost;
    return eachProvider(core, { ...options, signal }, 'write', work);
  });
  return outcome.acquired ? outcome.value : null;
}

async function underLease(core: Core, options: RunOptions, work: Work): Promise<RecoveryReport> {
  const { waitMs, signal = new AbortController().signal } = options;
  for (let waitedMs = 0; !signal.aborted; waitedMs += LEASE_POLL_MS) {
    const report = await tryLease(core, options, work);
    if (report !== null) return report;
    if (waitedMs >= waitMs)
      throw new PaddlockError(
        'conflict',
        'Another reconcile or import is running. Try again when it has ended',
      );
    await pause(core.clock, LEASE_POLL_MS, signal);
  }
  return { complete: false, providers: [] };
}

const pacers = new WeakMap<ProviderHistory, Pacer>();

/** One provider's failure does not hold up the next, and is thrown at the end. */
async function eachProvider(
  core: Core,
  options: RunOptions,
  mode: Mode,
  work: Work,
): Promise<RecoveryReport> {
  const { onProgress, signal: stop = new AbortController().signal } = options;
  const sources = sourcesOf(core, options.provider);
  const firstRunMs = await firstRunMsOf(core, mode);
  const providers: ProviderRecovery[] = [];
  const errors: unknown[] = [];
  let complete = true;
  for (const { provider, history } of sources) {
    const report: ProviderRecovery = { provider, resumed: false, counts: {}, gap: null, warnings: [] };
    const pacer = pacers.get(history) ?? new Pacer(core.clock, history.pagesPerMinute);
    pacers.set(history, pacer);
    providers.push(report);
    try {
      await work({ core, history, pacer, report, mode, firstRunMs, stop, onProgress });
    } catch (error) {
      complete = false;
      if (!stop.aborted || error !== stop.reason) errors.push(error);
    }
  }
  const [first, ...others] = errors;
  for (const error of others)
    core.logger.error({ cause: messageOf(error) }, 'Recovery failed for a provider');
  if (errors.length > 0) throw first;
  return { complete, providers };
}

function sourcesOf(core: Core, name: string | undefined): { provider: string; history: ProviderHistory }[] {
  const providers = name === undefined ? core.providers : [core.provider(name)];
  const sources = providers.flatMap(({ name: provider, history }) =>
    history ? [{ provider, history }] : [],
  );
  if (sources.length > 0) return sources;
  throw new PaddlockError(
    'not_configured',
    "This needs API credentials: Billing's API key, or Classic's vendor id and auth code",
  );
}

async function firstRunMsOf(core: Core, mode: Mode): Promise<number> {
  const nowMs = core.clock.now();
  return mode === 'imagine' ? nowMs : core.withStore(({ settings }) => claimFirstRunMs(settings, nowMs));
}
