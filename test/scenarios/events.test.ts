import { paddleBilling } from '@paddlock/adapter-paddle';
import { createPaddlock, memoryCache } from '@paddlock/domain';
import { expect, it } from 'vitest';
import { activeProducts, casesOf, eventOf, paidAtPaddle, stampOf } from '../support/sales.ts';
import { openShop } from '../support/shop.ts';
import { onEachStore } from '../support/stores.ts';

const statusesOf = async ({ paddlock }) => [
  ...new Set((await paddlock.listEvents()).data.map(({ status }) => status)),
];
const edited = (event, change) => ({ ...event, payload: () => ({ ...event.payload(), ...change }) });

onEachStore("another store's sale", (kind) => {
  const customData = stampOf('attempt-1', 'other');

  it('is ignored with its subscription and refunds, and can be assigned whole', async () => {
    const shop = await openShop(kind);
    const { paddlock, paddle, deliver } = shop;
    const { monthly } = paddle.billing.prices;
    const { order } = await shop.checkout(monthly.id);
    const sale = await deliver(paddle.billing.buy({ items: [monthly], customData }));
    await deliver(paddle.billing.refund(sale.transactionId, { amount: 100 }));
    await deliver(paddle.billing.renew(sale.subscriptionId));
    expect((await paddlock.listOrders()).data).toEqual([order]);
    expect((await paddlock.listNotices()).data).toEqual([]);
    const { id } = eventOf(sale, 'transaction.paid');
    expect(await paddlock.getEvent(id)).toMatchObject({ status: 'ignored' });

    expect(await paddlock.assignEvent(id, { account: 'bob' })).toMatchObject({ status: 'applied' });

    expect((await paddlock.listOrders({ account: 'bob' })).data).toMatchObject([
      { refunded: 100 },
      { kind: 'renewal' },
    ]);
    expect(await activeProducts(shop, 'bob')).toEqual([monthly.productId]);
    expect(await statusesOf(shop)).toEqual(['applied']);
    await expect(paddlock.assignEvent(id, { account: 'eve' })).rejects.toMatchObject({ code: 'conflict' });
  });

  for (const store of ['other', 'main']) {
    it.each(['account', 'orderId'])(
      `stamped ${store} and assigned by %s early, brings its subscription later`,
      async (field) => {
        const shop = await openShop(kind);
        const { paddlock, paddle, deliver } = shop;
        const { monthly } = paddle.billing.prices;
        const { order } = await shop.checkout(monthly.id);
        const sale = await deliver(
          paddle.billing.buy({ items: [monthly], customData: stampOf('lost', store), complete: false }),
        );

        await paddlock.assignEvent(eventOf(sale, 'transaction.paid').id, {
          [field]: { account: 'ada', orderId: order.id }[field],
        });
        const { subscriptionId } = await deliver(paddle.billing.complete(sale.transactionId));
        await deliver(paddle.billing.renew(subscriptionId));

        expect(await activeProducts(shop)).toEqual([monthly.productId]);
        expect((await paddlock.listOrders({ subscriptionId, account: 'ada' })).data).toMatchObject([
          { status: 'paid' },
          { kind: 'renewal' },
        ]);
        expect(await statusesOf(shop)).toEqual(['applied']);
      },
    );
  }

  it('opens no case when Paddle reviews it', async () => {
    const shop = await openShop(kind);
    const { classic } = shop.paddle;
    const { orderId } = await shop.deliver(
      classic.buy({ productId: classic.products.oneTime.id, passthrough: customData }),
    );
    await shop.deliver(classic.review(orderId));

    expect(await casesOf(shop)).toEqual([]);
  });

  it('cannot be assigned to nothing, to two things or to an unknown order', async () => {
    const shop = await openShop(kind);
    const { paid } = await shop.deliver(await paidAtPaddle(shop, { customData }));
    for (const [assignment, code] of [
      [{}, 'invalid'],
      [{ account: 'a', orderId: 'b' }, 'invalid'],
      [{ orderId: 'b' }, 'not_found'],
    ])
      await expect(shop.paddlock.assignEvent(paid.id, assignment)).rejects.toMatchObject({ code });
    expect(await shop.paddlock.getEvent(paid.id)).toMatchObject({ status: 'ignored' });
  });
});

onEachStore('an event that cannot be understood', (kind) => {
  /** An older release, which understands nothing. */
  function olderNode({ paddle, openNode }) {
    const billing = paddleBilling(paddle.billingOptions);
    const translate = () => {
      throw new Error('Unknown shape');
    };
    return openNode({ providers: [{ ...billing, read: (body) => ({ ...billing.read(body), translate }) }] });
  }

  async function bodyKept({ database }, id) {
    const store = database.open();
    return (await store.inbox.body(id).finally(() => store.close())) !== null;
  }

  it('is kept as failed with its cause, while unknown types and fields are accepted', async () => {
    const shop = await openShop(kind);
    const { orderId, paid, completed, events } = await paidAtPaddle(shop);
    const broken = edited(paid, { data: { ...paid.payload().data, details: null } });

    expect(await shop.receive(broken)).toMatchObject({
      status: 'failed',
      note: expect.stringContaining('details'),
    });
    expect(await shop.receive(broken)).toMatchObject({ status: 'failed', repeated: true });
    expect(await shop.paddlock.retryEvent(paid.id)).toMatchObject({ status: 'failed' });
    expect(await shop.receive(edited(events[0], { event_type: 'weather.changed' }))).toMatchObject({
      status: 'ignored',
    });
    expect(await shop.receive(edited(completed, { novelty: [1] }))).toMatchObject({
      status: 'applied',
      orderId,
    });
    expect([await bodyKept(shop, paid.id), await bodyKept(shop, completed.id)]).toEqual([true, false]);
  });

  it('is applied by a retry or a redelivery once it is understood, and loses its body', async () => {
    const shop = await openShop(kind);
    const { orderId, paid, completed } = await paidAtPaddle(shop);
    await shop.deliver([paid, completed], olderNode(shop));

    expect(await shop.paddlock.retryEvent(paid.id)).toMatchObject({ status: 'applied', orderId });
    expect(await shop.receive(completed)).toMatchObject({ status: 'applied', repeated: false });
    expect([await bodyKept(shop, paid.id), await bodyKept(shop, completed.id)]).toEqual([false, false]);
    expect(await shop.noticeTypes({ orderId })).toEqual(['order.paid']);
  });

  it('can be assigned if the retry leaves it waiting', async () => {
    const shop = await openShop(kind);
    const { orderId, completed } = await paidAtPaddle(shop, { customData: stampOf('mistyped') });
    await shop.receive(completed, olderNode(shop));
    expect(await shop.paddlock.retryEvent(completed.id)).toMatchObject({ status: 'waiting' });

    expect(await shop.paddlock.assignEvent(completed.id, { orderId })).toMatchObject({
      status: 'applied',
      orderId,
    });
    expect(await bodyKept(shop, completed.id)).toBe(false);
  });

  it('is not stored when its signature is wrong or it is no event', async () => {
    const { paddlock, paddle } = await openShop(kind);
    const send = ({ body, headers }) =>
      paddlock.receiveWebhook('billing', {
        body: Buffer.from(body),
        header: (name) => new Headers(headers).get(name),
      });

    await expect(send(paddle.signBilling('{"event_id":"evt_1"}', { secret: 'wrong' }))).rejects.toMatchObject(
      { code: 'bad_signature' },
    );
    await expect(send(paddle.signBilling('{"event_id":'))).rejects.toMatchObject({ code: 'malformed' });
    expect((await paddlock.listEvents()).data).toEqual([]);
  });
});

onEachStore('a database', (kind) => {
  const live = ({ paddle }) =>
    paddleBilling({ environment: 'live', webhookSecrets: paddle.billingOptions.webhookSecrets });

  it("that is live ignores the simulator's events", async () => {
    const shop = await openShop(kind);
    const node = shop.openNode({ providers: [live(shop)] });
    await shop.deliver(shop.paddle.billing.simulate({ items: [shop.paddle.billing.prices.monthly] }), node);

    expect((await node.listOrders()).data).toEqual([]);
    expect(await statusesOf({ paddlock: node })).toEqual(['ignored']);
  });

  it('refuses another environment or store name', async () => {
    const shop = await openShop(kind);
    const { orderId, paid } = await paidAtPaddle(shop);
    for (const [options, ours] of [
      [{ providers: [live(shop)] }, 'sandbox'],
      [{ storeName: 'other' }, 'main'],
    ]) {
      const refusal = { code: 'not_configured', message: expect.stringContaining(ours) };
      await expect(shop.receive(paid, shop.openNode(options))).rejects.toMatchObject(refusal);
      await expect(shop.openNode(options).getOrder(orderId)).rejects.toMatchObject(refusal);
    }
    expect(await statusesOf(shop)).toEqual([]);
    expect(() =>
      createPaddlock({ store: shop.database.open(), providers: [live(shop)], environment: 'sandbox' }),
    ).toThrow('environment');
  });

  it('that is live is not misled by a cache that it shares with the sandbox', async () => {
    const cache = memoryCache();
    const [sandbox, other] = [await openShop(kind, { cache }), await openShop(kind)];
    const node = other.openNode({ cache, providers: [live(other)] });
    const sale = await sandbox.deliver(
      sandbox.paddle.billing.buy({ items: [sandbox.paddle.billing.prices.oneTime] }),
    );

    await other.deliver(sale, node);

    expect((await node.listOrders()).data).toHaveLength(1);
  });
});
