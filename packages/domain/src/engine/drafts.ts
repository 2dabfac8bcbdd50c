import type { Table, Versioned } from './workspace.ts';

/** One decision's private copies of the records that it touches. Dropping them undoes it. */
export class Drafts<Row extends Versioned> {
  private readonly table: Table<Row>;
  private readonly blank: (id: string) => Row;
  private readonly originals: Row[] = [];
  private readonly positions = new Map<string, number>();
  /** In the order first touched. It may grow while a rule walks it. */
  readonly touched: Row[] = [];

  constructor(table: Table<Row>, blank: (id: string) => Row) {
    this.table = table;
    this.blank = blank;
  }

  /** A record that does not exist comes back blank, and is stored only if it is then changed. */
  get(id: string): Row {
    const position = this.positions.get(id);
    if (position !== undefined) return this.touched[position] as Row;
    const original = this.table.get(id) ?? this.blank(id);
    const draft = { ...original };
    this.positions.set(id, this.touched.length);
    this.originals.push(original);
    this.touched.push(draft);
    return draft;
  }

  /** Asks for all the unread ones at once, so that they cost one more read. */
  getAll(ids: readonly string[]): Row[] {
    this.table.require(ids);
    return ids.map((id) => this.get(id));
  }

  /** The record as it was before this decision. */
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
