import type { Page, PageQuery } from '../page.ts';
import type { Instant } from '../time.ts';

export const EVENT_STATUSES = ['applied', 'waiting', 'ignored', 'failed'] as const;

export type EventStatus = (typeof EVENT_STATUSES)[number];

/** What became of an event. A later change can replace all of this at once. */
export interface EventOutcome {
  /** The provider's event id. */
  readonly id: string;
  readonly status: EventStatus;
  readonly orderId: string | null;
  readonly subscriptionId: string | null;
  /** What was decided, or why nothing was. At most 500 characters. */
  readonly note: string;
}

export interface InboxEvent extends EventOutcome {
  readonly provider: string;
  readonly type: string;
  readonly transactionId: string | null;
  readonly occurredAt: Instant | null;
  readonly receivedAt: Instant;
}

export interface NewEvent extends InboxEvent {
  /** Up to 1 MiB, and only for an event that failed: bodies hold personal data. */
  readonly body: string | null;
}

export interface EventQuery extends PageQuery {
  readonly status?: EventStatus | undefined;
  readonly orderId?: string | undefined;
  readonly subscriptionId?: string | undefined;
}

export interface Inbox {
  get(ids: readonly string[]): Promise<InboxEvent[]>;
  list(query: EventQuery): Promise<Page<InboxEvent>>;
  /** Null when there is no such event, or its body was never kept or has been dropped. */
  body(id: string): Promise<string | null>;
}
