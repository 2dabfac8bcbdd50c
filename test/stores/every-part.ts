import { WriteConflict, withSession } from '@paddlock/domain/ports';
import { expect } from 'vitest';
import { commit } from './fixtures.ts';
import { everything, order } from './records.ts';

/** Sends awkward text through each part of a store. It gives that text, which is left as a setting. */
export async function expectEveryPartToWork(store) {
  const id = `é'\\ \0 :name $1 ?${'😀'.repeat(100)}`;
  const changed = order(id, { version: 2, account: '😀'.repeat(255), dueAtMs: 1.8e12 });

  await commit(store, everything([id]));
  await withSession(store, async (session) => {
    expect(await session.tryLock([id])).toEqual([true]);
    await session.commit({ orders: [changed], routedNoticeIds: [id] });
  });
  await expect(commit(store, { orders: [changed] })).rejects.toThrow(WriteConflict);
  expect(await store.orders.list({ limit: 1, account: changed.account })).toEqual({
    data: [changed],
    next: null,
  });
  expect(await store.markers.get([id])).toEqual([{ orderId: id, reference: id }]);
  expect(Math.abs((await store.now()) - Date.now())).toBeLessThan(60_000);
  expect(await store.leases.acquire('a', 'me', 600_000)).toMatchObject({ fence: expect.any(Number) });
  expect(await store.leases.refresh('a', 'me', 600_000)).toMatchObject({ fence: expect.any(Number) });
  expect(await (await store.locks.open()).tryLock([id])).toEqual([true]);
  await store.settings.put(id, id);
  expect(await store.settings.list('é')).toEqual(new Map([[id, id]]));
  return id;
}
