import type { Instant } from '@paddlock/domain';
import {
  type AccountingDetails,
  type Fact,
  MINUTE_MS,
  type PaidItem,
  type PaymentKind,
  type Period,
  revisionOf,
  type Sale,
} from '@paddlock/domain/ports';
import { z } from 'zod';
import { afterCycle } from '../cycles.ts';
import { readInstant } from '../instants.ts';
import type { Reading } from '../options.ts';
import { accountIn, sealIn, stampIn } from '../stamp.ts';
import { countryCode, currency, id, isRecord, listOf, readerOf, textOrNull } from '../values.ts';
import { highestListPrice, priceAmounts } from './list-price.ts';
import { payoutOf, payoutTotals } from './payout.ts';
import { amount, anything, BILLING, type Carrier, instant, namesOf, period, takenAt } from './values.ts';

const KINDS = new Map<unknown, PaymentKind>([
  ['web', 'purchase'],
  ['api', 'purchase'],
  ['subscription_recurring', 'renewal'],
  ['subscription_update', 'change'],
  ['subscription_charge', 'charge'],
]);

const INTERVAL_DAYS = new Map<unknown, number>([
  ['day', 1],
  ['week', 7],
  ['month', 30],
  ['year', 365],
]);

const duration = z.object({ interval: z.string(), frequency: z.int().min(0).max(10_000) });

const item = z.object({
  // Negative where a change gives back what was paid for.
  quantity: z.int(),
  proration: z.object({ rate: anything, billing_period: period.nullish() }).nullish(),
  price: z.object({
    id,
    product_id: id,
    name: anything,
    type: anything,
    ...priceAmounts.shape,
    billing_cycle: duration.nullish(),
    trial_period: duration.nullish(),
  }),
});

type Item = z.output<typeof item>;

const readHead = readerOf(
  'transaction',
  z.object({
    id,
    status: z.string(),
    origin: anything,
    custom_data: anything,
    collection_mode: anything,
    billed_at: anything,
  }),
);

const readOffer = readerOf('transaction', z.object({ created_at: instant }));

const readPayment = readerOf(
  'transaction',
  z.object({
    subscription_id: id.nullish(),
    customer_id: id.nullish(),
    currency_code: currency,
    invoice_number: anything,
    discount_id: anything,
    address: anything,
    created_at: instant.nullish(),
    updated_at: instant,
    billed_at: instant.nullish(),
    billing_period: period.nullish(),
    billing_details: z.object({ payment_terms: duration.nullish() }).nullish(),
    items: listOf(item),
    details: z.object({
      totals: z.object({
        discount: amount.nullish().catch(null),
        total: amount,
        tax: amount,
        grand_total: amount,
        fee: amount.nullish(),
        earnings: amount.nullish(),
      }),
      payout_totals: payoutTotals,
      line_items: listOf(
        z.object({
          id,
          price_id: anything,
          product: anything,
          proration: item.shape.proration,
          totals: z.object({ total: amount }),
        }),
      ).nullish(),
    }),
    payments: anything,
  }),
);

export function isPaid(status: unknown): boolean {
  return status === 'paid' || status === 'completed';
}

export function transactionFacts(entity: unknown, reading: Reading, carrier?: Carrier): Fact[] {
  const head = readHead(entity);
  const { id: transactionId, status, origin, custom_data: customData } = head;
  if (origin === 'subscription_payment_method_change') return [];
  const stamp = stampIn(customData);
  if (!isPaid(status) && !isOwed(head)) {
    if (KINDS.get(origin) !== 'purchase' || stamp.attemptId === null) return [];
    const createdAt = readOffer(entity).created_at;
    return [{ type: 'offer', provider: BILLING, transactionId, stamp, createdAt }];
  }

  const payment = readPayment(entity);
  const { totals, line_items: lineItems } = payment.details;
  const subscriptionId = payment.subscription_id ?? null;
  const kind = kindOf(origin);
  const completed = status === 'completed';
  const recurring = payment.items.filter(({ price }) => price.billing_cycle);
  const changedPeriod = kind === 'change' ? payment.billing_period : null;
  const prorated =
    recurring.length > 0 &&
    recurring.every((each) => coversPartOfPeriod(each) || startsInside(changedPeriod, each));
  // A change's `billing_period` is the whole period. What it pays for is in its items.
  const timeLeft = prorated && kind === 'change' ? recurring[0]?.proration?.billing_period : null;
  // A price keeps its trial period on every later transaction.
  const trial = kind === 'purchase' && recurring.some(({ price }) => price.trial_period);
  // Prorations that ride on a whole period's payment say nothing of what that period grants.
  const keepsProrations = prorated || kind === 'purchase';
  const named = accountIn(customData, reading.accountField);
  const products = new Map(lineItems?.map((line) => [line.price_id, line.product]));
  const paidAt = capturedAt(payment.payments) ?? payment.billed_at ?? payment.updated_at;
  const ids = { transactionId, subscriptionId, seal: sealIn(customData) };
  const sale: Sale = {
    revision: revisionOf({
      final: completed || status === 'canceled',
      statusRank: completed ? 2 : status === 'billed' ? 0 : 1,
      ...takenAt(payment.updated_at, carrier),
    }),
    provider: BILLING,
    kind,
    stamp,
    account: named ?? payment.customer_id ?? transactionId,
    unowned: named === null,
    customerId: payment.customer_id ?? null,
    createdAt: payment.created_at ?? paidAt,
    currency: payment.currency_code,
    total: totals.total,
    tax: totals.tax,
    grandTotal: totals.grand_total,
    invoiceNumber: textOrNull(id, payment.invoice_number),
    period: timeLeft ?? payment.billing_period ?? null,
    prorated,
    trial,
    items: payment.items
      .filter((each) => each.quantity > 0 && (keepsProrations || !coversPartOfPeriod(each)))
      .map((each) => paidItem(each, trial, products.get(each.price.id))),
    ...(head.collection_mode === 'manual' && { invoiced: true }),
    ...(origin === 'api' && { madeByApi: true }),
  };
  if (!isPaid(status)) {
    const billedAt = payment.billed_at ?? sale.createdAt;
    const terms = sale.invoiced && payment.billing_details?.payment_terms;
    const debt = {
      dueAt: terms ? afterCycle(billedAt, terms) : billedAt,
      overdue: status === 'past_due',
      canceledAt: status === 'canceled' ? payment.updated_at : null,
    };
    // The prefix sorts below any revision of its payment.
    return [{ type: 'bill', ...ids, bill: { ...sale, revision: `!${sale.revision}`, billedAt, debt } }];
  }
  const lines = (lineItems ?? [])
    .filter((line) => line.totals.total > 0)
    .map((line) => {
      const priceId =
        keepsProrations || !isPartRate(line.proration?.rate) ? textOrNull(id, line.price_id) : null;
      return { id: line.id, amount: line.totals.total, ...(priceId !== null && { priceId }) };
    });
  const { fee = null, earnings = null } = totals;
  const snapshot = { ...sale, completed, paidAt, fee, earnings, lines, ...accountingDetails(payment) };
  return [{ type: 'payment', ...ids, snapshot }];
}

function accountingDetails({
  details,
  discount_id: discountId,
  address,
}: ReturnType<typeof readPayment>): AccountingDetails {
  const { totals, payout_totals: payout } = details;
  const discountCode = textOrNull(id, discountId);
  // Webhooks name only the address's id.
  const country = isRecord(address) ? textOrNull(countryCode, address.country_code) : null;
  return {
    ...(payout && { payout: payoutOf(payout) }),
    ...(typeof totals.discount === 'number' && { discount: totals.discount }),
    ...(discountCode !== null && { discountCode }),
    ...(country !== null && { country }),
  };
}

/**
 * The buyer has what it sells before paying: an issued invoice, or a change that was applied although
 * its charge failed. A failed renewal by card shows in the subscription's own status.
 */
function isOwed({
  status,
  origin,
  collection_mode: mode,
  billed_at: billedAt,
}: ReturnType<typeof readHead>): boolean {
  if (mode !== 'manual') return status === 'past_due' && KINDS.get(origin) === 'change';
  return status === 'billed' || status === 'past_due' || (status === 'canceled' && Boolean(billedAt));
}

/** By origin alone: a first payment gains its subscription id between `paid` and `completed`. */
function kindOf(origin: unknown): PaymentKind {
  const ofSubscription = typeof origin === 'string' && origin.startsWith('subscription_');
  return KINDS.get(origin) ?? (ofSubscription ? 'charge' : 'purchase');
}

/** A whole period carries a proration too, at the rate "1". */
function coversPartOfPeriod({ price, proration }: Item): boolean {
  return Boolean(price.billing_cycle) && isPartRate(proration?.rate);
}

function isPartRate(rate: unknown): boolean {
  return (typeof rate === 'string' || typeof rate === 'number') && +rate < 1;
}

/** A change that is billed in full has no rate below 1 even in mid-period. Paddle counts to the minute. */
function startsInside(whole: Period | null | undefined, { proration }: Item): boolean {
  const paid = proration?.billing_period;
  return Boolean(whole && paid && Date.parse(paid.startsAt) - Date.parse(whole.startsAt) >= MINUTE_MS);
}

function paidItem({ price, quantity }: Item, trial: boolean, product: unknown): PaidItem {
  const { billing_cycle: cycle } = price;
  return {
    priceId: price.id,
    productId: price.product_id,
    ...namesOf(price, product),
    quantity,
    listPrice: highestListPrice(price),
    periodDays: cycle ? daysIn((trial && price.trial_period) || cycle) : null,
    ...(price.type === 'custom' && { nonCatalog: true }),
  };
}

/** An unknown interval still recurs, and counts as a month until Paddle gives the period. */
function daysIn({ interval, frequency }: z.output<typeof duration>): number {
  return (INTERVAL_DAYS.get(interval) ?? 30) * frequency;
}

/** Read by hand: a buyer can add failed payments without limit, and they hold card details. */
function capturedAt(payments: unknown): Instant | null {
  if (!Array.isArray(payments)) return null;
  const time = payments.find((payment) => isRecord(payment) && payment.status === 'captured')?.captured_at;
  return typeof time === 'string' ? readInstant(time) : null;
}
