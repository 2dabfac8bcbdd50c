import type { EventOutcome } from '../../model/event.ts';
import type { Fact } from '../../model/fact.ts';
import type { OrderRecord } from '../../model/order.ts';
import { isOtherStores } from '../../model/subscription.ts';
import { including } from '../../values/lists.ts';
import type { Books } from '../books.ts';
import { whyParked } from '../orders/booking.ts';
import { changePayment, findPayment } from '../orders/payments.ts';
import { stateOf } from '../subscriptions/state.ts';

const LONGEST_NOTE = 500;

/** Writes the inbox row of the event that this decision applied, or updates that of one which had failed. */
export function fileArrival(books: Books): void {
  if (books.arrival === null) return;
  const { event, order } = books.arrival;
  const { id, provider, type, occurredAt, meaning } = event;
  const transactionId =
    'facts' in meaning
      ? transactionIdIn(meaning.facts)
      : meaning.status === 'failed'
        ? (event.transactionId ?? null)
        : null;
  const outcome: EventOutcome =
    'facts' in meaning
      ? outcomeOf(books, id, meaning.facts, order)
      : {
          id,
          status: meaning.status,
          orderId: null,
          subscriptionId: null,
          note: meaning.why.slice(0, LONGEST_NOTE).toWellFormed(),
        };
  const { status, orderId, subscriptionId, note } = outcome;

  const known = books.event(id);
  if (known === null) {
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
  } else if (known.status !== status || known.note !== note) {
    books.eventOutcomes.push(outcome);
    if (transactionId !== null) books.rewrittenEvents.push({ ...known, ...outcome, transactionId });
    if (status !== 'failed') books.droppedBodyIds.push(id);
  }
}

export function transactionIdIn(facts: readonly Fact[]): string | null {
  const ids = facts.map((fact) =>
    fact.type === 'customer'
      ? null
      : fact.type === 'subscription'
        ? fact.firstTransactionId
        : fact.transactionId,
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
  const money = facts.find(
    (fact) => fact.type === 'payment' || fact.type === 'bill' || fact.type === 'adjustment',
  );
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
  if (subscription && isOtherStores(subscription)) {
    subscription.parkedEventIds = including(subscription.parkedEventIds, id);
    return { id, status: 'ignored', orderId: null, subscriptionId, note: "Another store's subscription" };
  }
  let note = 'Nothing to book';
  if (facts[0]?.type === 'customer') note = 'Customer noted';
  else if (subscription) note = `Subscription is ${stateOf(subscription).status}`;
  else if (order?.booked) note = `Order is ${order.status}`;
  // An attempt's order has its id before its checkout comes.
  const orderId = order && (order.booked || order.attemptId !== null) ? order.id : null;
  return { id, status: 'applied', orderId, subscriptionId, note };
}
