// What the rows that are no kind of record can be listed by, the narrowest index first. As with a kind,
// a row whose value is null is not in that index.

import type { Case } from './case.ts';
import type { EventOutcome } from './event.ts';
import { type Delivery, isUnfinished, type NoticeRecord } from './notice-record.ts';

export type Indexes<Row> = Readonly<Record<string, (row: Row) => string | null>>;

export const CASE_INDEXES = {
  orderId: (row) => row.orderId,
  statusAndKind: (row) => `${row.status} ${row.kind}`,
  status: (row) => row.status,
} satisfies Indexes<Case>;

export const EVENT_INDEXES = {
  orderId: (event) => event.orderId,
  subscriptionId: (event) => event.subscriptionId,
  status: (event) => event.status,
} satisfies Indexes<EventOutcome>;

/** An index is filled once, so none may depend on `data`, which erasure rewrites. */
export const NOTICE_INDEXES = {} satisfies Indexes<Omit<NoticeRecord, 'data'>>;

export const DELIVERY_INDEXES = {
  noticeId: (delivery) => delivery.noticeId,
  unfinishedSubject: (delivery) => (isUnfinished(delivery) ? delivery.subject : null),
  status: (delivery) => delivery.status,
} satisfies Indexes<Delivery>;
