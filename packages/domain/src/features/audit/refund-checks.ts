import type { OrderRecord } from '../../model/order.ts';
import type { Fault } from './finding.ts';
import { isFromPaddle, type Paid, refundedOf } from './reckoning.ts';

export function* refundLimitFaults(order: OrderRecord): Iterable<Fault> {
  for (const { id, transactionId } of order.ledger) {
    if (order.payments.every((payment) => payment.transactionId !== transactionId))
      yield ['refund-limit', `Refund ${id} is for ${transactionId}, which it does not hold`];
  }
  for (const payment of order.booked ? order.payments.filter(isFromPaddle) : []) {
    const { transactionId, snapshot, adjustments } = payment;
    if (new Set(adjustments.map(({ id }) => id)).size < adjustments.length)
      yield ['refunded', `${transactionId} holds an adjustment twice`];
    if (snapshot.lacks?.includes('total')) continue;
    if (order.cases.some(({ reference }) => reference === `${transactionId}:refunds`)) continue;
    // A full refund of a payment made partly from credit may report the credit too.
    const limit = (full: boolean): number => Math.max(snapshot.grandTotal, full ? snapshot.total : 0);
    const { amount, saidFull } = refundedOf(payment);
    const reserved = reservedOf(order, payment);
    const paid = `of the ${snapshot.grandTotal} paid by ${transactionId}, with no case`;
    if (amount > limit(saidFull)) yield ['refund-limit', `${amount} is refunded ${paid}`];
    else if (reserved > limit(adjustments.some(({ full }) => full)))
      yield ['refund-limit', `${reserved} is reserved or refunded ${paid}`];
  }
}

/**
 * The live requests, and the refunds that were known before the first of them. One made in Paddle's
 * dashboard since then is left out: no request could have allowed for it.
 */
function reservedOf({ ledger }: OrderRecord, { transactionId, snapshot, adjustments }: Paid): number {
  const requests = ledger.filter(
    (entry) => entry.transactionId === transactionId && entry.state !== 'failed',
  );
  if (requests[0] === undefined) return 0;
  const refunds = adjustments.filter(
    ({ action, currency }) => action === 'refund' && currency === snapshot.currency,
  );
  const firstPosition = ledger.indexOf(requests[0]);
  let reserved = 0;
  for (const { id, status, entriesBefore, amount } of refunds) {
    // A request that a restore had lost is entered after its own refund.
    const requested = requests.some(({ adjustmentId }) => adjustmentId === id);
    if (status === 'approved' && entriesBefore <= firstPosition && !requested) reserved += amount;
  }
  for (const { id, adjustmentId, amount } of requests) {
    const report = refunds.find((refund) => refund.id === adjustmentId || refund.reason.endsWith(`${id}]`));
    if (report?.status !== 'rejected' && report?.status !== 'reversed') reserved += report?.amount ?? amount;
  }
  return reserved;
}
