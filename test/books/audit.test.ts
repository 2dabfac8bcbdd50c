import { expect, it } from 'vitest';
import { openShop } from '../support/shop.ts';
import { onEachStore } from '../support/stores.ts';

onEachStore('an audit', (kind) => {
  it('finds nothing in sound books', async () => {
    const { paddlock, paddle, checkout, deliver } = await openShop(kind);
    const { monthly } = paddle.billing.prices;
    const { order, customData } = await checkout(monthly.id);
    const { subscriptionId } = await deliver(paddle.billing.buy({ items: [monthly], customData }));
    await deliver(paddle.billing.buy({ items: [monthly], customData }));
    await deliver(paddle.billing.renew(subscriptionId));
    await paddlock.refund(order.id, { requestId: 'first', reason: 'Not needed' });
    expect(await paddlock.audit()).toMatchObject({ findings: [], checked: { orders: 2, subscriptions: 2 } });
  });
});
