import { sum } from '../money.ts';
import { Refusal } from '../refusal.ts';
import { links, nextPaymentOf } from './alerts.ts';
import type { ClassicOrder, ClassicSubscription } from './records.ts';
import { classicTime, dateAfter, decimal, numberOf } from './values.ts';
import type { Vendor } from './vendor.ts';

// The lists that have no age limit, and far less detail than an alert.

type Form = Partial<Record<string, string>>;

function pageOf<Row>(rows: readonly Row[], form: Form, usualSize: number, largestSize: number): Row[] {
  const page = Number(form.page ?? 1);
  const size = Math.min(Number(form.results_per_page ?? usualSize), largestSize);
  if (![page, size].every((count) => Number.isInteger(count) && count >= 1))
    throw new Refusal(101, 'page and results_per_page must be positive whole numbers');
  return rows.slice((page - 1) * size, page * size);
}

/** `/product/get_products`, which leaves out plans. */
export function productList({ products }: Vendor): object {
  const listed = products.list({ cycle: null }).map(({ id, name, amount, currency }) => ({
    id: numberOf(id),
    name,
    base_price: Number(decimal(amount, currency)),
    currency,
  }));
  return { total: listed.length, count: listed.length, products: listed };
}

/** `/subscription/users`. Canceled subscribers are listed only when they are asked for. */
export function subscriberList(vendor: Vendor, form: Form): object[] {
  const { state, subscription_id: id, plan_id: planId } = form;
  const matching = vendor.subscriptions
    .list(id === undefined ? {} : { id })
    .filter(({ status }) => (state === undefined ? status !== 'deleted' : status === state))
    .filter(({ product }) => planId === undefined || product.id === planId);
  return pageOf(matching, form, 200, 200).map((subscription) => subscriberRow(vendor, subscription));
}

function subscriberRow(vendor: Vendor, subscription: ClassicSubscription): object {
  const { id, product, status, currency, pause, unpaid, nextBillDate } = subscription;
  const orders = vendor.ordersOf('subscription', id);
  const [first, last] = [orders[0] as ClassicOrder, orders.at(-1) as ClassicOrder];
  const payment = (amount: number, date: string) => ({
    amount: Number(decimal(amount, currency)),
    currency,
    date,
  });
  const nextDate = dateAfter(nextBillDate, { interval: 'day', frequency: 3 * (unpaid?.attempts ?? 0) });
  return {
    subscription_id: numberOf(id),
    plan_id: numberOf(product.id),
    user_id: numberOf(subscription.userId),
    user_email: subscription.email,
    marketing_consent: false,
    state: status,
    signup_date: classicTime(first.paidAt),
    quantity: subscription.quantity,
    ...links(subscription),
    payment_information: {
      payment_method: 'card',
      card_type: 'visa',
      last_four_digits: '4242',
      expiry_date: '09/2040',
    },
    last_payment: payment(last.total, last.paidAt.slice(0, 10)),
    ...(status !== 'deleted' && !pause && { next_payment: payment(nextPaymentOf(subscription), nextDate) }),
    ...(pause && {
      paused_at: classicTime(pause.at),
      paused_from: `${pause.from} 00:00:00`,
      paused_reason: pause.reason,
    }),
  };
}

/** `/{entity}/{id}/transactions`, newest first. Null for any other path. */
export function transactionListAt(vendor: Vendor, path: string): ((form: Form) => object[]) | null {
  const [, entity, id = ''] =
    /^\/(user|subscription|order|checkout|product)\/([^/]+)\/transactions$/.exec(path) ?? [];
  if (entity === undefined) return null;
  return (form) => {
    if (entity === 'product') vendor.products.get(id);
    const refunds = vendor.refunds.list({ status: 'approved' });
    return pageOf(vendor.ordersOf(entity, id).toReversed(), form, 15, 300).map((order) => {
      const own = refunds.filter(({ orderId }) => orderId === order.id);
      return transactionRow(
        vendor,
        vendor.orders.get(order.id),
        sum(own, ({ total }) => total),
      );
    });
  };
}

function transactionRow(vendor: Vendor, order: ClassicOrder, refunded: number): object {
  const subscription = vendor.subscriptions.find(order.subscriptionId ?? '');
  const kept = refunded === 0 ? 'completed' : refunded < order.total ? 'partially_refunded' : 'refunded';
  return {
    order_id: order.id,
    checkout_id: order.checkoutId,
    amount: decimal(order.total, order.currency),
    currency: order.currency,
    status: order.openDisputes > 0 ? 'disputed' : kept,
    created_at: classicTime(order.paidAt),
    passthrough: order.passthrough || null,
    product_id: numberOf(order.product.id),
    is_subscription: subscription !== undefined,
    is_one_off: false,
    subscription: subscription
      ? { subscription_id: numberOf(subscription.id), status: subscription.status }
      : null,
    user: {
      user_id: numberOf(order.userId),
      email: subscription?.email ?? order.email,
      marketing_consent: false,
    },
    receipt_url: `https://receipts.example.com/${order.id}`,
  };
}
