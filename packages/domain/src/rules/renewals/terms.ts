import type { Sale, SubscriptionItem } from '../../model/fact.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import type { Term } from '../../model/term.ts';
import { compareInstants, compareText, type Instant, MINUTE_MS } from '../../values/time.ts';
import { isRecorded, TYPED } from '../orders/payments.ts';
import type { BilledPayment, PaidPayment } from '../orders/standing.ts';
import { recordedTerm } from '../seller-records/recorded-time.ts';

/** Null for a one-off charge, which pays for no time. The time in a seller's record is kept on its subscription. */
export function termOf({
  payment,
  snapshot,
  fullyRefunded,
  disputed,
  refundedPriceIds,
}: PaidPayment): Term | null {
  const term = isRecorded(snapshot) ? null : timeSold(payment.transactionId, snapshot, snapshot.paidAt);
  if (term === null) return null;
  const refunded = term.items.map(({ priceId }) => priceId).filter((id) => refundedPriceIds.includes(id));
  const wholly = fullyRefunded || (refunded.length > 0 && refunded.length === term.items.length);
  // Unused time that comes as a negative line can bring the total to nothing.
  const hadPrice = snapshot.total > 0 || snapshot.lines.length > 0;
  return {
    ...term,
    paidAt: snapshot.paidAt,
    ...(hadPrice && snapshot.grandTotal === 0 && { fromCredit: true }),
    block: wholly ? 'refunded' : disputed ? 'disputed' : null,
    ...(refunded.length > 0 && !wholly && { refundedPriceIds: refunded }),
  };
}

export function termOfBill({ payment, bill }: BilledPayment): Term | null {
  const term = bill.revision === TYPED ? null : timeSold(payment.transactionId, bill, bill.billedAt);
  return term && { ...term, billedAt: bill.billedAt, debt: bill.debt };
}

function timeSold(transactionId: string, sale: Sale, soldAt: Instant): Term | null {
  const { kind, period, prorated, trial } = sale;
  if (kind === 'charge' || (period === null && kind !== 'purchase')) return null;
  const changeKind = prorated ? 'proration' : 'change';
  return {
    transactionId,
    kind: sale.revision === TYPED ? 'typed' : kind === 'change' ? changeKind : 'full',
    startsAt: period?.startsAt ?? soldAt,
    endsAt: period?.endsAt ?? null,
    billedAt: sale.createdAt,
    renewal: kind === 'renewal',
    trial,
    items: sale.items
      .filter(({ periodDays, quantity }) => periodDays !== null && quantity > 0)
      .map(plainItem),
    block: null,
    ...(sale.invoiced && { invoiced: true }),
    ...(sale.total <= 0 && { free: true }),
  };
}

export function plainItem({ priceId, productId, quantity }: SubscriptionItem): SubscriptionItem {
  return { priceId, productId, quantity };
}

export function billedAtOf({ billedAt, startsAt }: Term): Instant {
  return billedAt ?? startsAt;
}

/**
 * The terms that can still matter, earliest first: the latest paid period, any whose time it cut
 * short, the one before those (which shows that they were new), and every open debt.
 */
export function currentTerms(terms: readonly Term[]): Term[] {
  const sorted = terms.toSorted(
    (a, b) =>
      compareInstants(a.startsAt, b.startsAt) ||
      Number(b.kind === 'typed') - Number(a.kind === 'typed') ||
      compareInstants(billedAtOf(a), billedAtOf(b)) ||
      compareText(a.transactionId, b.transactionId),
  );
  const latest = sorted.findLast(
    (term, index) => term.kind === 'full' && isPaidTime(term) && opensPeriod(term, sorted[index - 1]),
  );
  if (latest === undefined) return sorted;
  const first = sorted.findIndex((term) => term === latest || outlasts(term, latest.startsAt));
  return sorted.filter((term, index) => index >= first - 1 || term.debt?.canceledAt === null);
}

export function termsOf({ terms, inheritance, recordedTime }: SubscriptionRecord): readonly Term[] {
  const reported = inheritance === null ? terms : currentTerms([...inheritance.terms, ...terms]);
  const time = recordedTime ?? inheritance?.recordedTime;
  const recorded = time && recordedTerm(time, latestPaidTerm(reported));
  return recorded ? currentTerms([...reported, recorded]) : reported;
}

/** The latest start wins, not the latest end: a switch from annual to monthly does shorten it. */
export function latestPaidTerm(terms: readonly Term[]): Term | undefined {
  return terms.findLast(isPaidTime);
}

function isPaidTime({ endsAt, debt }: Term): boolean {
  return endsAt !== null && debt === undefined;
}

/** The terms that each began a period. Access rests on the last of them. */
export function openingTerms(terms: readonly Term[]): Term[] {
  return terms.filter((term, index) => opensPeriod(term, terms[index - 1]));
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

/** Paddle counts to the minute. */
export function outlasts({ endsAt }: Term, instant: Instant): boolean {
  return endsAt !== null && Date.parse(endsAt) - Date.parse(instant) >= MINUTE_MS;
}
