import type { Adjustment, Payment } from '../orders/order.ts';
import type { AdjustmentAction } from '../providers/fact.ts';
import { compareInstants, compareText } from '../time.ts';

/** Oldest first by the provider's time, so that the order of arrival never shows. */
export function adjustmentsOf<Action extends AdjustmentAction>(
  { adjustments }: Payment,
  actions: readonly Action[],
): (Adjustment & { readonly action: Action })[] {
  return adjustments
    .filter((each): each is Adjustment & { action: Action } => actions.includes(each.action as Action))
    .sort((a, b) => compareInstants(a.createdAt, b.createdAt) || compareText(a.id, b.id));
}
