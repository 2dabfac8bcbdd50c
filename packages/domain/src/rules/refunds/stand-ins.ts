// A provider's list says that a sale was refunded or disputed, but not when, and of a part not how much.
// A stand-in adjustment records that, and gives way to the provider's own reports.

import type { AdjustmentSnapshot, PaymentFact } from '../../model/fact.ts';
import type { Adjustment, OrderRecord, Payment } from '../../model/order.ts';
import { isEqual, sum } from '../../values/lists.ts';
import { compareInstants, type Instant } from '../../values/time.ts';
import { changePayment, findPayment } from '../orders/payments.ts';

type ListedAs = NonNullable<PaymentFact['listedAs']>;

export function isStandIn({ lacks }: AdjustmentSnapshot): boolean {
  return lacks !== undefined;
}

export function hasRefundOfUnknownSize({ adjustments }: Payment): boolean {
  return adjustments.some(({ lacks }) => lacks?.includes('amount'));
}

/** Keeps a payment's stand-in true to its other adjustments. Without `listedAs`, the last listing holds. */
export function reviseStandIn(
  order: OrderRecord,
  transactionId: string,
  now: Instant,
  listedAs?: ListedAs,
): void {
  const payment = findPayment(order, transactionId) as Payment;
  const known = payment.adjustments.find(isStandIn);
  if (known === undefined && (listedAs ?? 'kept') === 'kept') return;
  const reported = payment.adjustments.filter((each) => each !== known);
  const was = known && listingOf(known);
  // The list shows a won dispute as kept, but its reversal needs the chargeback beside it.
  const wasWon =
    was === 'disputed' &&
    listedAs === 'kept' &&
    reported.some(({ action }) => action === 'chargeback_reverse');
  const listing = wasWon || listedAs === undefined ? (was as ListedAs) : listedAs;
  const standIn = standInFor(order, payment, reported, listing, (listing === was && known?.listedAt) || now);
  if (isEqual(standIn, known)) return;
  changePayment(order, payment, { adjustments: standIn ? [...reported, standIn] : reported });
}

function listingOf({ action, full }: Adjustment): ListedAs {
  if (action === 'chargeback') return 'disputed';
  return full ? 'refunded' : 'partly_refunded';
}

function standInFor(
  order: OrderRecord,
  { transactionId, snapshot }: Payment,
  reported: readonly Adjustment[],
  listedAs: ListedAs,
  listedAt: Instant,
): Adjustment | undefined {
  if (snapshot === null || listedAs === 'kept') return undefined;
  const action = listedAs === 'disputed' ? 'chargeback' : 'refund';
  const partial = listedAs === 'partly_refunded';
  // A part that was refunded after the listing is another refund.
  const alike = reported.filter(
    (each) => each.action === action && !(partial && compareInstants(each.createdAt, listedAt) > 0),
  );
  const left = snapshot.grandTotal - sum(alike, ({ amount }) => amount);
  const isExplained = listedAs === 'refunded' ? left <= 0 || alike.some(({ full }) => full) : true;
  if (alike.length > 0 && isExplained) return undefined;
  // A refund that was asked for here is confirmed by its own report, or by a person.
  const asked = order.ledger.filter(
    (entry) =>
      entry.transactionId === transactionId &&
      entry.state !== 'failed' &&
      compareInstants(entry.requestedAt, listedAt) < 0,
  );
  if (action === 'refund' && asked.length > alike.length) return undefined;
  return {
    id: `listed:${transactionId}`,
    revision: '',
    action,
    status: 'approved',
    full: listedAs === 'refunded',
    createdAt: snapshot.paidAt,
    currency: snapshot.currency,
    amount: partial ? 0 : left,
    tax: 0,
    fee: null,
    earnings: null,
    lacks: partial ? ['amount', 'tax', 'createdAt'] : ['tax', 'createdAt'],
    disputeFee: null,
    reason: '',
    lines: [],
    entriesBefore: 0,
    listedAt,
  };
}

/** What the provider has just reported in place of a stand-in. The host has yet to hear of that. */
export function replacedStandIns(before: OrderRecord, order: OrderRecord): Adjustment['action'][] {
  return before.payments.flatMap(({ transactionId, adjustments }) => {
    const standIn = adjustments.find(isStandIn);
    if (standIn === undefined) return [];
    const count = (all: readonly Adjustment[]): number =>
      all.filter((each) => each.action === standIn.action && !isStandIn(each)).length;
    return count(findPayment(order, transactionId)?.adjustments ?? []) > count(adjustments)
      ? [standIn.action]
      : [];
  });
}
