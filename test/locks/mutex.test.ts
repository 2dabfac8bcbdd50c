import { setTimeout as sleep } from 'node:timers/promises';
import { memoryLocks } from '@paddlock/adapter-memory';
import { MutexAcquireError, MutexReleaseError, systemClock } from '@paddlock/domain';
import { describe, expect, it, vi } from 'vitest';
import { openShop } from '../support/shop.ts';
import { stillClock } from '../support/store-hooks.ts';
import { onEachStore } from '../support/stores.ts';
import { insideRun, LOOKALIKE_NAMES } from './holding.ts';

const NO_WAIT = { waitMs: 0 };
const LONG_WAIT = { waitMs: 600_000 };
const isFree = async (node, name) => (await node.mutex(name, NO_WAIT).run(() => {})).acquired;

/** Counts the holders that a node opens, which is one for each attempt. */
function countingNode({ openNode }) {
  const open = vi.fn();
  const node = openNode({
    wrapStore: (store) => ({ ...store, locks: { open: open.mockImplementation(() => store.locks.open()) } }),
  });
  return {
    node,
    open,
    isWaiting: () => vi.waitFor(() => expect(open.mock.calls.length).toBeGreaterThan(1), 30_000),
  };
}

onEachStore('a mutex', (kind) => {
  it('has one owner, in one node or two, and tries once when told not to wait', async () => {
    const shop = await openShop(kind);
    const { node, open } = countingNode(shop);
    const mutex = shop.paddlock.mutex('report');

    expect(await mutex.acquire()).toBe(true);
    expect(await shop.paddlock.mutex('report', NO_WAIT).acquire()).toBe(false);
    expect(await node.mutex('report', NO_WAIT).acquire()).toBe(false);
    expect(open).toHaveBeenCalledOnce();

    await mutex.release();
    expect(await isFree(node, 'report')).toBe(true);
  });

  it('needs one release however often it was acquired, and a spare release frees nobody else', async () => {
    const { paddlock } = await openShop(kind);
    const mutex = paddlock.mutex('report', NO_WAIT);

    expect(await Promise.all([mutex.acquire(), mutex.acquire()])).toEqual([true, true]);
    expect(await mutex.acquire()).toBe(true);
    await mutex.release();

    expect(await paddlock.mutex('report', NO_WAIT).acquire()).toBe(true);
    await mutex.release();
    expect(await isFree(paddlock, 'report')).toBe(false);
  });

  it('passes from each owner to the next in one node with no timer', async () => {
    const { openNode, clock } = await openShop(kind);
    const node = openNode({ clock: stillClock(clock.now()) });
    const first = node.mutex('report');
    await first.acquire();
    const others = [1, 2, 3].map((value) => node.mutex('report').run(() => value));
    // Its turn comes after theirs, so each of them has been refused by now.
    expect(await isFree(node, 'report')).toBe(false);

    await first.release();

    expect(await Promise.all(others)).toEqual([1, 2, 3].map((value) => ({ acquired: true, value })));
  });

  it('follows the order of calls that were not awaited', async () => {
    const { paddlock } = await openShop(kind);
    const mutex = paddlock.mutex('report', NO_WAIT);

    const results = await Promise.all([mutex.acquire(), mutex.release(), mutex.acquire()]);

    expect(results).toEqual([true, undefined, true]);
    expect(await isFree(paddlock, 'report')).toBe(false);
  });

  it('goes to a waiter once it is released', async () => {
    const shop = await openShop(kind);
    const { node, isWaiting } = countingNode(shop);
    const { finish } = await insideRun(shop.paddlock.mutex('report'));

    const waiter = node.mutex('report', LONG_WAIT).acquire();
    await isWaiting();
    await finish();

    expect(await waiter).toBe(true);
  });

  it('gives up at the wait limit, which overlapping calls share', async () => {
    const shop = await openShop(kind);
    const { node, isWaiting } = countingNode(shop);
    await shop.paddlock.mutex('report').acquire();
    const mutex = node.mutex('report', LONG_WAIT);
    const settled = vi.fn();

    const waiters = Promise.all([mutex.acquire(), mutex.acquire(), mutex.acquire()]).finally(settled);
    await isWaiting();
    shop.clock.advance(LONG_WAIT.waitMs - 1);
    await isFree(node, 'another');
    expect(settled).not.toHaveBeenCalled();
    shop.clock.advance(1);

    expect(await waiters).toEqual([false, false, false]);
  });

  it('takes exact names of any length', async () => {
    const { paddlock, openNode } = await openShop(kind);
    const other = openNode();
    for (const [name, lookalike] of LOOKALIKE_NAMES) {
      expect(await paddlock.mutex(name, NO_WAIT).acquire()).toBe(true);
      expect([await isFree(other, name), await isFree(other, lookalike)]).toEqual([false, true]);
    }
  });

  it("does not meet another store's mutex of the same name", async () => {
    const [ours, theirs] = [await openShop(kind), await openShop(kind)];
    await ours.paddlock.mutex('report').acquire();

    expect(await isFree(theirs.paddlock, 'report')).toBe(true);
  });

  it('runs work and releases, whether that returns, throws or found the mutex acquired', async () => {
    const { paddlock } = await openShop(kind);
    const mutex = paddlock.mutex('report', NO_WAIT);
    const error = new Error('Out of paper');

    expect(await mutex.run(() => isFree(paddlock, 'report'))).toEqual({ acquired: true, value: false });
    await expect(mutex.run(() => Promise.reject(error))).rejects.toBe(error);
    await mutex.acquire();
    expect(await mutex.run((lost) => lost.aborted)).toEqual({ acquired: true, value: false });

    expect(await isFree(paddlock, 'report')).toBe(true);
  });

  it('is lost, and freed, when its Paddlock closes', async () => {
    const { paddlock, openNode } = await openShop(kind);
    const { lost } = await insideRun(paddlock.mutex('report'));

    await paddlock.close();

    expect(lost.aborted).toBe(true);
    expect(await isFree(openNode(), 'report')).toBe(true);
  });

  it('does not run the work when it is taken', async () => {
    const { paddlock } = await openShop(kind);
    const mutex = paddlock.mutex('report', NO_WAIT);
    const work = vi.fn();
    await insideRun(mutex);

    expect(await mutex.run(work)).toEqual({ acquired: false });
    expect(work).not.toHaveBeenCalled();
  });

  it('loses no update among more runs than a pool has connections', async () => {
    const { paddlock, openNode } = await openShop(kind);
    const mutexes = [paddlock, openNode()].map((node) => node.mutex('counter', LONG_WAIT));
    let count = 0;
    async function addOne() {
      const before = count;
      await paddlock.listOrders();
      count = before + 1;
    }

    await Promise.all(Array.from({ length: 40 }, (_, index) => mutexes[index % 2].run(addOne)));

    expect(count).toBe(40);
  });

  it('is not kept from one node by the busy workers of another', async () => {
    const shop = await openShop(kind, { clock: systemClock });
    const other = shop.openNode({ clock: systemClock });
    await other.ready();
    const wins = { busy: 0, other: 0 };
    const isOver = () => wins.other >= 20 || wins.busy >= 400;
    async function work(node, name) {
      while (!isOver()) await node.mutex('report', LONG_WAIT).run(() => sleep(10, wins[name]++));
    }
    const { finish } = await insideRun(shop.paddlock.mutex('report'));
    const busy = Array.from({ length: 4 }, () => work(shop.paddlock, 'busy'));
    await finish();

    await Promise.all([...busy, work(other, 'other')]);

    expect(wins.other).toBeGreaterThanOrEqual(20);
  });

  it("holds up an order's payment in its for-this-order form, and no other order", async () => {
    const { paddlock, paddle, checkout, deliver, openNode } = await openShop(kind);
    const { oneTime } = paddle.billing.prices;
    const [locked, free] = [await checkout(oneTime.id), await checkout(oneTime.id)];
    const pay = ({ customData }) => paddle.billing.buy({ items: [oneTime], customData });
    const { finish } = await insideRun(paddlock.orderMutex(locked.order.id));
    const payment = pay(locked);
    const impatient = openNode({ lockWaitMs: 50 });
    await impatient.ready();

    await expect(deliver(payment, impatient)).rejects.toMatchObject({ code: 'lock_timeout' });
    await deliver(pay(free));
    expect(await paddlock.getOrder(locked.order.id)).toMatchObject({ status: 'pending' });
    expect(await paddlock.getOrder(free.order.id)).toMatchObject({ status: 'paid' });
    expect(await isFree(paddlock, `order:${locked.order.id}`)).toBe(true);

    await finish();
    await deliver(payment);
    expect(await paddlock.getOrder(locked.order.id)).toMatchObject({ status: 'paid' });
  });
});

describe("a mutex on a host's own locks", () => {
  const cause = new Error('The disk is full');
  const nodeWith = async (holder) => {
    const working = {
      tryLock: async () => [true],
      lost: new AbortController().signal,
      close: async () => {},
    };
    return (await openShop('memory', { locks: { open: async () => ({ ...working, ...holder }) } })).paddlock;
  };

  it('is namespaced by the name of the store', async () => {
    const locks = memoryLocks();
    const named = async (storeName) => (await openShop('memory', { locks, storeName })).paddlock;
    await (await named('north')).mutex('report').acquire();

    expect(await isFree(await named('south'), 'report')).toBe(true);
    expect(await isFree(await named('north'), 'report')).toBe(false);
  });

  it('throws MutexAcquireError with its cause, and closes the holder', async () => {
    const close = vi.fn(async () => {});
    const node = await nodeWith({ tryLock: () => Promise.reject(cause), close });

    const error = await node
      .mutex('report')
      .acquire()
      .catch((thrown) => thrown);

    expect(error).toBeInstanceOf(MutexAcquireError);
    expect(error.cause).toBe(cause);
    expect(close).toHaveBeenCalledOnce();
  });

  it("throws MutexReleaseError with its cause, unless the work's own error came first", async () => {
    const mutex = (await nodeWith({ close: () => Promise.reject(cause) })).mutex('report');
    await mutex.acquire();

    const error = await mutex.release().catch((thrown) => thrown);

    expect(error).toBeInstanceOf(MutexReleaseError);
    expect(error.cause).toBe(cause);
    await expect(mutex.run(() => {})).rejects.toBeInstanceOf(MutexReleaseError);
    await expect(mutex.run(() => Promise.reject(new Error('Out of paper')))).rejects.toThrow('Out of paper');
  });

  it('names what is wrong with a call', async () => {
    const { paddlock } = await openShop('memory');

    expect(() => paddlock.mutex('')).toThrow(/^name:/);
    expect(() => paddlock.orderMutex(' ')).toThrow(/^orderId:/);
    expect(() => paddlock.mutex('report', { timeout: 5 })).toThrow(/timeout/);
    for (const waitMs of [-1, Number.NaN, Infinity, '5']) {
      expect(() => paddlock.mutex('report', { waitMs })).toThrow(/^waitMs:/);
    }
  });
});
