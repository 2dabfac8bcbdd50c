import type { ProviderHistory } from '../../ports/provider.ts';
import { messageOf, PaddlockError } from '../../values/errors.ts';
import { SECOND_MS } from '../../values/time.ts';
import { pause } from '../../values/waiting.ts';
import { createLease } from '../locks/lease.ts';
import { pinFirstRunMs } from '../set-up/first-run.ts';
import type { Mode } from '../shared/dry-run.ts';
import type { ForBooking, Needs } from '../shared/needs.ts';
import { Pacer } from './pacer.ts';
import type { ProviderRecovery, RecoveryReport } from './report.ts';
import type { Run } from './walk.ts';

export const LEASE_MS = 15 * SECOND_MS;
const LEASE_POLL_MS = 250;

interface RunOptions {
  readonly provider?: string | undefined;
  readonly waitMs: number;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: Run['onProgress'];
}

export type Work = (run: Run) => Promise<void>;

/** Reconciling and importing share one lease, so that they share one rate limit too. Null when it is taken. */
export async function tryLease(
  needs: Needs<ForBooking | 'closing' | 'restores'>,
  options: RunOptions,
  work: Work,
): Promise<RecoveryReport | null> {
  await needs.restores.check();
  const outcome = await createLease(needs, 'paddlock:recovery', LEASE_MS).run((lost) => {
    // What it finds missing may have been lost in a restore that no process noticed.
    needs.restores.doubtThePast();
    const signal = options.signal ? AbortSignal.any([lost, options.signal]) : lost;
    return eachProvider(needs, { ...options, signal }, 'write', work);
  });
  return outcome.acquired ? outcome.value : null;
}

export async function underLease(
  needs: Needs<ForBooking | 'closing' | 'restores'>,
  options: RunOptions,
  work: Work,
): Promise<RecoveryReport> {
  const { waitMs, signal = new AbortController().signal } = options;
  for (let waitedMs = 0; !signal.aborted; waitedMs += LEASE_POLL_MS) {
    const report = await tryLease(needs, options, work);
    if (report !== null) return report;
    if (waitedMs >= waitMs)
      throw new PaddlockError(
        'conflict',
        'Another reconcile or import is running. Try again when it has ended',
      );
    await pause(needs.clock, LEASE_POLL_MS, signal);
  }
  return { complete: false, providers: [] };
}

const pacers = new WeakMap<ProviderHistory, Pacer>();

/** One provider's failure does not hold up the next, and is thrown at the end. */
export async function eachProvider(
  needs: Needs<ForBooking>,
  options: RunOptions,
  mode: Mode,
  work: Work,
): Promise<RecoveryReport> {
  const { onProgress, signal: stop = new AbortController().signal } = options;
  const sources = sourcesOf(needs, options.provider);
  const firstRunMs = await firstRunMsOf(needs, mode);
  const providers: ProviderRecovery[] = [];
  const errors: unknown[] = [];
  let complete = true;
  for (const { provider, history } of sources) {
    const report: ProviderRecovery = {
      provider,
      resumed: false,
      counts: {},
      leftAlone: 0,
      gap: null,
      warnings: [],
    };
    const pacer = pacers.get(history) ?? new Pacer(needs.clock, history.pagesPerMinute);
    pacers.set(history, pacer);
    providers.push(report);
    try {
      await work({ needs, history, pacer, report, mode, firstRunMs, stop, onProgress });
    } catch (error) {
      complete = false;
      if (!stop.aborted || error !== stop.reason) errors.push(error);
    }
  }
  const [first, ...others] = errors;
  for (const error of others)
    needs.logger.error({ cause: messageOf(error) }, 'Recovery failed for a provider');
  if (errors.length > 0) throw first;
  return { complete, providers };
}

function sourcesOf(
  { providers }: Needs<'providers'>,
  name: string | undefined,
): { provider: string; history: ProviderHistory }[] {
  const chosen = name === undefined ? providers.all : [providers.named(name)];
  const sources = chosen.flatMap(({ name: provider, history }) => (history ? [{ provider, history }] : []));
  if (sources.length > 0) return sources;
  throw new PaddlockError(
    'not_configured',
    "This needs API credentials: Billing's API key, or Classic's vendor id and auth code",
  );
}

async function firstRunMsOf({ database, clock }: Needs<'database' | 'clock'>, mode: Mode): Promise<number> {
  const nowMs = clock.now();
  return mode === 'imagine' ? nowMs : database.use(({ settings }) => pinFirstRunMs(settings, nowMs));
}
