import { z } from 'zod';

export const customerSchema = z.object({
  provider: z.string(),
  id: z.string().nullable().describe("Paddle's id. Null for the buyer of a one-off sale on Classic"),
  email: z.string().nullable().describe('The latest. Null until Paddle has told it'),
  name: z.string().nullable().describe('On an account, null unless you have vouched for the email'),
});

export type Customer = z.output<typeof customerSchema>;
