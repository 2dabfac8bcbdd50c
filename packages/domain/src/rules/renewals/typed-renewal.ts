import type { PaymentSnapshot } from '../../model/fact.ts';
import type { OrderRecord } from '../../model/order.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import { PaddlockError } from '../../values/errors.ts';
import { saleOrderId } from '../../values/ids.ts';
import { compareInstants, type Instant, type Period } from '../../values/time.ts';
import type { Books } from '../books.ts';
import { changePayment, placeOf, TYPED } from '../orders/payments.ts';
import { type SubscriptionState, stateOf } from '../subscriptions/state.ts';
import { tie } from '../subscriptions/ties.ts';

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
  if (payment.snapshot !== null || payment.subscriptionId !== null) {
    if (payment.subscriptionId === subscription.id && payment.snapshot?.kind === 'renewal')
      return { order, created: false };
    throw new PaddlockError(
      'conflict',
      `${transactionId} is already booked, and not as a renewal of ${subscription.id}`,
    );
  }
  const state = stateOf(subscription);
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

/** ISO 4217's code for "none". */
const NO_CURRENCY = 'XXX';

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
