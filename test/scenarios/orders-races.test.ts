import { expect, it } from 'vitest';
import { grantingEverything } from '../support/mortal.ts';
import { casesOf, eventOf, paidAtPaddle, stampOf } from '../support/sales.ts';
import { openShop } from '../support/shop.ts';
import { aroundCommits, gate, overriding } from '../support/store-hooks.ts';
import { onEachStore } from '../support/stores.ts';

const cacheThat = (act) => ({ get: act, set: act });
const fail = () => {
  throw new Error('The cache is down');
};

const CONDITIONS = {
  'its own locks': {},
  'no locks, and a cache that forgets': { locks: grantingEverything, cache: cacheThat(() => {}) },
  'no locks, and a cache that throws': { locks: grantingEverything, cache: cacheThat(fail) },
  'no locks, and a cache that rejects': { locks: grantingEverything, cache: cacheThat(async () => fail()) },
  'its own locks, and a cache that hangs': { cache: cacheThat(() => new Promise(() => {})) },
  'its own locks, and a cache that says false for a miss': { cache: cacheThat(async () => false) },
};

/**
 * `slow` decides on one node and is held just before its commit. `fast` then runs on another, until
 * it has finished or found a lock taken, and only then is `slow` let go.
 */
async function race(shop, options, slow, fast) {
  const [beforeCommit, lockedOut] = [gate(), gate()];
  lockedOut.open();
  const first = shop.openNode({
    ...options,
    wrapStore: aroundCommits((_, commit) => beforeCommit.pass().then(commit)),
  });
  const second = shop.openNode({
    ...options,
    wrapStore: (store) =>
      overriding(store, {
        async session() {
          const session = await store.session();
          return overriding(session, {
            async tryLock(names) {
              const granted = await session.tryLock(names);
              if (granted.includes(false)) lockedOut.pass();
              return granted;
            },
          });
        },
      }),
  });
  await Promise.all([first.ready(), second.ready()]);
  const slowResult = slow(first);
  await beforeCommit.reached;
  const fastResult = fast(second);
  await Promise.race([fastResult, lockedOut.reached]).finally(beforeCommit.open);
  const results = await Promise.all([slowResult, fastResult]);
  await Promise.all([first.close(), second.close()]);
  return results;
}

for (const [condition, options] of Object.entries(CONDITIONS)) {
  onEachStore(`two nodes with ${condition}`, (kind) => {
    const checkingOut =
      (attemptId, { id }) =>
      (node) =>
        node.checkout({ attemptId, account: 'ada', currency: 'USD', items: [{ priceId: id, quantity: 1 }] });
    const receiving = (shop, event) => (node) => shop.receive(event, node);

    async function expectPaidOnce({ paddlock, noticeTypes }, orderId) {
      expect(await paddlock.getOrder(orderId)).toMatchObject({
        status: 'paid',
        payments: [{ status: 'completed' }],
      });
      expect(await noticeTypes({ orderId })).toEqual(['order.paid']);
    }

    it('settle once when paid races completed, or an event races its copy', async () => {
      const shop = await openShop(kind);
      for (const [slow, fast, repeats] of [
        ['paid', 'completed', 0],
        ['completed', 'paid', 0],
        ['completed', 'completed', 1],
      ]) {
        const sale = await paidAtPaddle(shop);
        const receipts = await race(shop, options, receiving(shop, sale[slow]), receiving(shop, sale[fast]));
        expect(receipts.filter(({ repeated }) => repeated)).toHaveLength(repeats);
        await expectPaidOnce(shop, sale.orderId);
      }
    });

    it('make one order for two tabs, and lose no wake-up when a webhook races its checkout', async () => {
      const shop = await openShop(kind);
      const { oneTime } = shop.paddle.billing.prices;
      const tabs = await race(shop, options, checkingOut('tabs', oneTime), checkingOut('tabs', oneTime));
      expect(tabs.map(({ created }) => created).sort()).toEqual([false, true]);

      for (const attemptId of ['webhook first', 'checkout first']) {
        const sale = shop.paddle.billing.buy({ items: [oneTime], customData: stampOf(attemptId) });
        const event = eventOf(sale, 'transaction.completed');
        const sides = [receiving(shop, event), checkingOut(attemptId, oneTime)];
        await race(shop, options, ...(attemptId === 'webhook first' ? sides : sides.reverse()));

        const { status, orderId } = await shop.paddlock.getEvent(event.id);
        expect(status).toBe('applied');
        await expectPaidOnce(shop, orderId);
      }
    });

    it('lose no refund that races its payment, and see two racing payments as a duplicate', async () => {
      const shop = await openShop(kind);
      const { paddlock, paddle } = shop;
      for (const refundFirst of [true, false]) {
        const { orderId, transactionId, completed } = await paidAtPaddle(shop);
        const refund = paddle.billing.refund(transactionId).events.at(-1);
        const sides = [receiving(shop, refund), receiving(shop, completed)];
        await race(shop, options, ...(refundFirst ? sides : sides.reverse()));
        expect(await paddlock.getOrder(orderId)).toMatchObject({ status: 'refunded', refunded: 4900 });
        expect(await paddlock.getEvent(refund.id)).toMatchObject({ status: 'applied', orderId });
      }

      const { orderId, customData, paid } = await paidAtPaddle(shop);
      const again = paddle.billing.buy({ items: [paddle.billing.prices.oneTime], customData });
      await race(shop, options, receiving(shop, paid), receiving(shop, eventOf(again, 'transaction.paid')));
      expect(await shop.noticeTypes({ orderId })).toEqual(['order.paid', 'case.opened']);
      expect(await casesOf(shop)).toEqual(['duplicate open']);
    });

    it('never let a payment override a hold that was accepted', async () => {
      const shop = await openShop(kind);
      for (const holdFirst of [true, false]) {
        const { orderId, paid } = await paidAtPaddle(shop);
        const holding = (node) =>
          node.holdOrder(orderId).then(
            () => 'held',
            ({ code }) => code,
          );
        const sides = [holding, receiving(shop, paid)];
        const results = await race(shop, options, ...(holdFirst ? sides : sides.reverse()));

        const { status, total } = await shop.paddlock.getOrder(orderId);
        expect([
          ['held', 'on_hold', 4900],
          ['conflict', 'paid', 4900],
        ]).toContainEqual([results[holdFirst ? 0 : 1], status, total]);
      }
    });
  });
}
