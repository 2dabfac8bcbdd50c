import { z } from 'zod';
import { instantOutput } from '../../values/output.ts';

export const DISPUTE_ACTIONS = [
  'chargeback_warning',
  'chargeback_warning_reverse',
  'chargeback',
  'chargeback_reverse',
] as const;

export const disputeSchema = z.object({
  id: z.string().describe("Paddle's adjustment id; for Classic, `dispute:{alert_id}`"),
  transactionId: z.string(),
  action: z.enum(DISPUTE_ACTIONS).describe('A reversal is a row of its own, and names no original'),
  status: z.enum(['pending', 'approved', 'rejected', 'reversed']),
  amount: z.int().describe('The part of the payment that is disputed, without the fee'),
  currency: z.string(),
  fee: z
    .object({ amount: z.int(), currency: z.string() })
    .nullable()
    .describe('What Paddle charged for the dispute. Null on a reversal'),
  createdAt: instantOutput,
});

export type Dispute = z.output<typeof disputeSchema>;
