import { isDeepStrictEqual } from 'node:util';
import type { Case } from '../../model/case.ts';
import type { OrderRecord } from '../../model/order.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import type { Repositories } from '../../ports/store.ts';
import { byId, groupBy } from '../../values/lists.ts';
import { DAY_MS } from '../../values/time.ts';
import { readAccountNames } from './account-checks.ts';
import { buyerJudge } from './customer-checks.ts';
import { differing, type Fault } from './finding.ts';
import { type NoticeStub, readTrails } from './notice-trail.ts';
import { isFromPaddle, lossOf, paidPayments, type Reckoning, reckon } from './reckoning.ts';
import { refundLimitFaults } from './refund-checks.ts';
import { type Examiner, summarize } from './sweep.ts';

export function orderExaminer(
  store: Repositories,
  storeName: string,
  seeksUnowned: boolean,
): Examiner<OrderRecord> {
  return {
    list: (query) => store.orders.list(query),
    get: (ids) => store.orders.get(ids),
    async prepare(orders) {
      const payments = orders.flatMap((order) => order.payments);
      const links = byId(await store.orders.links(payments.map(({ transactionId }) => transactionId)));
      const markers = groupBy(await store.markers.get(orders.map(({ id }) => id)), ({ orderId }) => orderId);
      const cases = byId(await store.cases.get(orders.flatMap((order) => order.cases.map(({ id }) => id))));
      const subscriptions = byId(
        await store.subscriptions.get([...new Set(orders.flatMap((order) => order.subscriptionIds))]),
      );
      const eventStatuses = await summarize(
        payments.flatMap(({ parked }) => parked?.eventIds ?? []),
        (ids) => store.inbox.get(ids),
        ({ status }) => status,
      );
      const accountFaults = await readAccountNames(
        store,
        orders.filter(({ grants }) => grants.length > 0),
      );
      const buyerFaults = await buyerJudge(store, orders);
      const trailOf = await readTrails(store, orders);

      return function* (order) {
        const reckoning = reckon(order);
        const trail = trailOf(order);
        yield* transactionFaults(order, links);
        yield* bookingFaults(order, reckoning, storeName, eventStatuses);
        if (order.booked) yield* standingFaults(order, reckoning);
        else if (seeksUnowned) yield* unownedFaults(order);
        if (order.grants.length > 0) yield* accountFaults(order.account);
        yield* buyerFaults(order);
        yield* refundLimitFaults(order);
        yield* markerFaults(order, new Set(markers.get(order.id)?.map(({ reference }) => reference)));
        yield* caseFaults(order, reckoning, cases, subscriptions);
        yield* trail.faults;
        yield* paidNoticeFaults(order, trail.notices);
        yield* tieFaults(order, subscriptions);
      };
    },
  };
}

/** A transaction has one link, so of two orders that hold it, one fails here. */
function* transactionFaults(order: OrderRecord, links: Map<string, { orderId: string }>): Iterable<Fault> {
  for (const [id, copies] of groupBy(order.payments, ({ transactionId }) => transactionId)) {
    if (copies.length > 1) yield ['transaction', `It holds ${id} ${copies.length} times`];
    const linked = links.get(id)?.orderId ?? 'no order';
    if (linked !== order.id) yield ['transaction', `It holds ${id}, which is linked to ${linked}`];
  }
}

function* bookingFaults(
  order: OrderRecord,
  { sale }: Reckoning,
  storeName: string,
  eventStatuses: Map<string, string>,
): Iterable<Fault> {
  const foreign = (sale?.stamp.store ?? storeName) !== storeName || order.inherited?.account === null;
  const standsAlone = foreign ? order.inherited?.ours === true : order.attemptId === null;
  const booked =
    order.checkout !== null || order.assignedAccount !== null || (sale !== undefined && standsAlone);
  yield* differing('booking', 'Booked', order.booked, booked);
  if (!order.booked && order.grants.length > 0) yield ['grants', 'It grants something, but is not booked'];

  for (const payment of order.payments) {
    const { transactionId, parked, adjustments } = payment;
    let due = adjustments.length > 0 ? 'waiting' : 'booked';
    if (isFromPaddle(payment) || payment.bill?.revision)
      due = booked ? 'booked' : foreign ? 'ignored' : 'waiting';
    yield* differing('waiting', transactionId, parked?.status ?? 'booked', due);
    if (parked?.status === 'waiting' && !parked.overdue && order.dueAtMs === null)
      yield ['waiting', `${transactionId} waits, but no follow-up is due`];
    for (const id of parked?.eventIds ?? [])
      yield* differing('inbox', `Event ${id}`, eventStatuses.get(id) ?? 'missing', parked?.status);
  }
}

/** Money that is kept while no account has it, unless a person has looked at its case and let it be. */
function* unownedFaults(order: OrderRecord): Iterable<Fault> {
  for (const paid of paidPayments(order)) {
    const { transactionId, parked } = paid;
    const letBe = order.cases.some(
      ({ reference, resolvedBy }) => reference === transactionId && resolvedBy !== null,
    );
    if (parked?.status === 'waiting' && isFromPaddle(paid) && lossOf(paid) === null && !letBe)
      yield [
        'unowned',
        `${transactionId} is paid, but has no owner. Repeat its checkout, or assign its event`,
      ];
  }
}

function* standingFaults(order: OrderRecord, { sale, status, refunded, grants }: Reckoning): Iterable<Fault> {
  yield* differing('status', 'Status', order.status, status);
  yield* differing('status', 'Kind', order.kind, order.gift ? 'grant' : (sale?.kind ?? 'purchase'));
  if (status === 'billed' && order.dueAtMs === null)
    yield ['access', 'It is billed, but no follow-up is due'];
  yield* differing('refunded', 'Refunded', order.refunded, refunded);
  if (!isDeepStrictEqual(order.grants, grants)) yield ['grants', 'Its grants are not what was paid for'];
  if (!order.granted && (status === 'paid' || status === 'partially_refunded'))
    yield ['grants', 'It is paid, but not marked as granted'];
  const recorded = sale?.unowned ? order.recordedOwner : null;
  const sources = [order.checkout, order.inherited, recorded, order.buyer, sale].map(
    (source) => source?.account,
  );
  if (order.account !== [order.assignedAccount, ...sources].find((account) => typeof account === 'string'))
    yield ['account', 'Its account is not that of its checkout, subscription or payment'];
}

function* markerFaults(order: OrderRecord, references: Set<string>): Iterable<Fault> {
  yield* differing('markers', 'The number of markers', references.size, order.markerCount);
  const adjustments = order.booked ? order.payments.filter(isFromPaddle).flatMap((p) => p.adjustments) : [];
  const needed = [
    ...adjustments.filter(({ lacks }) => !lacks).map(({ id, status }) => `${id}:${status}`),
    ...order.cases.map(({ kind, reference }) => `${kind}:${reference}`),
  ];
  for (const reference of needed) {
    if (!references.has(reference)) yield ['markers', `The marker ${reference} is missing`];
  }
}

function* caseFaults(
  order: OrderRecord,
  { parts }: Reckoning,
  rows: Map<string, Case>,
  subscriptions: Map<string, SubscriptionRecord>,
): Iterable<Fault> {
  for (const known of order.cases) {
    if (!isDeepStrictEqual(rows.get(known.id), known))
      yield ['cases', `The list of cases lacks ${known.id}, or shows it differently`];
  }
  const troubled = order.payments.filter(({ parked }) => parked?.status === 'waiting' && parked.overdue);
  const isOver = (id: string): boolean => {
    const { fields, continuedBy } = subscriptions.get(id) ?? {};
    return fields?.state?.value.status === 'canceled' || Boolean(continuedBy);
  };
  const allOver = order.subscriptionIds.length > 0 && order.subscriptionIds.every(isOver);
  for (const paid of order.booked ? paidPayments(order) : []) {
    // A former subscriber has paid again, and Paddle has yet to name the new subscription.
    if (allOver && paid.subscriptionId === null && !paid.snapshot.completed) continue;
    const { origin, inheritance } = subscriptions.get(paid.subscriptionId ?? '') ?? {};
    const { kind, total, paidAt, period } = paid.snapshot;
    const { block, takesOverAt } = (origin?.block ? origin : inheritance) ?? {};
    // A duplicate's money buys something once the subscription that it doubles has ended.
    const soldFromMs = kind === 'purchase' ? Date.parse(paidAt) : Date.parse(period?.endsAt ?? '') - DAY_MS;
    const tookOver = takesOverAt !== undefined && !(soldFromMs < Date.parse(takesOverAt));
    const forNothing = block === 'duplicate' && kind !== 'charge' && total > 0;
    if (lossOf(paid) === null && !tookOver && (!parts.includes(paid) || forNothing)) troubled.push(paid);
  }
  const hasCase = (id: string): boolean =>
    order.cases.some(
      ({ reference, status, resolvedBy }) => reference === id && (status === 'open' || resolvedBy !== null),
    );
  for (const { transactionId } of troubled) {
    if (!hasCase(transactionId))
      yield ['cases', `${transactionId} is a duplicate, mismatched or overdue, but has no case`];
  }
  for (const { snapshot, adjustments } of order.booked ? order.payments.filter(isFromPaddle) : []) {
    for (const { id, currency } of adjustments) {
      if (currency !== snapshot.currency && !hasCase(id))
        yield ['cases', `${id} is not in its payment's currency, but has no case`];
    }
  }
}

function* paidNoticeFaults(order: OrderRecord, notices: readonly NoticeStub[]): Iterable<Fault> {
  const told = notices.filter(({ type }) => type === 'order.paid').length;
  const most = order.granted && order.kind !== 'renewal' ? 1 : 0;
  // An imported sale has no checkout, and the host is not told of it.
  const fewest = order.checkout === null && order.gift === null ? 0 : most;
  if (told > most || told < fewest)
    yield ['notices', `It has ${told} order.paid notices, but should have ${most}`];
}

function* tieFaults(order: OrderRecord, subscriptions: Map<string, SubscriptionRecord>): Iterable<Fault> {
  for (const id of order.subscriptionIds) {
    if (!subscriptions.get(id)?.orderIds.includes(order.id))
      yield ['subscription', `Its subscription ${id} is missing, or does not list it`];
  }
  for (const { transactionId, subscriptionId, snapshot } of paidPayments(order)) {
    if (subscriptionId === null) continue;
    if (!order.subscriptionIds.includes(subscriptionId))
      yield ['subscription', `${transactionId} pays for ${subscriptionId}, which it does not list`];
    const account = subscriptions.get(subscriptionId)?.account ?? null;
    const follows = order.booked && order.assignedAccount === null && snapshot.kind !== 'purchase';
    if (follows && account !== null && order.account !== account)
      yield ['account', `Its account is not that of ${subscriptionId}`];
  }
}
