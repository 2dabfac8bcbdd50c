import type { Adjustment, Payment } from '../../model/order.ts';
import { isReported } from '../orders/payments.ts';

/** A fee that was converted from another currency can be out by this share of the payment. */
const CONVERSION_ERROR = 0.01;

/** Such an alert gives one amount, the dispute's fee included, and no tax. A win returns all of it. */
export function isDisputeAlert({ id }: Adjustment): boolean {
  return id.startsWith('dispute:');
}

/** How much of the payment a dispute takes, or its reversal returns. The dispute's fee is no part of that. */
export function disputedAmount({ snapshot }: Payment, dispute: Adjustment): number {
  const { amount, currency, disputeFee, includedFee } = dispute;
  if (!isDisputeAlert(dispute)) return amount;
  const paid = isReported(snapshot) && snapshot.currency === currency ? snapshot.grandTotal : null;
  // Older alerts left the fee out of the opening amount.
  if (includedFee === undefined && amount === paid) return amount;
  const converted = disputeFee?.currency !== currency;
  const taken = Math.max(0, amount - (includedFee ?? (converted ? 0 : disputeFee.amount)));
  if (paid === null) return taken;
  return taken >= paid * (converted ? 1 - CONVERSION_ERROR : 1) ? paid : taken;
}
