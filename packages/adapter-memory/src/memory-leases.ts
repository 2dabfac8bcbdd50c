import type { Clock } from '@paddlock/domain';
import { type LeaseGrant, type LeaseStore, nextCount, type StoredLease } from '@paddlock/domain/ports';
import type { Tables } from './tables.ts';

export function memoryLeases(tables: Tables, clock: Pick<Clock, 'now'>): LeaseStore {
  // A released lease stays, so that the next fence is higher.
  const { leases } = tables;

  function unexpired(resource: string): StoredLease | undefined {
    const lease = leases.get(resource);
    return lease && lease.expiresAtMs > clock.now() ? lease : undefined;
  }

  function grant(resource: string, owner: string, fence: number, ttlMs: number): LeaseGrant {
    tables.checkWritable();
    const expiresAtMs = Math.ceil(clock.now() + ttlMs);
    leases.set(resource, { resource, owner, fence, expiresAtMs });
    return { fence, expiresAtMs };
  }

  return {
    async acquire(resource, owner, ttlMs) {
      if (unexpired(resource)) return null;
      return grant(resource, owner, nextCount(leases.get(resource)?.fence ?? 0, clock.now()), ttlMs);
    },
    async refresh(resource, owner, ttlMs) {
      const lease = unexpired(resource);
      return lease?.owner === owner ? grant(resource, owner, lease.fence, ttlMs) : null;
    },
    async release(resource, owner) {
      const lease = unexpired(resource);
      if (lease?.owner !== owner) return false;
      tables.checkWritable();
      leases.set(resource, { ...lease, expiresAtMs: 0 });
      return true;
    },
  };
}
