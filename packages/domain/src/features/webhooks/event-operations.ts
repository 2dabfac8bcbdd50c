import { z } from 'zod';
import { EVENT_STATUSES, type InboxEvent } from '../../model/event.ts';
import { eventKey } from '../../model/keys.ts';
import type { Receipt } from '../../model/shapes/event.ts';
import type { WebhookRequest } from '../../ports/provider.ts';
import { assign } from '../../rules/events/assign.ts';
import { notFound, PaddlockError } from '../../values/errors.ts';
import { accountInput, actionInput, idInput, pageInput, parseInput } from '../../values/input.ts';
import type { Page } from '../../values/page.ts';
import { applyFacts } from '../shared/apply-facts.ts';
import type { Needs } from '../shared/needs.ts';
import { applyEvent } from './apply-event.ts';
import { transactionIdInBody } from './kept-body.ts';
import { receiveWebhook } from './receive-webhook.ts';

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

export function eventOperations(
  needs: Needs<'database' | 'engine' | 'providers' | 'settings' | 'clock' | 'logger' | 'cache' | 'tallies'>,
): EventOperations {
  async function getEvent(given: string): Promise<InboxEvent> {
    const id = parseInput(idInput, given, 'id');
    const [event] = await needs.database.use(({ inbox }) => inbox.get([id]));
    if (event === undefined) throw notFound('event', id);
    return { ...event };
  }

  const bodyOf = (id: string): Promise<string | null> => needs.database.use(({ inbox }) => inbox.body(id));

  async function parkedTransactionId(event: InboxEvent): Promise<string | null> {
    if (event.transactionId !== null || event.status === 'failed') return event.transactionId;
    const body = await bodyOf(event.id);
    return body === null ? null : transactionIdInBody(needs.providers, event, body);
  }

  return {
    receiveWebhook: (provider, request) => receiveWebhook(needs, provider, request),
    getEvent,

    async listEvents(query = {}) {
      const parsed = parseInput(eventQueryInput, query);
      const { data, next } = await needs.database.use(({ inbox }) => inbox.list(parsed));
      return { data: data.map((event) => ({ ...event })), next };
    },

    async retryEvent(given) {
      const event = await getEvent(given);
      const { id, status, provider } = event;
      const transactionId = await parkedTransactionId(event);
      if (status === 'failed') {
        const body = await bodyOf(id);
        if (body === null)
          throw new PaddlockError('conflict', `The body of ${id} is no longer kept. Replay it from Paddle`);
        await applyEvent(needs, provider, needs.providers.named(provider).read(Buffer.from(body)));
      } else if (status === 'waiting' && transactionId !== null) {
        await applyFacts(
          needs,
          (await needs.providers.findGateway(provider)?.findTransaction(transactionId)) ?? [],
        );
      }
      return getEvent(id);
    },

    async assignEvent(given, input) {
      const assignment = parseInput(assignmentInput, input);
      const event = await getEvent(given);
      const { id } = event;
      const transactionId = await parkedTransactionId(event);
      await needs.engine.change({
        keys: [eventKey(id)],
        decide(books) {
          assign(books, { ...(books.event(id) as InboxEvent), transactionId }, assignment);
        },
      });
      return getEvent(id);
    },
  };
}
