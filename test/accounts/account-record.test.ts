import { DAY_MS } from '@paddlock/domain/ports';
import { expect, it } from 'vitest';
import { sold } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';
import { gate, overriding } from '../support/store-hooks.ts';
import { accessOf, expectCleanAudit } from './support.ts';

async function soleRecord({ database }) {
  const { data } = await database.open().accounts.list({ limit: 10 });
  return data.find(({ name }) => name === 'ada');
}

it('an access check reads the account by its key, and nothing else', async () => {
  const shop = await openShop('memory');
  for (const price of ['oneTime', 'monthly']) await sold(shop, price);
  const reads = [];
  const paddlock = shop.openNode({
    wrapStore: (store) =>
      overriding(store, {
        orders: {},
        subscriptions: {},
        accounts: { get: (ids) => reads.push(ids) && store.accounts.get(ids) },
      }),
  });

  expect(await accessOf({ paddlock }, 'ada')).toEqual(['purchased 1', 'subscribed 1']);
  expect(reads).toEqual([[expect.any(String)]]);
});

it("an account's record does not grow with its orders, or with its ended subscriptions", async () => {
  const shop = await openShop('memory');
  const { billing } = shop.paddle;
  const ended = [];
  async function trade(days) {
    for (let day = 1; day <= days; day += 1) {
      const { customData } = await shop.checkout(billing.prices.oneTime.id);
      await shop.deliver(
        billing.buy({ items: [{ priceId: billing.prices.oneTime.id, quantity: day }], customData }),
      );
      const { subscriptionId } = await sold(shop, 'trial');
      await shop.deliver(billing.cancel(subscriptionId, { effectiveFrom: 'immediately' }));
      ended.push(subscriptionId);
      shop.clock.advance(DAY_MS);
    }
    return JSON.stringify(await soleRecord(shop)).length;
  }

  expect((await trade(25)) + 10).toBeGreaterThan(await trade(50));
  expect(await accessOf(shop, 'ada')).toEqual(['canceled 0', `purchased ${325 + 1275}`]);
  await expectCleanAudit(shop);

  for (const id of ended.slice(1).toReversed()) await shop.paddlock.moveSubscription(id, { account: 'bob' });
  expect(await accessOf(shop, 'ada')).toEqual(['lapsed 0', 'purchased 1600']);
  await expectCleanAudit(shop);
  await shop.paddlock.moveSubscription(ended[0], { account: 'bob' });
  expect(await accessOf(shop, 'ada')).toEqual(['purchased 1600']);
});

it.each([
  ['lacks a source', ({ sources }) => ({ sources: sources.slice(1) }), /not the sum/],
  ['counts one twice', ({ sources }) => ({ sources: [...sources, sources[0]] }), /not the sum/],
  ['has lost a live subscription', () => ({ live: [] }), /live subscriptions/],
  ['has lost a trial', () => ({ trials: [] }), /trials/],
  ['is empty', () => ({ name: null, sources: [], live: [], trials: [] }), /missing, or empty/],
])('the audit finds an account record that %s', async (_, damage, detail) => {
  const shop = await openShop('memory');
  for (const price of ['oneTime', 'trial']) await sold(shop, price);
  const record = await soleRecord(shop);
  const session = await shop.database.open().session();
  await session.commit({ accounts: [{ ...record, ...damage(record), version: record.version + 1 }] });

  expect((await shop.paddlock.audit()).findings).toContainEqual(
    expect.objectContaining({ check: 'account', detail: expect.stringMatching(detail) }),
  );
});

it('access checks at one moment share a read, and none joins a read that began before it', async () => {
  const shop = await openShop('memory');
  await sold(shop);
  const barrier = gate();
  const reads = [];
  const paddlock = shop.openNode({
    wrapStore: (store) =>
      overriding(store, {
        accounts: {
          async get(ids) {
            const rows = await store.accounts.get(ids);
            if (reads.push(ids.length) === 1) await barrier.pass();
            return rows;
          },
        },
      }),
  });

  const early = Promise.all(['ada', 'bob', 'ada'].map((account) => accessOf({ paddlock }, account)));
  await barrier.reached;
  await sold(shop);
  expect(await accessOf({ paddlock }, 'ada')).toEqual(['purchased 2']);
  barrier.open();

  expect(await early).toEqual([['purchased 1'], [], ['purchased 1']]);
  expect(reads).toEqual([2, 1]);
});
