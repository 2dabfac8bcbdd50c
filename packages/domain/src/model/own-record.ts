import type { Instant } from '../values/time.ts';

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

export interface OwnSale extends RecordBasics {
  readonly transactionId: string;
  readonly subscriptionId: null;
}

export interface OwnSubscription extends RecordBasics {
  readonly subscriptionId: string;
  readonly paidThrough: Instant;
  /** The payment that bought the time up to `paidThrough`. */
  readonly transactionId: string | null;
}

/** What the seller's own records say of one sale. They know its account, and Paddle knows the rest better. */
export type OwnRecord = OwnSale | OwnSubscription;
