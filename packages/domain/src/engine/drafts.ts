import type { Kind, Versioned } from '../model/kinds.ts';
import type { Drafts } from '../model/unit-of-work.ts';
import type { Instant } from '../values/time.ts';
import type { Table } from './table.ts';

export class TableDrafts<Row extends Versioned> implements Drafts<Row> {
  readonly table: Table<Row>;
  readonly kind: Kind<Row>;
  private readonly now: Instant;
  private readonly originals: Row[] = [];
  private readonly positions = new Map<string, number>();
  readonly touched: Row[] = [];

  constructor(table: Table<Row>, kind: Kind<Row>, now: Instant) {
    this.table = table;
    this.kind = kind;
    this.now = now;
  }

  get(id: string): Row {
    const position = this.positions.get(id);
    if (position !== undefined) return this.touched[position] as Row;
    const original = this.table.get(id) ?? this.kind.blank(id, this.now);
    const draft = { ...original };
    this.positions.set(id, this.touched.length);
    this.originals.push(original);
    this.touched.push(draft);
    return draft;
  }

  getAll(ids: readonly string[]): Row[] {
    this.table.require(ids);
    return ids.map((id) => this.get(id));
  }

  before(draft: Row): Row {
    return this.originals[this.positions.get(draft.id) as number] as Row;
  }

  get anyChanged(): boolean {
    return this.touched.some((draft, position) => differs(draft, this.originals[position] as Row));
  }

  /** The drafts that changed. With `rewriteStored`, the unchanged ones that are stored as well. */
  toWrite(rewriteStored: boolean): Row[] {
    return this.touched.filter(
      (draft, position) =>
        (rewriteStored && draft.version > 0) || differs(draft, this.originals[position] as Row),
    );
  }
}

function differs<Row extends object>(draft: Row, original: Row): boolean {
  for (const field in draft) if (draft[field] !== original[field]) return true;
  return false;
}
