import { isDeepStrictEqual } from 'node:util';
import type { AccessRules } from '../../model/grant.ts';
import type { OrderRecord } from '../../model/order.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import type { Term } from '../../model/term.ts';
import type { Repositories, Store } from '../../ports/store.ts';
import { groupBy } from '../../values/lists.ts';
import type { Clock } from '../../values/time.ts';
import { sortable } from '../../values/time.ts';
import type { OrderMoney } from './access-checks.ts';
import { accessFaults, moneyOf } from './access-checks.ts';
import { readAccountNames } from './account-checks.ts';
import { buyerJudge } from './customer-checks.ts';
import { differing, type Fault } from './finding.ts';
import { type NoticeStub, readTrails } from './notice-trail.ts';
import { planJudge } from './plan-checks.ts';
import { lossOf, paidPayments, refundedPricesOf } from './reckoning.ts';
import { type Examiner, summarize } from './sweep.ts';

type PaidTime = Pick<Term, 'transactionId' | 'startsAt' | 'endsAt' | 'billedAt' | 'block'>;

/** A subscription may have hundreds of orders, so only this much of each is held. */
interface OrderSummary
  extends Pick<OrderRecord, 'id' | 'account' | 'booked' | 'subscriptionIds' | 'renewalNoticeId'> {
  readonly money: OrderMoney;
  /** It was entered by hand, and then taken back. */
  readonly wasTakenBack: boolean;
  readonly renewsId: string | null;
  readonly startedIds: readonly (string | null)[];
  readonly paidTimes: readonly (PaidTime & { readonly subscriptionId: string | null })[];
}

function summaryOf(order: OrderRecord): OrderSummary {
  const { id, account, booked, subscriptionIds, renewalNoticeId } = order;
  const payments = paidPayments(order);
  const renewsId = payments.find(({ snapshot }) => snapshot.kind === 'renewal')?.subscriptionId ?? null;
  const startedIds = payments
    .filter(({ snapshot }) => snapshot.kind === 'purchase')
    .map(({ subscriptionId }) => subscriptionId);
  const money = moneyOf(order);
  const paidTimes = payments.flatMap((paid) => {
    const { transactionId, subscriptionId, snapshot } = paid;
    if (snapshot.kind === 'charge' || snapshot.period === null) return [];
    const recurring = snapshot.items.filter(({ periodDays }) => periodDays !== null);
    const refunded = refundedPricesOf(paid);
    const everyLine = recurring.length > 0 && recurring.every(({ priceId }) => refunded.includes(priceId));
    return [
      {
        transactionId,
        subscriptionId,
        ...snapshot.period,
        billedAt: snapshot.createdAt,
        block: everyLine ? 'refunded' : lossOf(paid),
      },
    ];
  });
  const wasTakenBack = order.history.some(({ action }) => action === 'canceled');
  return {
    id,
    account,
    booked,
    subscriptionIds,
    renewalNoticeId,
    money,
    wasTakenBack,
    renewsId,
    startedIds,
    paidTimes,
  };
}

export function subscriptionExaminer(
  store: Repositories & Pick<Store, 'settings'>,
  clock: Clock,
  rules: AccessRules,
): Examiner<SubscriptionRecord> {
  return {
    list: (query) => store.subscriptions.list(query),
    get: (ids) => store.subscriptions.get(ids),
    async prepare(subscriptions) {
      const predecessors = await summarize(
        subscriptions.map(({ continues }) => continues),
        (ids) => store.subscriptions.get(ids),
        (predecessor) => predecessor,
      );
      const summaries = await summarize(
        [...subscriptions, ...predecessors.values()].flatMap(({ orderIds }) => orderIds),
        (ids) => store.orders.get(ids),
        summaryOf,
      );
      const recordFaults = await readAccountNames(store, subscriptions);
      const trailOf = await readTrails(store, subscriptions);

      const buyerFaults = await buyerJudge(store, subscriptions);
      const planFaults = await planJudge(store);
      return function* (subscription) {
        const orders = subscription.orderIds.flatMap((id) => summaries.get(id) ?? []);
        const trail = trailOf(subscription);
        for (const id of subscription.orderIds) {
          if (!summaries.get(id)?.subscriptionIds.includes(subscription.id))
            yield ['subscription', `Its order ${id} is missing, or does not list it`];
        }
        yield* buyerFaults(subscription);
        yield* accountFaults(subscription, orders);
        if (subscription.share?.sources.length) yield* recordFaults(subscription.account);
        yield* paidThroughFaults(subscription, orders);
        yield* importFaults(subscription, predecessors.get(subscription.continues ?? ''));
        const earlierIds = predecessors.get(subscription.continues ?? '')?.orderIds ?? [];
        const money = [...earlierIds.flatMap((id) => summaries.get(id) ?? []), ...orders].map(
          (order) => order.money,
        );
        yield* accessFaults(subscription, money, clock.now(), rules);
        yield* planFaults(subscription);
        yield* trail.faults;
        yield* noticeFaults(subscription, orders, trail.notices);
      };
    },
  };
}

function* accountFaults(subscription: SubscriptionRecord, orders: readonly OrderSummary[]): Iterable<Fault> {
  const { id, provider, storeEvidence, assignedAccount, inheritance, origin, fields } = subscription;
  const first = orders.find((order) => order.id === origin?.orderId);
  if (!origin?.proven && orders.some(({ startedIds }) => startedIds.includes(id)))
    yield ['subscription', 'It does not know the order that holds its first payment'];
  const ofFirstOrder = first?.booked ? first.account : null;
  const due =
    provider === null || storeEvidence === 'foreign' || storeEvidence === 'other-product'
      ? null
      : (assignedAccount ??
        inheritance?.account ??
        ofFirstOrder ??
        (fields.unowned?.value === false ? fields.account?.value : subscription.recordedOwner?.account) ??
        subscription.buyer?.account ??
        fields.account?.value ??
        id);
  if (subscription.account !== due) yield ['account', 'Its account is not that of its first order'];
}

function latest(times: readonly PaidTime[]): PaidTime | undefined {
  const rankOf = ({ startsAt, billedAt, transactionId }: PaidTime): string =>
    sortable(startsAt) + sortable(billedAt ?? startsAt) + transactionId;
  let best: PaidTime | undefined;
  for (const time of times) {
    if (time.endsAt !== null && (best === undefined || rankOf(time) > rankOf(best))) best = time;
  }
  return best;
}

function* paidThroughFaults(
  { id, terms }: SubscriptionRecord,
  orders: readonly OrderSummary[],
): Iterable<Fault> {
  const paid = orders.flatMap(({ paidTimes }) => paidTimes).filter((time) => time.subscriptionId === id);
  yield* differing(
    'paid-through',
    'Paid-through',
    latest(terms.filter(({ debt }) => !debt))?.endsAt ?? null,
    latest(paid)?.endsAt ?? null,
  );
  for (const { transactionId, block } of paid) {
    const term = terms.find((candidate) => candidate.transactionId === transactionId);
    if (term) yield* differing('paid-through', `Its ${transactionId}`, term.block ?? 'paid', block ?? 'paid');
  }
}

function* importFaults(
  { id, continues, inheritance }: SubscriptionRecord,
  predecessor: SubscriptionRecord | undefined,
): Iterable<Fault> {
  if (continues === null) return;
  if (predecessor?.continuedBy !== id)
    yield ['subscription', `${continues} does not say that it continues it`];
  if (!predecessor?.provider) return;
  if (inheritance?.account !== predecessor.account)
    yield ['account', `Its account is not that of ${continues}`];
  if (
    !isDeepStrictEqual(
      [inheritance?.terms, inheritance?.recordedTime],
      [predecessor.terms, predecessor.recordedTime],
    )
  )
    yield ['paid-through', `It has not taken over the paid time of ${continues}`];
}

function* noticeFaults(
  { id: subscriptionId, announced, origin, continues, share }: SubscriptionRecord,
  orders: readonly OrderSummary[],
  notices: readonly NoticeStub[],
): Iterable<Fault> {
  const activations = notices.filter(({ type }) => type === 'subscription.activated').length;
  const mayGrant = share?.sources.some(
    (each) => 'span' in each && each.span.after.length === 0 && each.span.until !== null,
  );
  const isOwedActivation =
    announced !== null && origin?.checkedOut && (!announced.unactivated || (origin.proven && mayGrant));
  if (activations > (announced === null ? 0 : 1)) yield ['notices', `It was activated ${activations} times`];
  if (activations === 0 && isOwedActivation && continues === null)
    yield ['notices', 'It has no subscription.activated notice'];

  const renewed = groupBy(
    notices.filter(({ type }) => type === 'subscription.renewed'),
    ({ orderId }) => orderId ?? '',
  );
  for (const { id, renewalNoticeId, renewsId, subscriptionIds, wasTakenBack } of orders) {
    let told = renewed.get(id)?.map((notice) => notice.id) ?? [];
    renewed.delete(id);
    // A renewal that has moved, or was taken back, is told again, and only its latest notice is its own.
    if (wasTakenBack || (renewsId !== null && subscriptionIds.length > 1)) {
      if (renewsId !== subscriptionId || renewalNoticeId === null) continue;
      told = told.slice(-1);
    }
    yield* differing('notices', `The renewal notice of ${id}`, told.join(' and ') || null, renewalNoticeId);
  }
  for (const id of renewed.keys()) yield ['notices', `It tells of the renewal ${id}, which is not its order`];
}
