import type { Fact } from '../../model/fact.ts';
import type { Parked } from '../../model/order.ts';
import type { Books } from '../../rules/books.ts';
import { keysNamedBy } from '../../rules/fact-keys.ts';
import { isReported } from '../../rules/orders/payments.ts';
import { recordFacts } from '../../rules/record-facts.ts';
import { changeOrPreview, type Mode } from '../shared/dry-run.ts';
import type { Needs } from '../shared/needs.ts';

export interface Booked {
  readonly changed: boolean;
  /** Set when the payment that the facts concern is known, and still not on the books. */
  readonly parked: Parked['status'] | null;
  /** Transactions that now have an adjustment and still no payment. */
  readonly lacking: readonly string[];
}

export async function bookFacts(
  needs: Needs<'engine' | 'settings'>,
  facts: readonly Fact[],
  isHistory: boolean,
  mode: Mode,
): Promise<Booked> {
  if (mode === 'imagine') return { changed: true, parked: null, lacking: [] };
  return changeOrPreview(needs, mode, {
    keys: keysNamedBy(facts, needs.settings.storeName),
    decide(books) {
      recordFacts(books, facts);
      // A customer of any age can move sales that the host has heard of.
      books.quiet = isHistory && facts.some(({ type }) => type !== 'customer') && !wakesWebhook(books);
      return paymentsIn(books)
        .filter(({ snapshot, adjustments }) => !isReported(snapshot) && adjustments.length > 0)
        .map(({ transactionId }) => transactionId);
    },
    answer: (lacking, books) => ({
      changed: books.hasChanged(),
      parked: parkingOf(books, facts),
      lacking: mode === 'write' ? lacking : [],
    }),
  });
}

function parkingOf(books: Books, facts: readonly Fact[]): Booked['parked'] {
  const money = facts.find((fact) => fact.type === 'payment' || fact.type === 'adjustment');
  const payment = paymentsIn(books).find(({ transactionId }) => transactionId === money?.transactionId);
  return payment && isReported(payment.snapshot) ? (payment.parked?.status ?? null) : null;
}

function paymentsIn(books: Books) {
  return books.orders.touched.flatMap(({ payments }) => payments);
}

/** An old payment may be just what a live refund is waiting for, and the host must hear of that. */
function wakesWebhook(books: Books): boolean {
  return paymentsIn(books).some(({ parked }) => parked?.status === 'waiting' && parked.eventIds.length > 0);
}
