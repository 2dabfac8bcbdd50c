// `1-access` holds histories that version 0.1 judged by its own rules. Each account is named after its history.

import { DAY_MS, instantAt } from '@paddlock/domain/ports';
import { expect, it } from 'vitest';
import { openShop } from '../support/shop.ts';
import { onEachStore } from '../support/stores.ts';
import { recordedFile, runScript, storesOf } from './recorded.ts';

const RECORDED_AT = '2027-02-09T02:24:46Z';
const RECORDED_NOTICES = 46;
const PRODUCTS = {
  '0f': 'Basic',
  '0h': 'Pro',
  '0k': 'Month',
  '0n': 'Trial',
  '0q': 'App',
  '0s': 'Book',
  29: 'Trial',
};

/** Access now and in 40 days, the open cases, and the notices of the migration but for `case.opened`. */
const EXPECTED = {
  untroubled: ['Basic 1', 'Basic 1', '', ''],
  'upgrade-disputed': ['Basic 1', 'Basic 1', 'unpaid', 'subscription.changed'],
  'upgrade-failed': ['Pro 1', 'Basic 1', 'unpaid', 'subscription.changed'],
  'year-refunded': ['', '', 'ungranted', ''],
  'longer-trial': ['Trial 1', '', '', 'subscription.changed'],
  'classic-longer-trial': ['Trial 1', '', '', 'subscription.changed'],
  'paid-twice': ['Month 1', '', 'duplicate', 'subscription.activated,subscription.renewed'],
  'three-and-two': ['App 5', 'App 5', '', 'order.paid'],
  // Version 0.1 did not store which product a line was for.
  'line-refunded': ['App 1,Book 1', 'App 1,Book 1', 'unpaid', ''],
};

onEachStore(
  'the access of format 1',
  (kind) => {
    async function upgradedShop() {
      const shop = await openShop(kind);
      shop.clock.advanceTo(RECORDED_AT);
      const dump = recordedFile('1', `${kind}.sql`) + recordedFile('1-access', 'rows.sql');
      await runScript(kind, shop.database.url, dump);
      return shop;
    }

    it("follows today's rules, and the host hears of what changed", async () => {
      const { paddlock, clock } = await upgradedShop();
      const notices = (await paddlock.listNotices()).data.slice(RECORDED_NOTICES);
      const cases = (await paddlock.listCases({ status: 'open' })).data;
      const accessOf = async (account, days) =>
        (await paddlock.entitlements(account, { at: instantAt(clock.now() + days * DAY_MS) }))
          .filter(({ active }) => active)
          .map(({ productId, quantity }) => `${PRODUCTS[productId.slice(-2)]} ${quantity}`);
      for (const [account, expected] of Object.entries(EXPECTED)) {
        const orderIds = (await paddlock.listOrders({ account })).data.map(({ id }) => id);
        const found = [
          await accessOf(account, 0),
          await accessOf(account, 40),
          cases.filter(({ orderId }) => orderIds.includes(orderId)).map((each) => each.kind),
          notices
            .filter(
              ({ type, order, subscription }) =>
                type !== 'case.opened' && (subscription ?? order).account === account,
            )
            .map(({ type }) => type),
        ];
        expect(found.map(String), account).toEqual(expected);
      }
      expect((await paddlock.audit()).findings).toEqual([]);
    });

    it('lets a renewal that was typed until 2209 be taken back', async () => {
      const { paddlock } = await upgradedShop();
      const [{ id, subscriptionId }] = (await paddlock.listOrders({ transactionId: 'txn_typed' })).data;
      await paddlock.cancelOrder(id);
      expect((await paddlock.getSubscription(subscriptionId)).accessUntil).toMatch(/^2028-01-02/);
      expect((await paddlock.audit()).findings).toEqual([]);
    });
  },
  storesOf('1'),
);
