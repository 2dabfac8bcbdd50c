// What sales are found by, beside their ids and accounts.

/** What an account can own. */
export type SaleRecord = OrderRecord | SubscriptionRecord;

import type { Instant } from '../values/time.ts';
import { type CustomerRef, customerKeyOf } from './customer.ts';
import type { Sale } from './fact.ts';
import type { OrderRecord, Payment } from './order.ts';
import type { SubscriptionRecord } from './subscription.ts';

/** The payment that the order is indexed by. Nearly every order has no other. */
export function leadPaymentOf({ payments }: OrderRecord): Payment | undefined {
  return payments.find((payment) => saleIn(payment) !== null);
}

export function saleIn({ snapshot, bill }: Payment): Sale | null {
  return snapshot ?? bill ?? null;
}

/** An invoice is bought when it is made, so that paying it later cannot change whose it is. */
export function boughtAtOf({ snapshot, bill }: Payment): Instant | null {
  return snapshot && !snapshot.invoiced ? snapshot.paidAt : ((snapshot ?? bill)?.createdAt ?? null);
}

/** Null for a subscription's later orders, which are found through it. */
export function customerOfOrder(order: OrderRecord): string | null {
  const payment = leadPaymentOf(order);
  const sale = payment && saleIn(payment);
  return sale && (sale.kind === 'purchase' || payment.subscriptionId === null) ? customerKeyOf(sale) : null;
}

export function customerOfSubscription(subscription: SubscriptionRecord): string | null {
  return customerKeyOf(buyerOfSubscription(subscription));
}

export function buyerOfSubscription({
  provider,
  fields,
  recordedEmailKeys,
}: SubscriptionRecord): CustomerRef {
  return { provider, customerId: fields.customerId?.value ?? null, emailKey: recordedEmailKeys?.at(-1) };
}

/** The number that the buyer sees: Billing's invoice number, or the `123` of Classic's order id `123-456`. */
export function receiptNumberOf(payment: Payment | undefined): string | null {
  if (payment === undefined) return null;
  return saleIn(payment)?.invoiceNumber ?? /^(\d+)-\d+$/.exec(payment.transactionId)?.[1] ?? null;
}
