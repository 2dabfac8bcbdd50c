import { memoryStore } from '@paddlock/adapter-memory';
import { WriteConflict, withSession } from '@paddlock/domain/ports';
import { expect, it } from 'vitest';

const link = { id: 'txn_1', version: 1, orderId: 'ord_1' };

it('tells the time and expires leases by the clock that it was given', async () => {
  let nowMs = 1000;
  const { leases, now } = memoryStore({ clock: { now: () => nowMs } });
  expect(await now()).toBe(1000);
  expect(await leases.acquire('reconcile', 'first', 500)).toEqual({ fence: 1, expiresAtMs: 1500 });

  nowMs = 1499;
  expect(await leases.acquire('reconcile', 'second', 500)).toBeNull();
  nowMs = 1500;
  expect(await leases.acquire('reconcile', 'second', 500)).toEqual({ fence: 2, expiresAtMs: 2000 });
});

it('keeps its data through a close, and shares none with another store', async () => {
  const store = memoryStore();
  await withSession(store, (session) => session.commit({ links: [link] }));

  await store.close();

  expect(await withSession(store, (session) => session.orders.links([link.id]))).toEqual([link]);
  expect(await memoryStore().orders.links([link.id])).toEqual([]);
});

it('refuses a closed session, a shared transaction and a row named twice, and writes nothing', async () => {
  const store = memoryStore();
  const session = await store.session();

  await expect(session.commit({ links: [link, link] })).rejects.toBeInstanceOf(WriteConflict);
  await expect(session.commit({ links: [link] }, async () => {})).rejects.toMatchObject({
    code: 'not_configured',
  });
  await session.close();
  await expect(session.commit({ links: [link] })).rejects.toMatchObject({ code: 'unavailable' });
  await expect(session.tryLock(['order:1'])).rejects.toMatchObject({ code: 'unavailable' });

  expect(await store.orders.links([link.id])).toEqual([]);
});
