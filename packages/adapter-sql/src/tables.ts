import type { InboxEvent } from '@paddlock/domain';
import type {
  Case,
  Delivery,
  EventOutcome,
  Grant,
  NewEvent,
  NoticeRecord,
  OrderRecord,
  SubscriptionRecord,
  TransactionLink,
} from '@paddlock/domain/ports';
import { isUnfinished } from '@paddlock/domain/ports';
import type { Row, Value } from './connection.ts';
import { key } from './keys.ts';
import { packGrant, packOrder, unpackGrant, unpackOrder } from './packed-order.ts';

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

export function decodeGrants(text: Row[number] | undefined): Grant[] {
  return typeof text === 'string' ? JSON.parse(text).map(unpackGrant) : [];
}

export const ORDERS: DocumentTable<OrderRecord> = {
  name: 'paddlock_orders',
  selected: 'document, grants',
  decode: (row) => unpackOrder(JSON.parse(row[1] as string), decodeGrants(row[2])),
  columns: {
    names: ['account', 'booked', 'due_at_ms', 'grants', 'document'],
    valuesOf: (order) => [
      key(order.account),
      order.booked ? 1 : 0,
      order.dueAtMs,
      order.grants.length === 0 ? null : JSON.stringify(order.grants.map(packGrant)),
      JSON.stringify(packOrder(order)),
    ],
  },
};

export const LINKS: DocumentTable<TransactionLink> = {
  name: 'paddlock_links',
  selected: 'id, version, order_id',
  decode: (row) => ({ id: row[1] as string, version: row[2] as number, orderId: row[3] as string }),
  columns: { names: ['order_id'], valuesOf: (link) => [key(link.orderId)] },
};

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
  decode([, id, status, orderId, subscriptionId, note, document]) {
    const [provider, type, transactionId, occurredAt, receivedAt] = JSON.parse(document as string);
    const outcome = { id, status, orderId, subscriptionId, note } as EventOutcome;
    return { ...outcome, provider, type, transactionId, occurredAt, receivedAt };
  },
};

export const EVENT_OUTCOME: Columns<EventOutcome> = {
  names: ['status', 'order_id', 'subscription_id', 'note'],
  valuesOf: (outcome) => [outcome.status, key(outcome.orderId), key(outcome.subscriptionId), outcome.note],
};

export const NEW_EVENT: Columns<NewEvent> = {
  names: ['id', ...EVENT_OUTCOME.names, 'document', 'raw_body'],
  valuesOf(event) {
    const { id, provider, type, transactionId, occurredAt, receivedAt, body } = event;
    const document = JSON.stringify([provider, type, transactionId, occurredAt, receivedAt]);
    return [key(id), ...EVENT_OUTCOME.valuesOf(event), document, body];
  },
};

export const NOTICES: Table<NoticeRecord> = {
  name: 'paddlock_notices',
  selected: 'id, document, data',
  decode([, id, document, data]) {
    const [subject, sequence, type, createdAt] = JSON.parse(document as string);
    return { id: id as string, subject, sequence, type, createdAt, data: JSON.parse(data as string) };
  },
};

export const NEW_NOTICE: Columns<{ readonly notice: NoticeRecord; readonly routed: boolean }> = {
  names: ['id', 'routed', 'document', 'data'],
  valuesOf: ({ notice: { id, subject, sequence, type, createdAt, data }, routed }) => [
    key(id),
    routed ? 1 : 0,
    JSON.stringify([subject, sequence, type, createdAt]),
    JSON.stringify(data),
  ],
};
