import { TYPED } from '../orders/payments.ts';
import type { PaidPayment } from '../orders/standing.ts';
import { compareInstants, compareText, type Instant, MINUTE_MS } from '../time.ts';
import type { SubscriptionRecord, Term } from './subscription.ts';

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

/** Earliest first, from the latest full term on: nothing before that can matter again. */
export function currentTerms(terms: readonly Term[]): Term[] {
  const sorted = terms.toSorted(
    (a, b) => compareInstants(a.startsAt, b.startsAt) || compareText(a.transactionId, b.transactionId),
  );
  return sorted.slice(
    Math.max(
      0,
      sorted.findLastIndex(({ kind, endsAt }) => kind === 'full' && endsAt !== null),
    ),
  );
}

export function termsOf({ terms, inheritance }: SubscriptionRecord): readonly Term[] {
  return inheritance === null ? terms : currentTerms([...inheritance.terms, ...terms]);
}

/** The latest start wins, not the latest end: a switch from annual to monthly does shorten it. */
export function latestPaidTerm(terms: readonly Term[]): Term | undefined {
  return terms.findLast(({ endsAt }) => endsAt !== null);
}

export function paidThroughOf(terms: readonly Term[]): Instant | null {
  return latestPaidTerm(terms)?.endsAt ?? null;
}

/** The payment that access rests on. A change that ends where an earlier term ends opened nothing. */
export function openingTerm(terms: readonly Term[]): Term | undefined {
  return terms.findLast(
    (term, index) =>
      term.kind !== 'proration' &&
      (term.kind !== 'change' || !terms.slice(0, index).some((earlier) => endTogether(earlier, term))),
  );
}

function endTogether(a: Term, b: Term): boolean {
  return (
    a.endsAt !== null &&
    b.endsAt !== null &&
    Math.abs(Date.parse(a.endsAt) - Date.parse(b.endsAt)) < MINUTE_MS
  );
}
