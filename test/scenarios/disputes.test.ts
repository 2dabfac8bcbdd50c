import { expect, it } from 'vitest';
import { openCaseKinds, permutations, receiveEdited, sell, sold } from '../support/seller.ts';
import { openShop } from '../support/shop.ts';
import { onEachStore } from '../support/stores.ts';

onEachStore('a dispute', (kind) => {
  it('ends access, refuses a refund, keeps its fee, and is undone by its reversal', async () => {
    const shop = await openShop(kind);
    const { paddlock, paddle, deliver } = shop;
    const { orderId, transactionId } = await sold(shop);
    const { adjustmentId } = await deliver(paddle.billing.chargeback(transactionId, { fee: 1500 }));
    expect(await paddlock.getOrder(orderId)).toMatchObject({ status: 'disputed', refunded: 0, refunds: [] });
    expect(await paddlock.entitlements('ada')).toMatchObject([{ active: false, reason: 'disputed' }]);
    await expect(paddlock.refund(orderId, { requestId: 'late', reason: 'Sorry' })).rejects.toThrow(
      'is disputed',
    );
    expect(paddle.calls).toEqual([]);

    for (const event of paddle.billing.reverse(adjustmentId).events) {
      await receiveEdited(shop, event, ({ data }) => {
        data.payout_totals.chargeback_fee = { amount: '1500', original: null };
      });
    }
    expect((await paddlock.getOrder(orderId)).disputes).toMatchObject([
      { id: adjustmentId, action: 'chargeback', amount: 4900, fee: { amount: 1500, currency: 'USD' } },
      { transactionId, action: 'chargeback_reverse', amount: 4900, fee: null },
    ]);
    expect(await paddlock.entitlements('ada')).toMatchObject([{ active: true }]);
    expect(await shop.noticeTypes({ orderId })).toEqual([
      'order.paid',
      'order.disputed',
      'order.dispute_won',
    ]);
  });

  it('in another currency still ends access, and is kept for a person', async () => {
    const shop = await openShop(kind);
    const { orderId, transactionId } = await sold(shop);
    await receiveEdited(shop, shop.paddle.billing.chargeback(transactionId).events[0], ({ data }) => {
      data.currency_code = 'EUR';
    });
    expect(await shop.paddlock.getOrder(orderId)).toMatchObject({ status: 'disputed', refunded: 0 });
    expect(await openCaseKinds(shop)).toEqual(['unrecorded']);
    expect((await shop.paddlock.audit()).findings).toEqual([]);
  });

  const HISTORIES = {
    'a warning, a chargeback and both reversals': ['paid', ['chargebackWarning', true], ['chargeback', true]],
    'a warning that stands beside a reversed chargeback': [
      'disputed',
      ['chargebackWarning', false],
      ['chargeback', true],
    ],
    'a second chargeback after a reversed one': ['disputed', ['chargeback', true], ['chargeback', false]],
  };

  it.each(Object.keys(HISTORIES))('with %s ends the same in every order', async (name) => {
    const shop = await openShop(kind);
    const { billing } = shop.paddle;
    const [status, ...disputes] = HISTORIES[name];
    // Four events each: the original's own update is announced only where there is room for it.
    const announceOriginal = disputes.some(([, reversed]) => !reversed);
    for (const order of permutations([0, 1, 2, 3])) {
      const sale = await sell(shop);
      const events = disputes.flatMap(([action, reversed]) => {
        const opened = billing[action](sale.transactionId);
        return [
          ...opened.events,
          ...(reversed ? billing.reverse(opened.adjustmentId, { announceOriginal }).events : []),
        ];
      });
      expect(events).toHaveLength(4);
      await shop.deliver([sale.events.at(-1), ...order.map((index) => events[index])]);
      expect(await shop.paddlock.getOrder(sale.orderId), order.join()).toMatchObject({
        status,
        refunded: 0,
        disputes: billing.adjustments.list({ transactionId: sale.transactionId }).map(({ id }) => ({ id })),
      });
    }
    expect(billing.adjustments.list({ action: 'refund' })).toEqual([]);
  });

  it('is outranked by a full refund', async () => {
    const shop = await openShop(kind);
    const { billing } = shop.paddle;
    const { orderId, transactionId } = await sold(shop);
    await shop.deliver(billing.chargeback(transactionId));
    await shop.deliver(billing.refund(transactionId));
    expect(await shop.paddlock.getOrder(orderId)).toMatchObject({ status: 'refunded', refunded: 4900 });
  });
});
