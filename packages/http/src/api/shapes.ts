import { NOTICE_TYPES } from '@paddlock/domain';
import {
  accountInput,
  actionInput,
  caseSchema,
  idInput,
  instantOutput,
  orderSchema,
  refundSchema,
  subscriptionSchema,
} from '@paddlock/domain/schemas';
import { z } from 'zod';
import { PROBLEM_CODES, PROBLEM_TYPE } from '../problem.ts';

export const idParams = z.object({ id: idInput });
export const accountParams = z.object({ account: accountInput });

const apiActor = actionInput.shape.actor.unwrap().default('api').describe('Who is acting, for the timeline');

/** The library's input, with `api` as the default actor. */
export function action<Input extends z.ZodObject>(input: Input): Input {
  return input.safeExtend({ actor: apiActor }) as unknown as Input;
}

export function pageOf<Row extends z.ZodType>(row: Row) {
  return z.object({
    data: z.array(row),
    next: z.string().nullable().describe('Pass it as `after` for the next page. Null on the last'),
  });
}

export const noticeSchema = z.object({
  id: z.string(),
  type: z.enum(NOTICE_TYPES),
  sequence: z.int().describe('Rises with each notice of one order or subscription, by any step'),
  createdAt: instantOutput,
  order: orderSchema.nullish(),
  subscription: subscriptionSchema.optional(),
  previousAccount: z.string().optional().describe('The account that the order or subscription has left'),
  refund: refundSchema.optional(),
  case: caseSchema.optional(),
  status: z.string().describe('`pending`, `delivered`, `dead` or `skipped`'),
  deliveries: z.array(
    z.object({
      handler: z.string(),
      status: z.string(),
      attempts: z.int(),
      deliveredAt: instantOutput.nullable(),
      error: z.string().nullable(),
      nextAttemptAt: instantOutput
        .nullable()
        .describe('Null while it runs or waits behind an earlier notice, and once it has ended'),
    }),
  ),
});

export const problemSchema = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  code: z.enum(PROBLEM_CODES),
  detail: z.string(),
  instance: z.string().describe("Ends with the log line's `requestId`"),
  subscriptionId: z.string().optional().describe('The subscription that a refused checkout would double'),
  providerCode: z.string().optional().describe("Paddle's own code, when it refused"),
  refund: refundSchema.optional().describe('The refund that Paddle refused'),
});

export function problemReply(description: string) {
  return { description, content: { [PROBLEM_TYPE]: { schema: problemSchema } } };
}
