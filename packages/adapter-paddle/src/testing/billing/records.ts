import type { Instant } from '@paddlock/domain';
import type { Period } from '@paddlock/domain/ports';
import type { Cycle } from '../timeline.ts';

// What the fake holds. Amounts are minor units. A change replaces a record, so events can keep theirs.

export type CustomData = Readonly<Record<string, unknown>>;

export interface Price {
  readonly id: string;
  readonly productId: string;
  readonly productName: string;
  readonly name: string;
  readonly amount: number;
  readonly currency: string;
  readonly localAmounts: Readonly<Record<string, number>>;
  readonly taxIncluded: boolean;
  readonly cycle: Cycle | null;
  readonly trialDays: number | null;
  /** Its trial starts without a payment method. */
  readonly cardless: boolean;
  /** The quantities that it sells in. */
  readonly seats: { readonly minimum: number; readonly maximum: number };
  readonly archived: boolean;
  /** Made for one transaction, and left out of the catalogue. */
  readonly custom: boolean;
  readonly customData: CustomData | null;
  readonly createdAt: Instant;
}

export interface Discount {
  readonly id: string;
  readonly code: string;
  readonly type: 'percentage' | 'flat';
  /** A percentage, or minor units. */
  readonly amount: number;
  /** It applies to every payment of a subscription, and not to the first alone. */
  readonly recur: boolean;
  readonly createdAt: Instant;
}

export interface Card {
  readonly brand: string;
  readonly last4: string;
}

export interface Customer {
  readonly id: string;
  readonly email: string;
  readonly name: string | null;
  readonly status: 'active' | 'archived';
  /** The `external_id` of an import. */
  readonly importedFrom: string | null;
  readonly createdAt: Instant;
  readonly updatedAt: Instant;
}

export interface Item {
  readonly price: Price;
  /** Negative where a change gives back unused time. */
  readonly quantity: number;
  readonly proration?: { readonly rate: number; readonly period: Period };
}

export interface Amounts {
  readonly subtotal: number;
  readonly discount: number;
  readonly tax: number;
  readonly total: number;
}

export interface Line extends Item, Amounts {
  readonly id: string;
}

export interface PaymentAttempt {
  readonly id: string;
  readonly methodId: string;
  readonly captured: boolean;
  readonly card: Card;
  readonly at: Instant;
}

export interface Transaction extends Amounts {
  readonly id: string;
  readonly status: 'draft' | 'ready' | 'billed' | 'paid' | 'completed' | 'past_due' | 'canceled';
  readonly origin:
    | 'web'
    | 'api'
    | 'subscription_recurring'
    | 'subscription_update'
    | 'subscription_charge'
    | 'subscription_payment_method_change';
  readonly customerId: string | null;
  readonly subscriptionId: string | null;
  readonly customData: CustomData | null;
  readonly currency: string;
  readonly lines: readonly Line[];
  readonly taxRate: number;
  readonly discountId: string | null;
  readonly credit: number;
  readonly creditToBalance: number;
  /** What is collected after credit, and so what can be refunded. */
  readonly grandTotal: number;
  readonly fee: number | null;
  readonly period: Period | null;
  readonly attempts: readonly PaymentAttempt[];
  readonly invoiceNumber: string | null;
  /** The days that an invoice allows for payment. Null when Paddle charges a card. */
  readonly termsDays: number | null;
  readonly checkoutUrl: string | null;
  readonly createdAt: Instant;
  readonly updatedAt: Instant;
  readonly billedAt: Instant | null;
  readonly paidAt: Instant | null;
}

export interface Subscription {
  readonly id: string;
  readonly status: 'trialing' | 'active' | 'past_due' | 'paused' | 'canceled';
  readonly customerId: string;
  readonly customData: CustomData | null;
  readonly currency: string;
  readonly taxRate: number;
  /** One that recurs, or that waits for the trial to end. */
  readonly discountId: string | null;
  readonly items: readonly Item[];
  /** Changes and charges that the next renewal bills. */
  readonly deferred: readonly Item[];
  readonly cycle: Cycle;
  /** The latest period; payloads hide it while paused or canceled. */
  readonly period: Period;
  readonly trial: Period | null;
  readonly scheduledChange: {
    readonly action: 'cancel' | 'pause' | 'resume';
    readonly effectiveAt: Instant;
    readonly resumeAt: Instant | null;
  } | null;
  /** Those of its invoices. Null when Paddle charges a card. */
  readonly termsDays: number | null;
  /** True during a cardless trial, until the customer adds a card. */
  readonly awaitsCard: boolean;
  readonly firstTransactionId: string | null;
  /** The oldest that is past due. */
  readonly unpaidTransactionId: string | null;
  /** The `external_id` of an import. */
  readonly importedFrom: string | null;
  readonly createdAt: Instant;
  readonly updatedAt: Instant;
  readonly firstBilledAt: Instant | null;
  readonly pausedAt: Instant | null;
  readonly canceledAt: Instant | null;
}

export interface AdjustmentItem {
  readonly id: string;
  readonly lineId: string;
  readonly type: 'full' | 'partial' | 'tax' | 'proration';
  readonly total: number;
  readonly tax: number;
  readonly proration?: Item['proration'];
}

export type ReversibleAction = 'credit' | 'chargeback' | 'chargeback_warning';

export interface Adjustment {
  readonly id: string;
  readonly action: 'refund' | ReversibleAction | `${ReversibleAction}_reverse`;
  readonly type: 'full' | 'partial';
  readonly status: 'pending_approval' | 'approved' | 'rejected' | 'reversed';
  readonly transactionId: string;
  readonly subscriptionId: string | null;
  readonly customerId: string | null;
  readonly reason: string;
  readonly currency: string;
  readonly items: readonly AdjustmentItem[];
  /** Never negative here, like `tax` and `fee`; a `credit_reverse` payload negates them. */
  readonly total: number;
  readonly tax: number;
  readonly fee: number;
  /** The part of `fee` that Paddle keeps. */
  readonly retainedFee: number;
  /** For a credit: false when it lowered what an invoice asks for. */
  readonly toBalance: boolean | null;
  readonly chargebackFee: number | null;
  readonly createdAt: Instant;
  readonly updatedAt: Instant;
}
