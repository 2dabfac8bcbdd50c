import { z } from 'zod';
import { instantOutput } from '../../values/output.ts';
import { caseSchema } from './case.ts';
import { customerSchema } from './customer.ts';
import { eventSchema } from './event.ts';
import { orderSchema } from './order.ts';
import { subscriptionSchema } from './subscription.ts';

const unbookedPaymentSchema = z
  .object({
    transactionId: z.string(),
    status: z.enum(['waiting', 'ignored']),
    why: z.string(),
    eventIds: z.array(z.string()).describe('Assigning any one of these books the payment'),
    sale: z
      .object({
        account: z.string(),
        buyer: z.string().nullable().describe("The customer's name and email, where they are known"),
        products: z.array(z.string()).describe('Their names, or else their ids'),
        stamp: z.object({ store: z.string().nullable(), attemptId: z.string().nullable() }),
        currency: z.string(),
        total: z.int().nullable(),
        paidAt: instantOutput.nullable(),
      })
      .nullable()
      .describe('Null while only its refund or dispute has come'),
  })
  .describe("Money that Paddle has reported and that is on no order: it is waiting, or another store's");

export const matchSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('account'), account: z.string() }),
  z.object({ kind: z.literal('customer'), customer: customerSchema }),
  z.object({ kind: z.literal('order'), order: orderSchema }),
  z.object({ kind: z.literal('subscription'), subscription: subscriptionSchema }),
  z.object({ kind: z.literal('payment'), payment: unbookedPaymentSchema }),
  z.object({ kind: z.literal('event'), event: eventSchema }),
  z.object({ kind: z.literal('case'), case: caseSchema }),
]);

export type UnbookedPayment = z.output<typeof unbookedPaymentSchema>;
export type Match = z.output<typeof matchSchema>;
