import {
  DAY_MS,
  emailKeyOf,
  type Fact,
  instantAt,
  type PaymentFact,
  type Period,
} from '@paddlock/domain/ports';
import { z } from 'zod';
import { countryCode, currency, email, id, nameOf, readerOf, textOrNull } from '../values.ts';
import { highestListPrice, statedUnitPrice } from './list-price.ts';
import { minorUnits } from './money.ts';
import { payoutIn } from './payout.ts';
import { periodBetween, subscriptionFact } from './subscription.ts';
import {
  type Alert,
  CLASSIC,
  count,
  decimal,
  exactAmount,
  isSet,
  optionalAmount,
  revisionOfAlert,
  signedDecimal,
  time,
} from './values.ts';

/** For a subscription's payment that names no next bill date. */
export const UNKNOWN_PERIOD_DAYS = 30;

const sale = z.object({
  order_id: id,
  currency,
  sale_gross: decimal,
  payment_tax: decimal.optional(),
  fee: signedDecimal.optional(),
  earnings: signedDecimal.optional(),
  quantity: count.default(1),
});

const readOneOff = readerOf('payment_succeeded alert', sale.extend({ product_id: id.optional() }));

const readRecurring = readerOf(
  'subscription_payment_succeeded alert',
  sale.extend({
    subscription_id: id,
    subscription_plan_id: id,
    next_bill_date: time.optional(),
  }),
);

interface Terms {
  readonly productId: string | undefined;
  readonly subscriptionId: string | null;
  readonly first: boolean;
  readonly trial: boolean;
  readonly period: Period | null;
}

export function oneOffPaymentFacts(alert: Alert): Fact[] {
  const given = readOneOff(alert.fields);
  const terms = {
    productId: given.product_id,
    subscriptionId: null,
    first: true,
    trial: false,
    period: null,
  };
  return [paymentFact(alert, given, terms)];
}

export function subscriptionPaymentFacts(alert: Alert): Fact[] {
  const given = readRecurring(alert.fields);
  const first = isSet(alert.fields.initial_payment);
  const freeStart =
    minorUnits(given.sale_gross, given.currency) === 0 &&
    statedUnitPrice(alert, given.currency) !== null &&
    alert.fields.coupon === undefined;
  const payment = paymentFact(alert, given, {
    productId: given.subscription_plan_id,
    subscriptionId: given.subscription_id,
    first,
    trial: first && (alert.fields.status === 'trialing' || freeStart),
    period: periodBetween(
      alert.time,
      given.next_bill_date ?? instantAt(Date.parse(alert.time) + UNKNOWN_PERIOD_DAYS * DAY_MS),
    ),
  });
  return [payment, subscriptionFact(alert, first ? given.order_id : null)];
}

function paymentFact(alert: Alert, given: z.output<typeof sale>, terms: Terms): PaymentFact {
  const { order_id: transactionId, currency, quantity } = given;
  const { productId, subscriptionId, first, trial, period } = terms;
  const total = exactAmount(alert, 'sale_gross', given.sale_gross, currency);
  const tax = optionalAmount(given.payment_tax, currency) ?? 0;
  const listPrice = first ? highestListPrice(alert, { currency, total, tax, quantity, trial }) : null;
  const discountCode = textOrNull(id, alert.fields.coupon);
  const country = textOrNull(countryCode, alert.fields.country);
  const periodDays = period && daysIn(period);
  const productName = nameOf(alert.fields.product_name ?? alert.fields.plan_name) ?? undefined;
  return {
    type: 'payment',
    transactionId,
    subscriptionId,
    seal: alert.seal,
    snapshot: {
      revision: revisionOfAlert(alert, 0, true),
      provider: CLASSIC,
      kind: first ? 'purchase' : 'renewal',
      stamp: alert.stamp,
      account: alert.account ?? transactionId,
      customerId: alert.customerId,
      unowned: alert.unowned,
      ...emailKeyIn(alert),
      completed: true,
      createdAt: alert.time,
      paidAt: alert.time,
      currency,
      total,
      tax,
      grandTotal: total,
      fee: optionalAmount(given.fee, currency),
      earnings: optionalAmount(given.earnings, currency),
      ...payoutIn(alert, ['balance_gross', 'balance_tax', 'balance_fee', 'balance_earnings']),
      ...(discountCode !== null && { discountCode }),
      ...(country !== null && { country }),
      invoiceNumber: null,
      period,
      prorated: false,
      trial,
      // A pay link for a custom product has no product id.
      items: productId
        ? [{ priceId: productId, productId, productName, quantity, listPrice, periodDays }]
        : [],
      lines: [],
    },
  };
}

/** A buyer with no user id is known by email. */
export function emailKeyIn({ customerId, fields }: Alert): { emailKey?: string } {
  const address = customerId === null ? textOrNull(email, fields.email) : null;
  return address === null ? {} : { emailKey: emailKeyOf(address) };
}

export function daysIn(period: Period): number {
  return Math.max(1, Math.ceil((Date.parse(period.endsAt) - Date.parse(period.startsAt)) / DAY_MS));
}
