// Access follows the money. These checks set what a subscription grants now against its orders, and
// share no code with the rules that decided it.

import { type Sale, updatedAtOf } from '../../model/fact.ts';
import type { AccessRules, AccessSpan, Deadline } from '../../model/grant.ts';
import type { OrderRecord, Payment } from '../../model/order.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import { sum } from '../../values/lists.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../values/time.ts';
import type { Fault } from './finding.ts';
import { isDisputed, lossOf, type Paid, refundedOf, refundedPricesOf } from './reckoning.ts';

/** A transaction that sold some of a subscription's time. */
export interface Charge extends Pick<Sale, 'kind' | 'prorated' | 'total'> {
  readonly transactionId: string;
  readonly subscriptionId: string | null;
  readonly items: readonly { readonly priceId: string; readonly quantity: number }[];
  readonly billedAtMs: number;
  readonly startsAtMs: number;
  readonly endsAtMs: number;
  readonly fate: 'kept' | 'lost' | 'owed' | 'canceled';
  /** When it was paid, or else when it is due. */
  readonly settlesAtMs: number;
  readonly refundedPriceIds: readonly string[];
  /** Its price before any unused time is taken off, and the money that it asked for. */
  readonly price: number;
  readonly grandTotal: number;
  /** What is left of its total after refunds, or nothing while it is disputed. */
  readonly left: number;
  /** What it added to the customer's balance. A reversal is negative. */
  readonly credits: readonly { readonly amount: number; readonly atMs: number }[];
}

export interface OrderMoney {
  readonly charges: readonly Charge[];
  /** It has a case that is open, or that a person has resolved. */
  readonly seen: boolean;
}

export function moneyOf({ payments, cases }: OrderRecord): OrderMoney {
  return {
    charges: payments.flatMap(chargeOf),
    seen: cases.some(({ status, resolvedBy }) => status === 'open' || resolvedBy !== null),
  };
}

function chargeOf(payment: Payment): Charge[] {
  const { transactionId, subscriptionId, snapshot, bill } = payment;
  const sale = snapshot ?? (bill?.revision ? bill : null);
  if (!sale?.period || sale.kind === 'charge') return [];
  const items = sale.items.filter(({ periodDays }) => periodDays !== null);
  const refundedPriceIds = snapshot ? refundedPricesOf(payment as Paid) : [];
  const everyLine = items.length > 0 && items.every(({ priceId }) => refundedPriceIds.includes(priceId));
  let fate: Charge['fate'] = bill?.debt.canceledAt ? 'canceled' : 'owed';
  if (snapshot) fate = everyLine || lossOf(payment as Paid) ? 'lost' : 'kept';
  return [
    {
      transactionId,
      subscriptionId,
      kind: sale.kind,
      prorated: sale.prorated,
      total: sale.total,
      items: items.map(({ priceId, quantity }) => ({ priceId, quantity })),
      billedAtMs: Date.parse(sale.createdAt),
      startsAtMs: Date.parse(sale.period.startsAt),
      endsAtMs: Date.parse(sale.period.endsAt),
      fate,
      settlesAtMs: Date.parse(snapshot?.paidAt ?? bill?.debt.dueAt ?? ''),
      refundedPriceIds,
      price: Math.max(
        sale.total,
        sum(snapshot?.lines ?? [], ({ amount }) => amount),
      ),
      grandTotal: sale.grandTotal,
      left: !snapshot || isDisputed(payment) ? 0 : sale.total - refundedOf(payment as Paid).amount,
      credits: payment.adjustments.flatMap(({ action, status, amount, createdAt, lowersInvoice }) => {
        const atMs = Date.parse(createdAt);
        if (action === 'credit_reverse') return { amount: -amount, atMs };
        return action === 'credit' && status === 'approved' && !lowersInvoice ? { amount, atMs } : [];
      }),
    },
  ];
}

interface Scene {
  readonly subscription: SubscriptionRecord;
  /** Earliest first. */
  readonly charges: readonly Charge[];
  /** The last charge for a whole period, and all after it. */
  readonly current: readonly Charge[];
  readonly granted: readonly AccessSpan[];
  /** A person has been told, or deferred work is about to tell one. */
  readonly seen: boolean;
  readonly nowMs: number;
  readonly graceMs: number;
}

/** `orders` include those of the Classic subscription that it continues. */
export function* accessFaults(
  subscription: SubscriptionRecord,
  orders: readonly OrderMoney[],
  nowMs: number,
  rules: AccessRules,
): Iterable<Fault> {
  const { id, continues, continuedBy, share, dueAtMs } = subscription;
  if (continuedBy !== null || share === null) return;
  const msOf = ({ at, plus }: Deadline): number => Date.parse(at) + (plus === null ? 0 : rules[plus]);
  const spans = share.sources.flatMap((source) => ('span' in source ? source.span : []));
  const granted = spans.filter(
    ({ after, until }) => until !== null && msOf(until) > nowMs && after.every((each) => msOf(each) <= nowMs),
  );
  if (dueAtMs === null && spans.some(({ after }) => after.some((each) => msOf(each) > nowMs)))
    yield ['access', 'What it grants will change by the clock, but no follow-up is due'];
  const charges = orders
    .flatMap((order) => order.charges)
    .filter(
      ({ subscriptionId }) => subscriptionId === id || (continues !== null && subscriptionId === continues),
    )
    .sort((a, b) => a.startsAtMs - b.startsAtMs || a.billedAtMs - b.billedAtMs);
  const current = charges.slice(
    Math.max(
      0,
      charges.findLastIndex(({ prorated }) => !prorated),
    ),
  );
  const seen = orders.some((order) => order.seen) || (dueAtMs !== null && dueAtMs <= nowMs + HOUR_MS);
  const scene = { subscription, charges, current, granted, seen, nowMs, graceMs: rules.graceMs };
  yield* unpaidPeriodFaults(scene);
  yield* endlessGraceFaults(scene);
  if (!seen) yield* unpaidChangeFaults(scene);
  if (!seen && granted.length > 0) yield* unbackedCreditFaults(scene);
  if (!seen && granted.length === 0 && dueAtMs === null) yield* ungrantedFaults(scene);
}

function* unpaidPeriodFaults({
  subscription,
  charges,
  current,
  granted,
  seen,
  nowMs,
  graceMs,
}: Scene): Iterable<Fault> {
  const overdue = charges.find(({ fate, settlesAtMs }) => fate === 'owed' && settlesAtMs < nowMs);
  if (
    overdue &&
    !seen &&
    subscription.account !== null &&
    subscription.fields.state?.value.status !== 'canceled'
  )
    yield ['access', `${overdue.transactionId} is overdue, but has no case`];
  const [period] = current;
  if (period === undefined || period.prorated || granted.length === 0) return;
  const earlierTimeLeft = charges.some(
    (other) =>
      other !== period &&
      !current.includes(other) &&
      (other.endsAtMs > period.startsAtMs || other.endsAtMs > period.endsAtMs - MINUTE_MS),
  );
  if (earlierTimeLeft) return;
  if (period.fate === 'lost' || (period.fate === 'owed' && period.settlesAtMs + graceMs < nowMs))
    yield ['access', `It grants a period whose charge, ${period.transactionId}, is ${period.fate}`];
  for (const { priceId } of granted) {
    const boughtAgain = current.some(
      (charge) => charge !== period && charge.items.some((item) => item.priceId === priceId),
    );
    if (period.kind !== 'change' && period.refundedPriceIds.includes(priceId) && !boughtAgain)
      yield ['access', `It grants ${priceId}, whose line of ${period.transactionId} is refunded`];
  }
}

/** A failed renewal by card leaves no charge, so this goes by when Paddle last said that it had failed. */
function* endlessGraceFaults({ subscription, charges, granted, nowMs, graceMs }: Scene): Iterable<Fault> {
  const { state, period } = subscription.fields;
  if (state?.value.status !== 'past_due' || granted.length === 0) return;
  const saidAtMs = Date.parse(updatedAtOf(state.revision) ?? '');
  const startsAtMs = Date.parse(period?.value?.startsAt ?? '');
  const owesForMore = charges.some((each) => each.startsAtMs > startsAtMs - MINUTE_MS);
  const latestMs = Math.max(
    saidAtMs,
    ...charges.flatMap(({ endsAtMs, settlesAtMs }) => [endsAtMs, settlesAtMs]),
  );
  // Classic's bill date has no time of day.
  if (!owesForMore && latestMs + graceMs + DAY_MS < nowMs)
    yield ['access', 'It grants, though the grace for its missed renewal is over'];
}

function* unpaidChangeFaults({ subscription, charges, granted, nowMs }: Scene): Iterable<Fault> {
  const last = charges.at(-1);
  if (last?.fate !== 'lost' || last.endsAtMs <= nowMs || charges.length < 2) return;
  for (const { priceId, quantity } of last.items) {
    const unitsIn = (items: readonly { priceId: string; quantity: number }[]): number =>
      sum(items, (item) => (item.priceId === priceId ? item.quantity : 0));
    const paidFor = charges.some(({ fate, items }) => fate === 'kept' && unitsIn(items) >= quantity);
    // Paddle also makes changes with no charge.
    const hadBefore = subscription.itemHistory.some(
      ({ items, seenAt }) =>
        unitsIn(items) > quantity ||
        (unitsIn(items) === quantity && Date.parse(seenAt[0] ?? '') < last.billedAtMs - MINUTE_MS),
    );
    if (unitsIn(granted) === quantity && !paidFor && !hadBefore)
      yield [
        'access',
        `It grants ${priceId}, whose charge ${last.transactionId} has gone back, but has no case`,
      ];
  }
}

/** Sets the credit that a lost charge gave, since money was last asked for, against what is left of it. */
function* unbackedCreditFaults({ subscription, charges, current: [period] }: Scene): Iterable<Fault> {
  if (period?.fate !== 'kept' || period.prorated || period.price <= 0 || period.grandTotal > 0) return;
  if (subscription.fields.state?.value.status === 'canceled') return;
  const earlier = charges.slice(0, charges.indexOf(period));
  if (earlier.some(({ endsAtMs }) => Math.abs(endsAtMs - period.endsAtMs) < MINUTE_MS)) return;
  const askedAtMs = Math.max(...earlier.map((each) => (each.grandTotal > 0 ? each.billedAtMs : 0)));
  for (const [index, { transactionId, fate, billedAtMs, credits, left }] of earlier.entries()) {
    if (fate !== 'lost') continue;
    const next = charges[index + 1] as Charge;
    const asLine = credits.length === 0 && billedAtMs >= askedAtMs && next.grandTotal === 0;
    const given = asLine
      ? next.price - next.total
      : sum(credits, ({ amount, atMs }) => (amount < 0 || atMs > askedAtMs ? amount : 0));
    if (given > Math.max(0, left))
      yield ['access', `It runs on credit from ${transactionId}, whose money has gone back, but has no case`];
  }
}

function* ungrantedFaults({ subscription, current, nowMs }: Scene): Iterable<Fault> {
  const { revoked, origin, inheritance, fields } = subscription;
  const block = origin?.block ?? inheritance?.block;
  if (revoked || block === 'revoked' || block === 'awaiting_order') return;
  const stopsAtMs = Date.parse(fields.state?.value.stopsAt ?? '');
  const periodStartMs = Date.parse(fields.period?.value?.startsAt ?? '');
  const periodEndMs = Date.parse(fields.period?.value?.endsAt ?? '');
  for (const { transactionId, kind, fate, total, startsAtMs, endsAtMs, settlesAtMs } of current) {
    if (fate !== 'kept' || total <= 0 || startsAtMs > nowMs || endsAtMs <= nowMs) continue;
    // The seller can end a period early, as by a change of cycle with no charge.
    const cutShort = !block && periodStartMs > startsAtMs && periodEndMs < endsAtMs;
    const decided = cutShort || settlesAtMs <= stopsAtMs || (block === 'on_hold' && kind === 'purchase');
    if (!decided) yield ['access', `${transactionId} is kept for time that grants nothing, but has no case`];
  }
}
