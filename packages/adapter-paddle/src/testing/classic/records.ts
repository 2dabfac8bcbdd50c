import type { Instant } from '@paddlock/domain';
import type { Cycle } from '../timeline.ts';

// What the fake holds. Amounts are minor units, and dates are `YYYY-MM-DD`.

/** A one-off product, or a plan when it has a cycle. */
export interface ClassicProduct {
  readonly id: string;
  readonly name: string;
  readonly amount: number;
  readonly currency: string;
  readonly cycle: Cycle | null;
  readonly trialDays: number | null;
}

/** Who bought what. A subscription and all its orders share one checkout. */
export interface Purchase {
  readonly product: ClassicProduct;
  readonly quantity: number;
  readonly unitAmount: number;
  readonly currency: string;
  readonly taxRate: number;
  readonly checkoutId: string;
  readonly passthrough: string;
  readonly userId: string;
  readonly email: string;
  readonly customerName: string;
  readonly country: string;
}

/** Leaves out a subscription's own fields. */
export function purchaseOf(payer: Purchase): Purchase {
  const { product, quantity, unitAmount, currency, taxRate } = payer;
  const { checkoutId, passthrough, userId, email, customerName, country } = payer;
  const basket = { product, quantity, unitAmount, currency, taxRate };
  return { ...basket, checkoutId, passthrough, userId, email, customerName, country };
}

export interface ClassicOrder extends Purchase {
  /** `123`, or `123-456` for a subscription's payment. */
  readonly id: string;
  readonly kind: 'one_off' | 'initial' | 'renewal' | 'change';
  readonly subscriptionId: string | null;
  /** The date that it pays up to. */
  readonly nextBillDate: string | null;
  readonly discount: number;
  readonly total: number;
  readonly tax: number;
  readonly fee: number;
  readonly openDisputes: number;
  readonly paidAt: Instant;
}

export interface ClassicSubscription extends Purchase {
  readonly id: string;
  readonly status: 'trialing' | 'active' | 'past_due' | 'paused' | 'deleted';
  readonly cycle: Cycle;
  /** The part that all its order ids share. */
  readonly orderNumber: string;
  readonly periodStartDate: string;
  readonly nextBillDate: string;
  readonly instalments: number;
  /** What changes add to the next renewal, or take off it, before tax. */
  readonly carriedAmount: number;
  readonly unpaid: { readonly orderId: string; readonly attempts: number } | null;
  readonly pause: {
    readonly at: Instant;
    readonly from: string;
    readonly reason: 'voluntary' | 'delinquent';
  } | null;
  readonly cancellationDate: string | null;
}

export interface ClassicRefund {
  /** The API's `refund_request_id`. No alert carries it. */
  readonly id: string;
  readonly orderId: string;
  readonly type: 'full' | 'partial' | 'vat';
  readonly status: 'pending' | 'approved' | 'rejected';
  readonly total: number;
  readonly tax: number;
  readonly reason: string;
}

export interface ClassicReview {
  readonly id: string;
  readonly orderId: string;
  readonly status: 'pending' | 'accepted' | 'rejected';
  readonly createdAt: Instant;
}

export interface PayLink {
  /** Its URL. */
  readonly id: string;
  readonly productId: string;
  readonly quantity: number;
  readonly passthrough: string;
  readonly unitAmount?: number;
  readonly currency?: string;
}
