import { z } from 'zod';
import { instantOutput } from '../../values/output.ts';

export const REFUND_STATUSES = ['sending', 'sent', 'failed', 'approved', 'rejected'] as const;

export type RefundStatus = (typeof REFUND_STATUSES)[number];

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
