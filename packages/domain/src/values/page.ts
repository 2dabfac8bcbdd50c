import { PaddlockError } from './errors.ts';

/** Lists run in the order their rows were first stored. Updating a row does not move it. */
export interface PageQuery {
  readonly limit: number;
  /** The `next` of the page before: a row position, as decimal text. */
  readonly after?: string | undefined;
  readonly newestFirst?: boolean | undefined;
}

export interface Page<Row> {
  readonly data: Row[];
  /** Null on the last page, even when that page is full. */
  readonly next: string | null;
}

const ROWS_PER_READ = 500;

/** Walks a list to its end, holding one page at a time. */
export async function* everyRow<Row>(list: (query: PageQuery) => Promise<Page<Row>>): AsyncGenerator<Row> {
  let after: string | undefined;
  do {
    const page = await list({ limit: ROWS_PER_READ, after });
    yield* page.data;
    after = page.next ?? undefined;
  } while (after !== undefined);
}

export async function allRows<Row>(list: (query: PageQuery) => Promise<Page<Row>>): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const row of everyRow(list)) rows.push(row);
  return rows;
}

const MOST_READS_FOR_A_PAGE = 20;

/**
 * A page of the rows that pass a test which no index makes. It gives up after a few reads, so the page may
 * be short, or empty, and still have a `next`.
 */
export async function filteredPage<Row>(
  list: (query: PageQuery) => Promise<Page<Row>>,
  passes: (row: Row) => boolean,
  { limit, after, newestFirst }: PageQuery,
): Promise<Page<Row>> {
  const data: Row[] = [];
  let next: string | null | undefined = after;
  for (let reads = 0; reads < MOST_READS_FOR_A_PAGE && next !== null && data.length < limit; reads += 1) {
    const page: Page<Row> = await list({ limit: limit - data.length, after: next, newestFirst });
    data.push(...page.data.filter(passes));
    next = page.next;
  }
  return { data, next: next ?? null };
}

/** The position that a page starts beyond. */
export function positionBefore({ after, newestFirst }: Omit<PageQuery, 'limit'>): number {
  if (after === undefined) return newestFirst ? Number.MAX_SAFE_INTEGER : 0;
  if (!/^\d+$/.test(after)) {
    throw new PaddlockError('invalid', '`after` must be the `next` of an earlier page.');
  }
  return Math.min(Number(after), Number.MAX_SAFE_INTEGER);
}

/** Makes a page of rows that were read with one to spare, which shows whether there are more. */
export function cutPage<Row>(rows: Row[], limit: number, positionOf: (row: Row) => number): Page<Row> {
  const data = rows.slice(0, limit);
  const last = data.at(-1);
  return { data, next: rows.length > limit && last !== undefined ? String(positionOf(last)) : null };
}

/** One page of the positions from 1 to `count`. */
export function pageOfPositions(count: number, query: PageQuery): Page<number> {
  const { limit, newestFirst } = query;
  const first = newestFirst ? Math.min(positionBefore(query) - 1, count) : positionBefore(query) + 1;
  const left = newestFirst ? first : count - first + 1;
  const data = Array.from({ length: Math.min(left, limit) }, (_, step) =>
    newestFirst ? first - step : first + step,
  );
  return { data, next: left > limit ? String(data.at(-1)) : null };
}

/** One page of a list that is held whole. */
export function pageOf<Item>(items: readonly Item[], query: PageQuery): Page<Item> {
  const { data, next } = pageOfPositions(items.length, query);
  return { data: data.map((position) => items[position - 1] as Item), next };
}
