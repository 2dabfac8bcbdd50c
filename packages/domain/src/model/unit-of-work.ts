import type { Instant } from '../values/time.ts';
import type { Case } from './case.ts';
import type { EventOutcome, InboxEvent, NewEvent } from './event.ts';
import type { KindName, RecordOf } from './kinds.ts';
import type { Marker } from './marker.ts';
import type { NoticeRecord } from './notice-record.ts';
import type { Tally } from './tally.ts';

/** One decision's private copies of the records of one kind. A field is changed by replacing its value. */
export interface Drafts<Row> {
  /** In the order first touched. It may grow while a rule walks it. */
  readonly touched: readonly Row[];
  /** A record that does not exist comes back blank, and is stored only if it is then changed. */
  get(id: string): Row;
  /** Asks for all the unread ones at once, so that they cost one more read. */
  getAll(ids: readonly string[]): Row[];
  /** The record as it was before this decision. */
  before(draft: Row): Row;
}

export type DraftsByKind = { readonly [Name in KindName]: Drafts<RecordOf<Name>> };

/** Looks at a record without asking for it. Null if it does not exist, or has not been read. */
export type Peek = <Name extends KindName>(kind: Name, id: string) => Readonly<RecordOf<Name>> | null;

/** The rows that a decision adds, beside its records. */
export interface Additions {
  readonly markers: Marker[];
  readonly cases: Case[];
  readonly events: NewEvent[];
  readonly eventOutcomes: EventOutcome[];
  readonly rewrittenEvents: InboxEvent[];
  readonly droppedBodyIds: string[];
  readonly notices: NoticeRecord[];
  readonly tallies: Tally[];
}

/**
 * All that one decision reads and writes. It touches no storage, so dropping it undoes the decision.
 * Asking for a record that has not been read ends the decision: the engine reads it, and decides again.
 */
export interface UnitOfWork extends DraftsByKind, Additions {
  readonly nowMs: number;
  readonly now: Instant;
  event(id: string): InboxEvent | null;
  hasMarker(marker: Marker): boolean;
  /** Whether any locked record now differs from what was read. */
  hasChanged(): boolean;
}
