import type { PaymentSnapshot } from '../../model/fact.ts';
import type { OrderRecord, Payment } from '../../model/order.ts';
import { RECORDED } from '../../model/seller-record.ts';
import { WriteConflict } from '../../values/errors.ts';
import { attemptOrderId, saleOrderId } from '../../values/ids.ts';
import { replacing, without } from '../../values/lists.ts';
import type { Books } from '../books.ts';
import { tie, untie } from '../subscriptions/ties.ts';

/** The revision of a payment entered by hand. Anything that the provider says outranks it. */
export const TYPED = '';

/** Only the seller's imported records tell of it. */
export function isRecorded(snapshot: PaymentSnapshot | null | undefined): boolean {
  return snapshot?.revision === RECORDED;
}

export function isReported(snapshot: PaymentSnapshot | null): snapshot is PaymentSnapshot {
  return takesAdjustments(snapshot) && !isRecorded(snapshot);
}

/** The adjustments of a renewal entered by hand wait for the provider's report of it. */
export function takesAdjustments(snapshot: PaymentSnapshot | null): snapshot is PaymentSnapshot {
  return snapshot !== null && snapshot.revision !== TYPED;
}

/** A first payment belongs to its attempt's order, and any other to an order of its own. */
export function homeOrderId(transactionId: string, attemptId: string | null): string {
  return attemptId === null ? saleOrderId(transactionId) : attemptOrderId(attemptId);
}

export function findPayment(order: OrderRecord, transactionId: string): Payment | undefined {
  return order.payments.find((payment) => payment.transactionId === transactionId);
}

export function paysFor(order: OrderRecord, subscriptionId: string): boolean {
  return order.payments.some((payment) => payment.subscriptionId === subscriptionId);
}

export function changePayment(order: OrderRecord, payment: Payment, change: Partial<Payment>): Payment {
  const changed = { ...payment, ...change };
  order.payments = replacing(order.payments, payment, changed);
  return changed;
}

export interface Place {
  readonly order: OrderRecord;
  readonly payment: Payment;
}

export function findPlace(books: Books, transactionId: string): Place | null {
  const { orderId } = books.links.get(transactionId);
  if (orderId === '') return null;
  const order = books.orders.get(orderId);
  const payment = findPayment(order, transactionId);
  // Links are read without a lock, so the payment may have just moved.
  if (payment === undefined) throw new WriteConflict(`${transactionId} has left ${orderId}`);
  return { order, payment };
}

/** Where the transaction is. One that is new gets an empty place in the order named. */
export function placeOf(books: Books, transactionId: string, newHomeId: string): Place {
  const found = findPlace(books, transactionId);
  if (found !== null) return found;
  const order = books.orders.get(newHomeId);
  const payment: Payment = {
    transactionId,
    provider: null,
    snapshot: null,
    subscriptionId: null,
    subscriptionRevision: '',
    adjustments: [],
    reviews: [],
    accepted: false,
    parked: null,
  };
  order.payments = [...order.payments, payment];
  books.links.get(transactionId).orderId = order.id;
  return { order, payment };
}

export function movePayment(books: Books, { order: from, payment }: Place, to: OrderRecord): Place {
  from.payments = without(from.payments, payment);
  to.payments = [...to.payments, payment];
  books.links.get(payment.transactionId).orderId = to.id;
  if (payment.subscriptionId !== null) {
    const subscription = books.subscriptions.get(payment.subscriptionId);
    if (!paysFor(from, subscription.id)) untie(from, subscription);
    tie(to, subscription);
  }
  return { order: to, payment };
}

export function attemptOrder(books: Books, attemptId: string): OrderRecord {
  const order = books.orders.get(attemptOrderId(attemptId));
  order.attemptId = attemptId;
  return order;
}

/** The provider has reported its payment or its bill, or the seller's records have it. */
export function isKnownSale({ snapshot, bill }: Payment): boolean {
  return takesAdjustments(snapshot) || (bill !== undefined && bill.revision !== TYPED);
}
