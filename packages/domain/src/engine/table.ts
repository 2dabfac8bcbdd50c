import type { Key } from '../model/keys.ts';

/** Thrown by a decision that needs more records. The engine locks and reads them, and decides again. */
export class Unread {
  readonly keys: readonly Key[];

  constructor(keys: readonly Key[]) {
    this.keys = keys;
  }
}

/** The records of one kind that a batch has read, as its decisions have left them. */
export class Table<Row extends { readonly id: string }> {
  private readonly kind: Key['kind'];
  /** Null where the store has none. */
  readonly rows = new Map<string, Row | null>();
  readonly written = new Map<string, Row>();

  constructor(kind: Key['kind']) {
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
