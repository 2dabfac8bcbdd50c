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
