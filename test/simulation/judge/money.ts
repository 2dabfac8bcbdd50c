import type { HeldPayment } from './holdings.ts';

export const DAY_MS = 86_400_000;
export const GRACE_MS = 30 * DAY_MS;

export const refundedOf = ({ refunds }: HeldPayment) =>
  refunds.reduce((sum, { status, amount }) => sum + (status === 'approved' ? amount : 0), 0);

export function lossOf(payment: HeldPayment): 'refunded' | 'disputed' | null {
  if (payment.refunds.some(({ full, status }) => full && status === 'approved')) return 'refunded';
  if (payment.grandTotal > 0 && refundedOf(payment) === payment.grandTotal) return 'refunded';
  return payment.disputed ? 'disputed' : null;
}

export function isOverdue({ debt }: HeldPayment, nowMs: number): boolean {
  return debt?.canceledAtMs === null && (debt.overdue || debt.dueAtMs <= nowMs);
}
