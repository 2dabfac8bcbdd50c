import { MutexAcquireError, MutexReleaseError, messageOf } from '../errors.ts';
import { backOffMs, type Clock } from '../time.ts';
import { Bell, withTimeLimit } from '../waiting.ts';
import type { LockHolder, LockProvider } from './lock-provider.ts';

const LONGEST_POLL_MS = 50;

export type Exclusive<Value> =
  { readonly acquired: true; readonly value: Value } | { readonly acquired: false };

/** A lock across processes, owned by a connection and freed when that dies. */
export interface Mutex {
  /** False when someone else still has it after the wait. Acquiring again needs no second release. */
  acquire(): Promise<boolean>;
  release(): Promise<void>;
  /** Runs the work under the lock, and always releases. The signal fires if the lock is lost meanwhile. */
  run<Value>(work: (lost: AbortSignal) => Value | Promise<Value>): Promise<Exclusive<Value>>;
}

export function createMutex(
  openHolder: LockProvider['open'],
  clock: Clock,
  name: string,
  waitMs: number,
): Mutex {
  let holding: Promise<LockHolder | null> = Promise.resolve(null);

  async function tryOnce(): Promise<LockHolder | null> {
    let holder: LockHolder | undefined;
    try {
      holder = await openHolder();
      if ((await holder.tryLock([name]))[0]) return holder;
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
      for (let attempt = 1; ; attempt += 1) {
        const holder = await tryOnce();
        if (holder !== null || timeUp.aborted) return holder;
        await bell.sleep(0, backOffMs(attempt, 2, LONGEST_POLL_MS));
      }
    });
  }

  async function keepOrObtain(held: Promise<LockHolder | null>): Promise<LockHolder | null> {
    const holder = await held.catch(() => null);
    if (holder !== null && !holder.lost.aborted) return holder;
    await holder?.close().catch(() => {});
    return obtain();
  }

  function take(): Promise<LockHolder | null> {
    const held = holding;
    holding = Promise.resolve(null);
    return held;
  }

  async function free(holder: LockHolder | null): Promise<void> {
    try {
      await holder?.close();
    } catch (cause) {
      throw new MutexReleaseError(`Could not release the mutex: ${messageOf(cause)}`, { cause });
    }
  }

  return {
    async acquire() {
      holding = keepOrObtain(holding);
      return (await holding) !== null;
    },

    release: async () => free(await take().catch(() => null)),

    // Each run owns its holder, so that two runs on one object still exclude each other.
    async run(work) {
      const holder = await keepOrObtain(take());
      if (holder === null) return { acquired: false };
      let value: Awaited<ReturnType<typeof work>>;
      try {
        value = await work(holder.lost);
      } catch (error) {
        // The work's own error is the one that its caller needs.
        await free(holder).catch(() => {});
        throw error;
      }
      await free(holder);
      return { acquired: true, value };
    },
  };
}
