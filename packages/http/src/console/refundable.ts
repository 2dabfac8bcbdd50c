import { leftToRefund, type Order, type Refund } from '@paddlock/domain';

export type Payment = Order['payments'][number];

export const refundsOf = ({ refunds }: Order, { transactionId }: Payment): Refund[] =>
  refunds.filter((refund) => refund.transactionId === transactionId);

export const isUndecided = ({ status }: Refund): boolean => status === 'sending' || status === 'sent';

/** Paddle refuses a second refund of a payment while one is undecided. */
export function canRefund(order: Order, payment: Payment): boolean {
  return leftToRefund(order, payment) > 0 && !refundsOf(order, payment).some(isUndecided);
}
