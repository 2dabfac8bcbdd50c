import { WriteConflict } from '../errors.ts';
import type { LockHolder } from '../locks/lock-provider.ts';
import type { ChangeSet, Session } from '../store.ts';
import { Books, type Circumstances } from './books.ts';
import { isLocked, type Key, lockName, Unread } from './keys.ts';
import { Workspace } from './workspace.ts';

export interface Change<Result> {
  /** The records that it is known to need. It may come to ask for more. */
  keys: readonly Key[];
  /** Pure, and possibly run several times: only the run that commits counts. */
  decide(books: Books): Result;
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
 * drops out alone. No lock is waited for, so no order of locking can deadlock.
 */
export async function runBatch<Job extends Change<unknown>>(
  jobs: readonly Job[],
  session: Session,
  holder: LockHolder,
  circumstances: () => Circumstances,
): Promise<BatchResult<Job>> {
  const workspace = new Workspace();
  const verdicts = new Map<Job, Verdict>();
  const granted = new Map<Key, boolean>();
  let undecided = jobs;
  while (undecided.length > 0) {
    await lockNewKeys(undecided, granted, holder, circumstances().storeName);
    const locked: Job[] = [];
    const keys: Key[] = [];
    for (const job of undecided) {
      if (job.keys.some((key) => granted.get(key) === false)) {
        verdicts.set(job, CONTENDED);
        continue;
      }
      locked.push(job);
      for (const key of job.keys) keys.push(key);
    }
    await workspace.load(session, keys);
    const now = circumstances();
    undecided = locked.filter((job) => {
      const verdict = decide(job, workspace, now);
      if (verdict !== null) verdicts.set(job, verdict);
      return verdict === null;
    });
  }
  const committed = workspace.changes();
  if (committed !== null) await session.commit(committed);
  return { verdicts, committed };
}

async function lockNewKeys(
  jobs: readonly Change<unknown>[],
  granted: Map<Key, boolean>,
  holder: LockHolder,
  storeName: string,
): Promise<void> {
  const wanted = new Set<Key>();
  for (const job of jobs) for (const key of job.keys) if (isLocked(key) && !granted.has(key)) wanted.add(key);
  if (wanted.size === 0) return;
  // Sorted, so that two nodes after the same keys seldom get some each.
  const keys = [...wanted].sort();
  const answers = await holder.tryLock(keys.map((key) => lockName(storeName, key)));
  for (const [index, key] of keys.entries()) granted.set(key, answers[index] === true);
}

/** Null when the job has asked for more records. */
function decide(job: Change<unknown>, workspace: Workspace, circumstances: Circumstances): Verdict | null {
  const books = new Books(workspace, circumstances);
  try {
    const result = job.decide(books);
    workspace.accept(books.decision());
    return { kind: 'decided', result };
  } catch (error) {
    if (!(error instanceof Unread))
      return error instanceof WriteConflict ? CONTENDED : { kind: 'refused', error };
    job.keys = [...job.keys, ...error.keys];
    return null;
  }
}
