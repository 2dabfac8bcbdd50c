// A payment that only the seller's records tell of. It grants, and takes refunds and disputes, until
// Paddle's own report replaces it.

import { emailKeyOf } from '../../model/customer.ts';
import type { PaymentSnapshot } from '../../model/fact.ts';
import type { OrderRecord, Payment } from '../../model/order.ts';
import { RECORDED, type SellerRecord } from '../../model/seller-record.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import { isEqual, sum } from '../../values/lists.ts';
import { NO_CURRENCY } from '../../values/money.ts';
import { instantAt } from '../../values/time.ts';
import type { Books } from '../books.ts';
import { changePayment, isRecorded, type Place } from '../orders/payments.ts';
import { adjustmentsOf } from '../refunds/adjustments.ts';
import { moneyBack } from '../refunds/money-back.ts';
import { tie } from '../subscriptions/ties.ts';

/**
 * Stands for an unknown date of sale. It is earlier than any merge, claim or erasure, as the real date was.
 */
export const LONG_AGO = instantAt(0);

type Known = Omit<SellerRecord, 'transactionId' | 'paidThrough'>;

export function recordedSnapshot(known: Known): PaymentSnapshot {
  const { provider, account, subscriptionId, items, email, currency, total, paidAt } = known;
  const periodDays = subscriptionId === null ? null : 0;
  return {
    revision: RECORDED,
    lacks: ['tax', ...(total === null ? ['total' as const] : []), ...(paidAt ? [] : ['paidAt' as const])],
    provider,
    kind: subscriptionId === null ? 'purchase' : 'renewal',
    stamp: { store: null, attemptId: null },
    account,
    unowned: false,
    customerId: null,
    ...(email !== null && { emailKey: emailKeyOf(email) }),
    completed: false,
    createdAt: paidAt ?? LONG_AGO,
    paidAt: paidAt ?? LONG_AGO,
    currency: currency ?? NO_CURRENCY,
    total: total ?? 0,
    tax: 0,
    grandTotal: total ?? 0,
    fee: null,
    earnings: null,
    invoiceNumber: null,
    period: null,
    prorated: false,
    trial: false,
    // A record knows no price, and on Classic the product is the price.
    items: items.map((item) => ({ ...item, priceId: item.productId, listPrice: null, periodDays })),
    lines: [],
  };
}

export function putSnapshot({ order, payment }: Place, given: PaymentSnapshot): Payment {
  const snapshot = fittedToAdjustments(given, payment);
  if (isEqual(snapshot, payment.snapshot)) return payment;
  if (snapshot.kind === 'purchase') order.inherited = null;
  return changePayment(order, payment, { snapshot, provider: snapshot.provider });
}

/** Makes room for Paddle's report, which may show that a supposed renewal was a first payment. */
export function withoutRecord(place: Place): Place {
  const { order, payment } = place;
  if (!isRecorded(payment.snapshot)) return place;
  order.inherited = null;
  return { order, payment: changePayment(order, payment, { snapshot: null }) };
}

/** The seller may have noted the total before tax, or in another currency. Where Paddle shows that, it is unknown. */
function fittedToAdjustments(snapshot: PaymentSnapshot, { adjustments }: Payment): PaymentSnapshot {
  const refunds = adjustmentsOf(adjustments, ['refund']).filter(({ status }) => status === 'approved');
  const currency = (refunds[0] ?? adjustments[0])?.currency ?? snapshot.currency;
  const fits = currency === snapshot.currency && sum(refunds, ({ amount }) => amount) <= snapshot.total;
  if (fits) return snapshot;
  const { lacks = [] } = snapshot;
  const unknown = lacks.includes('total') ? lacks : lacks.toSpliced(1, 0, 'total');
  return { ...snapshot, currency, total: 0, grandTotal: 0, lacks: unknown };
}

export function joinSubscription(
  order: OrderRecord,
  payment: Payment,
  subscription: SubscriptionRecord,
): void {
  if (payment.subscriptionId === null) changePayment(order, payment, { subscriptionId: subscription.id });
  tie(order, subscription);
}

/**
 * Gives a new adjustment a payment to land on, where its subscription came from the seller's records
 * without one. Nearly every refund is of the latest payment, so the first to come is taken for that.
 */
export function landAdjustment(books: Books, place: Place, subscriptionId: string | undefined): void {
  const { snapshot, bill, transactionId } = place.payment;
  if (snapshot !== null && isRecorded(snapshot)) putSnapshot(place, snapshot);
  if (snapshot !== null || bill !== undefined || subscriptionId === undefined) return;
  const subscription = books.subscriptions.get(subscriptionId);
  const { recordedTime: time, provider, account } = subscription;
  if (time === undefined || provider === null || account === null) return;
  const unknown = { email: null, currency: null, total: null, paidAt: null };
  const items = time.items.map(({ productId, quantity }) => ({ productId, quantity }));
  const payment = putSnapshot(
    place,
    recordedSnapshot({ provider, account, subscriptionId, items, ...unknown }),
  );
  joinSubscription(place.order, payment, subscription);
  if (time.transactionId === null) subscription.recordedTime = { ...time, transactionId };
}

/** Recorded time grants only while the payment that bought it stands. */
export function followRecordedPayments(books: Books): void {
  for (const { payments } of books.orders.touched) {
    for (const payment of payments) {
      if (payment.subscriptionId === null || payment.adjustments.length === 0) continue;
      const subscription = books.subscriptions.get(payment.subscriptionId);
      const time = subscription.recordedTime;
      if (time?.transactionId !== payment.transactionId) continue;
      const { fullyRefunded, disputed } = moneyBack(payment);
      const block = fullyRefunded ? 'refunded' : disputed ? 'disputed' : null;
      if (block !== time.block) subscription.recordedTime = { ...time, block };
    }
  }
}

/** Classic's list of old sales gives no quantity, so the seller's record of it holds. */
export function withQuantities(snapshot: PaymentSnapshot, recorded: SellerRecord['items']): PaymentSnapshot {
  if (!snapshot.lacks?.includes('quantity')) return snapshot;
  const items = snapshot.items.map((item) => ({
    ...item,
    quantity: recorded.find(({ productId }) => productId === item.productId)?.quantity ?? item.quantity,
  }));
  return { ...snapshot, items };
}
