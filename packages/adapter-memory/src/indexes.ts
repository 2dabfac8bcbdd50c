import { OrderedSet } from '@js-sdsl/ordered-set';
import { type PageQuery, positionBefore } from '@paddlock/domain/ports';

/** A sorted set for each key, which takes no room while it is empty. */
class SortedGroups<Item> {
  readonly #groups = new Map<string, OrderedSet<Item>>();
  readonly #compare: (a: Item, b: Item) => number;

  constructor(compare: (a: Item, b: Item) => number) {
    this.#compare = compare;
  }

  add(key: string, item: Item): void {
    const group = this.#groups.get(key);
    if (group) group.insert(item);
    else this.#groups.set(key, new OrderedSet([item], this.#compare));
  }

  delete(key: string, item: Item): void {
    const group = this.#groups.get(key);
    group?.eraseElementByKey(item);
    if (group?.empty()) this.#groups.delete(key);
  }

  clear(): void {
    this.#groups.clear();
  }

  /** The key's items beyond `bound`, nearest first. */
  *beyond(key: string, bound: Item, downwards = false): Generator<Item> {
    const group = this.#groups.get(key);
    if (!group) return;
    const [end, lowest] = [group.end(), group.begin()];
    const at = downwards ? group.reverseUpperBound(bound) : group.upperBound(bound);
    while (!at.equals(end)) {
      yield at.pointer;
      if (!downwards) at.next();
      else if (at.equals(lowest)) return;
      else at.pre();
    }
  }
}

/** The positions of the rows that share a key. A row whose key is null is left out. */
export class KeyIndex<Row> {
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

  clear(): void {
    this.#groups.clear();
  }

  positions(key: string, walk: Omit<PageQuery, 'limit'> = {}): Iterable<number> {
    return this.#groups.beyond(key, positionBefore(walk), walk.newestFirst);
  }
}

interface Due {
  readonly dueAtMs: number;
  readonly position: number;
}

const soonestFirst = (a: Due, b: Due): number => a.dueAtMs - b.dueAtMs || a.position - b.position;
const BEFORE_ALL: Due = { dueAtMs: -Infinity, position: 0 };

/** The rows that have a due time, in named queues. */
export class DueIndex<Row> {
  readonly #queues = new SortedGroups(soonestFirst);
  readonly #dueOf: (row: Row) => number | null;
  readonly #queueOf: (row: Row) => string;

  constructor(dueOf: (row: Row) => number | null, queueOf: (row: Row) => string) {
    this.#dueOf = dueOf;
    this.#queueOf = queueOf;
  }

  update(position: number, before: Row | undefined, after: Row): void {
    const wasDueAtMs = before === undefined ? null : this.#dueOf(before);
    const dueAtMs = this.#dueOf(after);
    if (wasDueAtMs !== null) {
      this.#queues.delete(this.#queueOf(before as Row), { dueAtMs: wasDueAtMs, position });
    }
    if (dueAtMs !== null) this.#queues.add(this.#queueOf(after), { dueAtMs, position });
  }

  clear(): void {
    this.#queues.clear();
  }

  positions(queues: readonly string[], nowMs: number, limit: number): number[] {
    const found: Due[] = [];
    for (const queue of new Set(queues)) {
      const enough = found.length + limit;
      for (const due of this.#queues.beyond(queue, BEFORE_ALL)) {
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
