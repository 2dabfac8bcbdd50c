import type { Page } from '@paddlock/domain';
import { cutPage, type Indexes, indexFilters, type PageQuery, pageOfPositions } from '@paddlock/domain/ports';
import { DueIndex, KeyIndex } from './indexes.ts';

/** The key of an index or queue that has only one group. */
export const SOLE_KEY = '';

export interface Layout<Row> {
  /** The narrowest first. */
  readonly indexes: Indexes<Row>;
  readonly due?: ((row: Row) => number | null) | undefined;
  /** Splits due work into queues. */
  readonly queue?: (row: Row) => string;
  /** Keeps rows in named lines, lowest place first. A row with no place is in none. */
  readonly line?: { of(row: Row): string; place(row: Row): number | null };
}

/** Rows by id, in the order they were first stored. Positions count from 1. */
export class Table<Row extends { readonly id: string }> {
  readonly #rows: Row[] = [];
  readonly #positions = new Map<string, number>();
  readonly #indexes = new Map<string, KeyIndex<Row>>();
  readonly #due: DueIndex<Row>;
  readonly #lines: DueIndex<Row> | undefined;

  constructor({ indexes, due = () => null, queue = () => SOLE_KEY, line }: Layout<Row>) {
    for (const [name, keyOf] of Object.entries(indexes)) this.#indexes.set(name, new KeyIndex(keyOf));
    this.#due = new DueIndex(due, queue);
    this.#lines = line && new DueIndex(line.place, line.of);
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

  all(): Row[] {
    return [...this.#rows];
  }

  /** Later rows move up, so this is only for a copy that nobody reads yet. */
  remove(rows: readonly Row[]): void {
    const removed = new Set(rows.map(({ id }) => id));
    const kept = this.#rows.splice(0).filter(({ id }) => !removed.has(id));
    for (const index of [this.#positions, this.#due, this.#lines, ...this.#indexes.values()]) index?.clear();
    for (const row of kept) this.put(row);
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
    for (const index of this.#indexes.values()) index.update(position, before, row);
    this.#due.update(position, before, row);
    this.#lines?.update(position, before, row);
  }

  due(nowMs: number, limit: number, queues: readonly string[] = [SOLE_KEY]): Row[] {
    return this.#due.positions(queues, nowMs, limit).map(this.#at);
  }

  /** One row, or none. */
  firstIn(line: string): Row[] {
    return this.#lines?.positions([line], Infinity, 1).map(this.#at) ?? [];
  }

  withKeys(indexName: string, keys: readonly string[]): Row[] {
    const rows: Row[] = [];
    for (const key of distinct(keys)) {
      for (const position of this.#index(indexName).positions(key)) rows.push(this.#at(position));
    }
    return rows;
  }

  /** Walks the first index that the query gives a key for, and checks the others. */
  page<Query extends PageQuery>(query: Query): Page<Row> {
    const [walked, ...checked] = indexFilters([...this.#indexes.keys()], query);
    const { data, next } = walked
      ? this.#matching(this.#index(walked[0]).positions(walked[1], query), checked, query)
      : pageOfPositions(this.#rows.length, query);
    return { data: data.map(this.#at), next };
  }

  #matching(candidates: Iterable<number>, filters: [string, string][], { limit }: PageQuery): Page<number> {
    const found: number[] = [];
    for (const position of candidates) {
      if (filters.some(([name, key]) => this.#index(name).keyOf(this.#at(position)) !== key)) continue;
      if (found.push(position) > limit) break;
    }
    return cutPage(found, limit, (position) => position);
  }

  #index(name: string): KeyIndex<Row> {
    return this.#indexes.get(name) as KeyIndex<Row>;
  }

  readonly #at = (position: number): Row => this.#rows[position - 1] as Row;
}

export function distinct(keys: readonly string[]): Iterable<string> {
  return keys.length > 1 ? new Set(keys) : keys;
}
