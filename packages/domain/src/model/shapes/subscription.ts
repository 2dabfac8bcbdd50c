import { z } from 'zod';
import { instantOutput, periodOutput } from '../../values/output.ts';
import { SUBSCRIPTION_STATUSES } from '../fact.ts';
import { BLOCKS } from '../grant.ts';
import { itemNames } from './item.ts';

const items = z.array(
  z.object({ priceId: z.string(), productId: z.string(), ...itemNames, quantity: z.int() }),
);

export const subscriptionSchema = z.object({
  id: z.string(),
  provider: z.string(),
  account: z.string(),
  customerId: z.string().nullable().describe("Paddle's id of who pays"),
  status: z.enum(SUBSCRIPTION_STATUSES),
  items,
  paidThrough: instantOutput.nullable().describe('Moves on payment only'),
  currentPeriod: periodOutput.nullable(),
  scheduledChange: z
    .object({
      action: z.string().describe('`cancel`, `pause`, `resume` or `change`'),
      effectiveAt: instantOutput,
      resumeAt: instantOutput.nullable(),
      items: items.optional().describe('What a `change` brings'),
    })
    .nullable(),
  accessUntil: instantOutput.nullable().describe('With slack or grace. Null when it grants nothing'),
  blockedBy: z.enum(BLOCKS).nullable().describe('Why it grants nothing, whatever its status'),
  firstOrderId: z.string().nullable(),
  continues: z.string().nullable().describe('The Classic subscription that it was imported from'),
  continuedBy: z.string().nullable().describe('The Billing subscription that took it over'),
});

export type Subscription = z.output<typeof subscriptionSchema>;
