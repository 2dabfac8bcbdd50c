const LONGEST_CHUNK = 512;

/** The first place at which `reached` holds, given that it holds from there on. */
function firstWhere<Item>(items: readonly Item[], reached: (item: Item) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (reached(items[middle] as Item)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Kept in short chunks, so that a change in the middle of a million items moves only a few hundred. */
export class SortedSet<Item> {
  /** None is empty. */
  readonly #chunks: Item[][];
  readonly #compare: (a: Item, b: Item) => number;

  constructor(compare: (a: Item, b: Item) => number, first: Item) {
    this.#compare = compare;
    this.#chunks = [[first]];
  }

  get empty(): boolean {
    return this.#chunks.length === 0;
  }

  /** The item must be new. */
  add(item: Item): void {
    const last = this.#chunks.at(-1);
    if (last === undefined || this.#compare(last.at(-1) as Item, item) < 0) {
      if (last !== undefined && last.length < LONGEST_CHUNK) last.push(item);
      else this.#chunks.push([item]);
      return;
    }
    const { chunkAt, itemAt } = this.#seek(item);
    const chunk = this.#chunks[chunkAt] as Item[];
    chunk.splice(itemAt, 0, item);
    if (chunk.length > LONGEST_CHUNK) this.#chunks.splice(chunkAt + 1, 0, chunk.splice(LONGEST_CHUNK / 2));
  }

  /** The item must be there. */
  delete(item: Item): void {
    const { chunkAt, itemAt } = this.#seek(item);
    const chunk = this.#chunks[chunkAt] as Item[];
    if (chunk.length === 1) this.#chunks.splice(chunkAt, 1);
    else chunk.splice(itemAt, 1);
  }

  /** Upwards, from the first item that is not below `lowest`. */
  *from(lowest: Item): Generator<Item> {
    let { chunkAt, itemAt } = this.#seek(lowest);
    for (; chunkAt < this.#chunks.length; chunkAt++, itemAt = 0) {
      const chunk = this.#chunks[chunkAt] as Item[];
      for (; itemAt < chunk.length; itemAt++) yield chunk[itemAt] as Item;
    }
  }

  /** Downwards, from the last item that is below `bound`. */
  *below(bound: Item): Generator<Item> {
    const start = this.#seek(bound);
    for (let chunkAt = start.chunkAt; chunkAt >= 0; chunkAt--) {
      const chunk = this.#chunks[chunkAt] as Item[];
      let itemAt = chunkAt === start.chunkAt ? start.itemAt : chunk.length;
      while (--itemAt >= 0) yield chunk[itemAt] as Item;
    }
  }

  /** Where the first item that is not below `item` stands, or just past the last chunk. */
  #seek(item: Item): { chunkAt: number; itemAt: number } {
    const reached = (other: Item) => this.#compare(other, item) >= 0;
    const chunkAt = firstWhere(this.#chunks, (chunk) => reached(chunk.at(-1) as Item));
    return { chunkAt, itemAt: firstWhere(this.#chunks[chunkAt] ?? [], reached) };
  }
}

/** A sorted set per key, which takes no room while it is empty. */
export class SortedGroups<Item> {
  readonly #groups = new Map<string, SortedSet<Item>>();
  readonly #compare: (a: Item, b: Item) => number;

  constructor(compare: (a: Item, b: Item) => number) {
    this.#compare = compare;
  }

  get(key: string): SortedSet<Item> | undefined {
    return this.#groups.get(key);
  }

  add(key: string, item: Item): void {
    const group = this.#groups.get(key);
    if (group) group.add(item);
    else this.#groups.set(key, new SortedSet(this.#compare, item));
  }

  delete(key: string, item: Item): void {
    const group = this.#groups.get(key);
    group?.delete(item);
    if (group?.empty) this.#groups.delete(key);
  }
}
