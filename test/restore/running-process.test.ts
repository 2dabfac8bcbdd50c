import { HOUR_MS } from '@paddlock/domain/ports';
import { describe, expect, it } from 'vitest';
import { PLANS, PRICES } from '../support/plan-shop.ts';
import { providersOf } from '../support/providers.ts';
import { activeProducts } from '../support/sales.ts';
import { PROVIDERS, sell, sellerOn, sold } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';
import { overriding } from '../support/store-hooks.ts';
import { restorableShop } from './restorable.ts';

describe('a process that keeps running through a restore', () => {
  it('books a lost sale that Paddle sends again, though its cache knows the event', async () => {
    const shop = await restorableShop();
    const sale = await sell(shop);
    const restore = await shop.backUp();
    await shop.deliver(sale);
    await restore();

    for (const event of sale.events) expect(await shop.receive(event)).toMatchObject({ repeated: false });
    expect(await activeProducts(shop)).toHaveLength(1);
  });

  it('reconciles at once, and not when its schedule says', async () => {
    const shop = await restorableShop({ reconcileEveryMs: HOUR_MS });
    const restore = await shop.backUp();
    await sold(shop);
    await restore();
    await shop.paddlock.runDue();
    expect(await activeProducts(shop)).toHaveLength(1);
  });

  it('tells the other processes again of a handler that it added since', async () => {
    const shop = await restorableShop();
    const restore = await shop.backUp();
    const mailer = shop.openNode();
    const mailed = [];
    mailer.on('order.paid', 'mail', ({ order }) => mailed.push(order.id));
    await mailer.ready();
    await restore();
    await mailer.runDue();

    const { orderId } = await sold(shop);
    await shop.paddlock.runDue();
    await mailer.runDue();
    expect(mailed).toEqual([orderId]);
  });

  it('does not save the position of a reconciliation whose work was lost', async () => {
    const shop = await restorableShop();
    const restore = await shop.backUp();
    await sell(shop);
    shop.clock.advance(3 * HOUR_MS);
    const sale = await sell(shop, 'monthly');
    let restoreBeforeSave = async () => {
      if ((await shop.database.open().links.get([sale.transactionId])).length === 0) return;
      restoreBeforeSave = async () => {};
      await restore();
    };
    const node = shop.openNode({
      wrapStore(store) {
        const list = (prefix) => restoreBeforeSave().then(() => store.settings.list(prefix));
        return overriding(store, { settings: overriding(store.settings, { list }) });
      },
    });

    await expect(node.reconcile({ provider: 'billing' })).rejects.toThrow('The database was restored');
    await shop.paddlock.reconcile();
    expect(await activeProducts(shop)).toHaveLength(2);
  });

  it('adopts again an account field that it adopted since, so that the next start is not refused', async () => {
    const shop = await restorableShop();
    const nodeWithField = () => shop.openNode({ providers: providersOf(shop.paddle, shop.clock, 'user') });
    await shop.backUp();
    const backup = await shop.database.open().settings.list('account-field');
    await nodeWithField().adoptAccountField();
    const running = nodeWithField();
    await running.ready();
    const { settings } = shop.database.open();
    for (const key of (await settings.list('account-field')).keys()) await settings.remove(key);
    for (const [key, value] of backup) await settings.put(key, value);

    await running.runDue();

    await nodeWithField().ready();
    await expect(shop.openNode().ready()).rejects.toThrow('the account field "user"');
  });

  it.each([
    ['no plans', undefined],
    ['fewer plans', { basic: PLANS.basic }],
  ])('keeps to its plans where the backup had %s, and so does a command', async (_, plans) => {
    const shop = await restorableShop({ plans });
    const restore = await shop.backUp();
    const running = shop.openNode({ plans: PLANS });
    await running.ready();
    await restore();
    await running.runDue();

    const { billing } = shop.paddle;
    billing.addPrice(PRICES.basic);
    const { open } = await running.checkout({
      attemptId: 'a',
      account: 'ada',
      plan: 'basic',
      price: 'monthly',
    });
    await shop.deliver(billing.buy(open), running);
    const items = [{ priceId: PRICES.team.id, quantity: 1 }];
    for (const node of [running, shop.openNode()])
      await expect(
        node.checkout({ attemptId: 'b', account: 'ada', currency: 'USD', items }),
      ).rejects.toMatchObject({ name: 'AlreadySubscribed' });
  });

  it.each(PROVIDERS)(
    'makes a lost import from %s again, and tells the host nothing of it',
    async (provider) => {
      const shop = await restorableShop({ reconcileEveryMs: HOUR_MS });
      const seller = sellerOn(shop, provider);
      seller.buy(seller.prices.oneTime);
      shop.clock.advance(HOUR_MS);
      const restore = await shop.backUp();
      await shop.paddlock.importHistory({ provider });
      const orders = async () =>
        (await shop.paddlock.listOrders()).data.map(({ id, status }) => [id, status]);
      const imported = await orders();
      expect(imported).toEqual([[expect.any(String), 'paid']]);
      await restore();

      await shop.paddlock.runDue();

      expect([await orders(), shop.heard]).toEqual([imported, []]);
      expect(await shop.database.open().settings.list('import-lost')).toEqual(new Map());
    },
  );

  it('gives the next owner of a lease a higher fence', async () => {
    const shop = await restorableShop();
    const lease = shop.paddlock.lease('export', { ttlMs: HOUR_MS });
    const restore = await shop.backUp();
    const { fence } = await lease.acquire();
    await restore();
    expect((await lease.acquire()).fence).toBeGreaterThan(fence);
  });

  it('puts back its seal key, beside one that a newer process has made', async () => {
    const shop = await openShop('memory');
    const { settings } = shop.database.open();
    const sale = await sell(shop);
    const secrets = async () => [...(await settings.list('seal-key')).values()];
    const [first] = await secrets();
    await settings.remove('seal-key');
    const newer = shop.openNode();
    await newer.ready();
    const [second] = await secrets();

    await shop.paddlock.runDue();
    expect(await secrets()).toEqual([second, first]);
    const repeat = { attemptId: sale.customData.paddlock_attempt, account: 'ada', currency: 'USD' };
    const items = [{ priceId: shop.paddle.billing.prices.oneTime.id, quantity: 1 }];
    expect(await shop.paddlock.checkout({ ...repeat, items })).toEqual(
      await newer.checkout({ ...repeat, items }),
    );
  });
});
