import type { Case } from '../model/case.ts';
import type { EventOutcome, InboxEvent, NewEvent } from '../model/event.ts';
import { type Key, type KeyKind, Unread } from '../model/keys.ts';
import type { Marker } from '../model/marker.ts';
import type { NoticeRecord } from '../model/notice-record.ts';
import type { OrderRecord, TransactionLink } from '../model/order.ts';
import type { SubscriptionRecord } from '../model/subscription.ts';
import type { ChangeSet, Repositories } from '../ports/store.ts';

export interface Versioned {
  readonly id: string;
  readonly version: number;
}

/** The records of one kind that a batch has read, as its decisions have left them. */
export class Table<Row extends { readonly id: string }> {
  private readonly kind: KeyKind;
  /** Null where the store has none. */
  readonly rows = new Map<string, Row | null>();
  readonly written = new Map<string, Row>();

  constructor(kind: KeyKind) {
    this.kind = kind;
  }

  get(id: string): Row | null {
    const row = this.rows.get(id);
    if (row === undefined) throw new Unread([{ kind: this.kind, id }]);
    return row;
  }

  require(ids: readonly string[]): void {
    const unread = ids.filter((id) => !this.rows.has(id));
    if (unread.length > 0) throw new Unread(unread.map((id) => ({ kind: this.kind, id })));
  }

  /** Reads those of the keys that are of this kind and still unread, and returns what it found. */
  async load(keys: readonly Key[], read: (ids: readonly string[]) => Promise<Row[]>): Promise<Row[]> {
    const ids: string[] = [];
    for (const { kind, id } of keys) {
      if (kind !== this.kind || this.rows.has(id)) continue;
      this.rows.set(id, null);
      ids.push(id);
    }
    if (ids.length === 0) return [];
    const found = await read(ids);
    for (const row of found) this.rows.set(row.id, row);
    return found;
  }

  put(row: Row): void {
    this.rows.set(row.id, row);
    this.written.set(row.id, row);
  }
}

/** What one decision wants written. Its records still carry the version that they were read with. */
export type Decision = Required<Omit<ChangeSet, 'deliveries' | 'routedNoticeIds' | 'rewrittenNotices'>>;

/** One batch's view of the store. Each decision sees those before it, and all share one commit. */
export class Workspace {
  readonly orders = new Table<OrderRecord>('order');
  readonly subscriptions = new Table<SubscriptionRecord>('subscription');
  readonly links = new Table<TransactionLink>('transaction');
  readonly events = new Table<InboxEvent>('event');
  private readonly knownMarkers = new Set<string>();
  private readonly markers: Marker[] = [];
  private readonly cases = new Map<string, Case>();
  private readonly newEvents: NewEvent[] = [];
  private readonly eventOutcomes = new Map<string, EventOutcome>();
  private readonly droppedBodyIds = new Set<string>();
  private readonly notices: NoticeRecord[] = [];

  async load(from: Repositories, keys: readonly Key[]): Promise<void> {
    const [orders] = await Promise.all([
      this.orders.load(keys, (some) => from.orders.get(some)),
      this.subscriptions.load(keys, (some) => from.subscriptions.get(some)),
      this.links.load(keys, (some) => from.orders.links(some)),
      this.events.load(keys, (some) => from.inbox.get(some)),
    ]);
    const marked = orders.filter(({ markerCount }) => markerCount > 0).map(({ id }) => id);
    if (marked.length === 0) return;
    for (const marker of await from.markers.get(marked)) this.knownMarkers.add(markerText(marker));
  }

  /** Makes these orders and subscriptions unread again. */
  forget(keys: readonly Key[]): void {
    for (const { kind, id } of keys) (kind === 'order' ? this.orders : this.subscriptions).rows.delete(id);
  }

  hasMarker(marker: Marker): boolean {
    return this.knownMarkers.has(markerText(marker));
  }

  accept(decision: Decision): void {
    for (const order of decision.orders) putNextVersion(this.orders, order);
    for (const subscription of decision.subscriptions) putNextVersion(this.subscriptions, subscription);
    for (const link of decision.links) putNextVersion(this.links, link);
    for (const marker of decision.markers) {
      this.knownMarkers.add(markerText(marker));
      this.markers.push(marker);
    }
    for (const changed of decision.cases) this.cases.set(changed.id, changed);
    for (const event of decision.events) {
      this.events.rows.set(event.id, event);
      this.newEvents.push(event);
    }
    for (const outcome of decision.eventOutcomes) {
      const event = this.events.rows.get(outcome.id);
      if (event) this.events.rows.set(outcome.id, { ...event, ...outcome });
      this.eventOutcomes.set(outcome.id, outcome);
    }
    for (const id of decision.droppedBodyIds) this.droppedBodyIds.add(id);
    for (const notice of decision.notices) this.notices.push(notice);
  }

  /** Null when there is nothing to commit. */
  changes(): ChangeSet | null {
    const changes: Decision = {
      orders: [...this.orders.written.values()],
      subscriptions: [...this.subscriptions.written.values()],
      links: [...this.links.written.values()],
      markers: this.markers,
      cases: [...this.cases.values()],
      events: this.newEvents,
      eventOutcomes: [...this.eventOutcomes.values()],
      droppedBodyIds: [...this.droppedBodyIds],
      notices: this.notices,
    };
    return Object.values(changes).some((rows) => rows.length > 0) ? changes : null;
  }
}

/** However many decisions change a record, the commit moves its version by one. */
function putNextVersion<Row extends Versioned>(table: Table<Row>, row: Row): void {
  table.put(table.written.has(row.id) ? row : { ...row, version: row.version + 1 });
}

function markerText({ orderId, reference }: Marker): string {
  return `${orderId} ${reference}`;
}
