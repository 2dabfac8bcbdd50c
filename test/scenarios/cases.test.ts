import { MINUTE_MS } from '@paddlock/domain/ports';
import { expect, it } from 'vitest';
import { activeProducts, casesOf, paidAtPaddle, stampOf } from '../support/sales.ts';
import { openShop } from '../support/shop.ts';
import { onEachStore } from '../support/stores.ts';

onEachStore('a payment that does not fit its order', (kind) => {
  const MISFITS = {
    'fewer units': ['underpaid', ({ oneTime }) => ({ priceId: oneTime.id, quantity: 2 })],
    'a lower list price': [
      'underpaid',
      ({ oneTime }) => ({ priceId: oneTime.id, quantity: 1, unitAmount: 4901 }),
    ],
    'another price': ['plan-mismatch', ({ annual }) => ({ priceId: annual.id, quantity: 1 })],
    'a canceled order': ['stale-link', ({ oneTime }) => ({ priceId: oneTime.id, quantity: 1 })],
  };
  for (const [name, [caseKind, ordered]] of Object.entries(MISFITS)) {
    it(`is held for ${name}, until it is released or refunded`, async () => {
      const shop = await openShop(kind);
      const { paddlock, paddle, checkout, deliver, noticeTypes } = shop;
      const { prices } = paddle.billing;
      async function misfit() {
        const { order, customData } = await checkout('', { items: [ordered(prices)] });
        if (caseKind === 'stale-link') await paddlock.cancelOrder(order.id);
        return {
          orderId: order.id,
          ...(await deliver(paddle.billing.buy({ items: [prices.oneTime], customData }))),
        };
      }
      const [{ orderId }, refunded] = [await misfit(), await misfit()];
      expect(await paddlock.getOrder(orderId)).toMatchObject({ status: 'on_hold', total: 4900 });
      expect(await casesOf(shop, { orderId })).toEqual([`${caseKind} open`]);
      expect(await activeProducts(shop)).toEqual([]);

      await paddlock.releaseOrder(orderId);
      await deliver(paddle.billing.refund(refunded.transactionId));

      expect(await paddlock.entitlements('ada')).toMatchObject([
        { productId: prices.oneTime.productId, quantity: 1, active: true },
      ]);
      expect(await casesOf(shop)).toEqual([`${caseKind} resolved`, `${caseKind} resolved`]);
      expect(await noticeTypes({ orderId })).toEqual(['order.held', 'case.opened', 'order.paid']);
      expect(await noticeTypes({ orderId: refunded.orderId })).toEqual([
        'order.held',
        'case.opened',
        'order.refunded',
      ]);
    });
  }

  it('gives way to a later one that fits, and is then the duplicate', async () => {
    const shop = await openShop(kind);
    const { billing } = shop.paddle;
    const { order, customData } = await shop.checkout(billing.prices.oneTime.id);
    const wrong = await shop.deliver(billing.buy({ items: [billing.prices.monthly], customData }));
    expect(await activeProducts(shop)).toEqual([]);

    await shop.deliver(billing.buy({ items: [billing.prices.oneTime], customData }));

    expect(await shop.paddlock.getOrder(order.id)).toMatchObject({ status: 'paid', total: 4900 });
    expect(await casesOf(shop, { status: 'resolved' })).toEqual(['plan-mismatch resolved']);
    expect((await shop.paddlock.listCases({ status: 'open' })).data).toMatchObject([
      { kind: 'duplicate', reference: wrong.transactionId },
    ]);
    expect(await activeProducts(shop)).toEqual([billing.prices.oneTime.productId]);
  });

  it('stays held when a person only resolves the case, which then stays resolved', async () => {
    const shop = await openShop(kind);
    const { paddlock } = shop;
    const { orderId, paid, completed } = await paidAtPaddle(shop, {
      items: [shop.paddle.billing.prices.yen],
    });
    await shop.receive(paid);
    const [{ id }] = (await paddlock.listCases()).data;

    await paddlock.resolveCase(id, { actor: 'support' });
    await shop.receive(completed);

    expect(await paddlock.resolveCase(id)).toMatchObject({ status: 'resolved', resolvedBy: 'support' });
    expect(await paddlock.getOrder(orderId)).toMatchObject({ status: 'on_hold' });
    await expect(paddlock.resolveCase('case_none')).rejects.toMatchObject({ code: 'not_found' });
    await expect(paddlock.resolveCase(id, { notRefunded: true })).rejects.toMatchObject({ code: 'invalid' });
  });
});

onEachStore('a payment whose total is not the list price', (kind) => {
  it('is never underpaid for tax, a discount, credit, a trial or a local currency', async () => {
    const shop = await openShop(kind);
    const { billing } = shop.paddle;
    const { oneTime, trial } = billing.prices;
    const local = billing.addPrice({ amount: 4900, localAmounts: { EUR: 3900 } });
    for (const [price, terms, total, ordered = { currency: 'USD', unitAmount: price.amount }] of [
      [billing.addPrice({ amount: 1200, taxIncluded: true }), { taxRate: 0.2 }, 1200],
      [oneTime, { discount: 4000 }, 900],
      [oneTime, { discount: 4900 }, 0],
      [oneTime, { credit: 'all' }, 4900],
      [trial, {}, 0],
      [local, { currency: 'EUR' }, 3900],
      [local, { currency: 'EUR' }, 3900, { currency: 'EUR', unitAmount: 3900 }],
    ]) {
      const items = [{ priceId: price.id, quantity: 1, unitAmount: ordered.unitAmount }];
      const { order, customData } = await shop.checkout('', { currency: ordered.currency, items });
      await shop.deliver(billing.buy({ items: [price], customData, ...terms }));
      expect(await shop.paddlock.getOrder(order.id)).toMatchObject({ status: 'paid', total });
    }
    expect(await casesOf(shop)).toEqual([]);
  });
});

onEachStore('a second payment', (kind) => {
  it.each(['first', 'second'])(
    'grants nothing twice, and refunding the %s leaves the order paid',
    async (which) => {
      const shop = await openShop(kind);
      const { paddlock, paddle, deliver } = shop;
      const first = await paidAtPaddle(shop);
      const { orderId, customData } = first;
      const second = await deliver(
        paddle.billing.buy({ items: [paddle.billing.prices.oneTime], customData }),
      );
      await deliver(first);
      expect((await paddlock.listCases({ status: 'open' })).data).toMatchObject([
        { kind: 'duplicate', reference: second.transactionId },
      ]);
      expect(await paddlock.entitlements('ada')).toMatchObject([{ quantity: 1 }]);

      await deliver(paddle.billing.refund({ first, second }[which].transactionId));

      expect(await paddlock.getOrder(orderId)).toMatchObject({
        status: 'paid',
        refunded: 0,
        payments: [{ settles: which === 'second' }, { settles: which === 'first' }],
      });
      expect(await casesOf(shop)).toEqual(['duplicate resolved']);
      expect(await shop.noticeTypes({ orderId })).toEqual(['order.paid', 'case.opened']);
    },
  );
});

onEachStore('money that has waited 15 minutes', (kind) => {
  // Reconciliation would find the missing payments by itself.
  const options = { reconcileEveryMs: 0 };

  it('opens one case if its checkout is missing, which the checkout closes', async () => {
    const shop = await openShop(kind, options);
    const { paddlock, paddle, clock } = shop;
    const { oneTime } = paddle.billing.prices;
    await shop.deliver(paddle.billing.buy({ items: [oneTime], customData: stampOf('late') }));
    clock.advance(15 * MINUTE_MS - 1);
    expect(await paddlock.runDue()).toMatchObject({ chased: 0 });

    clock.advance(1);
    await Promise.all([paddlock.runDue(), shop.openNode(options).runDue()]);
    expect((await paddlock.listCases()).data).toMatchObject([
      { kind: 'unrecorded', status: 'open', orderId: null },
    ]);
    expect(await paddlock.runDue()).toMatchObject({ chased: 0 });

    const { order } = await shop.checkout(oneTime.id, { attemptId: 'late' });
    expect((await paddlock.listCases()).data).toMatchObject([
      { status: 'resolved', orderId: order.id, resolvedBy: null },
    ]);
  });

  it('has its missing payment fetched from Paddle', async () => {
    const shop = await openShop(kind, options);
    const { orderId, transactionId } = await paidAtPaddle(shop);
    await shop.deliver(shop.paddle.billing.refund(transactionId, { amount: 900 }));
    expect((await shop.paddlock.listEvents({ status: 'waiting' })).data).toHaveLength(2);

    shop.clock.advance(15 * MINUTE_MS);
    await shop.paddlock.runDue();

    expect(await shop.paddlock.getOrder(orderId)).toMatchObject({
      status: 'partially_refunded',
      refunded: 900,
    });
    expect((await shop.paddlock.listEvents({ status: 'waiting' })).data).toEqual([]);
    expect(await casesOf(shop)).toEqual([]);
  });

  it.each([
    ['main', 'applied'],
    ['other', 'ignored'],
  ])(
    'opens a case if Paddle cannot say, which closes when a retry finds a sale of the store %s',
    async (store, status) => {
      const shop = await openShop(kind, options);
      const { paddlock, paddle } = shop;
      const { transactionId } = await paidAtPaddle(shop, { customData: stampOf('attempt-1', store) });
      const { events } = await shop.deliver(paddle.billing.refund(transactionId));
      paddle.fail('GET /transactions/*', { with: 'refusal', code: 'forbidden' });
      shop.clock.advance(15 * MINUTE_MS);
      await paddlock.runDue();
      expect(await casesOf(shop)).toEqual(['unrecorded open']);

      expect(await paddlock.retryEvent(events[0].id)).toMatchObject({ status });
      expect(await casesOf(shop)).toEqual(['unrecorded resolved']);
    },
  );
});
