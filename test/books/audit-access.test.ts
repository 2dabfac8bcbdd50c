// Each test leaves the books as a faulty rule would: Paddle's word is stored, and nothing follows from it.

import { expect, it } from 'vitest';
import { openPlanShop } from '../support/any-arrival.ts';
import { rawStore } from './trading.ts';

const upgrade = ({ billing, id, pro }) => billing.change(id, { items: [pro] }).transactionId;

const toQuarterly =
  (unusedTime) =>
  ({ billing, id, plan }) =>
    billing.change(id, { items: [plan('Quarterly', 3000, 'month', { frequency: 3 })], unusedTime });

/** What is done before the faulty rule, what it then ignores, and what the audit must say. */
const FAULTS = {
  'a refunded year': [
    null,
    ({ billing, first }) => billing.refund(first),
    /grants a period whose charge, \w+, is lost/,
  ],
  'a refunded line': [
    null,
    ({ billing, first, basic }) => billing.refund(first, { priceId: basic.id }),
    /whose line of \w+ is refunded/,
  ],
  'a disputed upgrade': [
    upgrade,
    ({ billing }, id) => billing.chargeback(id),
    /has gone back, but has no case/,
  ],
  'a failed upgrade': [
    null,
    ({ billing, id, pro }) => billing.change(id, { items: [pro], outcome: 'failed' }),
    /is overdue, but has no case/,
  ],
  'a missed renewal': [
    ({ billing, id, days }) => {
      days(265.1);
      billing.renew(id, { outcome: 'failed' });
    },
    null,
    /grace for its missed renewal is over/,
  ],
  'an upgrade kept for nothing': [
    ({ billing, first }) => billing.refund(first),
    upgrade,
    /is kept for time that grants nothing/,
  ],
  'a chargeback of the year whose credit pays': [
    toQuarterly('credit'),
    ({ billing, first }) => billing.chargeback(first),
    /runs on credit from \w+, whose money has gone back/,
  ],
  'a refund of the year whose unused time pays': [
    toQuarterly('line'),
    ({ billing, first }) => billing.refund(first),
    /runs on credit from \w+, whose money has gone back/,
  ],
};

it.each(Object.entries(FAULTS))('finds access that ignores %s', async (_, [before, ignored, detail]) => {
  const shop = await openPlanShop();
  const { paddlock, paddle, basic } = shop;
  const { billing } = paddle;
  const items = [basic, shop.plan('Add-on', 2000, 'year')];
  const { subscriptionId: id, transactionId: first } = billing.buy({
    items,
    customData: await shop.order(...items),
  });
  const stage = { ...shop, billing, id, first };
  const store = rawStore(shop);
  const read = async () => (await store.subscriptions.get([id]))[0];
  shop.days(100);
  const made = before?.(stage);
  // With nothing to ignore, the fault is to stop at the period that Paddle has opened.
  await shop.deliver(
    ignored ? [...paddle.events] : paddle.events.slice(0, paddle.events.findIndex(isFailure)),
  );
  const { share } = await read();
  ignored?.(stage, made);
  await shop.deliver(paddle.events);
  shop.days(40);
  await paddlock.runDue();
  expect((await paddlock.audit()).findings).toEqual([]);

  const subscription = await read();
  const orders = await store.orders.get(subscription.orderIds);
  await store.write({
    subscriptions: [{ ...subscription, share, dueAtMs: null, version: subscription.version + 1 }],
    orders: orders.map((order) => ({ ...order, cases: [], version: order.version + 1 })),
  });
  expect((await paddlock.audit()).findings).toContainEqual(
    expect.objectContaining({ check: 'access', subject: id, detail: expect.stringMatching(detail) }),
  );
});

const isFailure = ({ type }) => type === 'transaction.past_due';
