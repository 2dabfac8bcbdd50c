import type { Line } from '../../model/fact.ts';
import type { Payment } from '../../model/order.ts';
import { sum } from '../../values/lists.ts';
import { takesAdjustments } from '../orders/payments.ts';
import { inPaymentCurrency } from './adjustments.ts';
import { openDisputes } from './disputes.ts';
import { remainingLines } from './spread.ts';

export interface MoneyBack {
  /** Only refunds that the provider has approved: never ledger entries, credits or chargebacks. */
  readonly refunded: number;
  readonly fullyRefunded: boolean;
  readonly overRefunded: boolean;
  readonly disputed: boolean;
  /** The items whose lines are wholly refunded. */
  readonly refundedPriceIds: readonly string[];
}

const NOTHING: MoneyBack = {
  refunded: 0,
  fullyRefunded: false,
  overRefunded: false,
  disputed: false,
  refundedPriceIds: [],
};

export function moneyBack(payment: Payment): MoneyBack {
  const { snapshot, adjustments } = payment;
  if (adjustments.length === 0 || !takesAdjustments(snapshot)) return NOTHING;
  const refunds = inPaymentCurrency(payment).filter(
    ({ action, status }) => action === 'refund' && status === 'approved',
  );
  const refunded = sum(refunds, ({ amount }) => amount);
  const full = refunds.some((refund) => refund.full);
  const paid = snapshot.lacks?.includes('total') ? Infinity : snapshot.grandTotal;
  return {
    refunded,
    fullyRefunded: full || (refunded > 0 && refunded >= paid),
    // A full refund of a payment made partly from credit may report the credit too.
    overRefunded: refunded > (full ? Math.max(snapshot.total, paid) : paid),
    // Disputes are counted and never summed, so their currency does not matter.
    disputed: openDisputes(adjustments) > 0,
    refundedPriceIds: refundedPrices(
      snapshot.lines,
      refunds.flatMap(({ lines }) => lines),
    ),
  };
}

function refundedPrices(lines: readonly Line[], taken: readonly Line[]): string[] {
  const emptiedIds = new Set(taken.filter(({ full }) => full).map(({ id }) => id));
  const leftIds = new Set(
    remainingLines(lines, taken)
      .map(({ id }) => id)
      .filter((id) => !emptiedIds.has(id)),
  );
  const kept = new Set(lines.filter(({ id }) => leftIds.has(id)).map(({ priceId }) => priceId));
  return lines.flatMap(({ priceId }) => (priceId === undefined || kept.has(priceId) ? [] : priceId));
}
