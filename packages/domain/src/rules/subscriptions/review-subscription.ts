import type { SubscriptionRecord, TermConcern } from '../../model/subscription.ts';
import { isEqual } from '../../values/lists.ts';
import { compareInstants, type Instant, preciseMsOf } from '../../values/time.ts';
import { stagesOf } from '../access/access.ts';
import { instantOf } from '../access/deadlines.ts';
import type { Books } from '../books.ts';
import { subscriptionConcernsOf } from '../cases/subscription-concerns.ts';
import { unbackedCreditConcerns } from '../cases/unbacked-credit.ts';

/** Notes what a person should look at now, and when the clock alone will next change anything. */
export function reviewSubscription(books: Books, subscription: SubscriptionRecord): void {
  const isPastDue = subscription.fields.state?.value.status === 'past_due';
  if (!isPastDue || (subscription.quietUntilMs ?? 0) <= books.nowMs) subscription.quietUntilMs = null;
  if (subscription.continuedBy !== null) {
    subscription.dueAtMs = null;
    return;
  }
  const ours = subscription.account !== null;
  const isToCome = (at: Instant | null): at is Instant => at !== null && compareInstants(books.now, at) < 0;
  const timed = ours ? subscriptionConcernsOf(subscription) : [];
  const concerns = timed.filter(({ from }) => !isToCome(from)).map(({ from: _from, ...concern }) => concern);
  if (ours) concerns.push(...unbackedCreditConcerns(books, subscription));
  setConcerns(books, subscription, concerns);

  const deadlines = ours ? stagesOf(subscription).flatMap(({ after }) => after) : [];
  const times = [...timed.map(({ from }) => from), ...deadlines.map((each) => instantOf(each, books.access))];
  const dueMs = times.filter(isToCome).map((at) => Math.max(books.nowMs + 1, Math.ceil(preciseMsOf(at))));
  if (subscription.quietUntilMs !== null) dueMs.push(subscription.quietUntilMs);
  if (subscription.dateToKeep) dueMs.push(subscription.dateToKeep.checkAtMs);
  subscription.dueAtMs = dueMs.length === 0 ? null : Math.min(...dueMs);
}

/** The cases are on its orders, or on those of the Classic subscription that it continues. */
function setConcerns(books: Books, subscription: SubscriptionRecord, concerns: readonly TermConcern[]): void {
  const { continues } = subscription;
  const taken =
    continues === null ? undefined : books.subscriptions.touched.find(({ id }) => id === continues);
  if (isEqual(subscription.concerns, concerns) && isEqual(taken?.concerns ?? concerns, concerns)) return;
  for (const each of continues === null
    ? [subscription]
    : [subscription, books.subscriptions.get(continues)]) {
    if (each.provider === null) continue;
    each.concerns = concerns;
    books.orders.getAll(each.orderIds);
  }
}
