import type { BillFact } from '../../model/fact.ts';
import type { OrderRecord } from '../../model/order.ts';
import type { Books } from '../books.ts';
import { changePayment, isReported } from './payments.ts';
import { homeOf, tieToSubscription } from './record-payment.ts';

/** Keeps the newest word on a transaction that is billed and unpaid. Its payment outranks any. */
export function recordBill(books: Books, fact: BillFact): OrderRecord {
  const { bill } = fact;
  const { order, payment } = homeOf(books, fact, bill);
  const newest = !isReported(payment.snapshot) && bill.revision > (payment.bill?.revision ?? '');
  const known = newest ? changePayment(order, payment, { bill, provider: bill.provider }) : payment;
  tieToSubscription(books, { order, payment: known }, fact.subscriptionId, bill);
  return order;
}
