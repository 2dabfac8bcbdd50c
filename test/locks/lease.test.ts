import { setImmediate as nextTurn } from 'node:timers/promises';
import { DAY_MS, HOUR_MS, instantAt, MINUTE_MS } from '@paddlock/domain/ports';
import { describe, expect, it, vi } from 'vitest';
import { openShop } from '../support/shop.ts';
import { onEachStore } from '../support/stores.ts';
import { aborted, insideRun, LOOKALIKE_NAMES } from './holding.ts';

const AN_HOUR = { ttlMs: HOUR_MS };

/** A node whose lease store has some methods replaced. Each gets the real store first. */
function nodeWith({ openNode }, replacements) {
  return openNode({
    wrapStore(store) {
      const bound = Object.entries(replacements).map(([name, method]) => [
        name,
        (...args) => method(store.leases, args),
      ]);
      return { ...store, leases: { ...store.leases, ...Object.fromEntries(bound) } };
    },
  });
}

onEachStore('a lease', (kind) => {
  it('is resumed, refreshed and released by its key, after its first node has closed', async () => {
    const { paddlock, openNode } = await openShop(kind);
    const { key, fence } = await paddlock.lease('export', AN_HOUR).acquire();
    await paddlock.close();
    const worker = openNode();
    const lease = worker.lease('export', AN_HOUR);
    expect(await lease.acquire()).toBeNull();

    const resumed = worker.resumeLease(`${key}\r\n`);

    expect(resumed).toMatchObject({ key, fence });
    expect(await resumed.refresh()).toMatch(/^\d{4}-.*Z$/);
    expect([await resumed.release(), await resumed.release()]).toEqual([true, false]);
    expect(await resumed.refresh()).toBeNull();
    expect((await lease.acquire()).fence).toBeGreaterThan(fence);
  });

  it('expires, and its stale owner cannot touch the next one', async () => {
    const { paddlock, clock } = await openShop(kind);
    const lease = paddlock.lease('export', AN_HOUR);
    const stale = await paddlock.lease('export', { ttlMs: 20 }).acquire();
    clock.advance(20);
    const next = await vi.waitUntil(() => lease.acquire(), 30_000);

    expect([await stale.refresh(), await stale.release()]).toEqual([null, false]);

    expect(next.fence).toBeGreaterThan(stale.fence);
    expect(await lease.acquire()).toBeNull();
    expect(await next.release()).toBe(true);
  });

  it('goes to exactly one of many acquirers, with a higher fence each time', async () => {
    const { paddlock, openNode } = await openShop(kind);
    const nodes = [paddlock, openNode(), openNode()];
    let lastFence = 0;
    for (let round = 0; round < 4; round++) {
      const tries = Array.from({ length: 30 }, (_, index) =>
        nodes[index % 3].lease('export', AN_HOUR).acquire(),
      );
      const winners = (await Promise.all(tries)).filter(Boolean);

      expect(winners).toHaveLength(1);
      expect(winners[0].fence).toBeGreaterThan(lastFence);
      lastFence = winners[0].fence;
      await winners[0].release();
    }
  });

  it('takes exact names of any length', async () => {
    const { paddlock } = await openShop(kind);
    const acquire = (name) => paddlock.lease(name, AN_HOUR).acquire();
    for (const name of LOOKALIKE_NAMES.flat()) expect(await acquire(name)).not.toBeNull();
    for (const name of LOOKALIKE_NAMES.flat()) expect(await acquire(name)).toBeNull();
  });

  it("is apart from another store's, whose key does nothing here", async () => {
    const [ours, theirs] = [(await openShop(kind)).paddlock, (await openShop(kind)).paddlock];
    const held = await ours.lease('export', AN_HOUR).acquire();
    const foreign = ours.resumeLease((await theirs.lease('export', AN_HOUR).acquire()).key);

    expect([await foreign.refresh(), await foreign.release()]).toEqual([null, false]);
    expect(await held.release()).toBe(true);
  });

  it('runs work and releases, whether that returns or throws', async () => {
    const lease = (await openShop(kind)).paddlock.lease('export', { ttlMs: 366 * DAY_MS });
    const { lost, fence, finish } = await insideRun(lease);

    expect(await lease.run(() => expect.unreachable())).toEqual({ acquired: false });
    expect(await finish('done')).toEqual({ acquired: true, value: 'done' });
    expect(lost.aborted).toBe(false);
    await expect(lease.run(() => Promise.reject(new Error('Out of paper')))).rejects.toThrow('Out of paper');
    expect((await lease.acquire()).fence).toBeGreaterThan(fence + 1);
  });

  it('has a for-this-order form that does not hold up the payment', async () => {
    const { paddlock, paddle, checkout, deliver } = await openShop(kind);
    const { oneTime } = paddle.billing.prices;
    const { order, customData } = await checkout(oneTime.id);

    expect(await paddlock.orderLease(order.id, AN_HOUR).acquire()).not.toBeNull();
    expect(await paddlock.orderLease(order.id, AN_HOUR).acquire()).toBeNull();
    expect(await paddlock.lease(`order:${order.id}`, AN_HOUR).acquire()).not.toBeNull();
    await deliver(paddle.billing.buy({ items: [oneTime], customData }));
    expect(await paddlock.getOrder(order.id)).toMatchObject({ status: 'paid' });
  });

  it("keeps Paddlock's own follow-ups to one node at a time", async () => {
    const shop = await openShop(kind);
    const { paddle, clock } = shop;
    const customData = { paddlock_store: 'main', paddlock_attempt: 'never-made' };
    await shop.deliver(paddle.billing.buy({ items: [paddle.billing.prices.oneTime], customData }));
    clock.advance(16 * MINUTE_MS);
    const rivalReports = [];
    const node = nodeWith(shop, {
      async acquire(leases, args) {
        const grant = await leases.acquire(...args);
        rivalReports.push(await shop.paddlock.runDue());
        return grant;
      },
    });

    expect(await node.runDue()).toMatchObject({ chased: 1 });
    expect(new Set(rivalReports.map(({ chased }) => chased))).toEqual(new Set([0]));
  });
});

describe('a running lease', () => {
  async function pass(clock, minutes) {
    for (let minute = 0; minute < minutes; minute++) {
      clock.advance(MINUTE_MS);
      await nextTurn();
    }
  }

  it('outlasts its time to live, and a refresh that fails', async () => {
    const shop = await openShop('memory');
    const refresh = vi.fn((leases, args) => leases.refresh(...args)).mockRejectedValueOnce(new Error('Away'));
    const { lost, finish } = await insideRun(nodeWith(shop, { refresh }).lease('export', AN_HOUR));

    await pass(shop.clock, 300);

    expect(lost.aborted).toBe(false);
    expect(await shop.paddlock.lease('export', AN_HOUR).acquire()).toBeNull();
    await finish();
    refresh.mockClear();
    await pass(shop.clock, 120);
    expect(refresh).not.toHaveBeenCalled();
    expect(lost.aborted).toBe(false);
  });

  it('is lost when its Paddlock closes, and keeps rivals out while the work winds down', async () => {
    const { paddlock, openNode } = await openShop('memory');
    const node = openNode();
    const { lost, finish } = await insideRun(node.lease('export', AN_HOUR));

    await node.close();

    expect(lost.reason?.message).toMatch(/has been closed/);
    expect(await paddlock.lease('export', AN_HOUR).acquire()).toBeNull();
    expect(await finish('stopped')).toEqual({ acquired: true, value: 'stopped' });
  });

  it('is lost as soon as a refresh is refused', async () => {
    const shop = await openShop('memory');
    const { lost } = await insideRun(nodeWith(shop, { refresh: async () => null }).lease('export', AN_HOUR));

    shop.clock.advance(20 * MINUTE_MS);

    await aborted(lost);
    expect(lost.reason.message).toMatch(/expired or been released/);
  });

  it.each([
    ['fail', () => Promise.reject(new Error('Away'))],
    ['hang', () => new Promise(() => {})],
  ])(
    'is lost by the time a rival can have it, when the grant was slow and refreshes %s',
    async (_, refresh) => {
      const shop = await openShop('memory');
      const acquire = (leases, args) =>
        leases.acquire(...args).finally(() => shop.clock.advance(10 * MINUTE_MS));
      const { lost } = await insideRun(nodeWith(shop, { acquire, refresh }).lease('export', AN_HOUR));

      await pass(shop.clock, 49);
      expect(lost.aborted).toBe(false);
      await pass(shop.clock, 1);

      expect(await shop.paddlock.lease('export', AN_HOUR).acquire()).not.toBeNull();
      expect(lost.aborted).toBe(true);
    },
  );
});

describe('a lease key', () => {
  it('carries the time to live', async () => {
    const { paddlock, clock } = await openShop('memory');
    const { key } = await paddlock.lease('export', AN_HOUR).acquire();
    clock.advance(59 * MINUTE_MS);

    expect(await paddlock.resumeLease(key).refresh()).toBe(instantAt(clock.now() + HOUR_MS));
  });

  it('is refused when cut short, changed anywhere, or no key at all', async () => {
    const { paddlock } = await openShop('memory');
    const held = await paddlock.lease('export', AN_HOUR).acquire();
    const { key } = held;
    const cut = [...key].map((_, at) => key.slice(0, at));
    const changed = [...key].map(
      (old, at) => key.slice(0, at) + (old === '1' ? '2' : '1') + key.slice(at + 1),
    );

    for (const bad of [...cut, ...changed, `"${key}"`, undefined, null, 7, held]) {
      expect(() => paddlock.resumeLease(bad)).toThrow(
        expect.objectContaining({ code: 'invalid', message: expect.stringContaining('Invalid lease key') }),
      );
    }
  });

  it('is never made without a name and a time to live', async () => {
    const { paddlock } = await openShop('memory');

    expect(() => paddlock.lease('', AN_HOUR)).toThrow(/^name:/);
    expect(() => paddlock.lease('export')).toThrow(/^ttlMs:/);
    for (const ttlMs of [0, 1.5, Infinity, '60'])
      expect(() => paddlock.lease('export', { ttlMs })).toThrow(/^ttlMs:/);
  });
});
