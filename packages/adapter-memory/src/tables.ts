import type { InboxEvent } from '@paddlock/domain';
import {
  CASE_INDEXES,
  type Case,
  DELIVERY_INDEXES,
  type Delivery,
  EVENT_INDEXES,
  type Indexes,
  type KindName,
  kindEntries,
  NOTICE_INDEXES,
  type NoticeRecord,
  type OrderRecord,
  type Versioned,
} from '@paddlock/domain/ports';
import { SOLE_KEY, Table } from './table.ts';

export interface StoredNotice extends NoticeRecord {
  readonly routed: boolean;
}

const BOOKED: Indexes<Versioned> = { booked: (order) => ((order as OrderRecord).booked ? SOLE_KEY : null) };

/** All that a commit writes to. */
export class Tables {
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
    due: (delivery) => delivery.dueAtMs,
    queue: (delivery) => delivery.handler,
  });
}
