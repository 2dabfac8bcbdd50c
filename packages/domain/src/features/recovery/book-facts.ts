import type { Fact } from '../../model/fact.ts';
import type { Books } from '../../rules/books.ts';
import { keysNamedBy } from '../../rules/fact-keys.ts';
import { isReported } from '../../rules/orders/payments.ts';
import { recordFacts } from '../../rules/record-facts.ts';
import type { Needs } from '../shared/needs.ts';

/** `preview` decides and then keeps nothing. `imagine` is a preview on a database that has no tables yet. */
export type Mode = 'write' | 'preview' | 'imagine';

export interface Booked {
  readonly changed: boolean;
  /** Transactions that now have an adjustment and still no payment. */
  readonly lacking: readonly string[];
}

/** Thrown to leave a decision, which drops all that it did. */
class Preview {
  readonly changed: boolean;

  constructor(changed: boolean) {
    this.changed = changed;
  }
}

export async function bookFacts(
  { engine, settings }: Needs<'engine' | 'settings'>,
  facts: readonly Fact[],
  isHistory: boolean,
  mode: Mode,
): Promise<Booked> {
  if (mode === 'imagine') return { changed: true, lacking: [] };
  try {
    return await engine.change({
      keys: keysNamedBy(facts, settings.storeName),
      decide(books) {
        recordFacts(books, facts);
        books.quiet = isHistory && !wakesWebhook(books);
        return paymentsIn(books)
          .filter(({ snapshot, adjustments }) => !isReported(snapshot) && adjustments.length > 0)
          .map(({ transactionId }) => transactionId);
      },
      answer(lacking, books) {
        const changed = books.hasChanged();
        if (mode === 'preview') throw new Preview(changed);
        return { changed, lacking };
      },
    });
  } catch (error) {
    if (error instanceof Preview) return { changed: error.changed, lacking: [] };
    throw error;
  }
}

function paymentsIn(books: Books) {
  return books.orders.touched.flatMap(({ payments }) => payments);
}

/** An old payment may be just what a live refund is waiting for, and the host must hear of that. */
function wakesWebhook(books: Books): boolean {
  return paymentsIn(books).some(({ parked }) => parked?.status === 'waiting' && parked.eventIds.length > 0);
}
