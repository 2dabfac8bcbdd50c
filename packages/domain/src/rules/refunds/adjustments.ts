import type { AdjustmentAction } from '../../model/fact.ts';
import type { Adjustment, Payment } from '../../model/order.ts';
import { compareInstants, compareText } from '../../values/time.ts';
import { takesAdjustments } from '../orders/payments.ts';

/** Its amount cannot be set against the payment's. The currency of a renewal entered by hand is only a guess. */
export function isInOtherCurrency({ snapshot }: Payment, { currency }: Adjustment): boolean {
  return takesAdjustments(snapshot) && currency !== snapshot.currency;
}

/** The adjustments whose amounts count. */
export function inPaymentCurrency(payment: Payment): Adjustment[] {
  return payment.adjustments.filter((adjustment) => !isInOtherCurrency(payment, adjustment));
}

/** Oldest first, so that the order of arrival never shows. */
export function byProviderTime(a: Adjustment, b: Adjustment): number {
  return compareInstants(a.createdAt, b.createdAt) || compareText(a.id, b.id);
}

export function adjustmentsOf<Action extends AdjustmentAction>(
  adjustments: readonly Adjustment[],
  actions: readonly Action[],
): (Adjustment & { readonly action: Action })[] {
  return adjustments
    .filter((each): each is Adjustment & { action: Action } => actions.includes(each.action as Action))
    .sort(byProviderTime);
}
