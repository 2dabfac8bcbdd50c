import { z } from 'zod';
import type { Core } from '../core.ts';
import { notFound, PaddlockError } from '../errors.ts';
import { accountInput, actionInput, idInput, pageInput, parseInput } from '../input.ts';
import { instantOutput } from '../output.ts';
import type { Page } from '../page.ts';
import type { WebhookRequest } from '../providers/provider.ts';
import { conclude } from '../shell/conclude.ts';
import { eventKey } from '../shell/keys.ts';
import type { Receipt } from './apply-event.ts';
import { assign } from './assign.ts';
import { EVENT_STATUSES, type InboxEvent } from './inbox.ts';
import { applyEvent, applyFacts, receiveWebhook } from './intake.ts';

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

export const eventQueryInput = pageInput.extend({
  status: z.enum(EVENT_STATUSES).optional(),
  orderId: idInput.optional(),
  subscriptionId: idInput.optional(),
});

export const assignmentInput = actionInput
  .extend({ orderId: idInput.optional(), account: accountInput.optional() })
  .refine(({ orderId, account }) => (orderId === undefined) !== (account === undefined), {
    error: 'Expected either orderId or account',
  });

export interface EventOperations {
  /** Verifies a delivery, and resolves once it is durably applied or kept. */
  receiveWebhook(provider: string, request: WebhookRequest): Promise<Receipt>;
  getEvent(id: string): Promise<InboxEvent>;
  listEvents(query?: z.input<typeof eventQueryInput>): Promise<Page<InboxEvent>>;
  /** Reads a failed event again, or asks Paddle for the payment that a waiting one lacks. */
  retryEvent(id: string): Promise<InboxEvent>;
  /** Books a waiting or ignored sale to an order or an account. */
  assignEvent(id: string, assignment: z.input<typeof assignmentInput>): Promise<InboxEvent>;
}

export function eventOperations(core: Core): EventOperations {
  async function getEvent(given: string): Promise<InboxEvent> {
    const id = parseInput(idInput, given, 'id');
    const [event] = await core.withStore(({ inbox }) => inbox.get([id]));
    if (event === undefined) throw notFound('event', id);
    return { ...event };
  }

  return {
    receiveWebhook: (provider, request) => receiveWebhook(core, provider, request),
    getEvent,

    async listEvents(query = {}) {
      const parsed = parseInput(eventQueryInput, query);
      const { data, next } = await core.withStore(({ inbox }) => inbox.list(parsed));
      return { data: data.map((event) => ({ ...event })), next };
    },

    async retryEvent(given) {
      const { id, status, provider, transactionId } = await getEvent(given);
      if (status === 'failed') {
        const body = await core.withStore(({ inbox }) => inbox.body(id));
        if (body === null)
          throw new PaddlockError('conflict', `The body of ${id} is no longer kept. Replay it from Paddle`);
        await applyEvent(core, provider, core.provider(provider).read(Buffer.from(body)));
      } else if (status === 'waiting' && transactionId !== null) {
        await applyFacts(core, (await core.findGateway(provider)?.findTransaction(transactionId)) ?? []);
      }
      return getEvent(id);
    },

    async assignEvent(given, input) {
      const assignment = parseInput(assignmentInput, input);
      const { id } = await getEvent(given);
      await core.change({
        keys: [eventKey(id)],
        decide(books) {
          assign(books, books.event(id) as InboxEvent, assignment);
          conclude(books);
        },
      });
      return getEvent(id);
    },
  };
}
