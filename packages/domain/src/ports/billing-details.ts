import type { Card } from '../model/shapes/billing.ts';
import type { Instant } from '../values/time.ts';

/** In minor units, with tax unless it says otherwise. */
export interface Amount {
  readonly amount: number;
  readonly currency: string;
}

export interface Charge extends Amount {
  readonly at: Instant;
}

export interface Duration {
  readonly interval: string;
  readonly frequency: number;
}

/** One unit of a price, after any trial. */
export interface PriceQuote {
  readonly priceId: string;
  readonly currency: string;
  readonly total: number;
  readonly tax: number;
  readonly cycle: Duration | null;
  readonly trial: Duration | null;
  readonly seats: { readonly minimum: number; readonly maximum: number };
}

export interface Outlook {
  /** Null when nothing more is going to be billed. */
  readonly nextCharge: Charge | null;
  /** Null when nothing is owed. */
  readonly amountDue: Amount | null;
}

export interface ChangeQuote {
  readonly currency: string;
  /** What is collected at once, after credit. */
  readonly now: number;
  /** What the unused time is worth. */
  readonly credit: number;
  readonly next: Charge | null;
  /** A usual period from then on. */
  readonly recurring: number;
}

export interface CardLink {
  readonly url: string;
  readonly transactionId: string | null;
}

/**
 * What a billing page shows and the books do not hold. Answers are plain JSON, so that they can be cached,
 * and errors are those of `PaymentGateway`. Ask by subscription or transaction, and never by customer: a
 * buyer can type anyone's email, so one customer may stand for several accounts. A provider leaves out what
 * it cannot do.
 */
export interface BillingDetails<Change> {
  outlook(subscriptionId: string): Promise<Outlook>;
  /** Null for a subscription that is paid by invoice, or has no payment method yet. */
  card(subscriptionId: string): Promise<Card | null>;
  cardLink(subscriptionId: string): Promise<CardLink>;
  /** It leaves out a price that is unknown or not on sale. */
  quotePrices?(priceIds: readonly string[], country: string | null): Promise<PriceQuote[]>;
  quoteChange?(subscriptionId: string, change: Change): Promise<ChangeQuote>;
  invoiceLink?(transactionId: string): Promise<string>;
}
