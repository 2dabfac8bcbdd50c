import type { Page } from '@paddlock/domain';
import type { PageQuery } from '@paddlock/domain/ports';
import type { Index, KeyIndex, Walk } from './indexes.ts';

/** Keeps the rows that have this key in this index. With no key it keeps every row. */
export type Filter<Row> = readonly [index: KeyIndex<Row>, key: string | undefined];

/** Rows by id, in the order they were first stored. None is ever removed. */
export class Table<Row extends { readonly id: string }> {
  readonly #rows: Row[] = [];
  readonly #positions = new Map<string, number>();
  readonly #indexes: readonly Index<Row>[];

  constructor(indexes: readonly Index<Row>[] = []) {
    this.#indexes = indexes;
  }

  find(id: string): Row | undefined {
    const position = this.#positions.get(id);
    return position === undefined ? undefined : this.#at(position);
  }

  get(ids: readonly string[]): Row[] {
    const rows: Row[] = [];
    for (const id of distinct(ids)) {
      const row = this.find(id);
      if (row) rows.push(row);
    }
    return rows;
  }

  put(row: Row): void {
    let position = this.#positions.get(row.id);
    let before: Row | undefined;
    if (position === undefined) {
      position = this.#rows.push(row);
      this.#positions.set(row.id, position);
    } else {
      before = this.#at(position);
      this.#rows[position - 1] = row;
    }
    for (const index of this.#indexes) index.update(position, before, row);
  }

  rowsAt(positions: readonly number[]): Row[] {
    return positions.map((position) => this.#at(position));
  }

  withKeys(index: KeyIndex<Row>, keys: readonly string[]): Row[] {
    const rows: Row[] = [];
    for (const key of distinct(keys)) {
      for (const position of index.positions(key)) rows.push(this.#at(position));
    }
    return rows;
  }

  /** Walks the index of the first filter that has a key, so the narrowest goes first. */
  page(query: PageQuery, ...filters: Filter<Row>[]): Page<Row> {
    const [walked, ...checked] = filters.filter(
      (filter): filter is [KeyIndex<Row>, string] => filter[1] !== undefined,
    );
    const data: Row[] = [];
    let last = 0;
    for (const position of walked ? walked[0].positions(walked[1], query) : this.#everyPosition(query)) {
      const row = this.#at(position);
      if (checked.some(([index, key]) => index.keyOf(row) !== key)) continue;
      if (data.length >= query.limit) return { data, next: String(last) };
      data.push(row);
      last = position;
    }
    return { data, next: null };
  }

  #at(position: number): Row {
    return this.#rows[position - 1] as Row;
  }

  *#everyPosition({ after, newestFirst }: Walk): Generator<number> {
    const count = this.#rows.length;
    if (newestFirst) {
      for (let at = Math.min(Number(after ?? Infinity) - 1, count); at >= 1; at--) yield at;
    } else {
      for (let at = Number(after ?? 0) + 1; at <= count; at++) yield at;
    }
  }
}

export function distinct(keys: readonly string[]): Iterable<string> {
  return keys.length > 1 ? new Set(keys) : keys;
}
