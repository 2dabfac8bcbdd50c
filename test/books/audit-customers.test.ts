import { expect, it } from 'vitest';
import { openShop } from '../support/shop.ts';
import { rawStore } from './trading.ts';

const email = 'ada@example.com';

it.each([
  ['orders', ({ buyer }) => ({ buyer: { ...buyer, account: 'eve' } }), 'claim', /not the one that claimed/],
  ['orders', () => ({ buyer: null }), 'claim', /no claim can reach it/],
  ['customers', () => ({ claims: [] }), 'claim', /not those on its emails/],
  ['customers', () => ({ email: { value: 'eve@example.com', revision: '' } }), 'customer', /do not fit/],
  ['customers', () => ({ sightings: [] }), 'customer', /never had it/],
  ['emails', () => ({ customerKeys: [] }), 'customer', /does not lead to it/],
  ['emails', () => ({ vouchedFor: [] }), 'claim', /not vouched for/],
  ['emails', ({ claim }) => ({ claim: { ...claim, account: 'eve' } }), 'claim', /not the one that claimed/],
])('an audit finds damage to %s: %#', async (kind, damage, check, detail) => {
  const shop = await openShop('memory');
  const { billing } = shop.paddle;
  await shop.deliver(billing.buy({ items: [billing.prices.oneTime], email }));
  await shop.paddlock.claimSales('ada', { email });
  const store = rawStore(shop);
  const [record] = (await store[kind].list({ limit: 1 })).data;
  await store.write({ [kind]: [{ ...record, ...damage(record), version: record.version + 1 }] });

  const { findings } = await shop.paddlock.audit();
  expect(findings).toContainEqual({
    check,
    subject: expect.any(String),
    detail: expect.stringMatching(detail),
  });
  expect(JSON.stringify(findings)).not.toMatch(/\b(ada|eve)\b/);
});
