import { randomUUID } from 'node:crypto';
import type { Core } from '../../core.ts';
import { digest } from '../../values/ids.ts';
import { type Instant, instantAt } from '../../values/time.ts';
import { LeaseKeeper } from './lease-keeper.ts';
import { type LeaseClaim, readLeaseKey, writeLeaseKey } from './lease-key.ts';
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

function heldLease(core: Core, claim: LeaseClaim): HeldLease {
  const { resource, owner, fence, ttlMs } = claim;
  return {
    key: writeLeaseKey(claim),
    fence,
    async refresh() {
      const grant = await core.withStore(({ leases }) => leases.refresh(resource, owner, ttlMs));
      return grant && instantAt(grant.expiresAtMs);
    },
    release: () => core.withStore(({ leases }) => leases.release(resource, owner)),
  };
}

export function resumeLease(core: Core, key: string): HeldLease {
  return heldLease(core, readLeaseKey(key));
}

export function createLease(core: Core, name: string, ttlMs: number): Lease {
  // JSON keeps apart the names that UTF-8 cannot spell.
  const resource = digest(JSON.stringify(name));

  async function acquire(): Promise<HeldLease | null> {
    const owner = randomUUID();
    const grant = await core.withStore(({ leases }) => leases.acquire(resource, owner, ttlMs));
    return grant && heldLease(core, { resource, owner, fence: grant.fence, ttlMs });
  }

  return {
    acquire,
    async run(work) {
      // A first migration must not count against the lease's life.
      await core.ready();
      const keeper = new LeaseKeeper(core.clock, ttlMs, core.closing);
      let held: HeldLease | null = null;
      try {
        held = await acquire();
        if (held === null) return { acquired: false };
        keeper.keep(held.refresh);
        return { acquired: true, value: await work(keeper.lost, held.fence) };
      } finally {
        keeper.stop();
        // A lease that cannot be released runs out by itself.
        await held?.release().catch(() => {});
      }
    },
  };
}
