import { z } from 'zod';
import { instantOutput, periodOutput } from '../../values/output.ts';
import { ORDER_KINDS } from '../fact.ts';
import { ORDER_STATUSES } from '../order.ts';
import { disputeSchema } from './dispute.ts';
import { itemNames } from './item.ts';
import { refundSchema } from './refund.ts';

const paymentSchema = z.object({
  transactionId: z.string(),
  provider: z.string(),
  status: z
    .enum(['entered', 'paid', 'completed'])
    .describe('`entered` was typed in, and Paddle has yet to report it'),
  settles: z.boolean().describe('The order rests on this payment'),
  superseded: z.boolean().describe('A newer transaction had replaced it when it was paid'),
  subscriptionId: z.string().nullable(),
  currency: z.string(),
  total: z.int().nullable(),
  tax: z.int().nullable(),
  grandTotal: z.int().nullable().describe('What was collected after credit'),
  fee: z.int().nullable(),
  earnings: z.int().nullable(),
  refunded: z.int(),
  disputed: z.boolean(),
  invoiceNumber: z.string().nullable(),
  paidAt: instantOutput.nullable(),
  unknown: z
    .array(z.enum(['tax', 'quantity', 'total', 'paidAt', 'refunded']))
    .optional()
    .describe(
      'What an import could not learn. It is null, but a quantity counts as 1, and `refunded` is too small',
    ),
});

export const orderSchema = z.object({
  id: z.string(),
  kind: z.enum(ORDER_KINDS),
  status: z.enum(ORDER_STATUSES),
  account: z.string(),
  customerId: z.string().nullable().describe("Paddle's id of who paid, where it gives one"),
  attemptId: z.string().nullable(),
  subscriptionId: z.string().nullable(),
  currency: z.string(),
  total: z
    .int()
    .nullable()
    .describe(
      'That of the payments that settle it, like `tax` and `refunded`; 0 until there is one, and null where an import could not learn it',
    ),
  tax: z.int().nullable().describe('Null for an imported sale whose tax is unknown'),
  refunded: z.int(),
  invoiceNumber: z.string().nullable(),
  period: periodOutput.nullable(),
  basket: z
    .array(z.object({ priceId: z.string(), quantity: z.int(), unitAmount: z.int().nullable() }))
    .describe('What the checkout ordered'),
  items: z
    .array(
      z.object({
        priceId: z.string(),
        productId: z.string(),
        ...itemNames,
        quantity: z.int(),
        recurring: z.boolean(),
      }),
    )
    .describe('What was paid or billed for, less any line that is wholly refunded'),
  bill: z
    .object({ transactionId: z.string(), dueAt: instantOutput })
    .nullable()
    .describe('What Paddle has billed, while it is not paid'),
  payments: z.array(paymentSchema),
  refunds: z.array(refundSchema),
  disputes: z.array(disputeSchema),
  applied: z
    .boolean()
    .optional()
    .describe('On a renewal that is read back: every handler has acknowledged its notice, or it needs none'),
  createdAt: instantOutput,
});

export type Order = z.output<typeof orderSchema>;
