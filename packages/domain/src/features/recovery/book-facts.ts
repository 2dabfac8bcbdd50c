import type { Fact } from '../../model/fact.ts';
import type { Parked } from '../../model/order.ts';
import type { Books } from '../../rules/books.ts';
import { keysNamedBy } from '../../rules/fact-keys.ts';
import { isReported } from '../../rules/orders/payments.ts';
import { recordFacts } from '../../rules/record-facts.ts';
import type { Needs } from '../shared/needs.ts';

/** `preview` decides and then keeps nothing. `imagine` is a preview on a database that has no tables yet. */
export type Mode = 'write' | 'preview' | 'imagine';

export interface Booked {
  readonly changed: boolean;
  /** Set when the payment that the facts concern is known, and still not on the books. */
  readonly parked: Parked['status'] | null;
  /** Transactions that now have an adjustment and still no payment. */
  readonly lacking: readonly string[];
}

/** Thrown to leave a decision, which drops all that it did. */
class Preview {
  readonly booked: Booked;

  constructor(booked: Booked) {
    this.booked = booked;
  }
}

export async function bookFacts(
  { engine, settings }: Needs<'engine' | 'settings'>,
  facts: readonly Fact[],
  isHistory: boolean,
  mode: Mode,
): Promise<Booked> {
  if (mode === 'imagine') return { changed: true, parked: null, lacking: [] };
  try {
    return await engine.change({
      keys: keysNamedBy(facts, settings.storeName),
      decide(books) {
        recordFacts(books, facts);
        // A customer of any age can move sales that the host has heard of.
        books.quiet = isHistory && facts.some(({ type }) => type !== 'customer') && !wakesWebhook(books);
        return paymentsIn(books)
          .filter(({ snapshot, adjustments }) => !isReported(snapshot) && adjustments.length > 0)
          .map(({ transactionId }) => transactionId);
      },
      answer(lacking, books) {
        const booked = { changed: books.hasChanged(), parked: parkingOf(books, facts), lacking };
        if (mode === 'preview') throw new Preview({ ...booked, lacking: [] });
        return booked;
      },
    });
  } catch (error) {
    if (error instanceof Preview) return error.booked;
    throw error;
  }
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
