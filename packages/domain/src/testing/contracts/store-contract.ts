import { describe, expect, it, onTestFinished } from 'vitest';
import { DAY_MS } from '../../values/time.ts';
import { archiveContract } from './archive-contract.ts';
import { newIds } from './awkward-text.ts';
import { caseRepositoryContract } from './case-repository-contract.ts';
import { inboxContract } from './inbox-contract.ts';
import { leaseStoreContract } from './lease-store-contract.ts';
import { closedAfterTest, lockHolderTests, lockProviderContract } from './lock-provider-contract.ts';
import { markerStoreContract } from './marker-store-contract.ts';
import { orderRepositoryContract } from './order-repository-contract.ts';
import { outboxContract } from './outbox-contract.ts';
import { recordRepositoryContract } from './record-repository-contract.ts';
import { sampleOrder } from './sample-rows.ts';
import { type SessionContractOptions, sessionContract } from './session-contract.ts';
import { settingStoreContract } from './setting-store-contract.ts';
import { describeContract, describeStore, type MakeStore } from './store-under-test.ts';
import { subscriptionRepositoryContract } from './subscription-repository-contract.ts';
import { tallyStoreContract } from './tally-store-contract.ts';

/** More than a usual connection pool has. */
const LONG_HOLDERS = 24;

/** Every suite that applies to a store. */
export function storeContract<Transaction>(
  name: string,
  makeStore: MakeStore<Transaction>,
  options: SessionContractOptions<Transaction> = {},
): void {
  lifecycleContract(name, makeStore);
  recordRepositoryContract(name, makeStore);
  orderRepositoryContract(name, makeStore);
  markerStoreContract(name, makeStore);
  subscriptionRepositoryContract(name, makeStore);
  caseRepositoryContract(name, makeStore);
  inboxContract(name, makeStore);
  outboxContract(name, makeStore);
  sessionContract(name, makeStore, options);
  leaseStoreContract(name, makeStore);
  settingStoreContract(name, makeStore);
  tallyStoreContract(name, makeStore);
  archiveContract(name, makeStore);
  lockProviderContract(name, async () => {
    const store = await makeStore();
    await store.migrate();
    return { open: () => store.locks.open(), close: () => store.close() };
  });
  wholeStoreContract(name, makeStore);
}

function lifecycleContract(name: string, makeStore: MakeStore): void {
  describeContract(`${name}: Store lifecycle`, () => {
    it('reports its schema without changing it, migrates from many callers, and closes twice', async () => {
      const store = await makeStore();
      onTestFinished(() => store.close());
      const { current, latest } = await store.schema();
      // A store with no tables to make is up to date from the start.
      expect([0, latest]).toContain(current);
      expect(latest).toBeGreaterThan(0);
      expect(await store.schema()).toEqual({ current, latest });

      await Promise.all([store.migrate(), store.migrate(), store.migrate()]);
      expect(await store.schema()).toEqual({ current: latest, latest });

      await store.close();
      await expect(store.close()).resolves.toBeUndefined();
    });
  });
}

function wholeStoreContract(name: string, makeStore: MakeStore): void {
  describeStore(`${name}: Store`, makeStore, (tested) => {
    const openHolder = () => tested.store.locks.open();
    const openSession = () => tested.store.session();

    it('keeps its rows through another migration', async () => {
      const order = sampleOrder();
      await tested.commit({ orders: [order] });

      await tested.store.migrate();

      await tested.expectRead((from) => from.orders.get([order.id]), [order]);
    });

    it('tells the time in whole epoch milliseconds', async () => {
      const nowMs = await tested.store.now();

      expect(Number.isSafeInteger(nowMs)).toBe(true);
      expect(Math.abs(nowMs - Date.now())).toBeLessThan(DAY_MS);
    });

    it('shows every setting and the time at a glance, unless it is retired', async ({ skip }) => {
      const { glance, settings, archive } = tested.store;
      if (!glance) return skip();
      await settings.put('glanced at', '');

      const seen = await glance();

      expect(seen?.settings).toEqual(await settings.list(''));
      expect(Math.abs(Number(seen?.nowMs) - Date.now())).toBeLessThan(DAY_MS);
      await archive.setState('retired');
      onTestFinished(() => archive.setState('open'));
      expect(await glance()).toBeNull();
    });

    it('reads and commits while many lock holders stay open', async () => {
      const ids = newIds(LONG_HOLDERS);
      for (const id of ids) await (await closedAfterTest(openHolder)).tryLock([id, `order:${id}`]);
      const orders = ids.map((id) => sampleOrder({ id }));

      await tested.commit({ orders });

      await tested.expectInAnyOrder((from) => from.orders.get(ids), orders);
    });

    describe('two sessions', () => lockHolderTests(openSession, openSession));
    describe('a lock holder and a session', () => lockHolderTests(openHolder, openSession));
  });
}
