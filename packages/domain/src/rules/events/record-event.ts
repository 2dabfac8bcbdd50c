import type { Actor } from '../../model/action.ts';
import { DISMISSED, type InboxEvent, isDismissed, type ReadEvent } from '../../model/event.ts';
import type { Receipt } from '../../model/shapes/event.ts';
import { PaddlockError } from '../../values/errors.ts';
import { including } from '../../values/lists.ts';
import type { Books } from '../books.ts';
import { checkLimits } from '../orders/limits.ts';
import { recordFacts } from '../record-facts.ts';

/** Records an event's facts, unless it is a repeat. One that failed is tried again: a newer Paddlock may understand it. */
export function recordEvent(books: Books, event: ReadEvent): void {
  const known = books.event(event.id);
  const { meaning, transactionId } = event;
  const isUnderstoodAtLast = known !== null && isDismissed(known) && 'facts' in meaning;
  if (known !== null && known.status !== 'failed' && !isUnderstoodAtLast) return;
  if (transactionId && 'status' in meaning && meaning.status === 'failed') {
    const alias = books.aliases.get(transactionId);
    alias.targetIds = including(alias.targetIds, event.id);
  }
  books.arrival = { event, order: 'facts' in meaning ? recordFacts(books, meaning.facts) : null };
  checkLimits(books);
}

const LONGEST_PART_OF_NOTE = 180;

/** Takes a failed event off the list, and drops its body. A replay that can be understood is still applied. */
export function dismiss(books: Books, event: InboxEvent, { actor, note }: Actor): void {
  const { id, status } = event;
  if (isDismissed(event)) return;
  if (status !== 'failed') throw new PaddlockError('conflict', `Cannot dismiss ${id}: it is ${status}`);
  const cut = (text: string): string => text.slice(0, LONGEST_PART_OF_NOTE).toWellFormed();
  books.eventOutcomes.push({
    id,
    status: 'ignored',
    orderId: null,
    subscriptionId: null,
    note: `${DISMISSED}${actor}${note ? ` (${cut(note)})` : ''}. ${cut(event.note)}`,
  });
  books.droppedBodyIds.push(id);
}

/** What became of the event, once the decision has been concluded. */
export function receiptOf(books: Books, id: string): Receipt {
  const filed = books.events[0] ?? books.eventOutcomes.findLast((outcome) => outcome.id === id);
  const { status, orderId, subscriptionId, note } = filed ?? (books.event(id) as InboxEvent);
  return { id, status, orderId, subscriptionId, note, repeated: filed === undefined };
}
