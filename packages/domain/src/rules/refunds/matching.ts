import type { LedgerEntry } from '../../model/ledger-entry.ts';
import type { Adjustment, OrderRecord, Payment } from '../../model/order.ts';
import type { RefundStatus } from '../../model/shapes/refund.ts';
import { SECOND_MS } from '../../values/time.ts';
import { adjustmentsOf, inPaymentCurrency } from './adjustments.ts';
import { taggedEntryId } from './refund-tag.ts';

/** Classic's times have whole seconds, and our clock is not Paddle's. */
const CLOCK_TOLERANCE_MS = 5 * SECOND_MS;

/** One refund: our request for it, the provider's report of it, or both. */
export type RefundRow =
  | { readonly entry: LedgerEntry; readonly adjustment: Adjustment | null }
  | { readonly entry: null; readonly adjustment: Adjustment };

/**
 * Pairs the provider's refunds with the ledger: by adjustment id, else by tag, else by amount.
 * It is worked out afresh each time, so it is the same whether the webhook or the API reply was
 * first. A wrong guess only mislabels a row: the refunded total never counts ledger entries.
 */
export function refundRows(order: OrderRecord, payment: Payment): RefundRow[] {
  if (order.ledger.length === 0 && payment.adjustments.length === 0) return [];
  const entries = order.ledger.filter(({ transactionId }) => transactionId === payment.transactionId);
  const pairs = new Map<LedgerEntry, Adjustment>();
  let unmatched = adjustmentsOf(inPaymentCurrency(payment), ['refund']);
  const last = refundOfTheRest(unmatched, payment.snapshot?.grandTotal ?? Infinity);

  const matchBy = (fits: (entry: LedgerEntry, adjustment: Adjustment) => boolean): void => {
    unmatched = unmatched.filter((adjustment) => {
      const entry = entries.find((candidate) => !pairs.has(candidate) && fits(candidate, adjustment));
      if (entry) pairs.set(entry, adjustment);
      return entry === undefined;
    });
  };
  const couldAnswer = (entry: LedgerEntry, adjustment: Adjustment): boolean => {
    const full = adjustment.full || adjustment.amount === payment.snapshot?.grandTotal;
    const sameAmount = entry.amount === adjustment.amount;
    // The rest of a payment is one refund, whether it is asked for as "full" or by its amount.
    const sameSize = full === entry.full ? full || sameAmount : sameAmount && adjustment === last;
    return (
      sameSize &&
      order.ledger.indexOf(entry) < adjustment.entriesBefore &&
      Date.parse(entry.requestedAt) <= Date.parse(adjustment.createdAt) + CLOCK_TOLERANCE_MS &&
      taggedEntryId(adjustment) === undefined
    );
  };

  matchBy((entry, adjustment) => entry.adjustmentId === adjustment.id);
  matchBy((entry, adjustment) => entry.id === taggedEntryId(adjustment));
  matchBy(
    (entry, adjustment) =>
      entry.matchesByAmount && entry.state !== 'failed' && couldAnswer(entry, adjustment),
  );
  // Someone finished a refused refund in the provider's dashboard.
  matchBy((entry, adjustment) => entry.state === 'failed' && couldAnswer(entry, adjustment));

  return [
    ...entries.map((entry) => ({ entry, adjustment: pairs.get(entry) ?? null })),
    ...unmatched.map((adjustment) => ({ entry: null, adjustment })),
  ];
}

function refundOfTheRest(oldestFirst: readonly Adjustment[], grandTotal: number): Adjustment | undefined {
  let left = grandTotal;
  for (const refund of oldestFirst) {
    if (REPORTED_STATUS[refund.status] === 'rejected') continue;
    left -= refund.amount;
    if (left === 0) return refund;
  }
  return undefined;
}

const REPORTED_STATUS = {
  pending: 'sent',
  approved: 'approved',
  rejected: 'rejected',
  reversed: 'rejected',
} as const;

/** The provider's report outranks whatever its API replied, or failed to. */
export function statusOf(row: RefundRow): RefundStatus {
  if (row.adjustment !== null) return REPORTED_STATUS[row.adjustment.status];
  return (row.entry as LedgerEntry).state;
}

/** The report where there is one, and else the request. */
export function bestKnown(row: RefundRow): Adjustment | LedgerEntry {
  return row.adjustment ?? (row.entry as LedgerEntry);
}

/** Requests that the provider may have taken, but has not reported. */
export function unconfirmedEntries(order: OrderRecord): LedgerEntry[] {
  if (order.ledger.length === 0) return [];
  return order.payments
    .flatMap((payment) => refundRows(order, payment))
    .flatMap(({ entry, adjustment }) =>
      entry !== null && adjustment === null && entry.state !== 'failed' ? [entry] : [],
    );
}
