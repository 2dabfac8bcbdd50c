import type { Meaning } from '../../model/event.ts';
import { eventKey } from '../../model/keys.ts';
import type { Receipt } from '../../model/shapes/event.ts';
import type { ProviderEvent } from '../../ports/provider.ts';
import { receiptOf, recordEvent } from '../../rules/events/record-event.ts';
import { keysNamedBy } from '../../rules/fact-keys.ts';
import { likelyKeys } from '../../rules/likely-keys.ts';
import { noteOverflow, OrderFull } from '../../rules/orders/limits.ts';
import { isTransient, messageOf } from '../../values/errors.ts';
import type { Needs } from '../shared/needs.ts';

/** Applies a verified event, or keeps it in the inbox as failed. Reconciliation and retries come in here too. */
export function applyEvent(
  { engine, settings, logger }: Needs<'engine' | 'settings' | 'logger'>,
  provider: string,
  event: ProviderEvent,
  waitMs?: number,
): Promise<Receipt> {
  // No function here waits while it holds `event`. Its parsed body is several times the size of its
  // facts, and under load the garbage collector would spend more on those bodies than the rules do.
  const { id, type, occurredAt, body, transactionId } = event;

  function commit(meaning: Meaning, fullOrderId?: string): Promise<Receipt> {
    const facts = 'facts' in meaning ? meaning.facts : [];
    return engine.change(
      {
        keys: [...keysNamedBy(facts, settings.storeName), eventKey(id)],
        likelyKeys: (peek) => likelyKeys(facts, peek, settings.storeName),
        decide(books) {
          recordEvent(books, { id, provider, type, occurredAt, body, meaning, transactionId });
          if (fullOrderId !== undefined) noteOverflow(books.orders.get(fullOrderId));
        },
        answer: (_, books) => receiptOf(books, id),
      },
      waitMs,
    );
  }

  function keepAsFailed(error: unknown): Promise<Receipt> {
    if (isTransient(error)) return Promise.reject(error);
    const cause = messageOf(error);
    const fullOrderId = error instanceof OrderFull ? error.orderId : undefined;
    const trouble = fullOrderId === undefined ? 'understand' : 'book';
    logger.error({ eventId: id, cause }, `Could not ${trouble} an event; keeping it as failed`);
    return commit({ status: 'failed', why: cause }, fullOrderId);
  }

  try {
    const translation = event.translate();
    const meaning: Meaning =
      'facts' in translation ? translation : { status: 'ignored', why: translation.ignored };
    return commit(meaning).catch(keepAsFailed);
  } catch (error) {
    return keepAsFailed(error);
  }
}
