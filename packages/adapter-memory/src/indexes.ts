import type { PageQuery } from '@paddlock/domain/ports';
import { SortedGroups } from './sorted-set.ts';

/** Follows the writes to a table. Positions count from 1, in the order rows were first stored. */
export interface Index<Row> {
  update(position: number, before: Row | undefined, after: Row): void;
}

export type Walk = Pick<PageQuery, 'after' | 'newestFirst'>;

/** The positions of the rows that share a key. A row whose key is null is left out. */
export class KeyIndex<Row> implements Index<Row> {
  readonly #groups = new SortedGroups<number>((a, b) => a - b);
  readonly keyOf: (row: Row) => string | null;

  constructor(keyOf: (row: Row) => string | null) {
    this.keyOf = keyOf;
  }

  update(position: number, before: Row | undefined, after: Row): void {
    const oldKey = before === undefined ? null : this.keyOf(before);
    const newKey = this.keyOf(after);
    if (oldKey === newKey) return;
    if (oldKey !== null) this.#groups.delete(oldKey, position);
    if (newKey !== null) this.#groups.add(newKey, position);
  }

  positions(key: string, { after, newestFirst }: Walk = {}): Iterable<number> {
    const group = this.#groups.get(key);
    if (!group) return [];
    return newestFirst ? group.below(Number(after ?? Infinity)) : group.from(Number(after ?? 0) + 1);
  }
}

interface Due {
  readonly dueAtMs: number;
  readonly position: number;
}

const soonestFirst = (a: Due, b: Due): number => a.dueAtMs - b.dueAtMs || a.position - b.position;
const BEFORE_ALL: Due = { dueAtMs: -Infinity, position: 0 };

/** The rows that have a due time, in named queues. */
export class DueIndex<Row extends { readonly dueAtMs: number | null }> implements Index<Row> {
  readonly #queues = new SortedGroups(soonestFirst);
  readonly #queueOf: (row: Row) => string;

  constructor(queueOf: (row: Row) => string) {
    this.#queueOf = queueOf;
  }

  update(position: number, before: Row | undefined, after: Row): void {
    if (before !== undefined && before.dueAtMs !== null) {
      this.#queues.delete(this.#queueOf(before), { dueAtMs: before.dueAtMs, position });
    }
    if (after.dueAtMs !== null) this.#queues.add(this.#queueOf(after), { dueAtMs: after.dueAtMs, position });
  }

  positions(queues: readonly string[], nowMs: number, limit: number): number[] {
    const found: Due[] = [];
    for (const queue of new Set(queues)) {
      const enough = found.length + limit;
      for (const due of this.#queues.get(queue)?.from(BEFORE_ALL) ?? []) {
        if (due.dueAtMs > nowMs || found.length >= enough) break;
        found.push(due);
      }
    }
    return found
      .sort(soonestFirst)
      .slice(0, limit)
      .map((due) => due.position);
  }
}
