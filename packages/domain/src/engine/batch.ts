import { isLocked, type Key } from '../model/keys.ts';
import type { Peek, UnitOfWork } from '../model/unit-of-work.ts';
import type { LockHolder } from '../ports/lock-provider.ts';
import type { ChangeSet, Session } from '../ports/store.ts';
import { WriteConflict } from '../values/errors.ts';
import type { Clock } from '../values/time.ts';
import { instantAt } from '../values/time.ts';
import { BatchLocks } from './batch-locks.ts';
import type { Moment } from './decision.ts';
import { Decision } from './decision.ts';
import { Unread } from './table.ts';
import { Workspace } from './workspace.ts';

/** A change as a batch sees it. */
export interface Task {
  /** Grows when the decision asks for a record that has not been read. */
  keys: readonly Key[];
  likelyKeys?: ((peek: Peek) => readonly Key[]) | undefined;
  run(unit: UnitOfWork): unknown;
}

export type Verdict =
  | { readonly kind: 'decided'; readonly result: unknown }
  | { readonly kind: 'refused'; readonly error: unknown }
  | { readonly kind: 'contended' };

const CONTENDED: Verdict = { kind: 'contended' };

export interface BatchResult<Job> {
  readonly verdicts: Map<Job, Verdict>;
  readonly committed: ChangeSet | null;
}

/**
 * Lock, read, decide, commit: once for all the jobs. A job whose lock is taken, or whose rule throws,
 * drops out alone.
 */
export async function runBatch<Job extends Task>(
  jobs: readonly Job[],
  session: Session,
  ownLocks: LockHolder | undefined,
  storeName: string,
  clock: Clock,
): Promise<BatchResult<Job>> {
  const workspace = new Workspace();
  const verdicts = new Map<Job, Verdict>();
  const locks = new BatchLocks(storeName);

  async function lockAndRead(wanting: readonly Job[]): Promise<readonly Job[]> {
    const keys = keysOf(wanting);
    let reading: Promise<void> | undefined;
    const readAhead = (): void => {
      reading = workspace.load(session, keys);
      // If taking the locks fails, nothing awaits this.
      reading.catch(() => {});
    };
    await locks.tryFor(keys, (names) => ownLocks?.tryLock(names) ?? session.tryLock(names, readAhead));
    const locked = wanting.filter((job) => {
      if (job.keys.every(locks.covers)) return true;
      verdicts.set(job, CONTENDED);
      return false;
    });
    await (reading ?? workspace.load(session, keysOf(locked)));
    // A record whose lock was refused may have been read already. Its holder may be changing it, so no
    // decision may see that copy.
    if (locked.length < wanting.length) workspace.forget(keys.filter((key) => !locks.covers(key)));
    return locked;
  }

  let undecided = jobs;
  while (undecided.length > 0) {
    const locked = await lockAndRead(undecided);
    const nowMs = clock.now();
    const moment = { nowMs, now: instantAt(nowMs) };
    // While a change waits for more records, later changes to its records wait too. They would only ask for
    // the same ones.
    const waitingIds = new Set<string>();
    const isWaiting = ({ id }: Key): boolean => waitingIds.has(id);
    undecided = locked.filter((job) => {
      const waits = (undecided === jobs && wantsMore(job, workspace)) || job.keys.some(isWaiting);
      const verdict = waits ? null : decide(job, workspace, moment);
      if (verdict !== null) verdicts.set(job, verdict);
      else for (const key of job.keys) if (isLocked(key)) waitingIds.add(key.id);
      return verdict === null;
    });
  }
  const committed = workspace.changes();
  if (committed !== null) await session.commit(committed, undefined, true);
  return { verdicts, committed };
}

function keysOf(jobs: readonly Task[]): Key[] {
  const keys: Key[] = [];
  for (const job of jobs) for (const key of job.keys) keys.push(key);
  return keys;
}

/** Adds the unread records that the job will likely ask for to its keys, and says whether there are any. */
function wantsMore(job: Task, workspace: Workspace): boolean {
  const unread = job.likelyKeys?.(workspace.peek).filter((key) => !workspace.hasRead(key)) ?? [];
  if (unread.length > 0) job.keys = [...job.keys, ...unread];
  return unread.length > 0;
}

/** Null when the job has asked for more records. */
function decide(job: Task, workspace: Workspace, moment: Moment): Verdict | null {
  const decision = new Decision(workspace, moment);
  try {
    const result = job.run(decision.unit);
    decision.accept();
    return { kind: 'decided', result };
  } catch (error) {
    if (!(error instanceof Unread))
      return error instanceof WriteConflict ? CONTENDED : { kind: 'refused', error };
    job.keys = [...job.keys, ...error.keys];
    return null;
  }
}
