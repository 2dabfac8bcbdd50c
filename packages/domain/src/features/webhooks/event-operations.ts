import { z } from 'zod';
import { EVENT_STATUSES, type InboxEvent, isDismissed } from '../../model/event.ts';
import { eventKey } from '../../model/keys.ts';
import type { Receipt } from '../../model/shapes/event.ts';
import type { UnbookedPayment } from '../../model/shapes/match.ts';
import type { WebhookRequest } from '../../ports/provider.ts';
import { assign } from '../../rules/events/assign.ts';
import { dismiss } from '../../rules/events/record-event.ts';
import { notFound, PaddlockError } from '../../values/errors.ts';
import {
  type ActionInput,
  accountInput,
  actionInput,
  idInput,
  pageInput,
  parseInput,
} from '../../values/input.ts';
import type { Page } from '../../values/page.ts';
import { applyFacts } from '../shared/apply-facts.ts';
import type { ForBooking, Needs } from '../shared/needs.ts';
import type { RefusalCause } from '../shared/tallies.ts';
import { paymentsBehind } from '../support/unbooked.ts';
import { applyEvent } from './apply-event.ts';
import { transactionIdInBody } from './kept-body.ts';
import { countRefusal, receiveWebhook } from './receive-webhook.ts';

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

export interface EventDetail {
  readonly event: InboxEvent;
  /** The payment that it is parked with. */
  readonly payment: UnbookedPayment | null;
  /** Whether a retry can do anything: a failed event needs its body, and a waiting one Paddle's API. */
  readonly canRetry: boolean;
}

export interface EventOperations {
  /** Verifies a delivery, and resolves once it is durably applied or kept. */
  receiveWebhook(provider: string, request: WebhookRequest): Promise<Receipt>;
  /** For a transport: counts a delivery that it refused before `receiveWebhook`, for the overview. */
  countRefusal(provider: string, cause: RefusalCause): void;
  getEvent(id: string): Promise<InboxEvent>;
  /** The event, with what a person can do about it. */
  inspectEvent(id: string): Promise<EventDetail>;
  listEvents(query?: z.input<typeof eventQueryInput>): Promise<Page<InboxEvent>>;
  /** Reads a failed event again, or asks Paddle for the payment that a waiting one lacks. */
  retryEvent(id: string): Promise<InboxEvent>;
  /** Takes a failed event off the list, and drops its body. If Paddle replays it and it is understood, it is applied. */
  dismissEvent(id: string, by?: ActionInput): Promise<InboxEvent>;
  /** Books a waiting or ignored sale to an order or an account. */
  assignEvent(id: string, assignment: z.input<typeof assignmentInput>): Promise<InboxEvent>;
}

export function eventOperations(
  needs: Needs<ForBooking | 'cache' | 'tallies' | 'restores'>,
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
    countRefusal: (provider, cause) => countRefusal(needs, provider, cause),
    getEvent,

    async inspectEvent(given) {
      const stored = await getEvent(given);
      const { id, status, provider } = stored;
      if (status === 'applied' || isDismissed(stored))
        return { event: stored, payment: null, canRetry: false };
      if (status === 'failed') return { event: stored, payment: null, canRetry: (await bodyOf(id)) !== null };
      const event = { ...stored, transactionId: await parkedTransactionId(stored) };
      const payments = await needs.database.use((store) => paymentsBehind(store, [event]));
      return {
        event,
        payment: payments.find(({ transactionId }) => transactionId === event.transactionId) ?? null,
        canRetry: status === 'waiting' && needs.providers.findGateway(provider) !== undefined,
      };
    },

    async dismissEvent(given, input = {}) {
      const by = parseInput(actionInput, input);
      const { id } = await getEvent(given);
      await needs.engine.change({
        keys: [eventKey(id)],
        decide: (books) => dismiss(books, books.event(id) as InboxEvent, by),
      });
      return getEvent(id);
    },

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
