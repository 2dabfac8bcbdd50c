import type { AdjustmentFact, AdjustmentSnapshot } from '@paddlock/domain/ports';
import { z } from 'zod';
import { currency, id, notUnderstood, readerOf, reasonOf } from '../values.ts';
import { payoutIn } from './payout.ts';
import {
  type Alert,
  CLASSIC,
  decimal,
  exactAmount,
  optionalAmount,
  revisionOfAlert,
  signedDecimal,
} from './values.ts';

const readRefund = readerOf(
  'refund alert',
  z.object({
    order_id: id,
    currency,
    gross_refund: decimal.optional(),
    amount: decimal.optional(),
    tax_refund: decimal.optional(),
    fee_refund: signedDecimal.optional(),
    earnings_decrease: signedDecimal.optional(),
  }),
);

const readDispute = readerOf(
  'dispute alert',
  z.object({
    order_id: id,
    currency,
    amount: decimal,
    fee_usd: decimal.optional(),
    balance_currency: currency.optional(),
    balance_amount: decimal.optional(),
    balance_fee: decimal.optional(),
  }),
);

export function refundFacts(alert: Alert): AdjustmentFact[] {
  const given = readRefund(alert.fields);
  // `gross_refund` is what the buyer got back, tax included. Paddle does not say that of `amount`.
  const field = given.gross_refund === undefined ? 'amount' : 'gross_refund';
  const refunded = given[field];
  if (refunded === undefined) throw notUnderstood('refund alert', 'gross_refund: expected a decimal amount');
  const fee = optionalAmount(given.fee_refund, given.currency);
  return factsOf(alert, given.order_id, {
    id: `alert:${alert.id}`,
    action: 'refund',
    full: alert.fields.refund_type === 'full',
    currency: given.currency,
    amount: exactAmount(alert, field, refunded, given.currency),
    tax: optionalAmount(given.tax_refund, given.currency) ?? 0,
    fee: fee && Math.abs(fee),
    earnings: optionalAmount(given.earnings_decrease, given.currency),
    ...payoutIn(alert, [
      'balance_gross_refund',
      'balance_tax_refund',
      'balance_fee_refund',
      'balance_earnings_decrease',
    ]),
    disputeFee: null,
    reason: reasonOf(alert.fields.refund_reason),
  });
}

export function disputeFacts(alert: Alert): AdjustmentFact[] {
  const given = readDispute(alert.fields);
  const opened = alert.name === 'payment_dispute_created';
  const fee = optionalAmount(given.fee_usd, 'USD');
  const amount = exactAmount(alert, 'amount', given.amount, given.currency);
  const includedFee = feeIncludedIn(amount, given);
  return factsOf(alert, given.order_id, {
    id: `dispute:${alert.id}`,
    action: opened ? 'chargeback' : 'chargeback_reverse',
    full: false,
    currency: given.currency,
    amount,
    tax: 0,
    fee: null,
    earnings: null,
    ...payoutIn(alert, ['balance_amount']),
    disputeFee: fee === null ? null : { amount: fee, currency: 'USD' },
    ...(includedFee !== null && { includedFee }),
    reason: '',
  });
}

/** Newer alerts give the payment and the fee apart, but in the currency of the seller's balance. */
function feeIncludedIn(amount: number, given: ReturnType<typeof readDispute>): number | null {
  if (given.balance_currency === undefined) return null;
  const payment = optionalAmount(given.balance_amount, given.balance_currency);
  const fee = optionalAmount(given.balance_fee, given.balance_currency);
  if (!payment || fee === null) return null;
  if (given.balance_currency === given.currency) return Math.max(0, amount - payment);
  // `fee_usd` gives it exactly, where a conversion would be rounded.
  if (given.currency === 'USD') return null;
  return Math.round((amount * fee) / (payment + fee));
}

/** Classic tells of an adjustment once, when it has happened. */
function factsOf(
  alert: Alert,
  transactionId: string,
  parts: Omit<AdjustmentSnapshot, 'revision' | 'status' | 'createdAt' | 'lines'>,
): AdjustmentFact[] {
  const revision = revisionOfAlert(alert, 0, true);
  const snapshot = { ...parts, revision, status: 'approved', createdAt: alert.time, lines: [] } as const;
  const subscriptionId = id.safeParse(alert.fields.subscription_id).data;
  return [
    {
      type: 'adjustment',
      provider: CLASSIC,
      transactionId,
      ...(subscriptionId && { subscriptionId }),
      snapshot,
    },
  ];
}
