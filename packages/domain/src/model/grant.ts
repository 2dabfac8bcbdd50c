import type { Instant } from '../values/time.ts';
import { DAY_MS } from '../values/time.ts';

/** Why something that was paid for grants nothing. */
export const BLOCKS = ['refunded', 'disputed', 'on_hold', 'duplicate', 'awaiting_order', 'revoked'] as const;

export type Block = (typeof BLOCKS)[number];

export const ENTITLEMENT_REASONS = [
  'purchased',
  'granted',
  'expired',
  'starting',
  'trialing',
  'subscribed',
  'invoiced',
  'grace',
  'ending',
  'lapsed',
  'unpaid',
  'paused',
  'canceled',
  ...BLOCKS,
] as const;

export type EntitlementReason = (typeof ENTITLEMENT_REASONS)[number];

/** What an order gives by itself: a one-time item, or a recurring one until its subscription is known. */
export interface Grant {
  readonly productId: string;
  /** Absent for a price made for one sale, which no plan lists and which would grow the account with each order. */
  readonly priceId?: string;
  readonly quantity: number;
  /** Null for a one-time item. */
  readonly until: Instant | null;
  readonly block: Block | null;
  /** Set on a recurring item, so that the subscription which this order starts can replace it. */
  readonly orderId?: string;
  /** A person gave it, with no payment. */
  readonly gift?: true;
  /** It is not paid yet. `until` is its due date, and grace is added to that. */
  readonly invoiced?: true;
}

export const LONGEST_ALLOWANCE_MS = 366 * DAY_MS;

export interface AccessRules {
  /** How long access outlasts the period, so that a late renewal webhook locks nobody out. */
  readonly slackMs: number;
  /** How long access outlasts the date that a missed payment was due. */
  readonly graceMs: number;
}

/** An instant, and the setting that is added to it. Settings can change, so the sum is never stored. */
export interface Deadline {
  readonly at: Instant;
  readonly plus: keyof AccessRules | null;
}

/** A stretch of time in which a subscription grants one item. */
export interface AccessSpan {
  readonly productId: string;
  readonly priceId: string;
  readonly quantity: number;
  /** It grants nothing, and does not show, until all of these have passed. */
  readonly after: readonly Deadline[];
  /** Null when it never grants, and only says why. */
  readonly until: Deadline | null;
  readonly reasonBefore: EntitlementReason;
  readonly reasonAfter: EntitlementReason;
}
