// While another system still fulfils sales, it is responsible for whatever happened at Paddle before an
// agreed time, called the line here. The line is applied on delivery, so it also covers notices that were
// queued before it was set.

import type { Delivery, NoticeRecord } from '../../model/notice-record.ts';
import type { OrderRecord } from '../../model/order.ts';
import type { Order } from '../../model/shapes/order.ts';
import type { Subscription } from '../../model/shapes/subscription.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import type { Repositories } from '../../ports/store.ts';
import { standingOf } from '../../rules/orders/standing.ts';
import { isSale, lastActAtPaddle } from '../../rules/paddle-time.ts';
import { byId } from '../../values/lists.ts';
import {
  compareInstants,
  DAY_MS,
  HOUR_MS,
  type Instant,
  MINUTE_MS,
  plus,
  SECOND_MS,
} from '../../values/time.ts';
import { revised } from './reservations.ts';

/** A subscription that began this near the line may have been paid for on either side of it. */
const NEAR_MS = HOUR_MS;
const NEAR_WAIT_MS = HOUR_MS;
const RENEWAL_WAIT_MS = MINUTE_MS;
const RECHECK_MS = 2 * SECOND_MS;
const MONTHS_DIFFER_BY_MS = 3 * DAY_MS;

type Verdict = 'tell' | 'skip' | 'wait';

/** The deliveries that must not run now, as they are to be stored: skipped for good, or put off. */
export async function keptBack(
  store: Repositories,
  deliveries: readonly Delivery[],
  notices: readonly NoticeRecord[],
  line: Instant,
  nowMs: number,
): Promise<Delivery[]> {
  const records = await recordsBehind(store, notices.filter(needsRecords));
  const verdicts = new Map(notices.map((notice) => [notice.id, verdictOn(notice, records, line, nowMs)]));
  return deliveries.flatMap((delivery) => {
    const verdict = verdicts.get(delivery.noticeId);
    if (verdict === 'skip') return revised(delivery, { status: 'skipped', dueAtMs: null, error: null });
    return verdict === 'wait' ? revised(delivery, { dueAtMs: nowMs + RECHECK_MS }) : [];
  });
}

interface Records {
  readonly orders: ReadonlyMap<string, OrderRecord>;
  readonly subscriptions: ReadonlyMap<string, SubscriptionRecord>;
}

function needsRecords(notice: NoticeRecord): boolean {
  return (
    notice.type === 'subscription.activated' || (notice.happenedAt === undefined && !isSale(notice.type))
  );
}

async function recordsBehind(store: Repositories, notices: readonly NoticeRecord[]): Promise<Records> {
  const idsOf = (ofSubscriptions: boolean): string[] =>
    notices.filter(({ data }) => 'subscription' in data === ofSubscriptions).map(({ subject }) => subject);
  const subscriptions = await store.subscriptions.get([...new Set(idsOf(true))]);
  const tiedIds = subscriptions.flatMap(({ origin, orderIds }) => [origin?.orderId, orderIds.at(-1)]);
  const orders = await store.orders.get(
    [...new Set([...idsOf(false), ...tiedIds])].flatMap((id) => id ?? []),
  );
  return {
    orders: byId(orders),
    subscriptions: byId(subscriptions),
  };
}

function verdictOn(notice: NoticeRecord, records: Records, line: Instant, nowMs: number): Verdict {
  const sideOf = (time: Instant | null): Verdict =>
    time !== null && compareInstants(time, line) < 0 ? 'skip' : 'tell';
  if (notice.type === 'case.opened') return 'tell';
  if (isSale(notice.type)) return sideOf(timePaid(notice));
  if (notice.type !== 'subscription.activated')
    return sideOf(notice.happenedAt === undefined ? inferredTime(notice, records) : notice.happenedAt);

  const subscription = records.subscriptions.get(notice.subject);
  const firstOrder = records.orders.get(subscription?.origin?.orderId ?? '');
  const paidAt = firstOrder && standingOf(firstOrder).settling?.snapshot.paidAt;
  if (paidAt) return sideOf(paidAt);
  // Its own event came before its payment's, or it is older than the books.
  const { currentPeriod } = (notice.data as { subscription: Subscription }).subscription;
  const beganAt =
    (subscription && startOf(subscription)) ??
    currentPeriod?.startsAt ??
    notice.happenedAt ??
    notice.createdAt;
  const isNear = Math.abs(Date.parse(beganAt) - Date.parse(line)) < NEAR_MS;
  // An old subscription's renewal is announced just before its payment, and until then it looks new.
  const looksNew = sideOf(beganAt) === 'tell' && subscription?.terms.length === 0;
  const waitMs = isNear ? NEAR_WAIT_MS : looksNew ? RENEWAL_WAIT_MS : 0;
  return nowMs < Date.parse(notice.createdAt) + waitMs ? 'wait' : sideOf(beganAt);
}

/** One that is known only by a renewal began at least a period before that. */
function startOf({ fields, terms: [earliest] }: SubscriptionRecord): Instant | undefined {
  if (fields.startedAt || !earliest?.renewal || earliest.endsAt === null) return fields.startedAt?.value;
  return plus(
    earliest.startsAt,
    Date.parse(earliest.startsAt) - Date.parse(earliest.endsAt) - MONTHS_DIFFER_BY_MS,
  );
}

/** Null for what a person gave or entered. */
function timePaid({ data, createdAt }: NoticeRecord): Instant | null {
  const { kind, payments } = (data as { order: Order }).order;
  const settling = payments.find(({ settles }) => settles);
  return kind === 'grant' || settling?.status === 'entered' ? null : (settling?.paidAt ?? createdAt);
}

/** Version 0.1 kept no time with a notice. Where Paddle has acted again since, only the time of arrival is left. */
function inferredTime(
  { subject, createdAt }: NoticeRecord,
  { orders, subscriptions }: Records,
): Instant | null {
  const subscription = subscriptions.get(subject);
  const orderIds = subscription ? [subscription.origin?.orderId, subscription.orderIds.at(-1)] : [subject];
  const concerned = [subscription, ...orderIds.map((id) => orders.get(id ?? ''))].flatMap(
    (each) => each ?? [],
  );
  if (concerned.some(({ history }) => history.some(({ at }) => at === createdAt))) return null;
  const actedAt = lastActAtPaddle(concerned);
  return actedAt !== null && compareInstants(actedAt, createdAt) < 0 ? actedAt : createdAt;
}
