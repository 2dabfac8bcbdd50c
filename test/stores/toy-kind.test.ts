import { systemClock } from '@paddlock/domain';
import { KINDS } from '@paddlock/domain/ports';
import { expect, it } from 'vitest';
import { Engine } from '../../packages/domain/src/engine/engine.ts';
import { freshDatabase, onEachStore } from '../support/stores.ts';
import { migrated } from './fixtures.ts';
import { range } from './records.ts';

// All that a new kind takes: its declaration, from which each store makes its table, and its rules.
KINDS.coupons = {
  key: 'coupon',
  locked: true,
  blank: (id) => ({ id, version: 0, campaign: null, uses: 0, spent: false, expiresAtMs: null }),
  indexes: { campaign: (coupon) => coupon.campaign },
  due: (coupon) => (coupon.spent ? null : coupon.expiresAtMs),
};

const redeem = (id, terms) => ({
  keys: [{ kind: 'coupons', id }],
  decide(books) {
    const coupon = books.coupons.get(id);
    Object.assign(coupon, terms, { uses: coupon.uses + 1 });
  },
});

function conclude(books) {
  for (const coupon of books.coupons.touched) coupon.spent = coupon.uses >= 10;
}

function engineOn(store) {
  return new Engine({
    rulebook: { open: (unit) => unit, conclude },
    store,
    clock: systemClock,
    storeName: 'main',
    lockWaitMs: 15_000,
    ready: async () => {},
    onCommit() {},
    onLockWait() {},
  });
}

onEachStore('a kind that is only declared', (kind) => {
  it('is changed by two nodes without a lost update, and is read by id, index and due time', async () => {
    const database = await freshDatabase(kind);
    const [store, other] = [await migrated(database.open()), await migrated(database.open())];
    const engines = [engineOn(store), engineOn(other)];

    await Promise.all(
      range(10).map((use) => engines[use % 2].change(redeem('HALF', { campaign: 'May', expiresAtMs: 1 }))),
    );
    await engines[0].change(redeem('FREE', { campaign: 'June', expiresAtMs: 2 }));

    const half = expect.objectContaining({ id: 'HALF', uses: 10, spent: true });
    const free = { id: 'FREE', version: 1, campaign: 'June', uses: 1, spent: false, expiresAtMs: 2 };
    expect(await other.coupons.get(['HALF', 'NONE'])).toEqual([half]);
    expect(await other.coupons.list({ limit: 9 })).toEqual({ data: [half, free], next: null });
    expect(await other.coupons.list({ limit: 9, campaign: 'June' })).toEqual({ data: [free], next: null });
    expect(await other.coupons.find('campaign', ['May', 'July'])).toEqual([half]);
    expect(await other.coupons.due(5, 9)).toEqual([free]);
  });

  it('waits for its lock', async () => {
    const store = await migrated((await freshDatabase(kind)).open());
    const holder = await store.locks.open();
    await holder.tryLock(['main/coupon:HALF']);

    await expect(engineOn(store).change(redeem('HALF', {}), 200)).rejects.toThrow();
    expect(await store.coupons.get(['HALF'])).toEqual([]);

    await holder.close();
    await engineOn(store).change(redeem('HALF', {}));
    expect(await store.coupons.get(['HALF'])).toMatchObject([{ uses: 1 }]);
  });
});
