import { once } from 'node:events';
import { createRequire } from 'node:module';
import { silentLogger } from '@paddlock/domain';
import { nodeWebhookHandler } from '@paddlock/http';
import fc from 'fast-check';
import { createPool } from 'mysql2/promise';
import { describe, expect, it, onTestFinished } from 'vitest';
import { findLicence, LICENCES_TABLE, updateLicence } from '../../examples/express-licences/licences.ts';
import { freshMysqlUrl, hasMysql } from '../support/mariadb.ts';
import { openShop } from '../support/shop.ts';

const express = createRequire(new URL('../../examples/express-licences/', import.meta.url))('express');

/** Every merge of two lists that keeps the order of each. */
function* interleavings(left, right) {
  if (left.length === 0 || right.length === 0) return yield [...left, ...right];
  for (const rest of interleavings(left.slice(1), right)) yield [left[0], ...rest];
  for (const rest of interleavings(left, right.slice(1))) yield [right[0], ...rest];
}

const refundSale = (billing, sale) => billing.refund(sale.transactionId);
const renew = (billing, sale) => billing.renew(sale.subscriptionId);
const disputeSale = (billing, sale) => billing.chargeback(sale.transactionId);

const STORIES = [
  ['a one-time sale', 'oneTime', true, []],
  ['a refunded one-time sale', 'oneTime', false, [refundSale]],
  [
    'a partly refunded sale',
    'oneTime',
    true,
    [(billing, sale) => billing.refund(sale.transactionId, { amount: 100 })],
  ],
  ['a renewed subscription', 'monthly', true, [renew, renew]],
  ['a refunded first payment', 'monthly', false, [refundSale]],
  ['a disputed first payment', 'monthly', false, [disputeSale]],
  ['a first payment refunded after a renewal', 'monthly', true, [renew, refundSale]],
  ['a refunded renewal', 'monthly', false, [renew, (billing, _sale, last) => refundSale(billing, last)]],
];

async function licencesPool() {
  const pool = createPool(await freshMysqlUrl());
  onTestFinished(() => pool.end());
  await pool.query(LICENCES_TABLE);
  return pool;
}

/** Plays a story, with Paddle's events in order or shuffled by a seed, and returns what the host would hear. */
async function play({ price, steps, active }, seed) {
  const { paddlock, paddle, clock, checkout, deliver } = await openShop('memory');
  const { billing } = paddle;
  const { order, customData } = await checkout(billing.prices[price].id);
  const sale = billing.buy({ items: [billing.prices[price]], customData });
  let last = sale;
  for (const step of steps) {
    clock.advance(1000);
    last = step(billing, sale, last);
  }
  const events = [...paddle.events];
  const shuffled = fc.shuffledSubarray(events, { minLength: events.length });
  await deliver(seed === undefined ? events : fc.sample(shuffled, { seed, numRuns: 1 })[0]);
  const [entitlement] = await paddlock.entitlements('ada');
  expect(entitlement.active).toBe(active);
  const until = active ? (entitlement.until ?? 'for good') : null;
  return { order, until, notices: (await paddlock.listNotices()).data };
}

/** Feeds notices to an empty table, and returns each key that it showed and the end that it came to. */
async function licenceAfter(pool, notices, order) {
  await pool.query('DELETE FROM licences');
  const keys = new Set();
  let licence = null;
  for (const notice of notices) {
    await updateLicence(notice, pool);
    licence = await findLicence(pool, 'order_id', order.id);
    if (licence) keys.add(licence.key);
  }
  return { keyCount: keys.size, until: licence.until ?? (licence.valid ? 'for good' : null) };
}

describe.skipIf(!hasMysql).each(STORIES)(
  "the Express shop's licence for %s",
  (_title, price, active, steps) => {
    it("matches the entitlement, however the order's and the subscription's notices interleave", async () => {
      const pool = await licencesPool();
      const { order, until, notices } = await play({ price, steps, active });
      const streams = [true, false].map((side) =>
        notices.filter((notice) => 'subscription' in notice === side),
      );

      for (const sequence of interleavings(...streams)) {
        expect(await licenceAfter(pool, sequence, order)).toEqual({ keyCount: 1, until });
      }
    });

    it("matches it in any order of Paddle's events", async () => {
      const pool = await licencesPool();
      for (let seed = 1; seed <= 15; seed++) {
        const { order, until, notices } = await play({ price, steps, active }, seed);

        expect(await licenceAfter(pool, notices, order), `seed ${seed}`).toEqual({ keyCount: 1, until });
      }
    });
  },
);

it('a webhook mounted after express.json() gets an error that says so', async () => {
  const { paddlock, paddle } = await openShop('memory');
  const server = express()
    .use(express.json())
    .use(nodeWebhookHandler(paddlock, { logger: silentLogger }))
    .listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const { path, ...request } = paddle.sign(
    paddle.billing.buy({ items: [paddle.billing.prices.oneTime] }).events[0],
  );

  const response = await fetch(`http://127.0.0.1:${server.address().port}${path}`, {
    method: 'POST',
    ...request,
  });

  expect(response.status).toBe(500);
  expect(await response.text()).toContain('express.json()');
});
