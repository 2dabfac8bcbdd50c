import type { Instant } from '../values/time.ts';
import type { Action } from './action.ts';
import type { Case, Concern } from './case.ts';
import type { Buyer } from './customer.ts';
import type { AdjustmentSnapshot, Bill, OrderKind, PaymentSnapshot, Review, Revision } from './fact.ts';
import type { Grant } from './grant.ts';
import type { LedgerEntry } from './ledger-entry.ts';
import type { RecordedParts } from './seller-record.ts';
import type { Subject } from './subject.ts';

export const ORDER_STATUSES = [
  'pending',
  'on_hold',
  'paid',
  'partially_refunded',
  'refunded',
  'disputed',
  'canceled',
  'revoked',
  'expired',
  'billed',
  'unpaid',
] as const;

export type OrderStatus = (typeof ORDER_STATUSES)[number];

export interface BasketItem {
  readonly priceId: string;
  readonly quantity: number;
  readonly unitAmount?: number | undefined;
}

export interface Checkout {
  readonly account: string;
  /** Empty in a checkout by plan, where Paddle chooses it. */
  readonly currency: string;
  readonly items: readonly BasketItem[];
  /** In a checkout by plan: the prices that the buyer may take instead, in any number. */
  readonly alternatives?: readonly string[];
  /** It is meant to run beside a subscription that the account already has. */
  readonly additional?: true;
  /** Stands for the email that the host vouched for. */
  readonly emailKey?: string | undefined;
}

export interface CustomData {
  readonly paddlock_store: string;
  readonly paddlock_attempt: string;
  /** The checkout, encrypted. It books the payment if a restore has lost the order. */
  readonly paddlock_seal?: string;
}

/** Access that a person gave with no payment. The host knows it as an order of the kind `grant`. */
export interface Gift {
  readonly productId: string;
  readonly quantity: number;
  readonly until: Instant | null;
  /** Set by the first change after `until`, which tells the host. */
  readonly expired: boolean;
}

/** A transaction that a buyer could pay for this order. */
export interface Offer {
  readonly provider: string;
  readonly transactionId: string;
  readonly createdAt: Instant;
}

export interface Adjustment extends AdjustmentSnapshot {
  /**
   * How many ledger entries the order had when this first came. It cannot be the report of a later request.
   */
  readonly entriesBefore: number;
  /** On a stand-in: when the list first said so. */
  readonly listedAt?: Instant;
}

/** All that is known of one transaction. Its refunds or its subscription may be heard of first. */
export interface Payment {
  readonly transactionId: string;
  readonly provider: string | null;
  readonly snapshot: PaymentSnapshot | null;
  /** Kept until the provider reports the payment. */
  readonly bill?: Bill;
  readonly subscriptionId: string | null;
  /** Of the newest report of the payment that named a subscription. Empty until one has. */
  readonly subscriptionRevision: Revision;
  readonly adjustments: readonly Adjustment[];
  readonly reviews: readonly Review[];
  /** A person released the order with this payment on it, so it counts as matching the basket. */
  readonly accepted: boolean;
  /** Set while the payment is not on the books. */
  readonly parked: Parked | null;
}

export interface Parked {
  readonly status: 'waiting' | 'ignored';
  /** The inbox rows to mark applied once the payment is booked. */
  readonly eventIds: readonly string[];
  readonly sinceMs: number;
  /** The wait has run out and the provider could not help. */
  readonly overdue: boolean;
}

/**
 * The stored form of an order: plain JSON. One that is not `booked` is a holding place, unseen by
 * the host, for what came before its checkout or payment, or belongs to another store.
 */
export interface OrderRecord extends Subject, RecordedParts {
  readonly id: string;
  /** 1 when first stored, and one more with each write. */
  readonly version: number;
  readonly createdAt: Instant;
  attemptId: string | null;
  checkout: Checkout | null;
  /** Chosen by a person, or by erasure. It outranks every other source of the account. */
  assignedAccount: string | null;
  /** What holds for this order's subscription. The account is null for another store's. */
  inherited: { readonly account: string | null; readonly ours: boolean; readonly duplicate: boolean } | null;
  gift: Gift | null;
  /** Set only while nothing but its customer can say whose it is. */
  buyer: Buyer | null;
  held: boolean;
  revoked: boolean;
  canceled: boolean;
  offers: readonly Offer[];
  payments: readonly Payment[];
  ledger: readonly LedgerEntry[];
  reviews: readonly Review[];
  /** Reviews that a person has overruled. */
  waivedReviewIds: readonly string[];
  /** Every subscription that depends on this order. */
  subscriptionIds: readonly string[];
  cases: readonly Case[];
  history: readonly Action[];
  markerCount: number;
  /** How many cases it has had for events that would have taken it past its limits. */
  overflows?: number;
  /** The notice that told of this renewal. */
  renewalNoticeId: string | null;

  // The rest is derived by each change, for look-ups and for telling what changed.
  booked: boolean;
  kind: OrderKind;
  status: OrderStatus;
  account: string | null;
  refunded: number;
  /** It has granted something at some time. */
  granted: boolean;
  grants: readonly Grant[];
  /** The account whose record includes `grants`. */
  countedIn: string | null;
  /** What its account finds wrong with the subscription that this order began. */
  accountConcerns: readonly Concern[];
  /** Its money is in the tallies. Absent until it has some. */
  tallied?: true;
  /** When deferred work on it is next due. */
  dueAtMs: number | null;
}

/** Says which order holds a transaction. */
export interface TransactionLink {
  /** The transaction's id. */
  readonly id: string;
  readonly version: number;
  orderId: string;
}

export function blankOrder(id: string, createdAt: Instant): OrderRecord {
  return {
    id,
    version: 0,
    createdAt,
    attemptId: null,
    checkout: null,
    assignedAccount: null,
    inherited: null,
    gift: null,
    buyer: null,
    held: false,
    revoked: false,
    canceled: false,
    offers: [],
    payments: [],
    ledger: [],
    reviews: [],
    waivedReviewIds: [],
    subscriptionIds: [],
    cases: [],
    history: [],
    sequence: 0,
    noticeKeys: [],
    retold: false,
    markerCount: 0,
    renewalNoticeId: null,
    booked: false,
    kind: 'purchase',
    status: 'pending',
    account: null,
    refunded: 0,
    granted: false,
    grants: [],
    countedIn: null,
    accountConcerns: [],
    dueAtMs: null,
  };
}
