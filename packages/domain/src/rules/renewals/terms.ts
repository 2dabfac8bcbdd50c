import type { SubscriptionRecord, Term } from '../../model/subscription.ts';
import { compareInstants, compareText, MINUTE_MS } from '../../values/time.ts';
import { TYPED } from '../orders/payments.ts';
import type { PaidPayment } from '../orders/standing.ts';

/** Null for a one-off charge, which pays for no time. */
export function termOf({ payment, snapshot, fullyRefunded, disputed }: PaidPayment): Term | null {
  const { kind, period, prorated, trial } = snapshot;
  if (kind === 'charge' || (period === null && kind !== 'purchase')) return null;
  const changeKind = prorated ? 'proration' : 'change';
  return {
    transactionId: payment.transactionId,
    kind: snapshot.revision === TYPED ? 'typed' : kind === 'change' ? changeKind : 'full',
    startsAt: period?.startsAt ?? snapshot.paidAt,
    endsAt: period?.endsAt ?? null,
    renewal: kind === 'renewal',
    trial,
    items: snapshot.items
      .filter(({ periodDays, quantity }) => periodDays !== null && quantity > 0)
      .map(({ priceId, productId, quantity }) => ({ priceId, productId, quantity })),
    block: fullyRefunded ? 'refunded' : disputed ? 'disputed' : null,
  };
}

/**
 * Earliest first, from the term before the latest full period on. That one shows that the period
 * was new, and nothing before it can matter again.
 */
export function currentTerms(terms: readonly Term[]): Term[] {
  const sorted = terms.toSorted(
    (a, b) =>
      compareInstants(a.startsAt, b.startsAt) ||
      Number(b.kind === 'typed') - Number(a.kind === 'typed') ||
      compareText(a.transactionId, b.transactionId),
  );
  const latest = sorted.findLastIndex(
    (term, index) => term.kind === 'full' && term.endsAt !== null && opensPeriod(term, sorted[index - 1]),
  );
  return sorted.slice(Math.max(0, latest - 1));
}

export function termsOf({ terms, inheritance }: SubscriptionRecord): readonly Term[] {
  return inheritance === null ? terms : currentTerms([...inheritance.terms, ...terms]);
}

/** The latest start wins, not the latest end: a switch from annual to monthly does shorten it. */
export function latestPaidTerm(terms: readonly Term[]): Term | undefined {
  return terms.findLast(({ endsAt }) => endsAt !== null);
}

/** The payment that access rests on. */
export function openingTerm(terms: readonly Term[]): Term | undefined {
  return terms.findLast((term, index) => opensPeriod(term, terms[index - 1]));
}

/** Classic marks no payment as a proration, but one ends where the term before it ends. */
function opensPeriod(term: Term, previous: Term | undefined): boolean {
  if (term.kind === 'proration') return false;
  return previous === undefined || previous.kind === 'typed' || !endTogether(previous, term);
}

function endTogether(a: Term, b: Term): boolean {
  return (
    a.endsAt !== null &&
    b.endsAt !== null &&
    Math.abs(Date.parse(a.endsAt) - Date.parse(b.endsAt)) < MINUTE_MS
  );
}
