import { expect, it } from 'vitest';
import { collidingNodes } from '../support/mortal.ts';
import { paidAtPaddle } from '../support/sales.ts';
import { openShop } from '../support/shop.ts';
import { gate, overriding } from '../support/store-hooks.ts';
import { onEachStore } from '../support/stores.ts';

// In most races one guard covers for another. Each of these leaves a single guard to do the work.
onEachStore('with one guard left', (kind) => {
  it('an event that races its copy and books nothing is new once', async () => {
    const shop = await openShop(kind);
    const { paid } = await paidAtPaddle(shop);
    const unknown = { ...paid, payload: () => ({ ...paid.payload(), event_type: 'report.created' }) };

    const receipts = await Promise.all(collidingNodes(shop, 2).map((node) => shop.receive(unknown, node)));

    expect(receipts.map(({ repeated }) => repeated).sort()).toEqual([false, true]);
    expect((await shop.paddlock.listEvents()).data).toMatchObject([{ id: paid.id, status: 'ignored' }]);
  });

  it('an event that comes again after its order has moved on is a repeat', async () => {
    const shop = await openShop(kind);
    const { transactionId, completed } = await paidAtPaddle(shop);
    const first = await shop.receive(completed);
    await shop.deliver(shop.paddle.billing.refund(transactionId));

    const nodeWithEmptyCache = shop.openNode();
    expect(await shop.receive(completed, nodeWithEmptyCache)).toEqual({ ...first, repeated: true });
  });

  it('a case is opened once, though its cause is seen again', async () => {
    const shop = await openShop(kind);
    const { orderId, paid, completed } = await paidAtPaddle(shop, {
      items: [shop.paddle.billing.prices.yen],
    });

    await shop.deliver([paid, completed]);

    expect(await shop.noticeTypes({ orderId })).toEqual(['order.held', 'case.opened']);
  });

  it('a rejected refund is told once, though its order changes again', async () => {
    const shop = await openShop(kind);
    const { billing } = shop.paddle;
    const { orderId, transactionId } = await shop.deliver(await paidAtPaddle(shop));
    const { refund } = await shop.paddlock.refund(orderId, { requestId: 'first', reason: 'Not needed' });
    await shop.deliver(billing.reject(refund.adjustmentId));

    await shop.deliver(billing.chargeback(transactionId));

    expect(await shop.noticeTypes({ orderId })).toEqual(['order.paid', 'refund.rejected', 'order.disputed']);
  });

  // A refusal writes nothing, so no version check can catch a stale read behind it.
  it('a command sees what was committed just before it got its lock', async () => {
    const shop = await openShop(kind);
    const { orderId, completed } = await paidAtPaddle(shop);
    const beforeLock = gate();
    const slowNode = shop.openNode({
      wrapStore: (store) =>
        overriding(store, {
          async session() {
            const session = await store.session();
            return overriding(session, {
              tryLock: (names) => beforeLock.pass().then(() => session.tryLock(names)),
            });
          },
        }),
    });
    const answer = slowNode.refund(orderId, { requestId: 'first', reason: 'Not needed' }).then(
      ({ refund }) => refund.status,
      ({ message }) => message,
    );

    await beforeLock.reached;
    await shop.receive(completed);
    beforeLock.open();

    expect(await answer).toBe('sent');
  });
});
