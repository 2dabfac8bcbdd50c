import type { Instant } from '../values/time.ts';
import type { PlanFit, Share } from './account.ts';
import type { Action } from './action.ts';
import type { Buyer } from './customer.ts';
import type {
  ItemNames,
  PricedItem,
  Revision,
  SubscriptionFields,
  SubscriptionItem,
  SubscriptionStatus,
} from './fact.ts';
import type { Block } from './grant.ts';
import type { RecordedParts, RecordedTime } from './seller-record.ts';
import type { Subject } from './subject.ts';
import type { Term } from './term.ts';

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

/** Items that Paddle has reported, and each time that it did. */
export interface ItemReport {
  readonly items: readonly PricedItem[];
  /** That of the newest such report. */
  readonly revision: Revision;
  readonly seenAt: readonly Instant[];
  /** Those of these times at which the subscription was past due. */
  readonly pastDueAt?: readonly Instant[];
}

/** Items as they are asked of Paddle. */
export type Wanted = readonly Pick<SubscriptionItem, 'priceId' | 'quantity'>[];

/** What was paid for, while Paddle already has the items of a change that is to wait for the period's end. */
export interface KeptItems {
  readonly items: readonly SubscriptionItem[];
  readonly until: Instant;
  /** Paddle's latest report of items before the change. */
  readonly lastSeenAt: Instant | null;
  /** What Paddle may have in their place. */
  readonly asked: readonly Wanted[];
}

/** A plan change that Paddlock asked to have billed with the next renewal. */
export interface DeferredChange {
  readonly items: Wanted;
  readonly askedAt: Instant;
}

/** The cause of a case on the order that holds this transaction. */
export interface TermConcern {
  readonly kind: 'unpaid' | 'ungranted' | 'duplicate';
  readonly transactionId: string;
  readonly detail: string;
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
  /** On a duplicate: when the subscriptions that it doubles have ended. */
  readonly takesOverAt?: Instant;
  /** On a hold: the first order has no case that says why. */
  readonly unexplained?: true;
  /** Its checkout said that it may run beside another subscription to the same product. */
  readonly additional?: true;
}

/** What an imported subscription takes over from the one that it continues. */
export interface Inheritance extends Pick<Origin, 'takesOverAt' | 'unexplained' | 'additional'> {
  readonly firstOrderId?: string;
  readonly account: string | null;
  readonly terms: readonly Term[];
  readonly recordedTime?: RecordedTime;
  readonly block: Origin['block'];
  /** Its plan changes that were refunded or disputed, and whose items were imported all the same. */
  readonly unpaidChangeIds?: readonly string[];
}

/**
 * The evidence of which store a subscription belongs to, weakest first. `other-product` and `own-product`
 * go by its items. `foreign` and `ours` go by a stamp, its first sale or a person's decision.
 */
export const STORE_EVIDENCE = ['none', 'other-product', 'own-product', 'foreign', 'ours'] as const;

export function isOtherStores({ storeEvidence }: SubscriptionRecord): boolean {
  return storeEvidence === 'foreign' || storeEvidence === 'other-product';
}

/** The stored form of a subscription: plain JSON. */
export interface SubscriptionRecord extends Subject, RecordedParts {
  /** The provider's id. */
  readonly id: string;
  /** 1 when first stored, and one more with each write. */
  readonly version: number;
  readonly createdAt: Instant;
  /** Null while it is known only as the one that another continues. */
  provider: string | null;
  fields: RevisedFields;
  /** The updates that share the newest time, and so cannot be ordered by it. Absent until there is one. */
  latestUpdates?: readonly Update[];
  /** Only the terms that still bear on access. */
  terms: readonly Term[];
  itemHistory: readonly ItemReport[];
  /** The newest report that it was trialing or active. */
  lastRunning: { readonly revision: Revision; readonly periodEnd: Instant | null } | null;
  /** The reports since then that it is past due, earliest first. */
  arrears: readonly { readonly revision: Revision; readonly unpaidFrom: Instant | null }[];
  /** Until then, the host is not told that it is past due. */
  quietUntilMs: number | null;
  deferredChanges: readonly DeferredChange[];
  kept?: KeptItems | null;
  /** Set until Paddle is known to have kept this billing date through a change. */
  dateToKeep?: { readonly at: Instant; readonly checkAtMs: number } | null;
  concerns: readonly TermConcern[];
  /** When the clock alone next changes what it grants, or opens a case. */
  dueAtMs: number | null;
  origin: Origin | null;
  orderIds: readonly string[];
  /** The strongest seen so far, so the order in which events arrive cannot change its store. */
  storeEvidence: (typeof STORE_EVIDENCE)[number];
  /** Chosen by a person, or by erasure. It outranks every other source of the account. */
  assignedAccount: string | null;
  recordedTime?: RecordedTime;
  revoked: boolean;
  /** It was bought in a browser, with no checkout to check its items against. */
  unchecked?: boolean;
  /** By the plans as they were at its last change. Absent while it is not live. */
  planFit?: PlanFit | undefined;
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
  /** What the host last heard; null until its first notice. */
  announced: {
    readonly status: SubscriptionStatus;
    readonly summary: string;
    /** It was over when it was first heard of. It is activated only if its first payment comes. */
    readonly unactivated?: true;
  } | null;
  /** The status that it is counted and listed under. It has none while it has no account, or is continued. */
  talliedAs?: SubscriptionStatus | null;
  /**
   * Derived by each change. Null while it is another store's, or is known only as the one that another
   * continues.
   */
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
    itemHistory: [],
    lastRunning: null,
    arrears: [],
    quietUntilMs: null,
    deferredChanges: [],
    concerns: [],
    dueAtMs: null,
    origin: null,
    orderIds: [],
    storeEvidence: 'none',
    assignedAccount: null,
    revoked: false,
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
