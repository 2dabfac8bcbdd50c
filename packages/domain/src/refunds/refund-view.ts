import { z } from 'zod';
import type { OrderRecord, Payment } from '../orders/order.ts';
import { instantOutput } from '../output.ts';
import { bestKnown, REFUND_STATUSES, refundRows, statusOf } from './matching.ts';

export const refundSchema = z.object({
  id: z.string().describe("Paddlock's id for a refund that began here, and else Paddle's"),
  orderId: z.string(),
  transactionId: z.string(),
  requestId: z.string().nullable().describe('Null for a refund made outside Paddlock'),
  adjustmentId: z.string().nullable(),
  status: z.enum(REFUND_STATUSES),
  amount: z.int(),
  currency: z.string(),
  reason: z.string(),
  failure: z.object({ code: z.string(), detail: z.string() }).nullable().describe('Why it is `failed`'),
  createdAt: instantOutput,
});

export type Refund = z.output<typeof refundSchema>;

export function viewRefunds(order: OrderRecord, payment: Payment, currency: string): Refund[] {
  return refundRows(order, payment).map((row) => {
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
