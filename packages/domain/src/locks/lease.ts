import { randomUUID } from 'node:crypto';
import type { Core } from '../core.ts';
import { PaddlockError } from '../errors.ts';
import { digest } from '../ids.ts';
import { type Instant, instantAt } from '../time.ts';
import type { Exclusive } from './mutex.ts';

/** Ownership that outlives a request and a process. It ends by the database's clock. */
export interface Lease {
  /** Null while someone else has it. */
  acquire(): Promise<HeldLease | null>;
  /** Runs the work, refreshing as it goes, and always releases. The signal fires if the lease is lost. */
  run<Value>(work: (lost: AbortSignal, fence: number) => Value | Promise<Value>): Promise<Exclusive<Value>>;
}

export interface HeldLease {
  /** Give this to `resumeLease` in any process. Whoever has it owns the lease. */
  readonly key: string;
  /** Higher for each new owner. Pass it to what you protect, so that it can refuse a stale owner. */
  readonly fence: number;
  /** Starts the time to live again, and returns its new end. Null once the lease has been lost. */
  refresh(): Promise<Instant | null>;
  /** False when the lease had already been lost. */
  release(): Promise<boolean>;
}

const KEY = /^lease\.([0-9a-f]{26})\.([0-9a-f-]{36})\.([1-9]\d{0,14})\.([1-9]\d{0,10})$/;

export function resumeLease(core: Core, key: string): HeldLease {
  const [whole, resource, owner, fence, ttlMs] = (typeof key === 'string' && KEY.exec(key.trim())) || [];
  if (!whole || !resource || !owner) {
    throw new PaddlockError(
      'invalid',
      'key: this is not a lease key. Expected the whole `key` of an acquired lease',
    );
  }
  return {
    key: whole,
    fence: Number(fence),
    async refresh() {
      const grant = await core.withStore(({ leases }) => leases.refresh(resource, owner, Number(ttlMs)));
      return grant && instantAt(grant.expiresAtMs);
    },
    release: () => core.withStore(({ leases }) => leases.release(resource, owner)),
  };
}

export function createLease(core: Core, name: string, ttlMs: number): Lease {
  const resource = digest(name);

  async function acquire(): Promise<HeldLease | null> {
    const owner = randomUUID();
    const grant = await core.withStore(({ leases }) => leases.acquire(resource, owner, ttlMs));
    return grant && resumeLease(core, `lease.${resource}.${owner}.${grant.fence}.${ttlMs}`);
  }

  return {
    acquire,
    async run(work) {
      const held = await acquire();
      if (held === null) return { acquired: false };
      const { lost, stop } = keepAlive(core, held, ttlMs);
      try {
        return { acquired: true, value: await work(lost, held.fence) };
      } finally {
        stop();
        // A lease that cannot be released runs out by itself.
        await held.release().catch(() => {});
      }
    },
  };
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** The lease counts as lost when a refresh says so, or when none has succeeded for its whole life. */
function keepAlive({ clock }: Core, held: HeldLease, ttlMs: number): { lost: AbortSignal; stop(): void } {
  const controller = new AbortController();
  const lifeMs = Math.min(ttlMs, LONGEST_TIMER_MS);
  let stopped = false;
  const stop = (): void => {
    stopped = true;
    cancelRefresh();
    cancelExpiry();
  };
  const lose = (): void => {
    stop();
    controller.abort(new Error('The lease was lost'));
  };
  const refresh = async (): Promise<void> => {
    const askedAtMs = clock.now();
    const expiresAt = await held.refresh().catch(() => undefined);
    if (stopped) return;
    if (expiresAt === null) return lose();
    if (expiresAt !== undefined) {
      cancelExpiry();
      cancelExpiry = clock.after(Math.max(0, lifeMs - (clock.now() - askedAtMs)), lose);
    }
    cancelRefresh = clock.after(lifeMs / 3, refresh);
  };
  let cancelExpiry = clock.after(lifeMs, lose);
  let cancelRefresh = clock.after(lifeMs / 3, refresh);
  return { lost: controller.signal, stop };
}
