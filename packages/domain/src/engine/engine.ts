import { isLocked, keyText } from '../model/keys.ts';
import type { LockProvider } from '../ports/lock-provider.ts';
import type { ChangeSet, Session, Store } from '../ports/store.ts';
import { closedError, PaddlockError, storageFailure, WriteConflict } from '../values/errors.ts';
import { backOffMs, type Clock, SECOND_MS } from '../values/time.ts';
import type { Task } from './batch.ts';
import { type BatchResult, runBatch } from './batch.ts';
import type { Change, Rulebook } from './change.ts';

const LARGEST_BATCH = 128;
const MOST_BATCHES_AT_ONCE = 2;
/** A second batch overlaps the first one's commit, but only when it is large enough to be worth its own. */
const SMALLEST_SECOND_BATCH = 64;
/** Past this wait the batches in flight count as stuck, and the queue goes round them. */
const PATIENCE_MS = 250;
const MOST_BATCHES_WHEN_STUCK = 4;
const MOST_JOBS = 20_000;
const LONGEST_POLL_MS = 25;
/** How long past its wait a job that is already in a batch may take. */
const COMMIT_GRACE_MS = SECOND_MS;

export interface EngineParts<Books> {
  readonly rulebook: Rulebook<Books>;
  readonly store: Store;
  /** Replaces the locks of the store's sessions. */
  readonly locks: LockProvider | undefined;
  readonly clock: Clock;
  readonly storeName: string;
  /** How long a change waits for its locks, unless it says otherwise. */
  readonly lockWaitMs: number;
  ready(): Promise<void>;
  onCommit(changes: ChangeSet): void;
  onLockWait(waitedMs: number): void;
}

interface Job extends Task {
  state: 'queued' | 'running' | 'overdue' | 'done';
  /** Halved after each failed commit, until the job at fault is alone. */
  largestBatch: number;
  contentions: number;
  readonly queuedAtMs: number;
  readonly waitMs: number;
  cancelTimer(): void;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** The one path for every change. Changes that arrive while a commit is in flight share the next. */
export class Engine<Books> {
  private readonly parts: EngineParts<Books>;
  private queue: Job[] = [];
  /** Jobs that need one of `busyIds`. */
  private readonly behind: Job[] = [];
  /** Jobs whose key someone else has. They hold no connection while they wait. */
  private contended: Job[] = [];
  /** The locked records in this process's running batches. */
  private readonly busyIds = new Set<string>();
  private batches = 0;
  private opening = false;
  private cancelPatience: (() => void) | null = null;
  private unfinished = 0;
  private readonly onDrained: (() => void)[] = [];
  private closing = false;

  constructor(parts: EngineParts<Books>) {
    this.parts = parts;
  }

  /** Resolves only after the durable commit. */
  change<Decided, Result = void>(
    { keys, likelyKeys, decide, answer }: Change<Books, Decided, Result>,
    waitMs = this.parts.lockWaitMs,
  ): Promise<Result> {
    if (this.closing) return Promise.reject(closedError());
    if (this.unfinished >= MOST_JOBS) {
      return Promise.reject(new PaddlockError('overloaded', `${MOST_JOBS} changes are already waiting`));
    }
    return new Promise((resolve, reject) => {
      const { clock, rulebook } = this.parts;
      const job: Job = {
        keys,
        likelyKeys,
        run(unit) {
          const books = rulebook.open(unit);
          const decided = decide(books);
          rulebook.conclude(books);
          return answer?.(decided, books);
        },
        state: 'queued',
        largestBatch: LARGEST_BATCH,
        contentions: 0,
        queuedAtMs: clock.now(),
        waitMs,
        cancelTimer: clock.after(waitMs, () => this.expire(job)),
        resolve,
        reject,
      };
      this.unfinished += 1;
      // While storage hangs, no batch takes the expired jobs away.
      if (this.queue.length >= 2 * MOST_JOBS) this.queue = this.queue.filter(isUnanswered);
      this.queue.push(job);
      this.startBatch();
    });
  }

  /** Refuses new changes, so that steady traffic cannot keep it waiting for those in flight. */
  close(): Promise<void> {
    this.closing = true;
    return this.unfinished === 0 ? Promise.resolve() : new Promise((resolve) => this.onDrained.push(resolve));
  }

  private startBatch(): void {
    if (this.opening || this.queue.length === 0) return;
    const worthASecond = this.batches < MOST_BATCHES_AT_ONCE && this.queue.length >= SMALLEST_SECOND_BATCH;
    if (this.batches === 0 || worthASecond) {
      void this.runNextBatch();
      return;
    }
    this.cancelPatience ??= this.parts.clock.after(PATIENCE_MS, () => {
      this.cancelPatience = null;
      if (this.batches < MOST_BATCHES_WHEN_STUCK) void this.runNextBatch();
    });
  }

  private async runNextBatch(): Promise<void> {
    this.cancelPatience?.();
    this.cancelPatience = null;
    this.batches += 1;
    this.opening = true;
    let session: Session;
    try {
      await this.parts.ready();
      session = await this.parts.store.session();
    } catch (error) {
      for (const job of this.queue.splice(0)) this.fail(job, storageFailure(error));
      this.opening = false;
      this.batches -= 1;
      return;
    }
    // Taken only now, so that what arrived while the session opened comes along.
    const { jobs, ids } = this.takeBatch();
    this.opening = false;
    this.startBatch();
    try {
      this.answer(await this.runIn(session, jobs));
    } catch (error) {
      this.recover(jobs, error);
    }
    for (const id of ids) this.busyIds.delete(id);
    if (jobs.length > 0 && this.behind.length > 0) this.queue = this.behind.splice(0).concat(this.queue);
    this.batches -= 1;
    this.startBatch();
  }

  private takeBatch(): { jobs: Job[]; ids: string[] } {
    const jobs: Job[] = [];
    let largest = LARGEST_BATCH;
    let taken = 0;
    for (const job of this.queue) {
      if (jobs.length >= Math.min(largest, job.largestBatch)) break;
      taken += 1;
      if (job.state === 'done') continue;
      if (job.keys.some((key) => isLocked(key) && this.busyIds.has(key.id))) {
        this.behind.push(job);
        continue;
      }
      largest = Math.min(largest, job.largestBatch);
      job.state = 'running';
      jobs.push(job);
    }
    this.queue.splice(0, taken);
    const ids: string[] = [];
    for (const job of jobs) for (const key of job.keys) if (isLocked(key)) ids.push(key.id);
    for (const id of ids) this.busyIds.add(id);
    return { jobs, ids };
  }

  private async runIn(session: Session, jobs: readonly Job[]): Promise<BatchResult<Job>> {
    try {
      const ownLocks = await this.parts.locks?.open();
      try {
        return await runBatch(jobs, session, ownLocks, this.parts.storeName, this.parts.clock);
      } finally {
        // A holder that cannot close has lost its connection, and its locks with it.
        await ownLocks?.close().catch(ignore);
      }
    } finally {
      await session.close().catch(ignore);
    }
  }

  private answer({ verdicts, committed }: BatchResult<Job>): void {
    for (const [job, verdict] of verdicts) {
      if (verdict.kind === 'contended') this.retryLater(job);
      else if (verdict.kind === 'refused') this.fail(job, verdict.error);
      else if (this.finish(job)) job.resolve(verdict.result);
      if (job.state === 'done') release(job);
    }
    if (committed !== null) this.parts.onCommit(committed);
  }

  /** Every change is idempotent, so deciding again is safe even if the failed commit did land. */
  private recover(jobs: readonly Job[], error: unknown): void {
    for (const job of jobs) {
      job.largestBatch = Math.ceil(jobs.length / 2);
      if (error instanceof WriteConflict) this.retryLater(job);
      else if (jobs.length === 1 || job.state !== 'running') this.fail(job, storageFailure(error));
      else {
        job.state = 'queued';
        this.queue.push(job);
      }
    }
  }

  private retryLater(job: Job): void {
    job.contentions += 1;
    if (job.state !== 'running') {
      this.fail(job, lockTimeout(job));
      return;
    }
    job.state = 'queued';
    if (this.contended.push(job) > 1) return;
    this.parts.clock.after(backOffMs(job.contentions, 1, LONGEST_POLL_MS), () => {
      this.queue = this.contended.filter(isUnanswered).concat(this.queue);
      this.contended = [];
      this.startBatch();
    });
  }

  private expire(job: Job): void {
    const tooSlow = (): PaddlockError =>
      new PaddlockError('unavailable', `Storage did not answer within ${job.waitMs} ms`);
    if (job.state === 'running') {
      job.state = 'overdue';
      job.cancelTimer = this.parts.clock.after(COMMIT_GRACE_MS, () => this.fail(job, tooSlow()));
    } else {
      this.fail(job, job.contentions > 0 ? lockTimeout(job) : tooSlow());
    }
  }

  private fail(job: Job, error: unknown): void {
    if (this.finish(job)) job.reject(error);
  }

  private finish(job: Job): boolean {
    if (job.state === 'done') return false;
    job.state = 'done';
    job.cancelTimer();
    if (job.contentions > 0) this.parts.onLockWait(this.parts.clock.now() - job.queuedAtMs);
    this.unfinished -= 1;
    if (this.unfinished === 0) for (const resolve of this.onDrained.splice(0)) resolve();
    return true;
  }
}

/** Under load V8 puts jobs among its old objects, where a finished one would keep its webhook's body alive. */
function release(job: Job): void {
  job.run = job.cancelTimer = job.resolve = job.reject = ignore;
  job.likelyKeys = undefined;
}

function ignore(): void {}

function isUnanswered({ state }: Job): boolean {
  return state !== 'done';
}

function lockTimeout({ keys, waitMs }: Job): PaddlockError {
  const names = keys.filter(isLocked).slice(0, 3).map(keyText).join(', ');
  return new PaddlockError('lock_timeout', `Could not lock ${names || 'the event'} within ${waitMs} ms`);
}
