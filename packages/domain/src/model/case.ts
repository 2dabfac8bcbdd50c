import type { Instant } from '../values/time.ts';

export const CASE_KINDS = [
  'underpaid',
  'plan-mismatch',
  'stale-link',
  'duplicate',
  'unrecorded',
  'refund-unknown',
  'high-risk',
  'overlap',
  'repeat-trial',
  'unpaid',
  'ungranted',
] as const;

export type CaseKind = (typeof CASE_KINDS)[number];

export const CASE_STATUSES = ['open', 'resolved'] as const;

/** Something that a person must look at. */
export interface Case {
  readonly id: string;
  readonly kind: CaseKind;
  readonly status: (typeof CASE_STATUSES)[number];
  readonly orderId: string;
  /** Whether `orderId` is only a holding place, which the host cannot see. */
  readonly unbooked: boolean;
  /** The transaction, adjustment, refund or review that it is about. */
  readonly reference: string;
  readonly detail: string;
  readonly openedAt: Instant;
  readonly resolvedAt: Instant | null;
  /** Null when it closed by itself. */
  readonly resolvedBy: string | null;
}

/** The cause of a case. The case is open for as long as its cause lasts. */
export type Concern = Pick<Case, 'kind' | 'reference' | 'detail'>;
