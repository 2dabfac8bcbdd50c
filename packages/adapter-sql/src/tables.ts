import type { InboxEvent } from '@paddlock/domain';
import type {
  Case,
  Delivery,
  EventOutcome,
  NewEvent,
  NoticeRecord,
  OrderRecord,
  SubscriptionRecord,
  TransactionLink,
} from '@paddlock/domain/ports';
import { isUnfinished } from '@paddlock/domain/ports';
import type { Row, Value } from './connection.ts';
import { key } from './keys.ts';

/** Some columns of a table, and how a record fills them. */
export interface Columns<Source> {
  readonly names: readonly string[];
  valuesOf(source: Source): Value[];
}

/** A table of records with ids, clustered by `row_position`. */
export interface Table<Stored> {
  readonly name: string;
  /** What `decode` needs. It follows `row_position`, so it starts at index 1 of the row. */
  readonly selected: string;
  decode(row: Row): Stored;
}

/** A table whose records are replaced whole. `columns` leaves out `id` and `version`. */
export interface DocumentTable<Stored> extends Table<Stored> {
  readonly columns: Columns<Stored>;
}

function documentTable<Stored>(
  name: string,
  indexed: readonly string[],
  indexedValuesOf: (record: Stored) => Value[],
): DocumentTable<Stored> {
  return {
    name,
    selected: 'document',
    decode: (row) => JSON.parse(row[1] as string),
    columns: {
      names: [...indexed, 'document'],
      valuesOf: (record) => [...indexedValuesOf(record), JSON.stringify(record)],
    },
  };
}

export const ORDERS = documentTable<OrderRecord>(
  'paddlock_orders',
  ['account', 'booked', 'due_at_ms', 'grants'],
  (order) => [
    key(order.account),
    order.booked ? 1 : 0,
    order.dueAtMs,
    order.grants.length === 0 ? null : JSON.stringify(order.grants),
  ],
);

export const LINKS = documentTable<TransactionLink>('paddlock_links', [], () => []);

export const SUBSCRIPTIONS = documentTable<SubscriptionRecord>(
  'paddlock_subscriptions',
  ['account'],
  (subscription) => [key(subscription.account)],
);

export const CASES = documentTable<Case>('paddlock_cases', ['order_id', 'status'], (record) => [
  key(record.orderId),
  record.status,
]);

export const DELIVERIES = documentTable<Delivery>(
  'paddlock_deliveries',
  ['notice_id', 'handler', 'status', 'unfinished_subject', 'due_at_ms'],
  (delivery) => [
    key(delivery.noticeId),
    key(delivery.handler),
    delivery.status,
    isUnfinished(delivery) ? key(delivery.subject) : null,
    delivery.dueAtMs,
  ],
);

export const EVENTS: Table<InboxEvent> = {
  name: 'paddlock_events',
  selected: 'id, status, order_id, subscription_id, note, document',
  decode: ([, id, status, orderId, subscriptionId, note, document]) => ({
    id,
    status,
    orderId,
    subscriptionId,
    note,
    ...JSON.parse(document as string),
  }),
};

export const EVENT_OUTCOME: Columns<EventOutcome> = {
  names: ['status', 'order_id', 'subscription_id', 'note'],
  valuesOf: (outcome) => [outcome.status, key(outcome.orderId), key(outcome.subscriptionId), outcome.note],
};

export const NEW_EVENT: Columns<NewEvent> = {
  names: ['id', ...EVENT_OUTCOME.names, 'document', 'raw_body'],
  valuesOf(event) {
    const { id, provider, type, transactionId, occurredAt, receivedAt, body } = event;
    const fixed: Omit<InboxEvent, keyof EventOutcome> = {
      provider,
      type,
      transactionId,
      occurredAt,
      receivedAt,
    };
    return [key(id), ...EVENT_OUTCOME.valuesOf(event), JSON.stringify(fixed), body];
  },
};

export const NOTICES: Table<NoticeRecord> = {
  name: 'paddlock_notices',
  selected: 'document, data',
  decode: ([, document, data]) => ({ ...JSON.parse(document as string), data: JSON.parse(data as string) }),
};

export const NEW_NOTICE: Columns<{ readonly notice: NoticeRecord; readonly routed: boolean }> = {
  names: ['id', 'subject', 'routed', 'document', 'data'],
  valuesOf: ({ notice: { id, subject, sequence, type, createdAt, data }, routed }) => [
    key(id),
    key(subject),
    routed ? 1 : 0,
    JSON.stringify({ id, subject, sequence, type, createdAt } satisfies Omit<NoticeRecord, 'data'>),
    JSON.stringify(data),
  ],
};
