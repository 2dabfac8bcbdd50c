import type { Instant } from '../values/time.ts';
import type { Revision, SubscriptionItem } from './fact.ts';
import type { Term } from './term.ts';

interface RecordBasics {
  readonly provider: string;
  readonly account: string;
  readonly items: readonly { readonly productId: string; readonly quantity: number }[];
  readonly email: string | null;
  readonly currency: string | null;
  /** In minor units. */
  readonly total: number | null;
  readonly paidAt: Instant | null;
}

export interface RecordedSale extends RecordBasics {
  readonly transactionId: string;
  readonly subscriptionId: null;
}

export interface RecordedSubscription extends RecordBasics {
  readonly subscriptionId: string;
  readonly paidThrough: Instant;
  /** The payment that bought the time up to `paidThrough`. */
  readonly transactionId: string | null;
}

/** What the seller's own records say of one sale. They know its account, and Paddle knows the rest better. */
export type SellerRecord = RecordedSale | RecordedSubscription;

/** The revision of a payment that only the seller's records tell of. All that Paddle says sorts later. */
export const RECORDED: Revision = '0';

/** The account that the seller's records give. */
export interface RecordedOwner {
  readonly account: string;
  /** The subscription whose record named it, where the sale has no record of its own. */
  readonly via: string | null;
}

/** What the seller's records have left on an order or a subscription. */
export interface RecordedParts {
  recordedOwner?: RecordedOwner;
  /** Stand for each email that they gave before Paddle named a customer, the latest last. Erasure follows them. */
  recordedEmailKeys?: readonly string[];
}

/** The time that the seller's records say a subscription is paid for. */
export interface RecordedTime {
  readonly items: readonly SubscriptionItem[];
  readonly paidAt: Instant | null;
  readonly paidThrough: Instant;
  readonly importedAt: Instant;
  /** The payment that bought it, from the record or from its refund. */
  readonly transactionId: string | null;
  readonly block: Term['block'];
}
