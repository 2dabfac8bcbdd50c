import { expect, it } from 'vitest';
import type { LeaseGrant } from '../../ports/lease-store.ts';
import { DAY_MS, HOUR_MS } from '../../values/time.ts';
import { newId, newIds } from './awkward-text.ts';
import { CONTRACT_TIMEOUT_MS, describeStore, type MakeStore } from './store-under-test.ts';

const BRIEF_MS = 20;
const RIVALS = 12;
const ASCII_LOOKALIKES = [
  'abc',
  'Abc',
  'abc ',
  'a_c',
  "a'\\",
  '1',
  '01',
  'x'.repeat(64),
  `${'x'.repeat(63)}y`,
];

function granted(grant: LeaseGrant | null | undefined): LeaseGrant {
  expect(grant).toEqual({ fence: expect.any(Number), expiresAtMs: expect.any(Number) });
  return grant as LeaseGrant;
}

export function leaseStoreContract(name: string, makeStore: MakeStore): void {
  describeStore(`${name}: LeaseStore`, makeStore, (tested) => {
    async function expiredLease(resource: string, owner: string): Promise<LeaseGrant> {
      const grant = granted(await tested.store.leases.acquire(resource, owner, BRIEF_MS));
      await expect
        .poll(() => tested.store.now(), { interval: BRIEF_MS, timeout: CONTRACT_TIMEOUT_MS / 2 })
        .toBeGreaterThan(grant.expiresAtMs);
      return grant;
    }

    async function expectToLast(ttlMs: number, take: () => Promise<LeaseGrant | null>): Promise<LeaseGrant> {
      const beforeMs = await tested.store.now();
      const grant = granted(await take());
      expect(grant.expiresAtMs).toBeGreaterThanOrEqual(beforeMs + ttlMs);
      expect(grant.expiresAtMs).toBeLessThanOrEqual((await tested.store.now()) + ttlMs);
      return grant;
    }

    it("grants a free resource until the store's time plus the time to live", async () => {
      const ttlMs = 365 * DAY_MS;
      await expectToLast(ttlMs, () => tested.store.leases.acquire(newId(), 'first', ttlMs));
    });

    it('refuses everyone while a lease is unexpired, its owner too', async () => {
      const { leases } = tested.store;
      const resource = newId();
      granted(await leases.acquire(resource, 'first', HOUR_MS));

      expect(await leases.acquire(resource, 'second', HOUR_MS)).toBeNull();
      expect(await leases.acquire(resource, 'first', HOUR_MS)).toBeNull();
      expect(await leases.release(resource, 'first')).toBe(true);
    });

    it('refreshes from now and keeps the fence, however soon it is asked again', async () => {
      const { leases } = tested.store;
      const resource = newId();
      const { fence } = granted(await leases.acquire(resource, 'first', HOUR_MS));

      const refreshed = await expectToLast(DAY_MS, () => leases.refresh(resource, 'first', DAY_MS));
      const again = await Promise.all(newIds(RIVALS).map(() => leases.refresh(resource, 'first', DAY_MS)));

      for (const grant of [refreshed, ...again]) expect(grant?.fence).toBe(fence);
    });

    it('lets only the owner refresh or release, and only until it has released', async () => {
      const { leases } = tested.store;
      const resource = newId();
      expect(await leases.refresh(resource, 'first', HOUR_MS)).toBeNull();
      expect(await leases.release(resource, 'first')).toBe(false);
      granted(await leases.acquire(resource, 'first', HOUR_MS));

      for (const stranger of ['second', 'First', 'first ']) {
        expect(await leases.refresh(resource, stranger, HOUR_MS)).toBeNull();
        expect(await leases.release(resource, stranger)).toBe(false);
      }

      expect(await leases.release(resource, 'first')).toBe(true);
      expect(await leases.release(resource, 'first')).toBe(false);
      expect(await leases.refresh(resource, 'first', HOUR_MS)).toBeNull();
    });

    it('gives each new owner a higher fence, even after a release', async () => {
      const { leases } = tested.store;
      const resource = newId();
      let lastFence = -Infinity;
      for (const owner of ASCII_LOOKALIKES) {
        const { fence } = granted(await leases.acquire(resource, owner, HOUR_MS));
        expect(fence).toBeGreaterThan(lastFence);
        expect(await leases.release(resource, owner)).toBe(true);
        lastFence = fence;
      }
    });

    it('takes an expired lease from its owner, who cannot touch the next one', async () => {
      const { leases } = tested.store;
      const resource = newId();
      const stale = await expiredLease(resource, 'stale');
      expect(await leases.refresh(resource, 'stale', HOUR_MS)).toBeNull();
      expect(await leases.release(resource, 'stale')).toBe(false);

      const next = granted(await leases.acquire(resource, 'next', HOUR_MS));

      expect(next.fence).toBeGreaterThan(stale.fence);
      expect(await leases.refresh(resource, 'stale', HOUR_MS)).toBeNull();
      expect(await leases.release(resource, 'stale')).toBe(false);
      expect(await leases.release(resource, 'next')).toBe(true);
    });

    it('stores the expiry of a refresh', async () => {
      const { leases } = tested.store;
      const resource = newId();
      granted(await leases.acquire(resource, 'first', HOUR_MS));
      granted(await leases.refresh(resource, 'first', BRIEF_MS));

      await expect
        .poll(() => leases.acquire(resource, 'second', HOUR_MS), { timeout: CONTRACT_TIMEOUT_MS / 2 })
        .not.toBeNull();
    });

    it.each(['new', 'expired'])('lets one of many callers win a resource that is %s', async (state) => {
      const { leases } = tested.store;
      const resource = newId();
      if (state === 'expired') await expiredLease(resource, 'stale');
      const owners = newIds(RIVALS);

      const grants = await Promise.all(owners.map((owner) => leases.acquire(resource, owner, HOUR_MS)));

      const winners = owners.filter((_owner, at) => grants[at] !== null);
      expect(winners).toHaveLength(1);
      for (const winner of winners) expect(await leases.release(resource, winner)).toBe(true);
    });

    it('tells resources apart byte for byte', async () => {
      for (const resource of ASCII_LOOKALIKES) {
        granted(await tested.store.leases.acquire(resource, 'first', HOUR_MS));
      }
    });
  });
}
