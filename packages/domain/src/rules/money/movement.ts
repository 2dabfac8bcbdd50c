import {
  type AdjustmentAction,
  ifKnown,
  type OrderKind,
  type PaidItem,
  type Payout,
  updatedAtOf,
} from '../../model/fact.ts';
import type { Adjustment, OrderRecord, Payment } from '../../model/order.ts';
import { compareInstants, type Instant } from '../../values/time.ts';
import { isReported } from '../orders/payments.ts';
import { adjustmentsOf, byProviderTime } from '../refunds/adjustments.ts';
import { isDisputeAlert } from '../refunds/dispute-alerts.ts';
import { isStandIn } from '../refunds/stand-ins.ts';
import { type Figures, figuresOf, payoutOf } from './adjustment-figures.ts';

/** Cash or credit that changed hands. Amounts are in minor units, and negative when they leave the seller. */
export interface MoneyMovement {
  readonly at: Instant;
  /** `unknown` is an adjustment of a kind that Paddlock cannot read. It has no amounts. */
  readonly type: 'payment' | AdjustmentAction;
  /** `waiting` money is real, but its checkout or payment has not come. */
  readonly booking: 'booked' | 'waiting';
  readonly currency: string;
  /** Cash, with tax. Plus `creditUsed`, less `tax` and `fee`, it is `earnings`. */
  readonly amount: number | null;
  readonly tax: number | null;
  /** Null, like `earnings`, where Paddle has not said. */
  readonly fee: number | null;
  readonly earnings: number | null;
  /** The customer's credit that was spent or, when negative, given. It is not in `amount`. */
  readonly creditUsed: number | null;
  /** What the dispute cost, on top of `amount`. Negative when a win returns it. */
  readonly disputeFee: { readonly amount: number; readonly currency: string } | null;
  readonly provider: string | null;
  readonly transactionId: string;
  readonly adjustmentId: string | null;
  readonly invoiceNumber: string | null;
  readonly orderId: string | null;
  readonly orderKind: OrderKind | null;
  readonly subscriptionId: string | null;
  readonly account: string | null;
  /** The same movement in the currency of the seller's payouts. Null where Paddle has not said. */
  readonly payout: Omit<Payout, 'retainedFee'> | null;
  /** What the payment was for. */
  readonly products: readonly { readonly id: string; readonly name: string | null }[];
  /** Taken off a payment before tax. Classic does not say. */
  readonly discount: number | null;
  /** Classic's coupon, or the id of Billing's discount. */
  readonly discountCode: string | null;
  readonly country: string | null;
  /** What an import could not learn. A figure is then null, and a `date` is that of the payment. */
  readonly unknown: readonly string[];
}

const NAMES_OF_UNKNOWNS: Readonly<Record<string, string>> = {
  amount: 'amount',
  tax: 'tax',
  createdAt: 'date',
};

function unknownsOf({ lacks = [] }: { readonly lacks?: readonly string[] }): string[] {
  return lacks.flatMap((name) => NAMES_OF_UNKNOWNS[name] ?? []).sort();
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
    products: productsOf(snapshot?.items ?? []),
    discountCode: snapshot?.discountCode ?? null,
    country: snapshot?.country ?? null,
  } as const;

  if (isReported(snapshot) && (snapshot.grandTotal !== 0 || snapshot.total !== 0)) {
    const { paidAt, currency, total, grandTotal, fee, earnings } = snapshot;
    yield {
      at: paidAt,
      type: 'payment',
      currency,
      amount: grandTotal,
      tax: ifKnown(snapshot, 'tax'),
      fee,
      earnings,
      creditUsed: total - grandTotal,
      disputeFee: null,
      adjustmentId: null,
      ...shared,
      payout: snapshot.payout ?? null,
      discount: snapshot.discount ?? null,
      unknown: unknownsOf(snapshot),
    };
  }

  for (const adjustment of payment.adjustments.toSorted(byProviderTime)) {
    const { id, action, status, currency } = adjustment;
    // A chargeback or credit that was later reversed did count; its reversal is a movement of its own.
    if (status !== 'approved' && (status !== 'reversed' || action === 'refund')) continue;
    if (adjustment.lowersInvoice && !isReported(snapshot)) continue;
    const figures = figuresOf(payment, adjustment);
    const payout = payoutOf(adjustment, figures);
    const returns = action.endsWith('_reverse');
    const signed = (size: number | null): number | null =>
      size === null || action === 'unknown' ? null : returns ? size : 0 - size;
    const isCredit = action.startsWith('credit');
    const directed = ({ amount, tax, fee, earnings }: Figures): Figures => ({
      amount: isCredit ? 0 : signed(amount),
      tax: signed(tax),
      fee: signed(fee),
      earnings: signed(earnings),
    });
    yield {
      at: dateOf(payment, adjustment),
      type: action,
      currency,
      ...directed(figures),
      creditUsed: isCredit ? signed(figures.amount) : null,
      disputeFee: returns ? returnedFee(payment, adjustment) : adjustment.disputeFee,
      adjustmentId: isStandIn(adjustment) ? null : id,
      ...shared,
      payout: payout && { currency: payout.currency, ...directed(payout) },
      discount: null,
      unknown: unknownsOf(adjustment),
    };
  }
}

function productsOf(items: readonly PaidItem[]): MoneyMovement['products'] {
  const names = new Map(items.map(({ productId, productName }) => [productId, productName ?? null]));
  return [...names].map(([id, name]) => ({ id, name }));
}

/** Dated by its request, a refund approved in February would fall in a January already exported. */
function dateOf({ snapshot }: Payment, { action, status, revision, createdAt }: Adjustment): Instant {
  const approved = status === 'approved' && (action === 'refund' || action === 'credit');
  const at = (approved ? updatedAtOf(revision) : null) ?? createdAt;
  // A credit on an open invoice counts along with the invoice, when that is paid.
  const beforePayment =
    action === 'credit' && isReported(snapshot) && compareInstants(at, snapshot.paidAt) < 0;
  return beforePayment ? snapshot.paidAt : at;
}

/** A closing alert that was stored without a fee returns that of the alert that opened the dispute. */
function returnedFee(payment: Payment, reversal: Adjustment): MoneyMovement['disputeFee'] {
  if (!isDisputeAlert(reversal)) return null;
  const fee = reversal.disputeFee ?? adjustmentsOf(payment.adjustments, ['chargeback']).at(-1)?.disputeFee;
  return fee ? { amount: 0 - fee.amount, currency: fee.currency } : null;
}
