import type { Payment } from '../../model/order.ts';
import type { Dispute } from '../../model/shapes/dispute.ts';
import { DISPUTE_ACTIONS } from '../../model/shapes/dispute.ts';
import { adjustmentsOf } from './adjustments.ts';
import { disputedAmount } from './dispute-alerts.ts';

export function viewDisputes(payment: Payment): Dispute[] {
  return adjustmentsOf(payment.adjustments, DISPUTE_ACTIONS).map((dispute) => {
    const { id, action, status, currency, disputeFee, createdAt } = dispute;
    return {
      id,
      transactionId: payment.transactionId,
      action,
      status,
      amount: disputedAmount(payment, dispute),
      currency,
      fee: disputeFee && !action.endsWith('_reverse') ? { ...disputeFee } : null,
      createdAt,
    };
  });
}
