import type { Adjustment, Payment } from '../../model/order.ts';
import { sum } from '../../values/lists.ts';
import { isReported } from '../orders/payments.ts';
import { adjustmentsOf, inPaymentCurrency } from './adjustments.ts';

/** A fee that was converted from another currency can be out by this share of the payment. */
const CONVERSION_ERROR = 0.01;

/** Such an alert gives one amount, the dispute's fee included, and no tax. A win returns all of it. */
export function isDisputeAlert({ id }: Adjustment): boolean {
  return id.startsWith('dispute:');
}

/** How much of the payment a dispute takes, or its reversal returns. The dispute's fee is no part of that. */
export function disputedAmount(payment: Payment, dispute: Adjustment): number {
  const { snapshot } = payment;
  const { amount, currency, disputeFee, includedFee } = dispute;
  if (!isDisputeAlert(dispute)) return amount;
  const paid = isReported(snapshot) && snapshot.currency === currency ? snapshot.grandTotal : null;
  const converted = disputeFee?.currency !== currency;
  const refunds = adjustmentsOf(inPaymentCurrency(payment), ['refund']);
  const feeEqualsRefunds = !converted && disputeFee.amount === sum(refunds, (refund) => refund.amount);
  // Older alerts left the fee out of the opening amount. The rest of a payment plus the fee can look the same.
  if (includedFee === undefined && amount === paid && !feeEqualsRefunds) return amount;
  const taken = Math.max(0, amount - (includedFee ?? (converted ? 0 : disputeFee.amount)));
  if (paid === null) return taken;
  return taken >= paid * (converted ? 1 - CONVERSION_ERROR : 1) ? paid : taken;
}
