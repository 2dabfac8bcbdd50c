import { type AdjustmentAction, type OrderKind, updatedAtOf } from '../../model/fact.ts';
import type { OrderRecord, Payment } from '../../model/order.ts';
import { isReported } from '../../rules/orders/payments.ts';
import type { Instant } from '../../values/time.ts';

/** Money that changed hands. Amounts are in minor units, and negative when they leave the seller. */
export interface MoneyMovement {
  readonly at: Instant;
  /** `unknown` is an adjustment of a kind that Paddlock cannot read. It has no amounts. */
  readonly type: 'payment' | Exclude<AdjustmentAction, 'credit' | 'credit_reverse'>;
  /** `waiting` money is real, but its checkout or payment has not come. */
  readonly booking: 'booked' | 'waiting';
  readonly currency: string;
  /** Cash, with tax. Less `tax` and `fee` it is `earnings`, unless credit was used. */
  readonly amount: number | null;
  readonly tax: number | null;
  /** Null, like `earnings`, where Paddle has not said. */
  readonly fee: number | null;
  readonly earnings: number | null;
  /** The part of a payment's price that the customer's credit covered. It is not in `amount`. */
  readonly creditUsed: number | null;
  /** What the dispute cost, on top of `amount`. */
  readonly disputeFee: { readonly amount: number; readonly currency: string } | null;
  readonly provider: string | null;
  readonly transactionId: string;
  readonly adjustmentId: string | null;
  readonly invoiceNumber: string | null;
  readonly orderId: string | null;
  readonly orderKind: OrderKind | null;
  readonly subscriptionId: string | null;
  readonly account: string | null;
}

export function* movementsOf(order: OrderRecord, payment: Payment): Iterable<MoneyMovement> {
  const { snapshot, parked, provider, transactionId, subscriptionId } = payment;
  if (parked?.status === 'ignored') return;
  const booked = order.booked && parked === null;
  const shared = {
    booking: booked ? 'booked' : 'waiting',
    provider,
    transactionId,
    subscriptionId,
    invoiceNumber: snapshot?.invoiceNumber ?? null,
    orderId: order.booked ? order.id : null,
    orderKind: snapshot?.kind ?? null,
    account: order.account,
  } as const;

  if (isReported(snapshot) && snapshot.grandTotal !== 0) {
    const { paidAt, currency, total, grandTotal, tax, fee, earnings } = snapshot;
    yield {
      at: paidAt,
      type: 'payment',
      currency,
      amount: grandTotal,
      tax,
      fee,
      earnings,
      creditUsed: Math.max(0, total - grandTotal),
      disputeFee: null,
      adjustmentId: null,
      ...shared,
    };
  }

  for (const adjustment of payment.adjustments) {
    const { id, action, status, currency, amount, tax, fee, earnings, disputeFee } = adjustment;
    if (action === 'credit' || action === 'credit_reverse') continue;
    // A chargeback that was later reversed did take the money; its reversal is a movement of its own.
    if (status !== 'approved' && (status !== 'reversed' || action === 'refund')) continue;
    const returns = action.endsWith('_reverse');
    const signed = (size: number | null): number | null =>
      size === null || action === 'unknown' ? null : returns ? size : 0 - size;
    yield {
      // Dated by its request, a refund approved in February would fall in a January already exported.
      at: (action === 'refund' ? updatedAtOf(adjustment.revision) : null) ?? adjustment.createdAt,
      type: action,
      currency,
      amount: signed(amount),
      tax: signed(tax),
      fee: signed(fee),
      earnings: signed(earnings),
      creditUsed: null,
      disputeFee,
      adjustmentId: id,
      ...shared,
    };
  }
}
