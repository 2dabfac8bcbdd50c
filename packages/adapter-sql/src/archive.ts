import {
  type Archive,
  checkUnfinished,
  type KindName,
  type RowOf,
  type Section,
} from '@paddlock/domain/ports';
import type { Connection, Row, Statement, Value } from './connection.ts';
import type { Dialect } from './dialect.ts';
import { NO_FENCE, readState, writeState } from './fence.ts';
import { insertsInto } from './statements.ts';
import { type ListedTable, namesOf, type Table, valuesOf } from './table.ts';
import {
  CASES,
  DELIVERIES,
  EVENTS,
  type KindTables,
  LEASES,
  MARKERS,
  NOTICES,
  SETTINGS,
  TALLIES,
} from './tables.ts';

const ROWS_PER_READ = 512;
const BYTES_PER_READ = 2_000_000;

/** How one section's table is walked, and its rows are read whole. */
interface Layout<Whole> {
  readonly table: Table<Whole>;
  /** The one or two columns of its primary key. They are selected first. */
  readonly order: readonly string[];
  readonly selected: readonly string[];
  decode(row: Row): Whole;
}

function listed<Whole>(
  table: ListedTable<unknown, Whole>,
  extraColumn?: string,
  withExtra: (stored: object, value: Row[number] | undefined) => object = (stored) => stored,
): Layout<Whole> {
  return {
    table,
    order: ['row_position'],
    selected: extraColumn ? [table.selected, extraColumn] : [table.selected],
    decode: (row) => withExtra(table.decode(row) as object, row.at(-1)) as Whole,
  };
}

/** `fields` gives the field for each column that is read. */
function sorted<Whole>(table: Table<Whole>, fields: Record<string, keyof Whole>): Layout<Whole> {
  const order = keyColumnsOf(table);
  const selected = Object.keys(fields).filter((column) => !order.includes(column));
  const names = [...order, ...selected].map((column) => fields[column]);
  return {
    table,
    order,
    selected,
    decode: (row) => Object.fromEntries(names.map((name, index) => [name, row[index]])),
  };
}

const keyColumnsOf = ({ primaryKey = 'id' }: Table<never>): string[] => primaryKey.split(', ');

function layoutsOf(kinds: KindTables): { [Name in Section]: Layout<RowOf<Name>> } {
  const records = Object.fromEntries([...kinds].map(([name, table]) => [name, listed(table)]));
  return {
    ...(records as { [Name in KindName]: Layout<RowOf<Name>> }),
    cases: listed(CASES),
    events: listed(EVENTS, 'body', (event, body) => ({ ...event, body })),
    notices: listed(NOTICES, 'by_routed', (notice, routed) => ({ ...notice, routed: routed === 1 })),
    deliveries: listed(DELIVERIES),
    markers: sorted(MARKERS, { order_id: 'orderId', marker: 'reference' }),
    leases: sorted(LEASES, {
      lease: 'resource',
      owner: 'owner',
      fence: 'fence',
      expires_at_ms: 'expiresAtMs',
    }),
    settings: sorted(SETTINGS, { setting: 'name', value: 'value' }),
    tallies: sorted(TALLIES, { hour_ms: 'hourMs', tally: 'name', total: 'count' }),
  };
}

export function archive(connection: Connection, dialect: Dialect, kinds: KindTables): Archive {
  const layouts = layoutsOf(kinds);
  return {
    read: (section) => walk(connection, dialect, layouts[section]),
    async write(section, { removed, replaced, added }) {
      checkUnfinished(await readState(connection, dialect));
      const { table } = layouts[section];
      const keys = table.columns.filter(({ name }) => keyColumnsOf(table).includes(name));
      const where = `WHERE ${namesOf(keys).join(' = ? AND ')} = ?`;
      const statements: Statement[] = [
        ...removed.map((row) => ({ sql: `DELETE FROM ${table.name} ${where}`, values: valuesOf(keys, row) })),
        ...replaced.map((row) => ({
          sql: `UPDATE ${table.name} SET ${namesOf(table.columns).join(' = ?, ')} = ? ${where}`,
          values: valuesOf([...table.columns, ...keys], row),
        })),
        // An unfinished copy raises the fence to stop every other writer, so the copy's own writes go without
        // it.
        ...insertsInto(dialect, table, added, '', NO_FENCE),
      ];
      if (statements.length > 0) await connection.transact(statements);
    },
    state: () => readState(connection, dialect),
    setState: (state) => writeState(connection, dialect, state),
  };
}

async function* walk<Whole>(
  connection: Connection,
  dialect: Dialect,
  { table, order, selected, decode }: Layout<Whole>,
): AsyncGenerator<Whole[]> {
  const from = table.primaryKey ? table.name : `${table.name} ${dialect.usingPosition}`;
  const texts = table.columns.filter(({ type }) => type === 'text');
  const size = texts.map(({ name }) => `COALESCE(LENGTH(${name}), 0)`).join(' + ');
  let last: Row | undefined;

  function select(columns: readonly string[], limit: number): Promise<Row[]> {
    const { sql, values } = beyond(order, last);
    const query = `SELECT ${columns.join()} FROM ${from} ${sql} ORDER BY ${order.join()} LIMIT ?`;
    return connection.read(query, [...values, BigInt(limit)]);
  }

  for (;;) {
    // A row can be a megabyte, so the sizes are read first.
    const limits = size === '' ? [ROWS_PER_READ] : batchLengths(await select([size], ROWS_PER_READ));
    if (limits.length === 0) return;
    for (const limit of limits) {
      const rows = await select([...order, ...selected], limit);
      last = rows.at(-1);
      if (last === undefined) return;
      yield rows.map(decode);
    }
  }
}

/** Spelled without comparing two rows, for which MariaDB uses no index. */
function beyond([first, second]: readonly string[], last: Row | undefined): Statement {
  if (last === undefined) return { sql: '', values: [] };
  const [a, b] = last as [Value, Value];
  return second === undefined
    ? { sql: `WHERE ${first} > ?`, values: [a] }
    : { sql: `WHERE ${first} >= ? AND (${first} > ? OR ${second} > ?)`, values: [a, a, b] };
}

/** Cuts rows of these sizes into batches that each fit one read, or are one row. */
function batchLengths(sizes: readonly Row[]): number[] {
  const lengths: number[] = [];
  let bytes = Infinity;
  for (const [size] of sizes) {
    bytes += Number(size);
    if (bytes > BYTES_PER_READ) {
      lengths.push(1);
      bytes = Number(size);
    } else {
      lengths.push((lengths.pop() as number) + 1);
    }
  }
  return lengths;
}
