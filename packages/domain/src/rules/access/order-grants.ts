import type { PaidItem } from '../../model/fact.ts';
import type { Block, Grant } from '../../model/grant.ts';
import { BLOCKS } from '../../model/grant.ts';
import { DAY_MS, plus } from '../../values/time.ts';
import type { BilledPayment, Standing } from '../orders/standing.ts';

/**
 * A payment is reported some seconds before its subscription exists. Until it names one, its
 * recurring items are granted for about one period, so the thank-you page already sees them.
 */
export function grantsOf(orderId: string, { parts, billed, status }: Standing): Grant[] {
  const block = BLOCKS.find((each) => each === status) ?? null;
  if (billed !== null) return invoicedGrants(orderId, billed, block);
  const grants: Grant[] = [];
  for (const { payment, snapshot, refundedPriceIds } of parts) {
    for (const item of snapshot.items) {
      const { priceId, periodDays, quantity } = item;
      if (quantity <= 0 || (periodDays !== null && payment.subscriptionId !== null)) continue;
      const grant = {
        ...grantedOf(item),
        block: block ?? (refundedPriceIds.includes(priceId) ? 'refunded' : null),
      };
      if (periodDays === null) grants.push({ ...grant, until: null });
      else grants.push({ ...grant, until: plus(snapshot.paidAt, periodDays * DAY_MS), orderId });
    }
  }
  return grants;
}

function invoicedGrants(orderId: string, { payment, bill }: BilledPayment, block: Block | null): Grant[] {
  if (!bill.invoiced || bill.debt.canceledAt !== null) return [];
  return bill.items.flatMap((item): Grant[] => {
    const grant: Grant = { ...grantedOf(item), block, until: bill.debt.dueAt, invoiced: true };
    if (item.periodDays === null) return [grant];
    return payment.subscriptionId === null ? [{ ...grant, orderId }] : [];
  });
}

function grantedOf({
  productId,
  priceId,
  quantity,
  nonCatalog,
}: PaidItem): Pick<Grant, 'productId' | 'priceId' | 'quantity'> {
  return nonCatalog ? { productId, quantity } : { productId, priceId, quantity };
}
