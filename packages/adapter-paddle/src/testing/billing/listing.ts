import { Refusal } from '../refusal.ts';
import { inMicroseconds } from '../timeline.ts';

type Field<T> = (record: T) => string | null | readonly string[];

export interface Listing<T> {
  readonly defaultPageSize: number;
  readonly largestPageSize: number;
  /** By parameter name. Each takes a comma-separated list. */
  readonly filters: Record<string, Field<T>>;
  /** Fields that can be compared and sorted by. */
  readonly times?: Record<string, (record: T) => string | null>;
}

const COMPARISONS: Record<string, (time: string, bound: string) => boolean> = {
  '': (time, bound) => time === bound,
  GT: (time, bound) => time > bound,
  GTE: (time, bound) => time >= bound,
  LT: (time, bound) => time < bound,
  LTE: (time, bound) => time <= bound,
};

function invalid(field: string, message: string): Refusal {
  return new Refusal('invalid_field', 'Request does not pass validation', 400, [{ field, message }]);
}

/** Stricter than Paddle, which ignores unknown parameters: a misspelt filter should fail a test. */
function testOf<T>({ filters, times }: Listing<T>, name: string, value: string): (record: T) => boolean {
  const filter = filters[name];
  if (filter !== undefined) {
    const wanted = new Set<string | null>(value.split(','));
    return (record) => [filter(record)].flat().some((held) => wanted.has(held));
  }
  const [, field = '', operator = ''] = /^(\w+)(?:\[(\w+)\])?$/.exec(name) ?? [];
  const timeOf = times?.[field];
  const compare = COMPARISONS[operator];
  if (timeOf === undefined || compare === undefined) throw invalid(name, 'is no filter of this list');
  if (Number.isNaN(Date.parse(value))) throw invalid(name, 'must be an RFC 3339 time');
  const bound = inMicroseconds(/T[\d:.]+$/.test(value) ? `${value}Z` : value);
  return (record) => {
    const time = timeOf(record);
    return time !== null && compare(time, bound);
  };
}

/** One page of a list, by Paddle's cursor rules. */
export function pageOf<T extends { readonly id: string }>(
  records: readonly T[],
  url: URL,
  listing: Listing<T>,
): { records: T[]; pagination: object } {
  const {
    after,
    per_page,
    order_by = 'id[DESC]',
    include: _,
    ...filters
  } = Object.fromEntries(url.searchParams);
  const pageSize = Math.min(Number(per_page ?? listing.defaultPageSize), listing.largestPageSize);
  if (!Number.isInteger(pageSize) || pageSize < 1)
    throw invalid('per_page', 'must be a positive whole number');
  const [, field = '', direction] = /^(\w+)\[(ASC|DESC)\]$/.exec(order_by) ?? [];
  const timeOf = listing.times?.[field];
  if (field !== 'id' && timeOf === undefined) throw invalid('order_by', 'is no order of this list');

  const keyOf = (record: T): string => (timeOf?.(record) ?? '') + record.id;
  const follows = (key: string, other: string): boolean => (direction === 'ASC' ? key > other : key < other);
  const tests = Object.entries(filters).map(([name, value]) => testOf(listing, name, value));
  const matching = records.filter((record) => tests.every((test) => test(record)));
  const last = timeOf && records.find(({ id }) => id === after);
  const cursor = last ? keyOf(last) : after;
  const rest = matching
    .filter((record) => !cursor || follows(keyOf(record), cursor))
    .sort((a, b) => (follows(keyOf(a), keyOf(b)) ? 1 : -1));

  const page = rest.slice(0, pageSize);
  const next = new URL(url);
  const lastId = page.at(-1)?.id;
  if (lastId !== undefined) next.searchParams.set('after', lastId);
  return {
    records: page,
    pagination: {
      per_page: pageSize,
      next: next.href,
      has_more: rest.length > pageSize,
      estimated_total: matching.length,
    },
  };
}
