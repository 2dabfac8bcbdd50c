import type { InboxEvent } from '@paddlock/domain';
import {
  type ChangeSet,
  type EventOutcome,
  KINDS,
  type Marker,
  type Versioned,
  WriteConflict,
} from '@paddlock/domain/ports';
import { addTallies } from './memory-tallies.ts';
import type { Table } from './table.ts';
import type { Tables } from './tables.ts';

interface Identified {
  readonly id: string;
}

const NONE: readonly never[] = [];

/** Nothing can fail once the checks have passed, and nothing runs in between, so there is no undo. */
export function commit(tables: Tables, changes: ChangeSet): void {
  for (const [name, table] of tables.kinds) checkVersions(KINDS[name].key, table, changes[name]);
  checkVersions('delivery', tables.deliveries, changes.deliveries);
  checkNew('event', tables.events, changes.events);
  checkNew('notice', tables.notices, changes.notices);
  checkMarkers(tables, changes.markers);
  checkRouting(tables, changes);

  for (const [name, table] of tables.kinds) for (const record of changes[name] ?? NONE) table.put(record);
  for (const delivery of changes.deliveries ?? NONE) tables.deliveries.put(delivery);
  for (const row of changes.cases ?? NONE) tables.cases.put(row);
  writeMarkers(tables, changes.markers);
  writeInbox(tables, changes);
  writeNotices(tables, changes);
  addTallies(tables, changes.tallies ?? NONE);
}

const idOf = (row: Identified): string => row.id;

function checkNamedOnce<Row>(noun: string, rows: readonly Row[], keyOf: (row: Row) => string): void {
  if (rows.length > 1 && new Set(rows.map(keyOf)).size < rows.length) {
    throw new WriteConflict(`The change set names one ${noun} twice.`);
  }
}

function checkVersions<Row extends Versioned>(noun: string, table: Table<Row>, rows: readonly Row[] = NONE) {
  checkNamedOnce(noun, rows, idOf);
  for (const { id, version } of rows) {
    const stored = table.find(id)?.version ?? 0;
    if (version !== stored + 1) {
      throw new WriteConflict(`Version ${version} of ${noun} ${id} does not follow version ${stored}.`);
    }
  }
}

function checkNew<Row extends Identified>(
  noun: string,
  table: Table<Row>,
  rows: readonly Identified[] = NONE,
) {
  checkNamedOnce(noun, rows, idOf);
  for (const { id } of rows) {
    if (table.find(id)) throw new WriteConflict(`The ${noun} ${id} is already stored.`);
  }
}

function checkMarkers({ markerReferences }: Tables, markers: readonly Marker[] = NONE): void {
  checkNamedOnce('marker', markers, ({ orderId, reference }) => `${orderId.length}:${orderId}${reference}`);
  for (const { orderId, reference } of markers) {
    if (markerReferences.get(orderId)?.has(reference)) {
      throw new WriteConflict(`Order ${orderId} already has the marker ${reference}.`);
    }
  }
}

function checkRouting(tables: Tables, { routedNoticeIds = NONE, notices = NONE }: ChangeSet): void {
  if (routedNoticeIds.length === 0) return;
  checkNamedOnce('routed notice', routedNoticeIds, (id) => id);
  const arriving = new Set(notices.map(idOf));
  for (const id of routedNoticeIds) {
    if (!arriving.has(id) && tables.notices.find(id)?.routed !== false) {
      throw new WriteConflict(`The notice ${id} is unknown or already routed.`);
    }
  }
}

export function writeMarkers({ markerReferences }: Tables, markers: readonly Marker[] = NONE): void {
  for (const { orderId, reference } of markers) {
    const references = markerReferences.get(orderId);
    if (references) references.add(reference);
    else markerReferences.set(orderId, new Set<string>().add(reference));
  }
}

/** Names each field, so that no body can reach a list of events. */
function eventWith(event: InboxEvent, outcome: EventOutcome): InboxEvent {
  return {
    id: event.id,
    provider: event.provider,
    type: event.type,
    transactionId: event.transactionId,
    occurredAt: event.occurredAt,
    receivedAt: event.receivedAt,
    status: outcome.status,
    orderId: outcome.orderId,
    subscriptionId: outcome.subscriptionId,
    note: outcome.note,
  };
}

function writeInbox({ events, eventBodies }: Tables, changes: ChangeSet): void {
  for (const event of changes.events ?? NONE) {
    events.put(eventWith(event, event));
    if (event.body !== null) eventBodies.set(event.id, event.body);
  }
  for (const outcome of changes.eventOutcomes ?? NONE) {
    const event = events.find(outcome.id);
    if (event) events.put(eventWith(event, outcome));
  }
  for (const { id, transactionId } of changes.rewrittenEvents ?? NONE) {
    const event = events.find(id);
    if (event) events.put({ ...event, transactionId });
  }
  for (const id of changes.droppedBodyIds ?? NONE) eventBodies.delete(id);
}

function writeNotices({ notices }: Tables, changes: ChangeSet): void {
  for (const notice of changes.notices ?? NONE) notices.put({ ...notice, routed: false });
  for (const stored of notices.get(changes.routedNoticeIds ?? NONE)) notices.put({ ...stored, routed: true });
  for (const { id, data } of changes.rewrittenNotices ?? NONE) {
    const stored = notices.find(id);
    if (stored) notices.put({ ...stored, data });
  }
}
