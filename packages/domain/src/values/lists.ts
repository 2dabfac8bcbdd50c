import { dequal } from 'dequal/lite';

// Records are never changed in place, and a field counts as changed when its identity has.

export const isEqual: (a: unknown, b: unknown) => boolean = dequal;

export function including<Item>(list: readonly Item[], item: Item): readonly Item[] {
  return list.includes(item) ? list : [...list, item];
}

export function without<Item>(list: readonly Item[], item: Item): readonly Item[] {
  return list.includes(item) ? list.filter((other) => other !== item) : list;
}

export function replacing<Item>(list: readonly Item[], old: Item, next: Item): readonly Item[] {
  return list.map((item) => (item === old ? next : item));
}

export function keepIfEqual<Value>(old: Value, next: Value): Value {
  return dequal(old, next) ? old : next;
}

/** Adds a snapshot, or replaces an older one with its id. */
export function withNewest<Item extends { readonly id: string; readonly revision: string }>(
  list: readonly Item[],
  next: Item,
): readonly Item[] {
  const old = list.find(({ id }) => id === next.id);
  if (old === undefined) return [...list, next];
  return next.revision > old.revision ? replacing(list, old, next) : list;
}

export function sum<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  let total = 0;
  for (const item of items) total += amountOf(item);
  return total;
}

export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group === undefined) groups.set(key, [item]);
    else group.push(item);
  }
  return groups;
}

export function byId<Item extends { readonly id: string }>(items: readonly Item[]): Map<string, Item> {
  return new Map(items.map((item) => [item.id, item]));
}
