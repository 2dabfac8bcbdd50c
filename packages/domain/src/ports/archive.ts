import type { Case } from '../model/case.ts';
import type { NewEvent } from '../model/event.ts';
import type { KindName, Versioned } from '../model/kinds.ts';
import type { Marker } from '../model/marker.ts';
import type { Delivery, NoticeRecord } from '../model/notice-record.ts';
import type { Tally } from '../model/tally.ts';
import { PaddlockError } from '../values/errors.ts';
import type { LeaseGrant } from './lease-store.ts';

export interface StoredLease extends LeaseGrant {
  readonly resource: string;
  readonly owner: string;
}

/** The rows that are no kind of record, each with all that is stored of it. */
interface OtherRows {
  readonly cases: Case;
  readonly events: NewEvent;
  readonly notices: NoticeRecord & { readonly routed: boolean };
  readonly deliveries: Delivery;
  readonly markers: Marker;
  /** A released lease stays, and expires at 0. */
  readonly leases: StoredLease;
  readonly settings: { readonly name: string; readonly value: string };
  readonly tallies: Tally;
}

export type Section = KindName | keyof OtherRows;
export type RowOf<Name extends Section> = Name extends keyof OtherRows ? OtherRows[Name] : Versioned;

/** The fields that identify and sort the rows of these sections. Any other has ids, in the order stored. */
const SORT_KEYS: { readonly [Name in Section]?: readonly (keyof RowOf<Name>)[] } = {
  markers: ['orderId', 'reference'],
  leases: ['resource'],
  settings: ['name'],
  tallies: ['hourMs', 'name'],
};

/** How a section's rows sort: numbers by size, and text by its UTF-8 bytes. Undefined if they have ids. */
export function sortOrderOf(section: Section): ((a: object, b: object) => number) | undefined {
  const fields = SORT_KEYS[section] as readonly never[] | undefined;
  if (!fields) return undefined;
  return (a, b) => {
    for (const field of fields) {
      const [left, right]: (string | number)[] = [a[field], b[field]];
      if (left === right) continue;
      if (typeof left === 'number') return left - (right as number);
      return Buffer.compare(Buffer.from(left as string), Buffer.from(right as string));
    }
    return 0;
  };
}

/** Applied in this order, with no version check. */
export interface Edits<Row> {
  readonly removed: readonly Row[];
  /** Each takes the place of the stored row with its id or key. */
  readonly replaced: readonly Row[];
  /** Stored in the order given, at whatever version each has. */
  readonly added: readonly Row[];
}

/**
 * A `retired` store has been copied elsewhere, and an `unfinished` one is being copied into. Either can
 * be read, but fails `migrate` and every write through the other ports, in every process.
 */
export type StoreState = 'open' | 'retired' | 'unfinished';

/**
 * All of a migrated store's rows, for copying them to another store. Rows are compared as JSON, so an
 * object within a row must keep the order of its fields.
 */
export interface Archive {
  /** Every row, in batches that each take a few megabytes of memory at most. Writes may come between them. */
  read<Name extends Section>(section: Name): AsyncIterable<RowOf<Name>[]>;
  /** Writes all of it durably, or none of it. Fails unless the store is `unfinished`. */
  write<Name extends Section>(section: Name, edits: Edits<RowOf<Name>>): Promise<void>;
  /** `open` before the first migration too. */
  state(): Promise<StoreState>;
  /** Once the store has left `open`, no write that had already begun can commit. */
  setState(state: StoreState): Promise<void>;
}

const WHY_NOT_OPEN = {
  retired:
    '`paddlock copy` has retired this database. Use the copy, or put this one back in use with `paddlock copy --undo`',
  unfinished: 'This database is a half-made copy. Run the same `paddlock copy` again to finish it',
};

export function checkOpen(
  state: StoreState,
  code: 'not_configured' | 'unavailable' = 'not_configured',
): void {
  if (state !== 'open') throw new PaddlockError(code, WHY_NOT_OPEN[state]);
}

export function checkUnfinished(state: StoreState): void {
  if (state === 'unfinished') return;
  throw new PaddlockError('conflict', 'Another `paddlock copy` has finished the target, which may be in use');
}
