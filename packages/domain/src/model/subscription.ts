import type { Instant } from '../values/time.ts';
import type { Share } from './account.ts';
import type { Action } from './action.ts';
import type { Buyer } from './customer.ts';
import type {
  ItemNames,
  Revision,
  SubscriptionFields,
  SubscriptionItem,
  SubscriptionStatus,
} from './fact.ts';
import type { Block } from './grant.ts';
import type { Subject } from './subject.ts';

export type RevisedFields = {
  readonly [Name in keyof SubscriptionFields]?: {
    readonly value: SubscriptionFields[Name];
    readonly revision: Revision;
  };
};

/** An event that names the status before it as well as the one after. */
export interface Update {
  readonly revision: Revision;
  readonly from: SubscriptionStatus;
  readonly fields: Pick<SubscriptionFields, 'state'> &
    Partial<Pick<SubscriptionFields, 'items' | 'period' | 'scheduledChange'>>;
}

/** Time that one payment paid for. */
export interface Term {
  readonly transactionId: string;
  /** `full` is a first payment or renewal, `typed` a renewal entered by hand. */
  readonly kind: 'full' | 'typed' | 'change' | 'proration';
  readonly startsAt: Instant;
  /** Null until the provider has completed a first payment. */
  readonly endsAt: Instant | null;
  readonly renewal: boolean;
  readonly trial: boolean;
  readonly items: readonly SubscriptionItem[];
  readonly block: Extract<Block, 'refunded' | 'disputed'> | null;
}

/** What the subscription's first order says of it. */
export interface Origin {
  readonly orderId: string;
  /** The order holds its first transaction, and is not just named by its stamp. */
  readonly proven: boolean;
  readonly checkedOut: boolean;
  /** Null until that order is on the books. */
  readonly account: string | null;
  readonly block: Extract<Block, 'on_hold' | 'duplicate' | 'awaiting_order' | 'revoked'> | null;
}

/** What an imported subscription takes over from the one that it continues. */
export interface Inheritance {
  readonly account: string | null;
  readonly terms: readonly Term[];
  readonly block: Origin['block'];
}

/** The stored form of a subscription: plain JSON. */
export interface SubscriptionRecord extends Subject {
  /** The provider's id. */
  readonly id: string;
  /** 1 when first stored, and one more with each write. */
  readonly version: number;
  readonly createdAt: Instant;
  /** Null while it is known only as the one that another continues. */
  provider: string | null;
  fields: RevisedFields;
  /** Those that share the newest time, which cannot order them. Absent until there is one. */
  latestUpdates?: readonly Update[];
  /** Only the terms that still bear on access. */
  terms: readonly Term[];
  origin: Origin | null;
  orderIds: readonly string[];
  /** Which store its stamps name. Evidence only moves it rightwards. */
  claim: 'none' | 'foreign' | 'ours';
  /** Chosen by a person, or by erasure. It outranks every other source of the account. */
  assignedAccount: string | null;
  revoked: boolean;
  /** Its checkout said that it is meant to run beside another. */
  additional: boolean;
  /** What its first payment gave on trial. */
  trialProductIds: readonly string[];
  share: Share | null;
  /** Set only while nothing but its customer can say whose it is. */
  buyer: Buyer | null;
  /** By price id, for every price that it has had. */
  names: readonly (ItemNames & { readonly id: string; readonly revision: Revision })[];
  /** The inbox rows to mark applied if it turns out to be ours. */
  parkedEventIds: readonly string[];
  /** Renewal orders that were paid while it granted nothing. The host hears of them once it does. */
  untoldRenewalIds: readonly string[];
  continues: string | null;
  continuedBy: string | null;
  inheritance: Inheritance | null;
  history: readonly Action[];
  /** What the host last heard; null until it is activated. */
  announced: { readonly status: SubscriptionStatus; readonly summary: string } | null;
  /** Derived by each change. Null while it is another store's, or no more than a name. */
  account: string | null;
}

export function blankSubscription(id: string, createdAt: Instant): SubscriptionRecord {
  return {
    id,
    version: 0,
    createdAt,
    provider: null,
    fields: {},
    terms: [],
    origin: null,
    orderIds: [],
    claim: 'none',
    assignedAccount: null,
    revoked: false,
    additional: false,
    trialProductIds: [],
    share: null,
    buyer: null,
    names: [],
    parkedEventIds: [],
    untoldRenewalIds: [],
    continues: null,
    continuedBy: null,
    inheritance: null,
    history: [],
    sequence: 0,
    noticeKeys: [],
    retold: false,
    announced: null,
    account: null,
  };
}
