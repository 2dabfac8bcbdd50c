import { HOUR_MS, SECOND_MS } from '@paddlock/domain/ports';
import { expect, it } from 'vitest';
import { activeProducts, paidAtPaddle } from '../support/sales.ts';
import { openShop } from '../support/shop.ts';
import { aroundCommits, overriding } from '../support/store-hooks.ts';

/** A sale whose webhooks were lost, and a node whose scheduled reconciliation is due. */
async function dueToReconcile(options = {}) {
  const shop = await openShop('memory');
  const node = shop.openNode({ reconcileEveryMs: HOUR_MS, ...options });
  await paidAtPaddle(shop);
  shop.clock.advance(HOUR_MS);
  async function productsAfter(seconds) {
    shop.clock.advance(seconds * SECOND_MS);
    await node.runDue();
    return activeProducts(shop);
  }
  return { shop, productsAfter };
}

it('a reconciliation that storage broke goes on within seconds, and backs off if that lasts', async () => {
  let isDown = true;
  const breaking = aroundCommits((_, commit) =>
    isDown ? Promise.reject(new Error('No primary')) : commit(),
  );
  const { productsAfter } = await dueToReconcile({ wrapStore: breaking });
  expect(await productsAfter(0)).toEqual([]);
  expect(await productsAfter(5)).toEqual([]);

  isDown = false;
  expect(await productsAfter(9)).toEqual([]);
  expect(await productsAfter(1)).toHaveLength(1);
});

it('a reconciliation that finds its lease left behind runs once that has expired', async () => {
  const { shop, productsAfter } = await dueToReconcile();
  const store = shop.database.open();
  const leases = overriding(store.leases, { release: async () => true });
  await shop.openNode({ store: overriding(store, { leases }) }).reconcile({ provider: 'classic' });

  expect(await productsAfter(0)).toEqual([]);
  expect(await productsAfter(15)).toHaveLength(1);
});
