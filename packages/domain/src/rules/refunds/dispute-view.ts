import type { Payment } from '../../model/order.ts';
import type { Dispute } from '../../model/shapes/dispute.ts';
import { DISPUTE_ACTIONS } from '../../model/shapes/dispute.ts';
import { adjustmentsOf } from './adjustments.ts';

export function viewDisputes(payment: Payment): Dispute[] {
  return adjustmentsOf(payment.adjustments, DISPUTE_ACTIONS).map(
    ({ id, action, status, amount, currency, disputeFee, createdAt }) => ({
      id,
      transactionId: payment.transactionId,
      action,
      status,
      amount,
      currency,
      fee: disputeFee && { ...disputeFee },
      createdAt,
    }),
  );
}
