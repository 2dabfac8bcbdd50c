import type { InboxEvent, ReadEvent } from '../../model/event.ts';
import type { Receipt } from '../../model/shapes/event.ts';
import type { Books } from '../books.ts';
import { recordFacts } from '../record-facts.ts';

/** Records an event's facts, unless it is a repeat. One that failed is tried again: a newer Paddlock may understand it. */
export function recordEvent(books: Books, event: ReadEvent): void {
  const known = books.event(event.id);
  if (known !== null && known.status !== 'failed') return;
  const { meaning } = event;
  books.arrival = { event, order: 'facts' in meaning ? recordFacts(books, meaning.facts) : null };
}

/** What became of the event, once the decision has been concluded. */
export function receiptOf(books: Books, id: string): Receipt {
  const filed = books.events[0] ?? books.eventOutcomes.findLast((outcome) => outcome.id === id);
  const { status, orderId, subscriptionId, note } = filed ?? (books.event(id) as InboxEvent);
  return { id, status, orderId, subscriptionId, note, repeated: filed === undefined };
}
