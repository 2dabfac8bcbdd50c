import { type Instant, type Period, sortable } from '../values/time.ts';

/**
 * What a provider said, in words that no provider owns. Applying a fact twice, or facts in any
 * order, ends in the same books. Amounts are safe integers in minor units. Ids are well-formed
 * text of at most `LONGEST_ID` characters, and accounts of at most `LONGEST_ACCOUNT`.
 */
export type Fact =
  | PaymentFact
  | BillFact
  | OfferFact
  | AdjustmentFact
  | SubscriptionFact
  | ReviewFact
  | CustomerFact
  | DeclineFact;

/** Of two snapshots of one entity, the one whose revision sorts later wins. */
export type Revision = string;

export interface RevisionParts {
  /** A state that the entity never leaves (completed, canceled) outranks any time. */
  readonly final: boolean;
  readonly updatedAt: Instant;
  /** For an API reply, which has no event, pass `updatedAt`. */
  readonly occurredAt: Instant;
  /** 0 to 9: how far along its life the status is. */
  readonly statusRank: number;
  readonly eventId: string;
}

export function revisionOf({ final, updatedAt, occurredAt, statusRank, eventId }: RevisionParts): Revision {
  return `${final ? 1 : 0}${sortable(updatedAt)}${sortable(occurredAt)}${statusRank}${eventId}`;
}

/** When Paddle last changed the entity. Null for what was entered by hand. */
export function updatedAtOf(revision: Revision): Instant | null {
  const [, seconds, fraction] = /^!?\d(.{10}T.{8})(\d{3})/.exec(revision) ?? [];
  return seconds === undefined ? null : `${seconds}.${fraction}Z`;
}

/** The time of the event that told of it. */
export function occurredAtOf(revision: Revision): Instant | null {
  const [, seconds, fraction] = /^!?\d.{28}(.{10}T.{8})(\d{3})/.exec(revision) ?? [];
  return seconds === undefined ? null : `${seconds}.${fraction}Z`;
}

/** Stands for the event id in the revision of a row from a provider's lists, which say less than its events. */
export const LISTED = '#listed';

export function isListed(revision: Revision | undefined): boolean {
  return revision?.endsWith(LISTED) ?? false;
}

/** What came back of a checkout's `customData`. The buyer can edit it. */
export interface Stamp {
  readonly store: string | null;
  readonly attemptId: string | null;
}

/** `purchase` is a first payment: the only kind that settles a checkout. A `grant` has no payment. */
export const ORDER_KINDS = ['purchase', 'renewal', 'change', 'charge', 'grant'] as const;

export type OrderKind = (typeof ORDER_KINDS)[number];

export type PaymentKind = Exclude<OrderKind, 'grant'>;

/** What the catalogue called an item at the time. Absent where the provider did not say. */
export interface ItemNames {
  readonly productName?: string | undefined;
  readonly priceName?: string | undefined;
}

export interface PaidItem extends ItemNames {
  readonly priceId: string;
  readonly productId: string;
  readonly quantity: number;
  /** The unit price before tax and discounts; null where the provider does not say. */
  readonly listPrice: { readonly amount: number; readonly currency: string } | null;
  /** About how many days one period (or the trial) lasts; null for a one-time item. */
  readonly periodDays: number | null;
  /** Its price was made for this sale alone. */
  readonly nonCatalog?: true;
}

/** A refundable line of a payment, or the part of one that a refund takes. */
export interface Line {
  readonly id: string;
  readonly amount: number;
  /** On a payment: the item that it pays for. Unknown for a payment stored by 0.1. */
  readonly priceId?: string;
  /** On a refund: it takes all that was left of the line. */
  readonly full?: true;
}

/** The same money in the currency of the seller's payouts. A figure that the provider does not give is null. */
export interface Payout {
  readonly currency: string;
  readonly amount: number | null;
  readonly tax: number | null;
  readonly fee: number | null;
  readonly earnings: number | null;
  /** As in `AdjustmentSnapshot`. */
  readonly retainedFee?: number;
}

/** What only the export shows. Each is absent where the provider did not say, and in what 0.1 stored. */
export interface AccountingDetails {
  readonly payout?: Payout;
  readonly discount?: number;
  readonly discountCode?: string;
  readonly country?: string;
}

export interface PaymentSnapshot extends AccountingDetails {
  readonly revision: Revision;
  readonly provider: string;
  readonly kind: PaymentKind;
  readonly stamp: Stamp;
  /** Whose sale this is when no checkout says: the configured account field, else the customer. */
  readonly account: string;
  /** The sale names no account. `account` is then only what its buyer is known by, and a claim outranks it. */
  readonly unowned: boolean;
  readonly customerId: string | null;
  /** As in `CustomerRef`. */
  readonly emailKey?: string | undefined;
  /** The provider has finished processing it, so it can be refunded. */
  readonly completed: boolean;
  readonly createdAt: Instant;
  readonly paidAt: Instant;
  readonly currency: string;
  readonly total: number;
  readonly tax: number;
  /** What was collected after credit, and so what can be refunded. */
  readonly grandTotal: number;
  readonly fee: number | null;
  readonly earnings: number | null;
  readonly invoiceNumber: string | null;
  readonly period: Period | null;
  /** It pays for the rest of a period that was already open. */
  readonly prorated: boolean;
  readonly trial: boolean;
  /** It is collected by an invoice that the buyer pays, and not by charging a card. */
  readonly invoiced?: true;
  /** The seller's server chose its items, and not the buyer's browser. */
  readonly madeByApi?: true;
  readonly items: readonly PaidItem[];
  /** Empty where the provider refunds by amount alone. */
  readonly lines: readonly Line[];
  /** What its source does not give. Those fields hold placeholders. */
  readonly lacks?: readonly ('tax' | 'quantity' | 'total' | 'paidAt')[];
}

/** The field, or null where it holds only a placeholder. */
export function ifKnown<
  Of extends Pick<PaymentSnapshot, 'lacks'>,
  Name extends keyof Of & ('tax' | 'total' | 'paidAt'),
>(snapshot: Of, name: Name): Of[Name] | null {
  return snapshot.lacks?.includes(name) ? null : snapshot[name];
}

/** What a transaction sells, and to whom, paid or not. */
export type Sale = Omit<PaymentSnapshot, 'completed' | 'paidAt' | 'fee' | 'earnings' | 'lines'>;

export interface Debt {
  readonly dueAt: Instant;
  /** The provider has said so. An invoice is also overdue once `dueAt` has passed. */
  readonly overdue: boolean;
  readonly canceledAt: Instant | null;
}

export interface Bill extends Sale {
  readonly billedAt: Instant;
  readonly debt: Debt;
}

/** The buyer has something that is not paid for yet: an invoice, or a plan change whose charge failed. */
export interface BillFact extends Omit<PaymentFact, 'type' | 'snapshot' | 'listedAs'> {
  readonly type: 'bill';
  readonly bill: Bill;
}

/** Money was taken. A card change is no payment. */
export interface PaymentFact {
  readonly type: 'payment';
  readonly transactionId: string;
  readonly subscriptionId: string | null;
  readonly snapshot: PaymentSnapshot;
  /** What came back of the checkout's seal. It holds the account, so it is no part of what is stored. */
  readonly seal?: string | undefined;
  /** What has become of the money, from a list that gives no adjustments. */
  readonly listedAs?: 'kept' | 'partly_refunded' | 'refunded' | 'disputed';
}

/** A checkout's transaction exists and is not paid: it is open, declined or canceled. */
export interface OfferFact {
  readonly type: 'offer';
  readonly provider: string;
  readonly transactionId: string;
  readonly stamp: Stamp;
  readonly createdAt: Instant;
}

export type AdjustmentAction =
  | 'refund'
  | 'credit'
  | 'credit_reverse'
  | 'chargeback'
  | 'chargeback_reverse'
  | 'chargeback_warning'
  | 'chargeback_warning_reverse'
  | 'unknown';

export interface AdjustmentSnapshot extends Pick<AccountingDetails, 'payout'> {
  /** Where the provider gives none, `alert:{id}`, or `dispute:{id}` for a dispute alert. */
  readonly id: string;
  readonly revision: Revision;
  /** As in `PaymentSnapshot`. Only a stand-in, for what a list says of a payment, has this. */
  readonly lacks?: readonly ('amount' | 'tax' | 'createdAt')[];
  readonly action: AdjustmentAction;
  readonly status: 'pending' | 'approved' | 'rejected' | 'reversed';
  /** It takes all that was left of the payment. */
  readonly full: boolean;
  readonly createdAt: Instant;
  readonly currency: string;
  /** Never negative, like `tax` and `fee`: `action` gives the direction. */
  readonly amount: number;
  readonly tax: number;
  readonly fee: number | null;
  /** The part of `fee` that the provider keeps. Absent where it names none. */
  readonly retainedFee?: number;
  /** What the seller's earnings go down by, or up by for a reversal. */
  readonly earnings: number | null;
  readonly disputeFee: { readonly amount: number; readonly currency: string } | null;
  /** The part of a dispute alert's `amount` that is the dispute's fee. Absent where the alert does not say. */
  readonly includedFee?: number;
  /** A credit that lowered what an open invoice asks for, and did not go to the customer's balance. */
  readonly lowersInvoice?: true;
  /** Carries the ledger's tag at its end when the refund began here. */
  readonly reason: string;
  readonly lines: readonly Line[];
}

export interface AdjustmentFact {
  readonly type: 'adjustment';
  readonly provider: string;
  readonly transactionId: string;
  /** That of its payment, where the provider names one. */
  readonly subscriptionId?: string | undefined;
  readonly snapshot: AdjustmentSnapshot;
}

export const SUBSCRIPTION_STATUSES = ['trialing', 'active', 'past_due', 'paused', 'canceled'] as const;

export type SubscriptionStatus = (typeof SUBSCRIPTION_STATUSES)[number];

export interface SubscriptionItem {
  readonly priceId: string;
  readonly productId: string;
  readonly quantity: number;
}

export interface PricedItem extends SubscriptionItem {
  readonly listPrice?: PaidItem['listPrice'];
}

export interface ScheduledChange {
  /** `cancel`, `pause` or `resume`. */
  readonly action: string;
  readonly effectiveAt: Instant;
  readonly resumeAt: Instant | null;
}

export interface SubscriptionFields {
  /** `stopsAt` is when a pause or cancellation takes effect, and null in any other status. */
  readonly state: { readonly status: SubscriptionStatus; readonly stopsAt: Instant | null };
  readonly items: readonly SubscriptionItem[];
  readonly period: Period | null;
  readonly scheduledChange: ScheduledChange | null;
  /** As in `PaymentSnapshot`. */
  readonly account: string;
  readonly unowned: boolean;
  readonly customerId: string;
  /** Says which claim and which merge it follows. A Classic alert tells it only of a new one that is unowned. */
  readonly startedAt: Instant;
}

export interface SubscriptionFact {
  readonly type: 'subscription';
  readonly provider: string;
  readonly subscriptionId: string;
  readonly revision: Revision;
  readonly stamp: Stamp;
  /** Only what this event says. Each field keeps its newest value, so partial events merge. */
  readonly fields: Partial<SubscriptionFields>;
  /** The status before this event, from a provider whose times are too coarse to order its events. */
  readonly previousStatus?: SubscriptionStatus;
  readonly names?: readonly (ItemNames & { readonly priceId: string })[];
  /** The list prices of its items by price id, as in `PaidItem`. */
  readonly listPrices?: Readonly<Record<string, PaidItem['listPrice']>>;
  /** While past due: when its current period began, from a provider that says so. */
  readonly unpaidFrom?: Instant;
  /** The payment that started it, where the event names one. */
  readonly firstTransactionId: string | null;
  /** The subscription at another provider that this one was imported from. */
  readonly continues: string | null;
}

export interface Review {
  readonly id: string;
  readonly revision: Revision;
  readonly status: 'pending' | 'accepted' | 'rejected';
}

/** The provider is checking a sale for fraud. */
export interface ReviewFact {
  readonly type: 'review';
  readonly stamp: Stamp;
  readonly transactionId: string | null;
  readonly productId?: string | null;
  readonly review: Review;
}

/** Who a buyer was at one time. */
export interface CustomerFact {
  readonly type: 'customer';
  readonly provider: string;
  /** Null where the provider knows the buyer by email alone. */
  readonly customerId: string | null;
  readonly email: string;
  /** Absent where this event is silent on it. */
  readonly name?: string | null | undefined;
  readonly at: Instant;
  readonly revision: Revision;
  /** Set when it comes with a purchase. One made after an erasure makes the buyer known again. */
  readonly boughtAt?: Instant | undefined;
  /** When they became a customer, where that is known. Only one who is newer than an email's erasure keeps it. */
  readonly createdAt?: Instant | undefined;
  /** The provider sends nothing when an email changes, so this one may be much older than `at`. */
  readonly changesUnannounced?: boolean;
}

/** A payment of the transaction was declined. */
export interface DeclineFact {
  readonly type: 'decline';
  readonly transactionId: string;
  readonly subscriptionId: string | null;
  readonly stamp: Stamp;
  readonly eventId: string;
}
