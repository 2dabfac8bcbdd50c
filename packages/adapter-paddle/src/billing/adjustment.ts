import { type AdjustmentAction, type AdjustmentFact, revisionOf } from '@paddlock/domain/ports';
import { z } from 'zod';
import { currency, id, listOf, readerOf, reasonOf } from '../values.ts';
import { payoutFigures, payoutOf } from './payout.ts';
import { amount, anything, BILLING, type Carrier, instant, takenAt } from './values.ts';

const ACTIONS: readonly AdjustmentAction[] = [
  'refund',
  'credit',
  'credit_reverse',
  'chargeback',
  'chargeback_reverse',
  'chargeback_warning',
  'chargeback_warning_reverse',
];

const DECIDED = ['approved', 'rejected', 'reversed'] as const;

const readAdjustment = readerOf(
  'adjustment',
  z.object({
    id,
    transaction_id: id,
    subscription_id: id.nullish().catch(null),
    action: z.string(),
    status: z.string(),
    type: anything,
    reason: anything,
    credit_applied_to_balance: anything,
    currency_code: currency,
    created_at: instant,
    updated_at: instant.nullish(),
    totals: z.object({
      total: amount,
      tax: amount,
      fee: amount.nullish(),
      retained_fee: amount.nullish(),
      earnings: amount.nullish(),
    }),
    payout_totals: z
      .object({
        currency_code: currency.nullish(),
        ...payoutFigures,
        retained_fee: amount.nullish(),
        chargeback_fee: z.object({ amount }).nullish(),
      })
      .nullish(),
    items: listOf(
      z.object({
        item_id: id.nullish(),
        type: anything,
        amount: amount.nullish(),
        totals: z.object({ total: amount }).nullish(),
      }),
    ).nullish(),
  }),
);

export function adjustmentFacts(entity: unknown, carrier?: Carrier): AdjustmentFact[] {
  const adjustment = readAdjustment(entity);
  const { totals, payout_totals: payout } = adjustment;
  const { fee = null, earnings = null } = totals;
  const paidOutAsSold = payout?.currency_code === adjustment.currency_code;
  const retainedFee = totals.retained_fee ?? (paidOutAsSold ? payout.retained_fee : null);
  // An unknown status moves no money until a known one follows.
  const status = DECIDED.find((known) => known === adjustment.status) ?? 'pending';
  const action = ACTIONS.find((known) => known === adjustment.action) ?? 'unknown';
  // A reversal repeats the fee, which is charged once.
  const chargesFee = action === 'chargeback' || action === 'chargeback_warning';
  return [
    {
      type: 'adjustment',
      provider: BILLING,
      transactionId: adjustment.transaction_id,
      ...(adjustment.subscription_id && { subscriptionId: adjustment.subscription_id }),
      snapshot: {
        id: adjustment.id,
        revision: revisionOf({
          final: status !== 'pending',
          statusRank: status === 'pending' ? 0 : DECIDED.indexOf(status) + 1,
          ...takenAt(adjustment.updated_at ?? adjustment.created_at, carrier),
        }),
        action,
        status,
        full: adjustment.type === 'full',
        createdAt: adjustment.created_at,
        currency: adjustment.currency_code,
        // Paddle gives some reversals as negative totals. Here the action gives the direction.
        amount: Math.abs(totals.total),
        tax: Math.abs(totals.tax),
        fee: fee && Math.abs(fee),
        ...(retainedFee ? { retainedFee: Math.abs(retainedFee) } : {}),
        earnings: earnings && (totals.total < 0 ? -earnings : earnings),
        ...(payout?.currency_code && {
          payout: {
            ...payoutOf({ ...payout, currency_code: payout.currency_code }),
            ...(payout.retained_fee ? { retainedFee: Math.abs(payout.retained_fee) } : {}),
          },
        }),
        disputeFee:
          chargesFee && payout?.chargeback_fee
            ? {
                amount: Math.abs(payout.chargeback_fee.amount),
                currency: payout.currency_code ?? adjustment.currency_code,
              }
            : null,
        ...(action === 'credit' && adjustment.credit_applied_to_balance === false && { lowersInvoice: true }),
        reason: reasonOf(adjustment.reason),
        lines: (adjustment.items ?? []).flatMap((item) =>
          item.item_id
            ? [
                {
                  id: item.item_id,
                  amount: Math.abs(item.totals?.total ?? item.amount ?? 0),
                  ...(item.type === 'full' && { full: true as const }),
                },
              ]
            : [],
        ),
      },
    },
  ];
}
