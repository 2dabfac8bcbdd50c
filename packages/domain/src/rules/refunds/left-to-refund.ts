import type { Order } from '../../model/shapes/order.ts';
import type { RefundStatus } from '../../model/shapes/refund.ts';
import { sum } from '../../values/lists.ts';

export const reservesAmount = (status: RefundStatus): boolean => status !== 'failed' && status !== 'rejected';

export function leftAfter(taken: readonly { amount: number; full?: boolean }[], grandTotal: number): number {
  return taken.some(({ full }) => full) ? 0 : grandTotal - sum(taken, ({ amount }) => amount);
}

/** For show. The ledger decides, under the order's lock. */
export function leftToRefund(order: Order, payment: Order['payments'][number]): number {
  if (payment.status !== 'completed' || payment.disputed || payment.grandTotal === null) return 0;
  // A refund that Paddle calls full leaves nothing, whatever its amount.
  if (payment.settles && order.status === 'refunded') return 0;
  const taken = order.refunds.filter(
    ({ transactionId, status }) => transactionId === payment.transactionId && reservesAmount(status),
  );
  return leftAfter(taken, payment.grandTotal);
}
