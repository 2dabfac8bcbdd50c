import type { InboxEvent } from '@paddlock/domain';
import {
  CASE_INDEXES,
  type Case,
  checkOpen,
  DELIVERY_INDEXES,
  type Delivery,
  EVENT_INDEXES,
  type Indexes,
  type KindName,
  kindEntries,
  NOTICE_INDEXES,
  type NoticeRecord,
  type OrderRecord,
  type RowOf,
  type StoreState,
  type Versioned,
} from '@paddlock/domain/ports';
import { SOLE_KEY, Table } from './table.ts';

export interface StoredNotice extends NoticeRecord {
  readonly routed: boolean;
}

const BOOKED: Indexes<Versioned> = { booked: (order) => ((order as OrderRecord).booked ? SOLE_KEY : null) };

/** All that the store holds. */
export class Tables {
  state: StoreState = 'open';
  /** A table for each kind of record that the domain declares. */
  readonly kinds: ReadonlyMap<KindName, Table<Versioned>> = new Map(
    kindEntries().map(([name, { indexes, due }]) => [
      name,
      new Table({ indexes: name === 'orders' ? { ...indexes, ...BOOKED } : indexes, due }),
    ]),
  );
  readonly markerReferences = new Map<string, Set<string>>();
  readonly cases = new Table<Case>({ indexes: CASE_INDEXES });
  readonly events = new Table<InboxEvent>({ indexes: EVENT_INDEXES });
  readonly eventBodies = new Map<string, string>();
  readonly notices = new Table<StoredNotice>({
    indexes: { ...NOTICE_INDEXES, unrouted: ({ routed }) => (routed ? null : SOLE_KEY) },
  });
  readonly deliveries = new Table<Delivery>({
    indexes: DELIVERY_INDEXES,
    line: {
      of: lineOf,
      place: (delivery) => (DELIVERY_INDEXES.unfinishedSubject(delivery) === null ? null : delivery.sequence),
    },
    due: (delivery) => delivery.dueAtMs,
    queue: (delivery) => delivery.handler,
  });
  readonly leases = new Map<string, RowOf<'leases'>>();
  readonly settings = new Map<string, RowOf<'settings'>>();
  readonly tallies = new Map<string, RowOf<'tallies'>>();

  checkWritable(): void {
    checkOpen(this.state, 'unavailable');
  }
}

/** Names the deliveries of one subject to one handler. */
export function lineOf({ subject, handler }: Pick<Delivery, 'subject' | 'handler'>): string {
  return `${subject.length} ${subject}${handler}`;
}
