import { expect, it } from 'vitest';
import { openShop } from '../support/shop.ts';
import { collect } from './trading.ts';

it.each([
  ['an audit', (paddlock) => paddlock.audit()],
  ['an export', (paddlock) => collect(paddlock.moneyMovements({ from: '2027', to: '2027' }))],
  ['an erasure', (paddlock) => paddlock.eraseAccount('ada')],
])('%s on SQLite lets other work run between its pages', async (_name, work) => {
  const steps = [];
  const onePerPage = (orders) => ({
    ...orders,
    list(query) {
      steps.push('page');
      setImmediate(() => steps.push('other work'));
      return orders.list({ ...query, limit: 1 });
    },
  });
  const { paddlock, checkout } = await openShop('sqlite', {
    wrapStore: (store) => ({ ...store, orders: onePerPage(store.orders) }),
  });
  for (const priceId of ['pri_1', 'pri_2']) await checkout(priceId);
  await work(paddlock);
  expect(steps.slice(0, 3)).toEqual(['page', 'other work', 'page']);
});
