import { messageOf, PaddlockError } from '../../values/errors.ts';
import { backOffMs, CLOCKS_DIFFER_BY_MS, MINUTE_MS, SECOND_MS } from '../../values/time.ts';
import { createLease } from '../locks/lease.ts';
import { pinFirstRunMs } from '../set-up/first-run.ts';
import type { Needs } from '../shared/needs.ts';
import { saved } from '../shared/saved.ts';

const LEASE_MS = 15 * SECOND_MS;
const RETRY_AFTER_FAILURE_MS = 5 * MINUTE_MS;
/** A failover takes seconds, and may be the very thing that the chore has to repair. */
const FIRST_RETRY_AFTER_STORAGE_FAILURE_MS = 5 * SECOND_MS;

/** Periodic work. All the processes of a database share its schedule, and one at a time runs it. A restore makes it due. */
export interface Chore {
  readonly name: string;
  /** From the end of one run to the next, and from the database's first run to the first. 0 is never. */
  readonly intervalMs: number;
  /**
   * Returns soon after `stop` fires. A run cut short stays due, so it should carry on where it left off.
   * One that resolves to `'busy'` could not begin, and stays due too.
   */
  run(stop: AbortSignal): Promise<unknown>;
}

interface LastRun {
  readonly endedAtMs: number;
  readonly failed: boolean;
  /** How many runs in a row storage has failed. */
  readonly storageFailures?: number;
}

function restAfter({ failed, storageFailures = 0 }: LastRun): number {
  if (storageFailures > 0)
    return backOffMs(storageFailures, FIRST_RETRY_AFTER_STORAGE_FAILURE_MS, RETRY_AFTER_FAILURE_MS);
  return failed ? RETRY_AFTER_FAILURE_MS : Infinity;
}

/** Makes a function that runs the chore if it is due, and says whether it did. */
export function choreRunner(
  needs: Needs<'database' | 'clock' | 'logger' | 'closing' | 'restores'>,
  chore: Chore,
): (stop: AbortSignal) => Promise<boolean> {
  const { name, intervalMs } = chore;
  const key = `chore:${name}`;
  const lastRun = saved<LastRun>(needs.database, key);
  const lease = createLease(needs, `paddlock:${key}`, LEASE_MS);
  // Remembering the due time spares a read at every turn. That is safe: another process can only make the
  // chore due later, and only a restore makes it due sooner.
  let dueAtMs = 0;
  let knownRestoreMs = 0;
  /** The last run that this process made, so that two nodes whose clocks disagree do not keep undoing each other's. */
  let ownRun: LastRun | null = null;

  async function isDue(): Promise<boolean> {
    const { noticedAtMs } = needs.restores;
    const nowMs = needs.clock.now();
    const isNotYet = (atMs: number): boolean =>
      nowMs < atMs && atMs <= nowMs + intervalMs + CLOCKS_DIFFER_BY_MS;
    if (intervalMs === 0 || (isNotYet(dueAtMs) && noticedAtMs === knownRestoreMs)) return false;
    const stored = (await lastRun.read()) ?? {
      endedAtMs: await needs.database.use(({ settings }) => pinFirstRunMs(settings, nowMs)),
      failed: false,
    };
    // A run in the future was timed by a wrong clock, and says nothing of when the next is due.
    const last = [stored, ownRun].find((run) => run !== null && run.endedAtMs <= nowMs + CLOCKS_DIFFER_BY_MS);
    const isOwed = !last || (last.endedAtMs < noticedAtMs && noticedAtMs <= nowMs + CLOCKS_DIFFER_BY_MS);
    dueAtMs = isOwed ? 0 : last.endedAtMs + Math.min(intervalMs, restAfter(last));
    knownRestoreMs = noticedAtMs;
    return nowMs >= dueAtMs;
  }

  async function run(stop: AbortSignal): Promise<boolean> {
    let failed = false;
    let storageFailures = 0;
    try {
      if ((await chore.run(stop)) === 'busy') return false;
    } catch (error) {
      failed = true;
      if (error instanceof PaddlockError && error.code === 'unavailable')
        storageFailures = ((await lastRun.read())?.storageFailures ?? 0) + 1;
      if (!stop.aborted)
        needs.logger.error(
          { chore: name, cause: messageOf(error) },
          'A chore failed and will be tried again',
        );
    }
    if (stop.aborted) return true;
    ownRun = { endedAtMs: needs.clock.now(), failed, storageFailures };
    dueAtMs = 0;
    await lastRun.write(ownRun);
    return true;
  }

  return async (stop) => {
    if (!(await isDue()) || stop.aborted) return false;
    const outcome = await lease.run(async (lost) => (await isDue()) && run(AbortSignal.any([stop, lost])));
    return outcome.acquired && outcome.value;
  };
}
