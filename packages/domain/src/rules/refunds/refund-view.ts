import type { OrderRecord, Payment } from '../../model/order.ts';
import type { Refund } from '../../model/shapes/refund.ts';
import { bestKnown, refundRows, statusOf } from './matching.ts';

export function viewRefunds(order: OrderRecord, payment: Payment, currency: string): Refund[] {
  const rows = refundRows(order, payment).filter(({ adjustment }) => !adjustment?.lacks?.includes('amount'));
  return rows.map((row) => {
    const { entry, adjustment } = row;
    const { id, reason } = entry ?? row.adjustment;
    return {
      id,
      orderId: order.id,
      transactionId: payment.transactionId,
      requestId: entry?.requestId ?? null,
      adjustmentId: adjustment?.id ?? entry?.adjustmentId ?? null,
      status: statusOf(row),
      amount: bestKnown(row).amount,
      currency: adjustment?.currency ?? currency,
      reason,
      failure: adjustment === null && entry?.failure ? { ...entry.failure } : null,
      createdAt: entry === null ? row.adjustment.createdAt : entry.requestedAt,
    };
  });
}
