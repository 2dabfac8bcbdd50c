import type { Case } from '../model/case.ts';
import type { EventOutcome, InboxEvent, NewEvent } from '../model/event.ts';
import type { Key } from '../model/keys.ts';
import type { Versioned } from '../model/kinds.ts';
import { kindEntries } from '../model/kinds.ts';
import type { Marker } from '../model/marker.ts';
import type { NoticeRecord } from '../model/notice-record.ts';
import { summed, type Tally } from '../model/tally.ts';
import type { Additions, Peek } from '../model/unit-of-work.ts';
import type { ChangeSet, Repositories } from '../ports/store.ts';
import { Table } from './table.ts';

/** One batch's view of the store. Each decision sees those before it, and all share one commit. */
export class Workspace {
  readonly tables = kindEntries().map(([name, kind]) => ({ name, kind, table: new Table<Versioned>(name) }));
  readonly events = new Table<InboxEvent>('events');
  private readonly knownMarkers = new Set<string>();
  private readonly markers: Marker[] = [];
  private readonly cases = new Map<string, Case>();
  private readonly newEvents: NewEvent[] = [];
  private readonly eventOutcomes = new Map<string, EventOutcome>();
  private readonly rewrittenEvents = new Map<string, InboxEvent>();
  private readonly droppedBodyIds = new Set<string>();
  private readonly notices: NoticeRecord[] = [];
  private readonly tallies: Tally[] = [];

  async load(from: Repositories, keys: readonly Key[]): Promise<void> {
    const markedIds: string[] = [];
    await Promise.all([
      ...this.tables.map(async ({ name, kind, table }) => {
        const rows = await table.load(keys, (ids) => from[name].get(ids));
        for (const row of rows) if (kind.hasMarkers?.(row)) markedIds.push(row.id);
      }),
      this.events.load(keys, (ids) => from.inbox.get(ids)),
    ]);
    if (markedIds.length === 0) return;
    for (const marker of await from.markers.get(markedIds)) this.knownMarkers.add(markerText(marker));
  }

  readonly peek = ((kind, id) => this.rowsOf(kind).get(id) ?? null) as Peek;

  hasRead({ kind, id }: Key): boolean {
    return this.rowsOf(kind).has(id);
  }

  /** Makes these records unread again. */
  forget(keys: readonly Key[]): void {
    for (const { kind, id } of keys) if (kind !== 'events') this.rowsOf(kind).delete(id);
  }

  hasMarker(marker: Marker): boolean {
    return this.knownMarkers.has(markerText(marker));
  }

  add(additions: Additions): void {
    for (const marker of additions.markers) {
      this.knownMarkers.add(markerText(marker));
      this.markers.push(marker);
    }
    for (const changed of additions.cases) this.cases.set(changed.id, changed);
    for (const event of additions.events) {
      this.events.rows.set(event.id, event);
      this.newEvents.push(event);
    }
    for (const event of additions.rewrittenEvents) {
      this.events.rows.set(event.id, event);
      this.rewrittenEvents.set(event.id, event);
    }
    for (const outcome of additions.eventOutcomes) {
      const event = this.events.rows.get(outcome.id);
      if (event) this.events.rows.set(outcome.id, { ...event, ...outcome });
      this.eventOutcomes.set(outcome.id, outcome);
    }
    for (const id of additions.droppedBodyIds) this.droppedBodyIds.add(id);
    for (const notice of additions.notices) this.notices.push(notice);
    for (const tally of additions.tallies) this.tallies.push(tally);
  }

  /** Null when there is nothing to commit. */
  changes(): ChangeSet | null {
    const changes: Additions = {
      ...Object.fromEntries(this.tables.map(({ name, table }) => [name, [...table.written.values()]])),
      markers: this.markers,
      cases: [...this.cases.values()],
      events: this.newEvents,
      eventOutcomes: [...this.eventOutcomes.values()],
      rewrittenEvents: [...this.rewrittenEvents.values()],
      droppedBodyIds: [...this.droppedBodyIds],
      notices: this.notices,
      tallies: summed(this.tallies),
    };
    return Object.values(changes).some((rows) => rows.length > 0) ? changes : null;
  }

  private rowsOf(kind: Key['kind']): Map<string, unknown> {
    return (this.tables.find(({ name }) => name === kind)?.table ?? this.events).rows;
  }
}

function markerText({ orderId, reference }: Marker): string {
  return `${orderId} ${reference}`;
}
