import type { Change } from '../../engine/batch.ts';
import type { EventOutcome } from '../../model/event.ts';
import type { Fact } from '../../model/fact.ts';
import { eventKey } from '../../model/keys.ts';
import type { OrderRecord } from '../../model/order.ts';
import type { Receipt } from '../../model/shapes/event.ts';
import type { ProviderEvent } from '../../ports/provider.ts';
import { including } from '../../values/lists.ts';
import type { Books } from '../books.ts';
import { conclude } from '../conclude.ts';
import { whyParked } from '../orders/booking.ts';
import { changePayment, findPayment } from '../orders/payments.ts';
import { recordingOf } from '../record-facts.ts';
import { stateOf } from '../subscriptions/state.ts';

const LONGEST_NOTE = 500;

type Envelope = Omit<ProviderEvent, 'translate'>;

export function applyingFacts(
  provider: string,
  event: Envelope,
  facts: readonly Fact[],
  storeName: string,
): Change<Receipt> {
  const { keys, record } = recordingOf(facts, storeName);
  keys.push(eventKey(event.id));
  const transactionId = transactionIdIn(facts);
  return {
    keys,
    decide: (books) =>
      once(books, provider, event, transactionId, () => {
        const order = record(books);
        conclude(books);
        return outcomeOf(books, event.id, facts, order);
      }),
  };
}

/** For an event that changes no books: it is none of our business, or could not be understood. */
export function keeping(
  provider: string,
  event: Envelope,
  status: 'ignored' | 'failed',
  why: string,
): Change<Receipt> {
  const note = why.slice(0, LONGEST_NOTE).toWellFormed();
  const outcome = { id: event.id, status, orderId: null, subscriptionId: null, note };
  return { keys: [eventKey(event.id)], decide: (books) => once(books, provider, event, null, () => outcome) };
}

/** Only an event that failed is ever tried again: a newer Paddlock may understand it. */
function once(
  books: Books,
  provider: string,
  event: Envelope,
  transactionId: string | null,
  apply: () => EventOutcome,
): Receipt {
  const known = books.event(event.id);
  const { id, status, orderId, subscriptionId, note } =
    known === null || known.status === 'failed' ? apply() : known;
  const repeated = known?.status === status && known.note === note;
  if (known === null) {
    const { type, occurredAt } = event;
    const body = status === 'failed' ? event.body() : null;
    books.events.push({
      id,
      status,
      orderId,
      subscriptionId,
      note,
      provider,
      type,
      transactionId,
      occurredAt,
      receivedAt: books.now,
      body,
    });
  } else if (!repeated) {
    books.eventOutcomes.push({ id, status, orderId, subscriptionId, note });
    // The row of an event that failed names no transaction, so one that is now parked needs its body.
    const needsBody = status === 'failed' || (status !== 'applied' && transactionId !== null);
    if (!needsBody) books.droppedBodyIds.push(id);
  }
  return { id, status, orderId, subscriptionId, note, repeated };
}

export function transactionIdIn(facts: readonly Fact[]): string | null {
  const ids = facts.map((fact) =>
    fact.type === 'subscription' ? fact.firstTransactionId : fact.transactionId,
  );
  return ids.find((id) => id !== null) ?? null;
}

/** Also notes a parked event on what holds it, so that the change that frees it can mark it applied. */
function outcomeOf(
  books: Books,
  id: string,
  facts: readonly Fact[],
  order: OrderRecord | null,
): EventOutcome {
  const money = facts.find((fact) => fact.type === 'payment' || fact.type === 'adjustment');
  const payment = money && order ? findPayment(order, money.transactionId) : undefined;
  const subscriptionId =
    facts.find((fact) => fact.type === 'subscription')?.subscriptionId ?? payment?.subscriptionId ?? null;
  if (order && payment?.parked) {
    const { parked } = payment;
    changePayment(order, payment, { parked: { ...parked, eventIds: including(parked.eventIds, id) } });
    return {
      id,
      status: parked.status,
      orderId: null,
      subscriptionId,
      note: whyParked(payment, parked.status),
    };
  }
  const subscription = subscriptionId === null || money ? null : books.subscriptions.get(subscriptionId);
  if (subscription?.claim === 'foreign') {
    subscription.parkedEventIds = including(subscription.parkedEventIds, id);
    return { id, status: 'ignored', orderId: null, subscriptionId, note: "Another store's subscription" };
  }
  let note = 'Nothing to book';
  if (subscription) note = `Subscription is ${stateOf(subscription).status}`;
  else if (order?.booked) note = `Order is ${order.status}`;
  // An attempt's order has its id before its checkout comes.
  const orderId = order && (order.booked || order.attemptId !== null) ? order.id : null;
  return { id, status: 'applied', orderId, subscriptionId, note };
}
