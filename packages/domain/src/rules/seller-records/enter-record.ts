import { emailKeyOf } from '../../model/customer.ts';
import type { OrderRecord } from '../../model/order.ts';
import { isPseudonym } from '../../model/pseudonym.ts';
import type { SaleRecord } from '../../model/sale-terms.ts';
import {
  RECORDED,
  type RecordedParts,
  type RecordedSale,
  type RecordedSubscription,
  type RecordedTime,
  type SellerRecord,
} from '../../model/seller-record.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import { saleOrderId } from '../../values/ids.ts';
import { isEqual, without } from '../../values/lists.ts';
import type { Books } from '../books.ts';
import { isOtherBrand } from '../brands.ts';
import { recordCustomer } from '../customers/record-customer.ts';
import { changePayment, findPlace, isRecorded, placeOf } from '../orders/payments.ts';
import { offerOwner } from './recorded-owner.ts';
import {
  joinSubscription,
  LONG_AGO,
  putSnapshot,
  recordedSnapshot,
  withQuantities,
} from './recorded-payment.ts';

/** Books what is missing of a sale, and offers it an owner. The host is told nothing. Returns the sale. */
export function enterRecord(books: Books, record: SellerRecord): SaleRecord {
  books.quiet = true;
  return record.subscriptionId === null ? enterSale(books, record) : enterSubscription(books, record);
}

function enterSale(books: Books, record: RecordedSale): OrderRecord {
  const homeId = saleOrderId(record.transactionId);
  if (isUnlisted(books, record) && !findPlace(books, record.transactionId)?.order.booked)
    return books.orders.get(homeId);
  const place = placeOf(books, record.transactionId, homeId);
  const { order, payment } = place;
  if (order.attemptId !== null || wasErased(order)) return order;
  offerOwner(order, { account: record.account, via: null });
  if (payment.snapshot === null ? payment.bill === undefined : isRecorded(payment.snapshot)) {
    putSnapshot(place, recordedSnapshot(record));
    enterBuyer(books, order, record);
  } else if (payment.snapshot !== null) {
    const snapshot = withQuantities(payment.snapshot, record.items);
    if (!isEqual(snapshot, payment.snapshot)) changePayment(order, payment, { snapshot });
  }
  return order;
}

function enterSubscription(books: Books, record: RecordedSubscription): SubscriptionRecord {
  const subscription = books.subscriptions.get(record.subscriptionId);
  if (subscription.origin?.checkedOut || wasErased(subscription)) return subscription;
  if (isUnlisted(books, record) && subscription.account === null) return subscription;
  subscription.provider ??= record.provider;
  offerOwner(subscription, { account: record.account, via: null });
  if (subscription.fields.customerId === undefined) enterBuyer(books, subscription, record);
  enterTime(books, subscription, record);
  if (record.transactionId !== null) enterPayment(books, subscription, record, record.transactionId);
  return subscription;
}

/** One table may hold the sales of all the seller's brands. */
function isUnlisted(books: Books, { items }: SellerRecord): boolean {
  return isOtherBrand({ store: null, attemptId: null }, items, books.products);
}

/** The seller's records may still name someone whom Paddlock has erased. */
function wasErased({ account, recordedOwner }: SaleRecord): boolean {
  return isPseudonym(account) || isPseudonym(recordedOwner?.account);
}

function enterTime(books: Books, subscription: SubscriptionRecord, record: RecordedSubscription): void {
  const { paidAt, paidThrough } = record;
  const known = subscription.recordedTime;
  const samePeriod = known?.paidThrough === paidThrough ? known : undefined;
  const transactionId = record.transactionId ?? samePeriod?.transactionId ?? null;
  const time: RecordedTime = {
    items: record.items.map((item) => ({ ...item, priceId: item.productId })),
    paidAt,
    paidThrough,
    importedAt: samePeriod?.importedAt ?? books.now,
    transactionId,
    block: known?.transactionId === transactionId ? known.block : null,
  };
  if (!isEqual(time, known)) subscription.recordedTime = time;
}

function enterPayment(
  books: Books,
  subscription: SubscriptionRecord,
  record: RecordedSubscription,
  transactionId: string,
): void {
  const place = placeOf(books, transactionId, saleOrderId(transactionId));
  const { snapshot, bill, subscriptionId } = place.payment;
  const isOpen = snapshot === null ? bill === undefined : isRecorded(snapshot);
  if (!isOpen || (subscriptionId ?? subscription.id) !== subscription.id) return;
  // A first payment that also bought a one-time item has a record of its own.
  const payment =
    snapshot?.kind === 'purchase' ? place.payment : putSnapshot(place, recordedSnapshot(record));
  joinSubscription(place.order, payment, subscription);
}

/** So that support finds the sale by its email. It claims nothing, since a buyer can type any email. */
function enterBuyer(books: Books, sale: RecordedParts, { provider, email, paidAt }: SellerRecord): void {
  if (email === null) return;
  const [key, known = []] = [emailKeyOf(email), sale.recordedEmailKeys];
  if (known.at(-1) !== key) sale.recordedEmailKeys = [...without(known, key), key];
  const at = paidAt ?? LONG_AGO;
  recordCustomer(books, {
    type: 'customer',
    provider,
    customerId: null,
    email,
    at,
    createdAt: at,
    revision: RECORDED,
  });
}
