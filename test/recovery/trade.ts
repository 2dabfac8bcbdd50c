import { SECOND_MS } from '@paddlock/domain/ports';
import { type NodeOptions, openShop } from '../support/shop.ts';
import type { StoreKind } from '../support/stores.ts';

/** A shop whose database first runs now. Whatever `past` does is history. */
export async function openedAfter<Past>(kind: StoreKind, past: (shop) => Past, options: NodeOptions = {}) {
  const shop = await openShop(kind, options);
  const before = await past(shop);
  shop.clock.advance(SECOND_MS);
  await shop.paddlock.runDue();
  return { ...shop, before };
}

export const opened = (kind: StoreKind, options?: NodeOptions) => openedAfter(kind, () => {}, options);

export const sell = ({ billing }, price = 'oneTime') => billing.buy({ items: [billing.prices[price]] });

export const sellClassic = ({ classic }, product = 'oneTime') =>
  classic.buy({ productId: classic.products[product].id });

/** Sales, renewals, refunds, disputes and cancellations, in both products. */
export function trade(paddle, rounds: number) {
  const { billing, classic } = paddle;
  for (let round = 0; round < rounds; round++) {
    const sale = sell(paddle);
    const { subscriptionId } = sell(paddle, 'monthly');
    billing.renew(subscriptionId);
    const classicSale = sellClassic(paddle);
    const plan = sellClassic(paddle, 'monthly');
    classic.renew(plan.subscriptionId);
    if (round % 3 === 0) {
      billing.refund(sale.transactionId, { amount: 500 });
      classic.refund(classicSale.orderId);
    } else if (round % 3 === 1) {
      billing.chargeback(sale.transactionId);
      classic.cancel(plan.subscriptionId);
    } else {
      billing.cancel(subscriptionId, { effectiveFrom: 'immediately' });
      classic.dispute(classicSale.orderId);
    }
  }
}

export async function everything(repository) {
  const rows = [];
  for (let after: string | undefined; ; ) {
    const { data, next } = await repository.list({ limit: 1000, after });
    rows.push(...data);
    if (next === null) return rows.sort((a, b) => (a.id < b.id ? -1 : 1));
    after = next;
  }
}

/** Every stored row, versions included: equal only if nothing was written. */
export async function rowsOf({ orders, subscriptions, inbox, outbox, cases }) {
  return Promise.all([orders, subscriptions, inbox, outbox, cases].map(everything));
}

/** What a host can read, without the times at which Paddlock happened to hear of it. */
export async function booksOf(paddlock, store) {
  const orders = [];
  for (const { id, booked } of await everything(store.orders)) {
    const { createdAt: _, applied: __, ...order } = booked ? await paddlock.getOrder(id) : { id };
    orders.push(order);
  }
  const subscriptions = [];
  for (const { id } of await everything(store.subscriptions)) {
    const { createdAt: _, ...subscription } = await paddlock.getSubscription(id);
    subscriptions.push(subscription);
  }
  return { orders, subscriptions };
}
