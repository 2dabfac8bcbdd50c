import type { Payment } from '../../model/order.ts';
import type { RecordedTime } from '../../model/seller-record.ts';
import type { Term } from '../../model/term.ts';
import { compareInstants, DAY_MS, earliestOf, latestOf, plus } from '../../values/time.ts';
import { isRecorded } from '../orders/payments.ts';

/**
 * The seller's word as a term, or null once Paddle's payments tell as much: one of them reaches the
 * same day, or was still running when the record was imported.
 */
export function recordedTerm(time: RecordedTime, latestPaid: Term | undefined): Term | null {
  const { items, paidAt, paidThrough, importedAt, transactionId, block } = time;
  const reportedEnd = latestPaid?.endsAt ?? null;
  const farEnough = earliestOf(importedAt, plus(paidThrough, -DAY_MS));
  if (reportedEnd !== null && compareInstants(reportedEnd, farEnough) >= 0) return null;
  return {
    transactionId: transactionId ?? '',
    kind: 'typed',
    // Where the start is unknown, it is known at least to be paid for since the import.
    startsAt: latestOf(earliestOf(paidAt ?? importedAt, paidThrough), reportedEnd),
    endsAt: paidThrough,
    renewal: true,
    trial: false,
    items,
    block,
  };
}

/** The seller's records already count the time that this payment bought, so it is no news to the host. */
export function isInRecords({ transactionId, snapshot }: Payment, time: RecordedTime | undefined): boolean {
  if (isRecorded(snapshot)) return true;
  if (time?.transactionId !== transactionId || !snapshot?.period) return false;
  return compareInstants(snapshot.period.endsAt, plus(time.paidThrough, DAY_MS)) <= 0;
}
