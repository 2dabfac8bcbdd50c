import { bodyOf } from '@paddlock/adapter-paddle/testing';
import { allRows, HOUR_MS, withSession } from '@paddlock/domain/ports';
import { onTestFinished } from 'vitest';
import { stampOf } from '../support/sales.ts';
import type { Shop } from '../support/shop.ts';

/** The shop's store, without the rules in the way. */
export function rawStore({ database }: Shop) {
  const store = database.open();
  if (database.url !== 'memory:') onTestFinished(() => store.close());
  return Object.assign(store, {
    write: (changes) => withSession(store, (session) => session.commit(changes)),
    everything: async () =>
      Promise.all(
        ['orders', 'subscriptions', 'cases', 'inbox', 'outbox', 'customers', 'emails', 'accounts'].map(
          (name) => allRows(store[name].list),
        ),
      ),
  });
}

export async function collect(rows) {
  const all = [];
  for await (const row of rows) all.push(row);
  return all;
}

/** Delivers a signed payment that cannot be understood, and returns a function that delivers it again. */
export async function failEvent({ paddle, paddlock }: Shop, id: string, customData = {}, data = {}) {
  const { events } = paddle.billing.buy({ items: [paddle.billing.prices.oneTime], customData });
  const payload = JSON.parse(bodyOf(events.find(({ type }) => type === 'transaction.completed')));
  const text = JSON.stringify({ ...payload, event_id: id, data: { ...payload.data, ...data, details: 7 } });
  const send = () => {
    const headers = new Headers(paddle.signBilling(text).headers);
    return paddlock.receiveWebhook('billing', {
      body: Buffer.from(text),
      header: (name) => headers.get(name),
    });
  };
  await send();
  return send;
}

/** One of most things that books can hold. */
export async function trade({ paddle, paddlock, clock, checkout, deliver }: Shop) {
  const { billing, classic } = paddle;
  const { oneTime, monthly } = billing.prices;
  async function sell(price, paid = price) {
    const { order, customData } = await checkout(price.id, { additional: true });
    return { orderId: order.id, customData, ...(await deliver(billing.buy({ items: [paid], customData }))) };
  }

  const plain = await sell(oneTime);
  const refunded = await sell(oneTime);
  const { refund } = await paddlock.refund(refunded.orderId, { requestId: 'r', amount: 900, reason: 'Late' });
  await deliver(billing.approve(refund.adjustmentId));
  const twice = await sell(oneTime);
  await deliver(billing.buy({ items: [oneTime], customData: twice.customData }));
  const mismatched = await sell(oneTime, monthly);
  const disputed = await sell(oneTime);
  await deliver(billing.chargeback(disputed.transactionId));
  const subscribed = await sell(monthly);
  clock.advanceTo((await paddlock.getSubscription(subscribed.subscriptionId)).paidThrough);
  const renewed = await deliver(billing.renew(subscribed.subscriptionId));
  const [renewal] = (await paddlock.listOrders({ transactionId: renewed.transactionId })).data;

  const old = await deliver(classic.buy({ productId: classic.products.monthly.id }));
  await deliver(classic.refund(old.orderId, { amount: 100 }));
  const imported = await deliver(classic.importIntoBilling(old.subscriptionId));
  await deliver(billing.buy({ items: [monthly], customData: stampOf('theirs', 'other') }));
  const waiting = await deliver(billing.buy({ items: [oneTime], customData: stampOf('unknown') }));
  clock.advance(HOUR_MS);
  return { plain, refunded, twice, mismatched, disputed, subscribed, renewal, imported, waiting };
}
