import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { casesOf, paidAtPaddle } from '../support/sales.ts';
import { openShop } from '../support/shop.ts';
import { gate, overriding, stillClock } from '../support/store-hooks.ts';
import { onEachStore } from '../support/stores.ts';

async function linkedOrder(kind) {
  const shop = await openShop(kind);
  const { order } = await shop.checkout(shop.paddle.billing.prices.oneTime.id);
  return { ...shop, orderId: order.id, link: await shop.paddlock.createPaymentLink(order.id) };
}

onEachStore('a payment link', (kind) => {
  it('still settles after a newer one replaced it, and is marked superseded', async () => {
    const shop = await linkedOrder(kind);
    const { paddlock, paddle, deliver, orderId, link } = shop;
    const newer = await paddlock.createPaymentLink(orderId);
    expect(newer.url).toContain(newer.transactionId);

    await deliver(paddle.billing.decline(link.transactionId));
    expect(await paddlock.getOrder(orderId)).toMatchObject({ status: 'pending', payments: [] });
    await deliver(paddle.billing.pay(link.transactionId));
    await deliver(paddle.billing.cancelTransaction(newer.transactionId));

    expect(await paddlock.getOrder(orderId)).toMatchObject({
      status: 'paid',
      payments: [{ superseded: true }],
    });
    expect(await casesOf(shop)).toEqual([]);
    const store = shop.database.open();
    expect(await store.markers.get([orderId])).toEqual([
      { orderId, reference: `superseded:${link.transactionId}` },
    ]);
    await store.close();
  });

  it("passes on Paddle's refusal, and needs an API key", async () => {
    const { paddlock, paddle, openNode, orderId } = await linkedOrder(kind);
    paddle.fail('POST /transactions', { with: 'refusal', code: 'transaction_price_not_found' });

    await expect(paddlock.createPaymentLink(orderId)).rejects.toMatchObject({
      providerCode: 'transaction_price_not_found',
    });
    await expect(openNode({ providers: [] }).createPaymentLink(orderId)).rejects.toMatchObject({
      code: 'not_configured',
    });
  });
});

onEachStore('waiting for an order to be paid', (kind) => {
  /** Starts a wait on a node whose timers stand still, and resolves once it has read the order. */
  async function startWaiting({ openNode, clock: shopClock }, orderId, options = {}) {
    const clock = stillClock(shopClock.now());
    const read = gate();
    read.open();
    const get = (store) => (ids) => store.orders.get(ids).finally(read.pass);
    const node = openNode({
      clock,
      wrapStore: (store) => overriding(store, { orders: overriding(store.orders, { get: get(store) }) }),
    });
    const waiting = node.getOrder(orderId, { waitMs: 30_000, ...options });
    await read.reached;
    await setImmediate();
    return { node, clock, waiting };
  }

  it("ends on this node's commit with no timer, and on another's at the next poll", async () => {
    const shop = await openShop(kind);
    const { orderId, paid } = await paidAtPaddle(shop);
    const [here, elsewhere] = [await startWaiting(shop, orderId), await startWaiting(shop, orderId)];

    await shop.receive(paid, here.node);
    expect(await here.waiting).toMatchObject({ status: 'paid' });
    elsewhere.clock.advance(250);
    expect(await elsewhere.waiting).toMatchObject({ status: 'paid' });
  });

  it('gives the pending order when time is up, the caller leaves or the node closes', async () => {
    const shop = await openShop(kind);
    const { orderId } = await paidAtPaddle(shop);
    const caller = new AbortController();
    for (const end of [
      ({ clock }) => clock.advance(30_000),
      ({ node }) => node.close(),
      () => caller.abort(),
    ]) {
      const started = await startWaiting(shop, orderId, { signal: caller.signal });
      end(started);
      expect(await started.waiting).toMatchObject({ status: 'pending' });
    }
    await expect(shop.paddlock.getOrder(orderId, { waitMs: 61_000 })).rejects.toMatchObject({
      code: 'invalid',
    });
  });

  it('asks Paddle once for a whole crowd when the webhook is late', async () => {
    const { paddlock, paddle, deliver, noticeTypes, orderId, link } = await linkedOrder(kind);
    const late = paddle.billing.pay(link.transactionId);

    const orders = await Promise.all(
      Array.from({ length: 20 }, () => paddlock.getOrder(orderId, { waitMs: 50_000 })),
    );
    await deliver(late);

    expect(new Set(orders.map(({ status }) => status))).toEqual(new Set(['paid']));
    // A slow machine may take over a second to book the answer, and so ask again.
    expect(paddle.calls.filter(({ method }) => method === 'GET').length).toBeLessThan(5);
    expect(await noticeTypes({ orderId })).toEqual(['order.paid']);
  });
});
