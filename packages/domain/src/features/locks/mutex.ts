import pLimit from 'p-limit';
import type { LockHolder, LockProvider } from '../../ports/lock-provider.ts';
import { MutexAcquireError, MutexReleaseError, messageOf } from '../../values/errors.ts';
import { backOffMs, type Clock } from '../../values/time.ts';
import { Bell, pause, withTimeLimit } from '../../values/waiting.ts';
import { POLL_MS, type Turns } from './turns.ts';
import type { Waiters } from './waiters.ts';

/** For a waiter with another ahead of it in its own process. */
const SLOW_POLL_MS = 50;

/** What the mutexes of one Paddlock share. */
export interface MutexParts {
  readonly openHolder: LockProvider['open'];
  readonly waiters: Waiters;
  readonly turns: Turns;
  readonly clock: Clock;
}

export type Exclusive<Value> =
  { readonly acquired: true; readonly value: Value } | { readonly acquired: false };

/** A lock across processes, owned by a connection and freed when that dies. */
export interface Mutex {
  /** False when someone else still has it after the wait. Acquiring again needs no second release. */
  acquire(): Promise<boolean>;
  /** Throws `MutexReleaseError` if storage fails, or failed earlier and lost the lock. */
  release(): Promise<void>;
  /** Runs the work under the lock, and always releases. The signal fires if the lock is lost meanwhile. */
  run<Value>(work: (lost: AbortSignal) => Value | Promise<Value>): Promise<Exclusive<Value>>;
}

export function createMutex(
  { openHolder, waiters, turns, clock }: MutexParts,
  name: string,
  waitMs: number,
): Mutex {
  let held: LockHolder | null = null;
  const onRelease = new WeakMap<LockHolder, () => void>();
  const oneAtATime = pLimit(1);
  /** Shared by calls that overlap, so that their waits do not add up. */
  let acquiring: Promise<boolean> | undefined;

  async function tryOnce(): Promise<LockHolder | null> {
    let holder: LockHolder | undefined;
    try {
      const noteRelease = turns.begin(name);
      holder = await openHolder();
      if ((await holder.tryLock([name]))[0]) {
        onRelease.set(holder, noteRelease);
        return holder;
      }
      await holder.close();
      return null;
    } catch (cause) {
      await holder?.close().catch(() => {});
      throw new MutexAcquireError(`Could not acquire the mutex: ${messageOf(cause)}`, { cause });
    }
  }

  async function obtain(): Promise<LockHolder | null> {
    if (waitMs === 0) return tryOnce();
    return withTimeLimit(clock, waitMs, async (timeUp) => {
      const bell = new Bell(clock);
      timeUp.addEventListener('abort', () => bell.ring());
      const leave = waiters.join(name, bell);
      try {
        for (let tries = 1; ; tries += 1) {
          const restMs = turns.restMs(name);
          if (restMs > 0) await pause(clock, restMs, timeUp);
          const { rings } = bell;
          const holder = await tryOnce();
          if (holder !== null || timeUp.aborted) return holder;
          await bell.sleep(rings, backOffMs(tries, 2, waiters.isFirst(name, bell) ? POLL_MS : SLOW_POLL_MS));
        }
      } finally {
        leave();
      }
    });
  }

  async function handOver(holder: LockHolder | null): Promise<void> {
    if (holder === null) return;
    // Before the release too, or a poll that is sent meanwhile would begin a new turn.
    onRelease.get(holder)?.();
    await free(holder).finally(() => {
      onRelease.get(holder)?.();
      waiters.wakeFirst(name);
    });
  }

  async function keepOrObtain(holder: LockHolder | null): Promise<LockHolder | null> {
    if (holder !== null && !holder.lost.aborted) return holder;
    await holder?.close().catch(() => {});
    return obtain();
  }

  /** Calls on one object take effect in the order that they were made, awaited or not. */
  function inTurn<Result>(step: () => Result | Promise<Result>): Promise<Result> {
    acquiring = undefined;
    return oneAtATime(step);
  }

  function take(): LockHolder | null {
    const holder = held;
    held = null;
    return holder;
  }

  return {
    acquire() {
      if (acquiring) return acquiring;
      const thisTry: Promise<boolean> = inTurn(async () => {
        try {
          held = await keepOrObtain(take());
          return held !== null;
        } finally {
          if (acquiring === thisTry) acquiring = undefined;
        }
      });
      acquiring = thisTry;
      return thisTry;
    },

    release: () => inTurn(() => handOver(take())),

    // Each run owns its holder, so that two runs on one object still exclude each other.
    async run(work) {
      const holder = await keepOrObtain(await inTurn(take));
      if (holder === null) return { acquired: false };
      let value: Awaited<ReturnType<typeof work>>;
      try {
        value = await work(holder.lost);
      } catch (error) {
        // The work's own error is the one that its caller needs.
        await handOver(holder).catch(() => {});
        throw error;
      }
      await handOver(holder);
      return { acquired: true, value };
    },
  };
}

async function free(holder: LockHolder): Promise<void> {
  const wasLost = holder.lost.aborted;
  try {
    await holder.close();
  } catch (cause) {
    throw new MutexReleaseError(`Could not release the mutex: ${messageOf(cause)}`, { cause });
  }
  // Otherwise the caller would believe that its work had been exclusive.
  if (!wasLost) return;
  const cause: unknown = holder.lost.reason;
  throw new MutexReleaseError(`The mutex was lost before its release: ${messageOf(cause)}`, { cause });
}
