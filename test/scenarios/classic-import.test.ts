import { DAY_MS } from '@paddlock/domain/ports';
import { expect, it } from 'vitest';
import { eventsOf, orderOf, permutations, reachRenewal, receiveEdited, sold } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';
import { onEachStore } from '../support/stores.ts';

const CLASSIC = { provider: 'classic' };

onEachStore('a move from Classic to Billing', (kind) => {
  async function imported(options = {}) {
    const shop = await openShop(kind);
    const sale = await sold(shop, 'monthly', CLASSIC);
    const { classic, billing } = shop.paddle;
    shop.clock.advance(DAY_MS);
    const move = classic.importIntoBilling(sale.subscriptionId, {
      priceId: billing.prices.monthly.id,
      ...options,
    });
    return {
      ...shop,
      shop,
      classic,
      billing,
      sale,
      move,
      oldId: sale.subscriptionId,
      id: move.subscriptionId,
    };
  }

  it('keeps the account, the access and one activation, in every order', async () => {
    const shop = await openShop(kind);
    const {
      paddlock,
      paddle: { classic, billing },
    } = shop;
    for (const order of permutations([0, 1, 2, 3])) {
      const account = `account-${order.join('')}`;
      const productId = classic.products.monthly.id;
      const { customData } = await shop.checkout(productId, { account });
      const sale = classic.buy({ productId, passthrough: customData });
      const move = classic.importIntoBilling(sale.subscriptionId, { priceId: billing.prices.monthly.id });
      const events = [...sale.events, ...move.events, ...classic.cancel(sale.subscriptionId).events];
      let classicSeen = false;
      for (const event of order.map((index) => events[index])) {
        await shop.receive(event);
        classicSeen ||= event.provider === 'classic';
        if (classicSeen)
          expect(await paddlock.entitlements(account), account).toMatchObject([
            { active: true, quantity: 1 },
          ]);
      }
      expect(await paddlock.getSubscription(move.subscriptionId)).toMatchObject({
        account,
        status: 'active',
        continues: sale.subscriptionId,
        paidThrough: '2027-02-01T00:00:00Z',
      });
      expect((await paddlock.listOrders({ account })).data).toHaveLength(1);
      const told = await Promise.all(
        [sale, move].map(({ subscriptionId }) => shop.noticeTypes({ subscriptionId })),
      );
      expect(told.flat().filter((type) => type === 'subscription.activated')).toHaveLength(1);
    }
  });

  it('tells nobody of the Classic cancellation that follows, and takes commands on the new id', async () => {
    const { shop, paddlock, classic, deliver, move, oldId, id } = await imported();
    await deliver(move);
    await deliver(classic.cancel(oldId));
    expect(await shop.noticeTypes({ subscriptionId: oldId })).not.toContain('subscription.canceled');
    await expect(paddlock.cancelSubscription(oldId)).rejects.toThrow(`has moved to ${id}`);
  });

  it('lands a late Classic refund, which ends access until Billing renews', async () => {
    const { shop, paddlock, classic, billing, deliver, sale, move, id } = await imported();
    await deliver(move);
    await deliver(classic.refund(sale.transactionId));
    expect(await paddlock.getOrder(sale.orderId)).toMatchObject({ status: 'refunded' });
    expect(await paddlock.entitlements('ada')).toMatchObject([{ active: false, reason: 'refunded' }]);

    await reachRenewal(shop, id);
    const { transactionId } = await deliver(billing.renew(id));
    expect(await orderOf(shop, transactionId)).toMatchObject({ kind: 'renewal', account: 'ada' });
    expect(await paddlock.entitlements('ada')).toMatchObject([{ active: true }]);
  });

  it('tells the host of a Classic renewal that arrives after the import', async () => {
    const shop = await openShop(kind);
    const {
      paddlock,
      paddle: { classic },
      deliver,
    } = shop;
    const { subscriptionId } = await sold(shop, 'monthly', CLASSIC);
    await reachRenewal(shop, subscriptionId);
    const renewal = classic.renew(subscriptionId);
    const move = await deliver(classic.importIntoBilling(subscriptionId));
    await deliver(renewal);
    expect(await shop.noticeTypes({ subscriptionId })).toContain('subscription.renewed');
    expect(await paddlock.getSubscription(move.subscriptionId)).toMatchObject({
      paidThrough: '2027-03-01T00:00:00Z',
    });
  });

  it('is no duplicate when its renewal comes first and carries the Classic stamp', async () => {
    const { shop, paddlock, billing, deliver, sale, move, id } = await imported();
    await receiveEdited(shop, eventsOf(billing.renew(id), 'transaction.completed')[0], ({ data }) => {
      data.custom_data = sale.customData;
    });
    await deliver(move);
    expect(await paddlock.entitlements('ada')).toMatchObject([{ active: true, quantity: 1 }]);
  });

  it('is linked by a person where the ids do not link, with the orders that it has by then', async () => {
    const { shop, paddlock, classic, billing, deliver, move, oldId, id } = await imported({
      externalId: 'a-uuid',
    });
    await deliver([...move.events, ...classic.cancel(oldId).events, ...billing.renew(id).events]);
    expect(await paddlock.getSubscription(id)).toMatchObject({ account: move.customerId });

    for (const _ of [1, 2])
      expect(await paddlock.linkSubscription(id, { continues: oldId })).toMatchObject({
        account: 'ada',
        continues: oldId,
      });
    await deliver(billing.renew(id));
    expect((await paddlock.listOrders({ account: 'ada' })).data).toHaveLength(3);
    expect(await paddlock.entitlements('ada')).toMatchObject([{ reason: 'subscribed', quantity: 1 }]);
    expect(await paddlock.entitlements(move.customerId)).toEqual([]);
    expect(await shop.noticeTypes({ subscriptionId: id })).not.toContain('subscription.activated');

    const other = await sold(shop, 'monthly', CLASSIC);
    for (const [successor, continues] of [
      [id, other.subscriptionId],
      [oldId, id],
      [id, id],
    ])
      await expect(paddlock.linkSubscription(successor, { continues })).rejects.toMatchObject({
        code: 'conflict',
      });
  });
});
