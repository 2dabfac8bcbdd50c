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
  /** A line is wholly refunded, of a payment that 0.1 stored without saying which item each line is for. */
  readonly unknownLineRefunded: boolean;
}

const NOTHING: MoneyBack = {
  refunded: 0,
  fullyRefunded: false,
  overRefunded: false,
  disputed: false,
  refundedPriceIds: [],
  unknownLineRefunded: false,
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
  const emptied = emptiedLines(
    snapshot.lines,
    refunds.flatMap(({ lines }) => lines),
  );
  return {
    refunded,
    fullyRefunded: full || (refunded > 0 && refunded >= paid),
    // A full refund of a payment made partly from credit may report the credit too.
    overRefunded: refunded > (full ? Math.max(snapshot.total, paid) : paid),
    // Disputes are counted and never summed, so their currency does not matter.
    disputed: openDisputes(adjustments) > 0,
    refundedPriceIds: refundedPrices(snapshot.lines, emptied),
    unknownLineRefunded: emptied.length > 0 && snapshot.lines.every(({ priceId }) => priceId === undefined),
  };
}

function emptiedLines(lines: readonly Line[], taken: readonly Line[]): Line[] {
  const leftIds = new Set(remainingLines(lines, taken).map(({ id }) => id));
  for (const { id, full } of taken) if (full) leftIds.delete(id);
  return lines.filter(({ id }) => !leftIds.has(id));
}

/** A price can have several lines. */
function refundedPrices(lines: readonly Line[], emptied: readonly Line[]): string[] {
  const kept = new Set(lines.filter((line) => !emptied.includes(line)).map(({ priceId }) => priceId));
  return emptied.flatMap(({ priceId }) => (priceId === undefined || kept.has(priceId) ? [] : priceId));
}
