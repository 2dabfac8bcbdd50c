import { randomUUID } from 'node:crypto';
import { digest } from '../../values/ids.ts';
import { type Instant, instantAt } from '../../values/time.ts';
import type { Database } from '../shared/database.ts';
import type { Needs } from '../shared/needs.ts';
import { LeaseKeeper } from './lease-keeper.ts';
import { type LeaseTerms, readLeaseKey, writeLeaseKey } from './lease-key.ts';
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

function heldLease(database: Database, terms: LeaseTerms): HeldLease {
  const { resource, owner, fence, ttlMs } = terms;
  return {
    key: writeLeaseKey(terms),
    fence,
    async refresh() {
      const grant = await database.use(({ leases }) => leases.refresh(resource, owner, ttlMs));
      return grant && instantAt(grant.expiresAtMs);
    },
    release: () => database.use(({ leases }) => leases.release(resource, owner)),
  };
}

export function resumeLease(database: Database, key: string): HeldLease {
  return heldLease(database, readLeaseKey(key));
}

export function createLease(
  { database, clock, closing }: Needs<'database' | 'clock' | 'closing'>,
  name: string,
  ttlMs: number,
): Lease {
  // JSON keeps apart the names that UTF-8 cannot spell.
  const resource = digest(JSON.stringify(name));

  async function acquire(): Promise<HeldLease | null> {
    const owner = randomUUID();
    const grant = await database.use(({ leases }) => leases.acquire(resource, owner, ttlMs));
    return grant && heldLease(database, { resource, owner, fence: grant.fence, ttlMs });
  }

  return {
    acquire,
    async run(work) {
      // A first migration must not count against the lease's life.
      await database.ready();
      const keeper = new LeaseKeeper(clock, ttlMs, closing);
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
