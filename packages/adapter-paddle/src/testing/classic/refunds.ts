import { share, sum } from '../money.ts';
import { Refusal } from '../refusal.ts';
import { refunded } from './alerts.ts';
import type { ClassicOrder, ClassicRefund } from './records.ts';
import type { Vendor } from './vendor.ts';

export interface RefundTerms {
  /** Tax included. Default: all that is left. */
  readonly amount?: number | undefined;
  readonly taxOnly?: boolean;
  readonly reason?: string | undefined;
}

/** A request holds its amount until Paddle rejects it. */
export function requestRefund(
  vendor: Vendor,
  order: ClassicOrder,
  { amount, taxOnly, reason = '' }: RefundTerms,
): ClassicRefund {
  const standing = vendor.refunds.list({ orderId: order.id }).filter(({ status }) => status !== 'rejected');
  const totalLeft = order.total - sum(standing, (refund) => refund.total);
  const taxLeft = order.tax - sum(standing, (refund) => refund.tax);
  if (totalLeft === 0) throw new Refusal(156, `Order ${order.id} has nothing left to refund`);
  const total = taxOnly ? taxLeft : (amount ?? totalLeft);
  if (!Number.isInteger(total) || total < 1 || total > totalLeft) {
    throw new Refusal(155, `The amount must be from 1 to ${totalLeft} minor units, not ${total}`);
  }
  return vendor.refunds.put({
    id: vendor.world.ids.classic(),
    orderId: order.id,
    type: taxOnly ? 'vat' : amount === undefined || total === order.total ? 'full' : 'partial',
    status: 'pending',
    total,
    tax: taxOnly ? taxLeft : share(taxLeft, total, totalLeft),
    reason,
  });
}

/** Only an approval sends an alert. */
export function decide(
  vendor: Vendor,
  refund: ClassicRefund,
  status: 'approved' | 'rejected',
  reason = refund.reason,
): ClassicRefund {
  if (refund.status !== 'pending') throw new Refusal(156, `Refund ${refund.id} is already ${refund.status}`);
  const decided = vendor.refunds.put({ ...refund, status, reason });
  const order = vendor.orders.get(refund.orderId);
  const subscription = vendor.subscriptions.find(order.subscriptionId ?? '');
  if (status === 'approved') {
    const name = subscription === undefined ? 'payment_refunded' : 'subscription_payment_refunded';
    vendor.emit(name, order.id, () => refunded(decided, order, subscription));
  }
  return decided;
}
