import { z } from 'zod';
import { customerSchema } from './customer.ts';

export const accountSchema = z.object({
  account: z.string(),
  customers: z.array(customerSchema).describe('Those of its newest 200 orders and 200 subscriptions'),
  hadTrial: z.boolean(),
});

export type Account = z.output<typeof accountSchema>;
