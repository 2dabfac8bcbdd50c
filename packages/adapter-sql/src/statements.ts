import type { Statement, Value } from './connection.ts';
import type { Dialect } from './dialect.ts';
import { type Fence, SCHEMA_FENCE } from './fence.ts';
import { namesOf, type Table, valuesOf } from './table.ts';

// Each length of list is a statement of its own for the database to prepare and keep, so lists
// come in few lengths: padded to a power of two where a row can be repeated, and cut where not.
export const MOST_KEYS = 256;
const MOST_ROWS = 128;
const INSERT_STEP = 8;
/** At most 3 MB on the wire, under the smallest `max_allowed_packet` that servers ship with. */
const MOST_CHARACTERS = 1_000_000;

function repeated(text: string, count: number, separator = ','): string {
  return text + (separator + text).repeat(count - 1);
}

function padded<Item>(items: readonly Item[], filler: Item): Item[] {
  const length = 2 ** Math.ceil(Math.log2(items.length));
  return items.concat(new Array(length - items.length).fill(filler));
}

/** Cuts rows into runs that fit one statement, each of a length that `allowed` rounds down to. */
function* runs(rows: readonly Value[][], allowed: (count: number) => number): Generator<Value[][]> {
  for (let start = 0; start < rows.length; ) {
    let count = 0;
    let characters = 0;
    for (const row of rows.slice(start, start + MOST_ROWS)) {
      for (const value of row) if (typeof value === 'string') characters += value.length;
      if (count > 0 && characters > MOST_CHARACTERS) break;
      count++;
    }
    const end = start + allowed(count);
    yield rows.slice(start, end);
    start = end;
  }
}

/** `query` ends in a column, and this adds `IN (…)`. No keys make no statement. */
export function selectsAmong(query: string, keys: readonly string[]): Statement[] {
  const distinct = keys.length > MOST_KEYS ? [...new Set(keys)] : keys;
  const statements: Statement[] = [];
  for (let start = 0; start < distinct.length; start += MOST_KEYS) {
    const values = padded(distinct.slice(start, start + MOST_KEYS), distinct[start] as string);
    statements.push({ sql: `${query} IN (${repeated('?', values.length)})`, values });
  }
  return statements;
}

export function insertsInto<Source>(
  dialect: Dialect,
  { name, columns }: Table<Source>,
  sources: readonly Source[],
  suffix = '',
  fence: Fence = SCHEMA_FENCE,
): Statement[] {
  const rows = sources.map((source) => valuesOf(columns, source));
  return inserts(dialect, name, namesOf(columns), rows, suffix, fence);
}

/** An INSERT has no WHERE, so the fence stands around its first value, which must be a key. */
export function inserts(
  { keyParameter = '?' }: Dialect,
  table: string,
  columns: readonly string[],
  rows: readonly Value[][],
  suffix = '',
  fence: Fence = SCHEMA_FENCE,
): Statement[] {
  const statements: Statement[] = [];
  const first = fence ? `CASE WHEN ${fence} THEN ${keyParameter} END` : '?';
  const rest = ',?'.repeat(columns.length - 1);
  for (const run of runs(rows, (count) => (count < INSERT_STEP ? count : count - (count % INSERT_STEP)))) {
    const tuples = `(${first}${rest})${`,(?${rest})`.repeat(run.length - 1)}`;
    const values: Value[] = [];
    for (const row of run) for (const value of row) values.push(value);
    statements.push({ sql: `INSERT INTO ${table} (${columns.join()}) VALUES ${tuples}${suffix}`, values });
  }
  return statements;
}

export interface Update {
  readonly table: string;
  /** Columns that take each row's own value. */
  readonly columns?: readonly string[];
  /** An assignment that is the same for every row. */
  readonly assignment?: string;
  /** Every row must have its own expected value in this column, or the write conflicts. */
  readonly guard?: string;
}

/**
 * Each row is its position, its values for `columns`, and then what it expects of `guard`.
 * Going by position locks those rows alone; going by id would lock gaps in the index of ids.
 */
export function updates(
  dialect: Dialect,
  { table, columns = [], assignment, guard }: Update,
  rows: readonly Value[][],
  fence: Fence,
): Statement[] {
  const statements: Statement[] = [];
  for (const run of runs(rows, (count) => count)) {
    // A CASE takes its first match, so the filler's missing values are never used.
    const all = padded(run, [run[0]?.[0] ?? null]);
    const values: Value[] = [];
    const valuePerRow = (index: number, otherwise: string): string => {
      const first = run[0]?.[index] ?? null;
      if (run.every((row) => row[index] === first)) {
        values.push(first);
        return '?';
      }
      for (const row of all) values.push(row[0] ?? null, row[index] ?? null);
      // The ELSE never applies. It tells MySQL 8 the type of the parameters beside it.
      return `CASE row_position ${repeated('WHEN ? THEN ?', all.length, ' ')} ELSE ${otherwise} END`;
    };

    const assignments = columns.map((column, index) => `${column} = ${valuePerRow(index + 1, column)}`);
    if (assignment) assignments.push(assignment);
    for (const row of all) values.push(row[0] ?? null);
    let condition = `row_position IN (${repeated('?', all.length)})`;
    if (guard) condition += ` AND ${guard} = ${valuePerRow(columns.length + 1, '-1')}`;
    if (fence) condition += ` AND ${fence}`;

    statements.push({
      sql: `UPDATE ${table} ${dialect.usingPosition} SET ${assignments.join()} WHERE ${condition}`,
      values,
      expectedRows: guard ? run.length : undefined,
    });
  }
  return statements;
}
