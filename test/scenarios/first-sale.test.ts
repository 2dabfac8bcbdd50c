import { expect, it } from 'vitest';
import { openShop } from '../support/shop.ts';
import { onEachStore } from '../support/stores.ts';

onEachStore('a first sale', (kind) => {
  it('is paid, renewed, refunded and told to the host', async () => {
    const { paddlock, paddle, clock, checkout, deliver } = await openShop(kind);
    const heard = [];
    paddlock.on('*', 'everything', ({ type }) => heard.push(type));
    const { monthly } = paddle.billing.prices;
    const { order, customData } = await checkout(monthly.id);

    const { subscriptionId } = await deliver(paddle.billing.buy({ items: [monthly], customData }));
    await paddlock.runDue();
    expect(await paddlock.getOrder(order.id)).toMatchObject({ status: 'paid', total: 1000, subscriptionId });
    expect(heard.splice(0).sort()).toEqual(['order.paid', 'subscription.activated', 'subscription.changed']);

    clock.advanceTo((await paddlock.getSubscription(subscriptionId)).paidThrough);
    const { transactionId } = await deliver(paddle.billing.renew(subscriptionId));
    await paddlock.runDue();
    const [renewal] = (await paddlock.listOrders({ transactionId })).data;
    expect(renewal).toMatchObject({ kind: 'renewal', account: 'ada', applied: true });
    expect(heard.splice(0)).toEqual(['subscription.renewed']);
    expect(await paddlock.entitlements('ada')).toMatchObject([
      { active: true, quantity: 1, reason: 'subscribed' },
    ]);

    const { refund } = await paddlock.refund(renewal.id, { requestId: 'first', reason: 'Not needed' });
    await deliver(paddle.billing.approve(refund.adjustmentId));
    expect(await paddlock.getOrder(renewal.id)).toMatchObject({
      status: 'refunded',
      refunds: [{ status: 'approved' }],
    });
    expect(await paddlock.entitlements('ada')).toMatchObject([{ active: false, reason: 'refunded' }]);
  });
});
