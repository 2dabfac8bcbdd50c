// Rows of Classic's lists. They have no age limit, and say far less than an alert.

import type { Instant } from '@paddlock/domain';
import {
  type Fact,
  instantAt,
  LISTED,
  MINUTE_MS,
  type PaymentFact,
  revisionOf,
  type SubscriptionFact,
} from '@paddlock/domain/ports';
import { z } from 'zod';
import { afterCycle } from '../cycles.ts';
import type { Reading } from '../options.ts';
import { currency, id, notUnderstood, readerOf } from '../values.ts';
import { customerFacts } from './customer.ts';
import { alertOf } from './event.ts';
import { daysIn, emailKeyIn, UNKNOWN_PERIOD_DAYS } from './payment.ts';
import { periodBetween, STATUSES } from './subscription.ts';
import { CLASSIC, decimal, exactAmount, time } from './values.ts';

/** The lists write ids and amounts as numbers or as text. */
const asText = z.union([z.string(), z.number().transform(String)]);
export const listedId = asText.pipe(id);

const dated = z.object({ date: time, amount: z.coerce.number().nullish() });

export const readSubscriber = readerOf(
  'subscriber',
  z.object({
    subscription_id: listedId,
    plan_id: listedId,
    user_id: listedId,
    state: z.string(),
    signup_date: time,
    quantity: z.coerce.number().int().min(1).nullish().catch(null),
    last_payment: dated.nullish().catch(null),
    next_payment: dated.nullish().catch(null),
    paused_from: time.nullish().catch(null),
  }),
);

export const readSale = readerOf(
  'listed transaction',
  z.object({
    order_id: listedId,
    amount: asText.pipe(decimal),
    currency,
    status: z.string(),
    created_at: time,
    passthrough: z.string().nullish().catch(null),
    product_id: listedId,
    is_one_off: z.boolean().nullish().catch(null),
    subscription: z.object({ subscription_id: listedId }).nullish(),
    user: z.object({ user_id: listedId.nullish(), email: z.string().nullish() }).nullish(),
  }),
);

export type Subscriber = ReturnType<typeof readSubscriber>;
export type ListedSale = ReturnType<typeof readSale>;

export interface Product {
  readonly name: string | undefined;
  readonly cycle?: Parameters<typeof afterCycle>[1] | undefined;
  readonly trialDays?: number;
}

/** What the other lists add to a row. */
export interface Context {
  readonly reading: Reading;
  readonly products: ReadonlyMap<string, Product>;
  /** Alerts since then can be replayed, and say more. So a subscriber's row ranks as an event of this time. */
  readonly alertsKeptFrom: Instant;
}

const STANDINGS = new Map<string, PaymentFact['listedAs']>([
  ['completed', 'kept'],
  ['refunded', 'refunded'],
  ['partially_refunded', 'partly_refunded'],
  ['disputed', 'disputed'],
]);

/** No row says that it is a first payment, but one comes with the sign-up. */
export function isAtSignUp(
  { created_at: paidAt }: ListedSale,
  { signup_date: signedUpAt }: Subscriber,
): boolean {
  return Date.parse(paidAt) - Date.parse(signedUpAt) < 10 * MINUTE_MS;
}

export function saleFacts(
  sale: ListedSale,
  subscriber: Subscriber | undefined,
  startsSubscription: boolean,
  context: Context,
): Fact[] {
  const { order_id: transactionId, product_id: productId, created_at: paidAt, currency } = sale;
  const listedAs = STANDINGS.get(sale.status);
  if (listedAs === undefined) throw notUnderstood('listed transaction', 'status: expected one that is known');
  const subscriptionId = sale.subscription?.subscription_id ?? null;
  const fields = {
    passthrough: sale.passthrough,
    email: sale.user?.email,
    // A one-off sale's alert names no user, and the account must not depend on which was read.
    user_id: subscriptionId && sale.user?.user_id,
  };
  const given = Object.entries(fields).flatMap(([name, value]) => (value ? [[name, value] as const] : []));
  const alert = alertOf({ id: '', name: 'listed', time: paidAt }, Object.fromEntries(given), context.reading);
  const total = exactAmount(alert, 'amount', sale.amount, currency);
  const product = context.products.get(productId);
  const first = subscriptionId === null || startsSubscription;
  const kind = first ? 'purchase' : sale.is_one_off ? 'charge' : 'renewal';
  const trial = startsSubscription && total === 0 && Boolean(product?.trialDays);
  // A subscriber's row describes the time that its last payment bought.
  const isLast =
    subscriber?.last_payment?.date.slice(0, 10) === paidAt.slice(0, 10) && subscriber.plan_id === productId;
  const period =
    subscriptionId === null || kind === 'charge'
      ? null
      : periodBetween(paidAt, (isLast && nextBillDateOf(subscriber)) || estimatedEnd(paidAt, product, trial));
  const quantity = isLast && period !== null ? (subscriber.quantity ?? 1) : null;
  const payment: PaymentFact = {
    type: 'payment',
    transactionId,
    subscriptionId,
    seal: alert.seal,
    listedAs,
    snapshot: {
      revision: revisionOf({
        final: false,
        updatedAt: paidAt,
        occurredAt: paidAt,
        statusRank: 0,
        eventId: LISTED,
      }),
      provider: CLASSIC,
      kind,
      stamp: alert.stamp,
      account: alert.account ?? transactionId,
      customerId: alert.customerId,
      unowned: alert.unowned,
      ...emailKeyIn(alert),
      completed: true,
      createdAt: paidAt,
      paidAt,
      currency,
      total,
      tax: 0,
      grandTotal: total,
      fee: null,
      earnings: null,
      lacks: quantity === null ? ['tax', 'quantity'] : ['tax'],
      invoiceNumber: null,
      period,
      prorated: false,
      trial,
      items: [
        {
          priceId: productId,
          productId,
          productName: product?.name,
          quantity: quantity ?? 1,
          listPrice: null,
          periodDays: period && daysIn(period),
        },
      ],
      lines: [],
    },
  };
  const facts = subscriber ? [payment, subscriberFact(subscriber, context)] : [payment];
  return [...facts, ...customerFacts(alert, facts)];
}

export function subscriberFact(
  subscriber: Subscriber,
  { products, alertsKeptFrom }: Context,
): SubscriptionFact {
  const { plan_id: planId, last_payment: last, signup_date: signedUpAt, user_id: customerId } = subscriber;
  const status = STATUSES.get(subscriber.state);
  if (status === undefined) throw notUnderstood('subscriber', 'state: expected one that is known');
  const plan = products.get(planId);
  const paidAt = last?.date ?? signedUpAt;
  const onTrial =
    !last?.amount && Boolean(plan?.trialDays) && paidAt.slice(0, 10) === signedUpAt.slice(0, 10);
  const stopped = status === 'canceled' || status === 'paused';
  const pausedFrom = status === 'canceled' ? null : (subscriber.paused_from ?? null);
  const nextBillDate = nextBillDateOf(subscriber);
  const canceled = status === 'canceled';
  return {
    type: 'subscription',
    provider: CLASSIC,
    subscriptionId: subscriber.subscription_id,
    revision: revisionOf({
      final: canceled,
      // A cancellation's alert, of any age, has the date on which it takes effect.
      updatedAt: canceled ? instantAt(0) : alertsKeptFrom,
      occurredAt: canceled ? instantAt(0) : alertsKeptFrom,
      statusRank: 0,
      eventId: LISTED,
    }),
    stamp: { store: null, attemptId: null },
    fields: {
      state: { status, stopsAt: stopped ? (pausedFrom ?? estimatedEnd(paidAt, plan, onTrial)) : null },
      items: [{ priceId: planId, productId: planId, quantity: subscriber.quantity ?? 1 }],
      ...(stopped ? { period: null } : nextBillDate && { period: periodBetween(paidAt, nextBillDate) }),
      scheduledChange:
        pausedFrom && !stopped ? { action: 'pause', effectiveAt: pausedFrom, resumeAt: null } : null,
      account: `${CLASSIC}:${customerId}`,
      unowned: true,
      startedAt: signedUpAt,
      customerId,
    },
    firstTransactionId: null,
    continues: null,
  };
}

/** What a subscriber shows of a plan that is in no catalogue. */
export function cycleOf(subscriber: Subscriber): Product['cycle'] {
  const [last, next] = [subscriber.last_payment?.date, nextBillDateOf(subscriber)];
  if (!last || !next || subscriber.state !== 'active') return undefined;
  return { interval: 'day', frequency: daysIn({ startsAt: last, endsAt: next }) };
}

/** While it is past due, the next payment is only a retry. */
function nextBillDateOf({ state, next_payment: next, paused_from: pausedFrom }: Subscriber): Instant | null {
  return state === 'active' || state === 'trialing' ? (next?.date ?? pausedFrom ?? null) : null;
}

/** One period of the plan. Classic bills by the day. */
function estimatedEnd(paidAt: Instant, plan: Product | undefined, trial: boolean): Instant {
  const days = { interval: 'day', frequency: (trial && plan?.trialDays) || UNKNOWN_PERIOD_DAYS };
  return afterCycle(`${paidAt.slice(0, 10)}T00:00:00Z`, trial ? days : (plan?.cycle ?? days));
}
