import type { EventStatus, InboxEvent } from '../model/event.ts';
import type { Page, PageQuery } from '../values/page.ts';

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
  /** By event id, for those of the events that have one. */
  bodies(ids: readonly string[]): Promise<Map<string, string>>;
}
