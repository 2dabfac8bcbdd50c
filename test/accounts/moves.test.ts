import { HOUR_MS } from '@paddlock/domain/ports';
import { expect, it } from 'vitest';
import { orderOf, PROVIDERS, reachRenewal, sellerOn, sold } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';
import { aroundCommits, gate } from '../support/store-hooks.ts';
import { onEachStore } from '../support/stores.ts';
import { accessOf, expectCleanAudit, noticesOf } from './support.ts';

const accountsOfOrders = async ({ paddlock }) =>
  (await paddlock.listOrders()).data.map(({ account }) => account);

onEachStore('a move', (kind) => {
  it('of an order takes its access along, tells the host once, and is on the timeline', async () => {
    const shop = await openShop(kind);
    const { paddlock, paddle } = shop;
    const { orderId, transactionId } = await sold(shop);

    for (const _ of [1, 2])
      expect(await paddlock.moveOrder(orderId, { account: 'team', actor: 'sam' })).toMatchObject({
        account: 'team',
      });

    expect([await accessOf(shop, 'ada'), await accessOf(shop, 'team')]).toEqual([[], ['purchased 1']]);
    expect(await noticesOf(shop, { orderId })).toMatchObject([
      { type: 'order.paid' },
      { type: 'order.moved', previousAccount: 'ada', order: { account: 'team', status: 'paid' } },
    ]);
    expect(
      (await paddlock.timeline({ orderId })).entries.filter((entry) => entry.kind === 'action'),
    ).toMatchObject([{ action: 'moved', actor: 'sam', move: { from: 'ada', to: 'team' } }]);

    await shop.deliver(paddle.billing.refund(transactionId));
    expect(await accessOf(shop, 'team')).toEqual(['refunded 0']);
    await expectCleanAudit(shop);
  });

  it.each(
    PROVIDERS.flatMap((provider) =>
      ['subscription', 'first order', 'renewal'].map((named) => [named, provider]),
    ),
  )(
    'that names the %s on %s takes the subscription, its orders and its later renewals',
    async (named, provider) => {
      const shop = await openShop(kind);
      const seller = sellerOn(shop, provider);
      const { subscriptionId, orderId } = await sold(shop, 'monthly', { provider });
      await reachRenewal(shop, subscriptionId);
      const renewal = await orderOf(shop, (await shop.deliver(seller.renew(subscriptionId))).transactionId);

      if (named === 'subscription') await shop.paddlock.moveSubscription(subscriptionId, { account: 'team' });
      else await shop.paddlock.moveOrder(named === 'renewal' ? renewal.id : orderId, { account: 'team' });
      expect((await noticesOf(shop, { subscriptionId })).at(-1)).toMatchObject({
        type: 'subscription.changed',
        previousAccount: 'ada',
        subscription: { account: 'team' },
      });

      await reachRenewal(shop, subscriptionId);
      await shop.deliver(seller.renew(subscriptionId));
      expect(await accountsOfOrders(shop)).toEqual(['team', 'team', 'team']);
      expect([await accessOf(shop, 'ada'), await accessOf(shop, 'team')]).toEqual([[], ['subscribed 1']]);

      await shop.paddlock.moveSubscription(subscriptionId, { account: 'ada' });
      expect(await accountsOfOrders(shop)).toEqual(['ada', 'ada', 'ada']);
      await expectCleanAudit(shop);
    },
  );

  it.each(['old', 'new'])('of the %s side of an import takes both', async (side) => {
    const shop = await openShop(kind);
    const old = await sold(shop, 'monthly', { provider: 'classic' });
    const imported = await shop.deliver(shop.paddle.classic.importIntoBilling(old.subscriptionId));

    await shop.paddlock.moveSubscription((side === 'old' ? old : imported).subscriptionId, {
      account: 'team',
    });

    expect((await shop.paddlock.listSubscriptions()).data).toMatchObject([
      { account: 'team' },
      { account: 'team' },
    ]);
    expect([await accessOf(shop, 'ada'), await accessOf(shop, 'team')]).toEqual([[], ['subscribed 1']]);
    await expectCleanAudit(shop);
  });

  it('is not undone by a renewal that was decided before it, even where locks fail', async () => {
    const shop = await openShop(kind);
    const { subscriptionId } = await sold(shop, 'monthly');
    await reachRenewal(shop, subscriptionId);
    const barrier = gate();
    const unlocked = shop.openNode({
      locks: {
        open: async () => ({
          tryLock: async (names) => names.map(() => true),
          lost: new AbortController().signal,
          close: async () => {},
        }),
      },
      wrapStore: aroundCommits(async ({ orders }, commit) => {
        if (orders.some((order) => order.kind === 'renewal')) await barrier.pass();
        await commit();
      }),
    });

    const renewing = shop.deliver(shop.paddle.billing.renew(subscriptionId), unlocked);
    await barrier.reached;
    await shop.paddlock.moveSubscription(subscriptionId, { account: 'team' });
    barrier.open();
    await renewing;

    expect(await accountsOfOrders(shop)).toEqual(['team', 'team']);
    await expectCleanAudit(shop);
  });

  it('to a blank name, or of something unknown, is refused and changes nothing', async () => {
    const shop = await openShop(kind);
    const { paddlock } = shop;
    const { orderId } = await sold(shop);

    for (const account of ['', '  ', '\u200b', `erased_${'0'.repeat(32)}`])
      await expect(paddlock.moveOrder(orderId, { account })).rejects.toMatchObject({ code: 'invalid' });
    await expect(paddlock.moveOrder('ord_none', { account: 'bob' })).rejects.toMatchObject({
      code: 'not_found',
    });
    await expect(paddlock.moveSubscription('sub_none', { account: 'bob' })).rejects.toMatchObject({
      code: 'not_found',
    });
    await expect(paddlock.mergeAccount('ada', { from: 'ada' })).rejects.toMatchObject({ code: 'invalid' });
    await expect(paddlock.mergeAccount('ada', { from: 'nobody' })).rejects.toMatchObject({
      code: 'not_found',
    });
    expect(await accountsOfOrders(shop)).toEqual(['ada']);
  });
});

onEachStore('a merge', (kind) => {
  it('takes all that the account holds, can be repeated, and can be reversed', async () => {
    const shop = await openShop(kind);
    const { paddlock, paddle } = shop;
    await sold(shop);
    const { subscriptionId } = await sold(shop, 'monthly');
    await paddlock.grant('ada', { requestId: 'gift', productId: 'pro_gift' });
    const { customData } = await shop.checkout(paddle.billing.prices.oneTime.id);

    expect(await paddlock.mergeAccount('team', { from: 'ada' })).toEqual({
      account: 'team',
      orders: 4,
      subscriptions: 1,
    });
    expect(await paddlock.mergeAccount('team', { from: 'ada' })).toEqual({
      account: 'team',
      orders: 0,
      subscriptions: 0,
    });

    await reachRenewal(shop, subscriptionId);
    await shop.deliver(paddle.billing.renew(subscriptionId));
    await shop.deliver(paddle.billing.buy({ items: [paddle.billing.prices.oneTime], customData }));
    const held = ['granted 1', 'purchased 2', 'subscribed 1'];
    expect([await accessOf(shop, 'ada'), await accessOf(shop, 'team')]).toEqual([[], held]);

    await paddlock.mergeAccount('ada', { from: 'team' });
    expect([await accessOf(shop, 'ada'), await accessOf(shop, 'team')]).toEqual([held, []]);
    await expectCleanAudit(shop);
  });

  it('takes a sale that was made before it and reported after it, but not a later one', async () => {
    const shop = await openShop(kind);
    const { billing } = shop.paddle;
    const { oneTime, monthly } = billing.prices;
    const { customerId } = await shop.deliver(billing.buy({ items: [oneTime] }));
    const delayed = billing.buy({ items: [monthly], customerId });
    shop.clock.advance(HOUR_MS);
    await shop.paddlock.mergeAccount('ada', { from: customerId });
    shop.clock.advance(HOUR_MS);
    await shop.paddlock.mergeAccount('team', { from: 'ada' });
    shop.clock.advance(HOUR_MS);

    await shop.deliver(delayed.events.toReversed());
    await shop.deliver(billing.buy({ items: [oneTime], customerId }));

    expect(await accessOf(shop, 'team')).toEqual(['purchased 1', 'subscribed 1']);
    expect(await accessOf(shop, customerId)).toEqual(['purchased 1']);
    await expectCleanAudit(shop);
  });

  it('that storage cuts short is finished by calling it again', async () => {
    const shop = await openShop(kind);
    await sold(shop, 'monthly');
    const { orderId } = await sold(shop);
    const failing = shop.openNode({
      wrapStore: aroundCommits(async ({ orders }, commit) => {
        if (orders.some(({ id }) => id === orderId)) throw new Error('The disk is full');
        await commit();
      }),
    });

    await expect(failing.mergeAccount('team', { from: 'ada' })).rejects.toMatchObject({
      code: 'unavailable',
    });
    await expectCleanAudit(shop);

    expect(await shop.paddlock.mergeAccount('team', { from: 'ada' })).toMatchObject({
      orders: 1,
      subscriptions: 0,
    });
    expect(await accountsOfOrders(shop)).toEqual(['team', 'team']);
  });
});

it("a merge passes on a checkout's verified email that another account had claimed", async () => {
  const shop = await openShop('memory');
  const { billing } = shop.paddle;
  const email = 'ada@example.com';
  await shop.paddlock.claimSales('first', { email });
  const { customData } = await shop.checkout(billing.prices.oneTime.id, { email });
  await shop.deliver(
    billing.buy({ items: [billing.prices.oneTime], customData, email, customerName: 'Ada' }),
  );

  await shop.paddlock.mergeAccount('team', { from: 'ada' });

  expect((await shop.paddlock.getAccount('team')).customers).toMatchObject([{ email, name: 'Ada' }]);
  await expect(shop.paddlock.claimSales('team', { email })).rejects.toMatchObject({ code: 'conflict' });
  await expectCleanAudit(shop);
});
