import type { Instant } from '../values/time.ts';
import type { Fact } from './fact.ts';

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

/** What an event means: facts to book, or why there are none. No facts means understood, with nothing to book. */
export type Meaning =
  { readonly facts: readonly Fact[] } | { readonly status: 'ignored' | 'failed'; readonly why: string };

/** A verified event on its way to the inbox. */
export interface ReadEvent extends Pick<InboxEvent, 'id' | 'provider' | 'type' | 'occurredAt'> {
  readonly body: () => string;
  readonly meaning: Meaning;
  /** As in `ProviderEvent`. */
  readonly transactionId?: string | null | undefined;
}

/** Begins the note of a failed event that a person has set aside. It is `ignored` from then on. */
export const DISMISSED = 'Dismissed by ';

export function isDismissed({ status, note }: EventOutcome): boolean {
  return status === 'ignored' && note.startsWith(DISMISSED);
}
