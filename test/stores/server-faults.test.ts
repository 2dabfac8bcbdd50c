import { once } from 'node:events';
import { expect, test } from 'vitest';
import { killConnectionsTo } from '../support/connections.ts';
import { storeAt } from '../support/store-at.mjs';
import { eventually } from '../support/store-hooks.ts';
import { freshUrl, onEachStore, SERVER_STORES } from '../support/stores.ts';
import { closedAfterTest, commit, isFree, migrated } from './fixtures.ts';
import { order, range } from './records.ts';
import { relayTo } from './relay.ts';

const lossOf = ({ lost }) => lost.aborted || once(lost, 'abort');

function suite(kind) {
  test.each(['hung', 'down'])('a database that is %s gives errors, and then heals', async (state) => {
    const url = await freshUrl(kind);
    await migrated(storeAt(url));
    const relay = await relayTo(url);
    const store = closedAfterTest(storeAt(relay.url, { timeoutMs: 2500 }));
    const [session, holder] = [await store.session(), await store.locks.open()];
    await session.tryLock(['session']);
    await holder.tryLock(['holder']);
    await store.now();

    relay.become(state);
    const outcomes = await Promise.allSettled([
      session.commit({ orders: [order('a')] }),
      (await store.locks.open()).tryLock(['another']),
      ...range(30).map(() => store.now()),
    ]);
    expect(new Set(outcomes.map(({ reason }) => reason?.code))).toEqual(new Set(['unavailable']));
    await Promise.all([lossOf(session), lossOf(holder)]);
    await Promise.all([session.close(), holder.close()]);

    relay.become('up');
    await eventually(async () => {
      expect([await isFree(store, 'session'), await isFree(store, 'holder')]).toEqual([true, true]);
      expect(await (await store.locks.open()).tryLock(['another'])).toEqual([true]);
    });
    await commit(store, { orders: [order('a')] });
  });

  test('a store closes while its database hangs', async () => {
    const relay = await relayTo(await freshUrl(kind));
    const store = storeAt(relay.url, { timeoutMs: 2500 });
    await store.now();
    const session = await store.session();
    relay.become('hung');
    const refused = expect(session.tryLock(['a'])).rejects.toThrow(/store is closed/);
    await store.close();
    await refused;
  });

  test('a killed connection fires `lost`, and cannot write', async () => {
    const url = await freshUrl(kind);
    const store = await migrated(storeAt(url));
    const [session, holder] = [await store.session(), await store.locks.open()];
    await Promise.all([session.tryLock(['a']), holder.tryLock(['b'])]);
    await killConnectionsTo(url);

    await Promise.all([lossOf(session), lossOf(holder)]);
    await expect(session.commit({ orders: [order('a')] })).rejects.toMatchObject({ code: 'unavailable' });
    await expect(holder.tryLock(['b'])).rejects.toMatchObject({ code: 'unavailable' });
    expect(await store.orders.get(['a'])).toEqual([]);
  });
}

onEachStore('a fault', suite, SERVER_STORES);
