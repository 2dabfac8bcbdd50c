// Paddle gives credit for a payment's unused time even if that payment's money goes back, and then spends
// the credit on later periods. It does not say which credit paid for what, so these rules work that out.

import type { SubscriptionRecord, TermConcern } from '../../model/subscription.ts';
import type { Term } from '../../model/term.ts';
import { sum } from '../../values/lists.ts';
import { compareInstants, compareText, type Instant } from '../../values/time.ts';
import { chargesOf, footingOf, hasFailed } from '../access/footing.ts';
import type { Books } from '../books.ts';
import { type PaidPayment, standingOf } from '../orders/standing.ts';
import { adjustmentsOf } from '../refunds/adjustments.ts';
import { billedAtOf, openingTerms, termOf, termOfBill } from '../renewals/terms.ts';
import { stateOf } from '../subscriptions/state.ts';

/** A term, with what its payment did to the customer's credit. A bill that is not paid has done nothing. */
interface Entry {
  readonly term: Term;
  readonly tookMoney?: boolean;
  /** It gives back unused time of the period before it, as a negative line. */
  readonly deductsUnusedTime?: boolean;
  /** When it was last given credit that stands. */
  readonly creditedAt?: Instant | undefined;
  /** The money behind any credit for its time has gone back. */
  readonly unbacked?: boolean;
}

/**
 * The case is on the payment that went back, so that there is one however many periods its credit buys.
 * Access goes on, since the same balance may hold credit that was really paid for.
 */
export function unbackedCreditConcerns(books: Books, subscription: SubscriptionRecord): TermConcern[] {
  if (!subscription.terms.some(({ fromCredit }) => fromCredit)) return [];
  const state = stateOf(subscription);
  if (state.status === 'canceled' || state.block !== null) return [];
  const { base } = footingOf(chargesOf(subscription, state), hasFailed);
  if (!base?.fromCredit || hasFailed(base)) return [];
  const sources = unbackedSources(entriesOf(books, subscription)).get(base.transactionId) ?? [];
  return sources.map(({ transactionId, block }) => ({
    kind: 'unpaid',
    transactionId,
    detail: `This payment was ${block}, but Paddle gave credit for its unused time, and the subscription now runs on credit. Collect the money, or cancel the subscription`,
  }));
}

/** Earliest first. Credit can outlast the terms that a subscription keeps, so this reads all its orders. */
function entriesOf(books: Books, subscription: SubscriptionRecord): Entry[] {
  const { continues } = subscription;
  const line = continues === null ? [subscription] : [books.subscriptions.get(continues), subscription];
  return line
    .flatMap(({ id, orderIds }) =>
      books.orders.getAll(orderIds).flatMap((order): Entry[] => {
        const { payments, bills } = standingOf(order);
        const billed = bills.filter(({ payment }) => payment.subscriptionId === id).map(termOfBill);
        return [
          ...payments.filter(({ payment }) => payment.subscriptionId === id).flatMap(entryOf),
          ...billed.flatMap((term) => (term === null ? [] : { term })),
        ];
      }),
    )
    .sort(
      ({ term: a }, { term: b }) =>
        compareInstants(billedAtOf(a), billedAtOf(b)) || compareText(a.transactionId, b.transactionId),
    );
}

function entryOf(paid: PaidPayment): Entry[] {
  const term = termOf(paid);
  if (term === null || term.kind === 'typed') return [];
  const { payment, snapshot, disputed, refunded } = paid;
  const made = (action: 'credit' | 'credit_reverse') =>
    adjustmentsOf(payment.adjustments, [action]).filter(
      ({ status, lowersInvoice }) => (status === 'approved' || status === 'reversed') && !lowersInvoice,
    );
  const credits = made('credit');
  const credited = sum(credits, ({ amount }) => amount) - sum(made('credit_reverse'), ({ amount }) => amount);
  // A refund of only what the credit left over takes none of the money behind that credit.
  const isCovered = !disputed && credited > 0 && refunded + credited <= snapshot.total;
  return [
    {
      term,
      tookMoney: snapshot.grandTotal > 0,
      deductsUnusedTime: sum(snapshot.lines, ({ amount }) => amount) > snapshot.total,
      creditedAt:
        credited > 0 ? credits.findLast(({ status }) => status === 'approved')?.createdAt : undefined,
      unbacked: term.block !== null && !isCovered,
    },
  ];
}

/**
 * For each charge that credit paid in full, the payments that went back and whose credit it may have spent.
 * Paddle spends credit before it takes money, so a charge that took money left none over.
 */
function unbackedSources(entries: readonly Entry[]): Map<string, Term[]> {
  const openers = new Set(openingTerms(entries.map(({ term }) => term)));
  const sources = new Map<string, Term[]>();
  let period: Entry[] = [];
  let deducted: Entry[] = [];
  let emptiedAt: Instant | null = null;
  for (const [index, entry] of entries.entries()) {
    const { term, tookMoney, deductsUnusedTime } = entry;
    if (tookMoney) [emptiedAt, deducted] = [billedAtOf(term), []];
    else if (deductsUnusedTime) deducted.push(...period);
    if (term.fromCredit) {
      const credited = entries
        .slice(0, index)
        .filter(({ creditedAt }) => creditedAt && (!emptiedAt || compareInstants(creditedAt, emptiedAt) > 0));
      // Credit for time that was itself bought with such credit is no better.
      const lost = [...credited, ...deducted].flatMap((giver) =>
        giver.unbacked ? giver.term : (sources.get(giver.term.transactionId) ?? []),
      );
      sources.set(term.transactionId, [...new Set(lost)]);
    }
    period = openers.has(term) ? [entry] : [...period, entry];
  }
  return sources;
}
