import { type Instant, PaddlockError } from '@paddlock/domain';
import { LONGEST_ID, type ProviderEvent, type Translation } from '@paddlock/domain/ports';
import { readInstant } from '../instants.ts';
import { parseJson, refuseDeepNesting } from '../json.ts';
import type { Reading } from '../options.ts';
import { id, isRecord, notUnderstood, textOrNull } from '../values.ts';
import { adjustmentFacts } from './adjustment.ts';
import { customerFact } from './customer.ts';
import { declineFact } from './decline.ts';
import { subscriptionFacts } from './subscription.ts';
import { isPaid, transactionFacts } from './transaction.ts';

/** The event types that a notification destination should be set to send. */
export const BILLING_EVENT_TYPES: ReadonlySet<string> = new Set([
  'transaction.created',
  'transaction.ready',
  'transaction.billed',
  'transaction.paid',
  'transaction.completed',
  'transaction.updated',
  'transaction.payment_failed',
  'transaction.past_due',
  'transaction.canceled',
  'transaction.revised',
  'subscription.created',
  'subscription.activated',
  'subscription.trialing',
  'subscription.updated',
  'subscription.past_due',
  'subscription.paused',
  'subscription.resumed',
  'subscription.canceled',
  'subscription.imported',
  'adjustment.created',
  'adjustment.updated',
  'customer.created',
  'customer.updated',
  'customer.imported',
]);

const decoder = new TextDecoder();

export function readBillingEvent(body: Uint8Array, reading: Reading): ProviderEvent {
  const text = decoder.decode(body);
  refuseDeepNesting(text);
  return billingEvent(parseJson(text), reading, () => decoder.decode(body));
}

/** Takes a webhook's parsed body, or an item of `GET /events`. */
export function billingEvent(
  envelope: unknown,
  reading: Reading,
  body: () => string = () => JSON.stringify(envelope),
): ProviderEvent {
  if (!isRecord(envelope)) throw new PaddlockError('malformed', 'The body is not a JSON object');
  const eventId = textOrNull(id, envelope.event_id);
  if (eventId === null) {
    throw new PaddlockError('malformed', `The body has no event_id of 1 to ${LONGEST_ID} characters`);
  }
  const occurredAt = typeof envelope.occurred_at === 'string' ? readInstant(envelope.occurred_at) : null;
  return {
    id: eventId,
    type: textOrNull(id, envelope.event_type) ?? 'unknown',
    occurredAt,
    transactionId: transactionIdOf(envelope),
    body,
    translate: () => translate(envelope, eventId, occurredAt, reading),
  };
}

function transactionIdOf({ data }: Record<string, unknown>): string | null {
  const given = isRecord(data) ? (data.transaction_id ?? data.id) : null;
  return typeof given === 'string' && /^txn_\w{1,100}$/.test(given) ? given : null;
}

function translate(
  { event_type: type, notification_id: notificationId, data }: Record<string, unknown>,
  eventId: string,
  occurredAt: Instant | null,
  reading: Reading,
): Translation {
  if (reading.environment === 'live' && (isSimulated(eventId) || isSimulated(notificationId))) {
    return { ignored: "from Paddle's simulator" };
  }
  if (typeof type !== 'string') throw notUnderstood('event', 'event_type: expected text');
  const ofTransaction = type.startsWith('transaction.');
  if (!BILLING_EVENT_TYPES.has(type) && !(ofTransaction && isRecord(data) && isPaid(data.status))) {
    return { ignored: 'this event type has no bearing on the books' };
  }
  if (occurredAt === null) throw notUnderstood('event', 'occurred_at: expected an RFC 3339 time');
  if (!isRecord(data)) throw notUnderstood('event', 'data: expected an object');
  const carrier = { eventId, occurredAt };
  if (ofTransaction) {
    const facts = transactionFacts(data, reading, carrier);
    if (type === 'transaction.payment_failed') facts.push(declineFact(data, eventId));
    return { facts };
  }
  if (type.startsWith('subscription.')) return { facts: subscriptionFacts(data, reading, carrier) };
  if (type.startsWith('customer.')) return { facts: [customerFact(data, carrier)] };
  return { facts: adjustmentFacts(data, carrier) };
}

function isSimulated(paddleId: unknown): boolean {
  return typeof paddleId === 'string' && paddleId.startsWith('ntfsim');
}
