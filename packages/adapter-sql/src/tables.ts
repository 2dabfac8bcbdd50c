// Storage format 2. Release 0.1 has tables of the same names, so each of its writes must name a column
// that is not here: that is what stops a node of 0.1 which is left running.

import type { InboxEvent } from '@paddlock/domain';
import {
  CASE_INDEXES,
  type Case,
  DELIVERY_INDEXES,
  type Delivery,
  EVENT_INDEXES,
  type EventOutcome,
  type Indexes,
  type KindName,
  kindEntries,
  type Marker,
  type NewEvent,
  NOTICE_INDEXES,
  type NoticeRecord,
  type OrderRecord,
  type StoredLease,
  type Tally,
  type Versioned,
} from '@paddlock/domain/ports';
import {
  type Column,
  indexColumnName,
  indexColumns,
  indexesNamed,
  keyColumn,
  type ListedTable,
  type Table,
} from './table.ts';

/** A table whose records are stored whole, as JSON, beside the columns that they are found by. */
export interface RecordTable<Stored> extends ListedTable<Stored> {
  /** All but `id` and `version`. */
  readonly replaced: readonly Column<Stored>[];
}

interface RecordLayout<Stored> {
  readonly versioned: boolean;
  readonly indexes: Indexes<Stored>;
  readonly due?: ((record: Stored) => number | null) | undefined;
  /** The column that splits due work into queues. */
  readonly queue?: string;
  readonly otherColumns?: readonly Column<Stored>[];
  /** The columns of each index that has more than its own. */
  readonly widened?: Readonly<Record<string, string>>;
}

const ID = keyColumn<{ readonly id: string }>('id', ({ id }) => id);
const VERSION: Column<object> = {
  name: 'version',
  type: 'integer',
  valueIn: (record) => (record as Versioned).version,
};

function recordTable<Stored extends { readonly id: string }>(
  name: string,
  { versioned, indexes, due, queue, otherColumns = [], widened }: RecordLayout<Stored>,
): RecordTable<Stored> {
  const indexNames = Object.keys(indexes);
  const replaced: Column<Stored>[] = [...indexColumns(indexes), ...otherColumns];
  if (due) replaced.push({ name: 'due_at_ms', type: 'float', nullable: true, valueIn: due });
  replaced.push({ name: 'record', type: 'text', valueIn: (record) => JSON.stringify(record) });
  return {
    name: `paddlock_${name}`,
    columns: [ID, ...(versioned ? [VERSION] : []), ...replaced],
    replaced,
    indexNames,
    indexes: {
      ...indexesNamed(indexNames),
      ...widened,
      ...(due && { [indexColumnName('due')]: queue ? `${queue}, due_at_ms` : 'due_at_ms' }),
    },
    selected: 'record',
    decode: (row) => JSON.parse(row[1] as string),
  };
}

/** Nearly every order is booked, so a list filters on this column and an index would not help. */
const BOOKED: Column<Versioned> = {
  name: 'booked',
  type: 'integer',
  valueIn: (order) => ((order as OrderRecord).booked ? 1 : 0),
};

export type KindTables = ReadonlyMap<KindName, RecordTable<Versioned>>;

/** A table for each kind of record that the domain declares. */
export function kindTables(): KindTables {
  return new Map(
    kindEntries().map(([name, { indexes, due }]) => [
      name,
      recordTable(name, { versioned: true, indexes, due, otherColumns: name === 'orders' ? [BOOKED] : [] }),
    ]),
  );
}

export const CASES = recordTable<Case>('cases', { versioned: false, indexes: CASE_INDEXES });

export const DELIVERIES = recordTable<Delivery>('deliveries', {
  versioned: true,
  indexes: DELIVERY_INDEXES,
  due: (delivery) => delivery.dueAtMs,
  queue: 'handler',
  widened: { by_unfinished_subject: 'by_unfinished_subject, handler, notice_sequence' },
  otherColumns: [
    keyColumn('handler', (delivery) => delivery.handler),
    { name: 'notice_sequence', type: 'integer', valueIn: ({ sequence }) => sequence },
  ],
});

/** An outcome is replaced without reading its event, so it is kept in columns, outside `record`. */
export const EVENT_OUTCOME: readonly Column<EventOutcome>[] = [
  ...indexColumns(EVENT_INDEXES),
  { name: 'note', type: 'text', valueIn: ({ note }) => note },
];

export const EVENT_RECORD: Column<InboxEvent & Partial<NewEvent>> = {
  name: 'record',
  type: 'text',
  valueIn: ({ id, status, orderId, subscriptionId, note, body, ...rest }) => JSON.stringify(rest),
};

export const EVENTS: ListedTable<InboxEvent, NewEvent> = {
  name: 'paddlock_events',
  columns: [
    ID,
    ...EVENT_OUTCOME,
    EVENT_RECORD,
    { name: 'body', type: 'text', nullable: true, valueIn: ({ body }) => body },
  ],
  indexNames: Object.keys(EVENT_INDEXES),
  indexes: indexesNamed(Object.keys(EVENT_INDEXES)),
  selected: 'id, by_status, by_order_id, by_subscription_id, note, record',
  decode: ([, id, status, orderId, subscriptionId, note, record]) => ({
    id,
    status,
    orderId,
    subscriptionId,
    note,
    ...JSON.parse(record as string),
  }),
};

export interface NewNotice extends NoticeRecord {
  readonly routed: boolean;
}

/** Erasure replaces a notice's data and nothing else, so that has a column of its own. */
export const NOTICE_PAYLOAD: Column<NoticeRecord> = {
  name: 'payload',
  type: 'text',
  valueIn: ({ data }) => JSON.stringify(data),
};

const NOTICE_INDEX_NAMES = [...Object.keys(NOTICE_INDEXES), 'routed'];

export const NOTICES: ListedTable<NoticeRecord, NewNotice> = {
  name: 'paddlock_notices',
  columns: [
    ID,
    ...indexColumns<NoticeRecord>(NOTICE_INDEXES),
    { name: 'by_routed', type: 'integer', valueIn: ({ routed }) => (routed ? 1 : 0) },
    { name: 'record', type: 'text', valueIn: ({ id, routed, data, ...rest }) => JSON.stringify(rest) },
    NOTICE_PAYLOAD,
  ],
  indexNames: NOTICE_INDEX_NAMES,
  indexes: indexesNamed(NOTICE_INDEX_NAMES),
  selected: 'id, record, payload',
  decode: ([, id, record, payload]) => ({
    id,
    ...JSON.parse(record as string),
    data: JSON.parse(payload as string),
  }),
};

export const MARKERS: Table<Marker> = {
  name: 'paddlock_markers',
  columns: [
    keyColumn('order_id', ({ orderId }) => orderId),
    keyColumn('marker', ({ reference }) => reference),
  ],
  primaryKey: 'order_id, marker',
};

export const LEASES: Table<StoredLease> = {
  name: 'paddlock_leases',
  columns: [
    keyColumn('lease', ({ resource }) => resource),
    keyColumn('owner', ({ owner }) => owner),
    { name: 'fence', type: 'integer', valueIn: ({ fence }) => fence },
    { name: 'refreshes', type: 'integer', valueIn: () => 0 },
    { name: 'expires_at_ms', type: 'integer', valueIn: ({ expiresAtMs }) => expiresAtMs },
  ],
  primaryKey: 'lease',
};

export const SETTINGS: Table<{ readonly name: string; readonly value: string }> = {
  name: 'paddlock_settings',
  columns: [
    keyColumn('setting', ({ name }) => name),
    { name: 'value', type: 'text', valueIn: ({ value }) => value },
  ],
  primaryKey: 'setting',
};

export const TALLIES: Table<Tally> = {
  name: 'paddlock_tallies',
  columns: [
    keyColumn('tally', ({ name }) => name),
    { name: 'hour_ms', type: 'integer', valueIn: ({ hourMs }) => hourMs },
    { name: 'total', type: 'integer', valueIn: ({ count }) => count },
  ],
  primaryKey: 'hour_ms, tally',
};

/** Every table that holds data. */
export function allTables(kinds: KindTables): Table<never>[] {
  return [...kinds.values(), CASES, MARKERS, EVENTS, NOTICES, DELIVERIES, LEASES, SETTINGS, TALLIES];
}
