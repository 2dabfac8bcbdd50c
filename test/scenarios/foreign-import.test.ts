import { expect, it } from 'vitest';
import { activeProducts, stampOf } from '../support/sales.ts';
import { openShop } from '../support/shop.ts';

it.each(['before', 'after'])(
  "books no payment of another store's import, heard of %s the import",
  async (when) => {
    const shop = await openShop('memory');
    const { paddlock, paddle, deliver } = shop;
    const { classic, billing } = paddle;
    const sale = await deliver(
      classic.buy({ productId: classic.products.monthly.id, passthrough: stampOf('theirs', 'other') }),
    );
    const imported = classic.importIntoBilling(sale.subscriptionId);
    const charge = billing.charge(imported.subscriptionId, { items: [billing.prices.oneTime] });

    for (const story of when === 'before' ? [charge, imported] : [imported, charge]) await deliver(story);

    expect((await paddlock.listOrders()).data).toEqual([]);
    expect(await activeProducts(shop, imported.customerId)).toEqual([]);
    expect((await paddlock.audit()).findings).toEqual([]);
  },
);
