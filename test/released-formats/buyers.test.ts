// `1-buyers` holds five sales with no checkout, as version 0.1 stored them with the account field `user`.

import { MINUTE_MS } from '@paddlock/domain/ports';
import { expect, it } from 'vitest';
import { eventsOf, receiveEdited } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';
import { onEachStore } from '../support/stores.ts';
import { recordedFile, runScript, storesOf } from './recorded.ts';

const ordersOf = async ({ paddlock }) => (await paddlock.listOrders()).data;
const ownersOf = async (shop) =>
  (await ordersOf(shop)).map(({ account }) => account.replace(/^(erased)_.*/, '$1'));

onEachStore(
  'the buyers of format 1',
  (kind) => {
    async function upgradedShop() {
      const shop = await openShop(kind, { accountField: 'user' });
      await runScript(
        kind,
        shop.database.url,
        recordedFile('1', `${kind}.sql`) + recordedFile('1-buyers', 'rows.sql'),
      );
      return shop;
    }

    it("keep Classic's bare user id, for their later sales too", async () => {
      const shop = await upgradedShop();
      const { classic } = shop.paddle;
      for (const userId of ['482113', '482114'])
        await shop.deliver(classic.buy({ productId: classic.products.annual.id, userId }));

      const old = ['482113', 'Guest@example.com', 'ctm_shared', 'named', 'erased'];
      expect(await ownersOf(shop)).toEqual([...old, '482113', 'classic:482114']);
      expect((await shop.paddlock.audit()).findings).toEqual([]);
    });

    it('can be claimed once their emails are known, unless their sale named an account', async () => {
      const shop = await upgradedShop();
      const { billing, classic } = shop.paddle;
      for (const name of ['old', 'guest', 'shared'])
        await shop.paddlock.claimSales(name, { email: `${name}@example.com` });
      expect(await ownersOf(shop)).toEqual(['482113', 'guest', 'ctm_shared', 'named', 'erased']);

      const { annual } = classic.products;
      await shop.deliver(classic.buy({ productId: annual.id, userId: '482113', email: 'old@example.com' }));
      // Paddle has this customer, and sends no event.
      billing.openCheckout({
        items: [billing.prices.oneTime],
        customerId: 'ctm_shared',
        email: 'shared@example.com',
      });
      shop.clock.advance(MINUTE_MS);
      await shop.paddlock.runDue();

      expect(await ownersOf(shop)).toEqual(['old', 'guest', 'shared', 'named', 'erased', 'old']);
      expect((await shop.paddlock.audit()).findings).toEqual([]);
    });

    it('stay erased when Paddle tells of their customer', async () => {
      const shop = await upgradedShop();
      const { billing } = shop.paddle;
      const [{ transactionId }] = (await ordersOf(shop)).at(-1).payments;
      const sale = billing.buy({
        items: [billing.prices.oneTime],
        customerId: 'ctm_erased',
        email: 'gone@example.com',
      });
      await shop.deliver(eventsOf(sale, 'customer.created'));
      await receiveEdited(shop, sale.events.at(-1), ({ data }) => (data.id = transactionId));
      await shop.paddlock.runDue();

      expect(await shop.paddlock.search('gone@example.com')).toEqual([]);
      expect(await ordersOf(shop)).toHaveLength(5);
    });
  },
  storesOf('1'),
);
