import type { PaymentSnapshot } from '../../model/fact.ts';
import type { OrderRecord } from '../../model/order.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import { PaddlockError } from '../../values/errors.ts';
import { saleOrderId } from '../../values/ids.ts';
import { NO_CURRENCY } from '../../values/money.ts';
import { compareInstants, DAY_MS, type Instant, latestOf, type Period, plus } from '../../values/time.ts';
import type { Books } from '../books.ts';
import { changePayment, placeOf, TYPED } from '../orders/payments.ts';
import { takeBackPayment } from '../subscriptions/record-subscription.ts';
import { type SubscriptionState, stateOf } from '../subscriptions/state.ts';
import { tie } from '../subscriptions/ties.ts';
import { termsOf } from './terms.ts';

export interface TypedRenewal {
  readonly transactionId: string;
  readonly periodEnd: Instant;
  readonly currency?: string | undefined;
  readonly total: number;
  readonly tax: number;
}

/** Books a renewal that a person typed in. Whatever Paddle later says of its transaction replaces it. */
export function enterRenewal(
  books: Books,
  subscription: SubscriptionRecord,
  { transactionId, periodEnd, currency, total, tax }: TypedRenewal,
): { order: OrderRecord; created: boolean } {
  const { order, payment } = placeOf(books, transactionId, saleOrderId(transactionId));
  const { bill } = payment;
  const takenBack = payment.snapshot === null && bill?.revision === TYPED;
  const invoiced =
    payment.snapshot === null && bill?.kind === 'renewal' && payment.subscriptionId === subscription.id;
  if (!takenBack && !invoiced && (payment.snapshot !== null || payment.subscriptionId !== null || bill)) {
    if (payment.subscriptionId === subscription.id && payment.snapshot?.kind === 'renewal')
      return { order, created: false };
    throw new PaddlockError(
      'conflict',
      `${transactionId} is already booked, and not as a renewal of ${subscription.id}`,
    );
  }
  const state = stateOf(subscription);
  refuseDistantEnd(periodEnd, subscription, state, books.now);
  if (payment.subscriptionId !== null && payment.subscriptionId !== subscription.id)
    takeBackPayment(books, payment.subscriptionId, order);
  const lastOrderId = subscription.orderIds.at(-1);
  const lastPayment = lastOrderId === undefined ? undefined : books.orders.get(lastOrderId).payments[0];
  const snapshot: PaymentSnapshot = {
    revision: TYPED,
    provider: subscription.provider ?? '',
    kind: 'renewal',
    stamp: { store: null, attemptId: null },
    account: subscription.account ?? '',
    unowned: false,
    customerId: null,
    completed: false,
    createdAt: books.now,
    paidAt: books.now,
    currency: currency ?? lastPayment?.snapshot?.currency ?? NO_CURRENCY,
    total,
    tax,
    grandTotal: total,
    fee: null,
    earnings: null,
    invoiceNumber: null,
    period: periodUntil(periodEnd, state, books.now),
    prorated: false,
    trial: false,
    // Only whether an item recurs matters once its subscription is known.
    items: state.items.map((item) => ({ ...item, listPrice: null, periodDays: 0 })),
    lines: [],
  };
  changePayment(order, payment, { snapshot, subscriptionId: subscription.id, provider: snapshot.provider });
  tie(order, subscription);
  return { order, created: true };
}

/** Undoes a renewal that Paddle has not reported. Its order stays, as canceled, since the host has heard of it. */
export function takeBackTypedRenewal(books: Books, order: OrderRecord): boolean {
  const payment = order.payments.find(({ snapshot }) => snapshot?.revision === TYPED);
  if (!payment?.snapshot || payment.subscriptionId === null) return false;
  const {
    completed: _completed,
    paidAt,
    fee: _fee,
    earnings: _earnings,
    lines: _lines,
    ...sale
  } = payment.snapshot;
  const canceled = {
    ...sale,
    billedAt: paidAt,
    debt: { dueAt: paidAt, overdue: false, canceledAt: books.now },
  };
  // An invoice that it was entered for is owed again.
  const bill = payment.bill?.revision ? payment.bill : canceled;
  changePayment(order, payment, { snapshot: null, bill });
  order.granted = false;
  takeBackPayment(books, payment.subscriptionId, order);
  return true;
}

const YEAR_MS = 366 * DAY_MS;
const LEEWAY_MS = 31 * DAY_MS;

/** One renewal buys one period. A trial does not show how long that is, so a year is always allowed. */
function refuseDistantEnd(
  periodEnd: Instant,
  subscription: SubscriptionRecord,
  { period }: SubscriptionState,
  now: Instant,
): void {
  const terms = termsOf(subscription).filter(({ kind }) => kind !== 'typed');
  const reported = subscription.fields.period?.value ?? null;
  const lengthsMs = [...terms, reported].map((each) =>
    each?.endsAt ? Date.parse(each.endsAt) - Date.parse(each.startsAt) : 0,
  );
  const latest = plus(latestOf(now, period?.endsAt ?? null), Math.max(YEAR_MS, ...lengthsMs) + LEEWAY_MS);
  if (compareInstants(periodEnd, latest) > 0)
    throw new PaddlockError(
      'invalid',
      `periodEnd: ${periodEnd} is too far ahead for one renewal of ${subscription.id}. The latest is ${latest}`,
    );
}

/**
 * It follows on from the time paid for. One that ends within that time is an old renewal: its start
 * is unknown and it must move nothing, so it has no period until Paddle reports one.
 */
function periodUntil(
  endsAt: Instant,
  { paidThrough, period }: SubscriptionState,
  now: Instant,
): Period | null {
  const isEarlier = (start: Instant | undefined): boolean =>
    start !== undefined && compareInstants(start, endsAt) < 0;
  if (paidThrough !== null) return isEarlier(paidThrough) ? { startsAt: paidThrough, endsAt } : null;
  return { startsAt: [now, period?.endsAt, period?.startsAt].find(isEarlier) ?? endsAt, endsAt };
}
