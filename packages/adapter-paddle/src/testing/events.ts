import type { Instant } from '@paddlock/domain';
import { DAY_MS } from '@paddlock/domain/ports';
import type { Ids } from './ids.ts';
import type { Timeline } from './timeline.ts';

export interface FakeEvent {
  readonly provider: 'billing' | 'classic';
  /** Billing's `event_id` or Classic's `alert_id`. */
  readonly id: string;
  /** Billing's `event_type`, Classic's `alert_name`, or `fulfillment`. */
  readonly type: string;
  readonly occurredAt: Instant;
  /** The transaction, subscription, adjustment or order that it is about. */
  readonly entityId: string;
  /** Built on each call, and always the same. Classic's lacks `p_signature`. */
  payload(): Record<string, unknown>;
}

/** What a story did: its ids, and the events that it caused, in Paddle's order. */
export type Story<Result = object> = Result & { readonly events: FakeEvent[] };

/** How far back both APIs list events. */
export const EVENTS_KEPT_MS = 90 * DAY_MS;

export class EventLog {
  readonly all: FakeEvent[] = [];
  readonly undelivered = new Set<FakeEvent>();
  /** Those of them whose last delivery was tried and failed. */
  readonly retrying = new Set<FakeEvent>();

  add(event: FakeEvent): void {
    this.all.push(event);
    this.undelivered.add(event);
  }

  record<Result extends object>(act: () => Result): Story<Result> {
    const start = this.all.length;
    return { ...act(), events: this.all.slice(start) };
  }

  /** Drops the events from before this time, and counts the rest as delivered. */
  expire(before: Instant): void {
    const kept = this.all.filter(({ occurredAt }) => occurredAt >= before);
    this.clear();
    for (const event of kept) this.all.push(event);
  }

  clear(): void {
    this.all.length = 0;
    this.undelivered.clear();
    this.retrying.clear();
  }
}

/** What Billing and Classic share. */
export interface World {
  readonly ids: Ids;
  readonly time: Timeline;
  readonly log: EventLog;
  readonly autoApproveRefunds: boolean;
  /** Where its pages are, while it listens. */
  readonly siteUrl: string;
  readonly defaultPaymentLink: string | null;
}

/** The body without a signature: enough for a translator, at none of RSA's cost. */
export function bodyOf(event: FakeEvent): string {
  const payload = event.payload();
  if (event.provider === 'billing') return JSON.stringify(payload);
  return new URLSearchParams(payload as Record<string, string>).toString();
}
