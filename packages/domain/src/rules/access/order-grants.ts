import type { Grant } from '../../model/grant.ts';
import { BLOCKS } from '../../model/grant.ts';
import { DAY_MS, plus } from '../../values/time.ts';
import type { Standing } from '../orders/standing.ts';

/**
 * A payment is reported some seconds before its subscription exists. Until it names one, its
 * recurring items are granted for about one period, so the thank-you page already sees them.
 */
export function grantsOf(orderId: string, { settling, status }: Standing): Grant[] {
  if (settling === null) return [];
  const { payment, snapshot } = settling;
  const block = BLOCKS.find((each) => each === status) ?? null;
  const grants: Grant[] = [];
  for (const { productId, quantity, periodDays } of snapshot.items) {
    if (quantity <= 0 || (periodDays !== null && payment.subscriptionId !== null)) continue;
    if (periodDays === null) grants.push({ productId, quantity, until: null, block });
    else
      grants.push({ productId, quantity, until: plus(snapshot.paidAt, periodDays * DAY_MS), block, orderId });
  }
  return grants;
}
