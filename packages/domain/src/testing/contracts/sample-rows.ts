import type { Case } from '../../model/case.ts';
import type { InboxEvent, NewEvent } from '../../model/event.ts';
import { KINDS, type KindName, type Versioned } from '../../model/kinds.ts';
import type { Delivery, NoticeRecord } from '../../model/notice-record.ts';
import { blankOrder, type OrderRecord, type TransactionLink } from '../../model/order.ts';
import { blankSubscription, type SubscriptionRecord } from '../../model/subscription.ts';
import { newId } from './awkward-text.ts';

/** Finer than a `Date` or a SQL time, and ending in a zero that neither would keep. */
export const PRECISE_INSTANT = '2026-03-29T01:30:00.123456780Z';
export const WHOLE_INSTANT = '2026-03-29T01:30:00Z';

export function sampleRecord(kindName: KindName, id = newId()): Versioned {
  return { ...KINDS[kindName].blank(id, PRECISE_INSTANT), version: 1 };
}

export function sampleOrder(fields: Partial<OrderRecord> = {}): OrderRecord {
  return { ...blankOrder(newId(), PRECISE_INSTANT), version: 1, booked: true, ...fields };
}

export function sampleLink(fields: Partial<TransactionLink> = {}): TransactionLink {
  return { ...KINDS.links.blank(newId()), version: 1, orderId: newId(), ...fields };
}

export function sampleSubscription(fields: Partial<SubscriptionRecord> = {}): SubscriptionRecord {
  return { ...blankSubscription(newId(), PRECISE_INSTANT), version: 1, provider: 'billing', ...fields };
}

export function sampleCase(fields: Partial<Case> = {}): Case {
  return {
    id: newId(),
    kind: 'duplicate',
    status: 'open',
    orderId: newId(),
    unbooked: false,
    reference: newId(),
    detail: 'A second payment came for a settled order.',
    openedAt: PRECISE_INSTANT,
    resolvedAt: null,
    resolvedBy: null,
    ...fields,
  };
}

export function sampleEvent(fields: Partial<InboxEvent> = {}): InboxEvent {
  return {
    id: newId(),
    provider: 'billing',
    type: 'transaction.paid',
    status: 'applied',
    orderId: null,
    subscriptionId: null,
    transactionId: null,
    note: '',
    occurredAt: PRECISE_INSTANT,
    receivedAt: WHOLE_INSTANT,
    ...fields,
  };
}

export function withoutBody(event: InboxEvent): NewEvent {
  return { ...event, body: null };
}

export function sampleNotice(fields: Partial<NoticeRecord> = {}): NoticeRecord {
  return {
    id: newId(),
    subject: newId(),
    sequence: 1,
    type: 'order.paid',
    createdAt: PRECISE_INSTANT,
    data: { total: 65215 },
    ...fields,
  };
}

export function sampleDelivery(fields: Partial<Delivery> = {}): Delivery {
  return {
    id: newId(),
    version: 1,
    noticeId: newId(),
    subject: newId(),
    sequence: 1,
    type: 'order.paid',
    createdAt: PRECISE_INSTANT,
    handler: 'licences',
    status: 'pending',
    attempts: 0,
    unanswered: 0,
    backOffEndsAtMs: null,
    dueAtMs: 1_800_000_000_000,
    deliveredAt: null,
    error: null,
    ...fields,
  };
}

export function nextVersion<Row extends { readonly version: number }>(
  row: Row,
  fields: NoInfer<Partial<Row>> = {},
): Row {
  return { ...row, ...fields, version: row.version + 1 };
}
