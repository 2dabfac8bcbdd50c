import { occurredAtOf } from '../model/fact.ts';
import type { SaleRecord } from '../model/sale-terms.ts';
import { compareInstants, type Instant } from '../values/time.ts';
import type { Books } from './books.ts';

/** A sale's notice goes by the time paid, which its order shows. */
export function isSale(noticeType: string): boolean {
  return noticeType === 'order.paid' || noticeType === 'subscription.renewed';
}

/** When the change that this decision makes to the subject happened. Null where a person made it. */
export function timeOfChange(books: Books, subject: SaleRecord): Instant | null {
  const { facts, orders, subscriptions } = books;
  const isOrder = 'payments' in subject;
  if (facts === null || (isOrder && subject.gift !== null)) return null;
  if (facts.length === 0) return books.now;
  // A command to Paddle books its reply along with who gave it.
  const before = isOrder ? orders.before(subject) : subscriptions.before(subject);
  if (facts[0]?.type === 'subscription' && books.arrival === null && subject.history !== before.history)
    return null;
  // A customer's new email can move a sale of any age.
  if (facts[0]?.type === 'customer') return facts[0].at;
  const payers = isOrder
    ? []
    : orders.touched.filter(({ subscriptionIds }) => subscriptionIds.includes(subject.id));
  return lastActAtPaddle([subject, ...payers]) ?? books.now;
}

/** When Paddle last did something to any of these, by its own clock. Null when it has reported nothing. */
export function lastActAtPaddle(subjects: readonly SaleRecord[]): Instant | null {
  let last: Instant | null = null;
  for (const time of subjects.flatMap(timesIn))
    if (time !== null && (last === null || compareInstants(time, last) > 0)) last = time;
  return last;
}

function timesIn(subject: SaleRecord): (Instant | null)[] {
  const reportedAt = ({ revision }: { readonly revision: string }): Instant | null => occurredAtOf(revision);
  if ('fields' in subject) return Object.values(subject.fields).map(reportedAt);
  return [
    ...subject.reviews.map(reportedAt),
    ...subject.payments.flatMap(({ snapshot, adjustments, reviews }) => [
      snapshot?.paidAt ?? null,
      ...[...adjustments, ...reviews].map(reportedAt),
    ]),
  ];
}
