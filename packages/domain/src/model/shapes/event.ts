import { z } from 'zod';
import { instantOutput } from '../../values/output.ts';
import type { EventOutcome, InboxEvent } from '../event.ts';
import { EVENT_STATUSES } from '../event.ts';

export const eventSchema = z.object({
  id: z.string().describe("Paddle's event id or alert id"),
  provider: z.string(),
  type: z.string(),
  status: z.enum(EVENT_STATUSES),
  note: z.string().describe('What was decided, or why nothing was'),
  orderId: z.string().nullable(),
  subscriptionId: z.string().nullable(),
  transactionId: z.string().nullable(),
  occurredAt: instantOutput.nullable(),
  receivedAt: instantOutput,
}) satisfies z.ZodType<InboxEvent>;

export interface Receipt extends EventOutcome {
  /** It was already in the inbox, and nothing changed. */
  readonly repeated: boolean;
}
