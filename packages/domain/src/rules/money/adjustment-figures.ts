import type { Payout } from '../../model/fact.ts';
import type { Adjustment, Payment } from '../../model/order.ts';
import { isReported } from '../orders/payments.ts';
import { disputedAmount, isDisputeAlert } from '../refunds/dispute-alerts.ts';
import { isStandIn } from '../refunds/stand-ins.ts';

export type Figures = Pick<Payout, 'amount' | 'tax' | 'fee' | 'earnings'>;

/** What an adjustment takes of each figure. `fee` is the part of the provider's fee that comes back. */
export function figuresOf(payment: Payment, adjustment: Adjustment): Figures {
  if (isStandIn(adjustment))
    return {
      amount: adjustment.lacks?.includes('amount') ? null : adjustment.amount,
      tax: null,
      fee: null,
      earnings: null,
    };
  if (isDisputeAlert(adjustment)) {
    const { snapshot } = payment;
    const amount = disputedAmount(payment, adjustment);
    if (
      !isReported(snapshot) ||
      snapshot.lacks?.includes('tax') ||
      snapshot.currency !== adjustment.currency ||
      snapshot.grandTotal === 0
    ) {
      return { amount, tax: null, fee: null, earnings: null };
    }
    const tax = Math.round((snapshot.tax * amount) / snapshot.grandTotal);
    return { amount, tax, fee: 0, earnings: amount - tax };
  }
  return lessRetainedFee(adjustment);
}

function lessRetainedFee(figures: Figures & { readonly retainedFee?: number }): Figures {
  const { amount, tax, fee, retainedFee } = figures;
  if (retainedFee === undefined || amount === null || tax === null || fee === null) return figures;
  const returned = Math.max(0, fee - retainedFee);
  return { amount, tax, fee: returned, earnings: amount - tax - returned };
}

/** Like `figuresOf`, in the currency of the payouts. */
export function payoutOf(adjustment: Adjustment, figures: Figures): Payout | null {
  const { payout } = adjustment;
  if (payout === undefined) return null;
  const { currency } = payout;
  if (!isDisputeAlert(adjustment)) {
    // Paddle gives some reversals as negative totals. Earnings alone can run against the direction.
    const size = (figure: number | null): number | null => figure && Math.abs(figure);
    const earnings = payout.earnings && ((payout.amount ?? 0) < 0 ? -payout.earnings : payout.earnings);
    const sizes = { amount: size(payout.amount), tax: size(payout.tax), fee: size(payout.fee), earnings };
    return { currency, ...lessRetainedFee({ ...payout, ...sizes }) };
  }
  // The alert gives only the amount, so the tax is the same share of it as in the sale's currency.
  const { amount } = payout;
  if (amount === null || figures.tax === null || !figures.amount) return payout;
  const tax = Math.round((figures.tax * amount) / figures.amount);
  return { currency, amount, tax, fee: 0, earnings: amount - tax };
}
