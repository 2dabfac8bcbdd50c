import type { Indexes } from '@paddlock/domain/ports';
import type { Connection, Row, Value } from './connection.ts';
import type { Dialect, TableDefinition } from './dialect.ts';
import { key } from './keys.ts';

/** A column, and how the thing that is stored fills it. */
export interface Column<Source> {
  readonly name: string;
  readonly type: 'key' | 'text' | 'integer' | 'float';
  readonly nullable?: boolean;
  valueIn(source: Source): Value;
}

/** What it takes to create a table and insert into it. The first column is always a key. */
export interface Table<Source> extends Omit<TableDefinition, 'columns'> {
  readonly columns: readonly Column<Source>[];
}

/** A table of things with ids, clustered by `row_position`. They may read back in another shape. */
export interface ListedTable<Stored, Source = Stored> extends Table<Source> {
  /** The names that rows can be looked up by, the narrowest first. */
  readonly indexNames: readonly string[];
  /** What `decode` needs. It follows `row_position`, so it starts at index 1 of the row. */
  readonly selected: string;
  decode(row: Row): Stored;
}

export type AnyListedTable = ListedTable<unknown, never>;

export function keyColumn<Source>(name: string, valueIn: (source: Source) => string): Column<Source> {
  return { name, type: 'key', valueIn: (source) => key(valueIn(source)) };
}

/** The column and the index for `orderId` are both called `by_order_id`, which no database reserves. */
export function indexColumnName(indexName: string): string {
  return `by_${indexName.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)}`;
}

export function indexColumns<Source>(indexes: Indexes<Source>): Column<Source>[] {
  return Object.entries(indexes).map(([name, valueIn]) => ({
    name: indexColumnName(name),
    type: 'key',
    nullable: true,
    valueIn: (source) => key(valueIn(source)),
  }));
}

export function indexesNamed(indexNames: readonly string[]): Record<string, string> {
  return Object.fromEntries(indexNames.map(indexColumnName).map((column) => [column, column]));
}

export function namesOf(columns: readonly Column<never>[]): string[] {
  return columns.map(({ name }) => name);
}

export function valuesOf<Source>(columns: readonly Column<Source>[], source: Source): Value[] {
  return columns.map((column) => column.valueIn(source));
}

/** Statements that are safe to run again after any of them. */
export function createTable(table: Table<never>, dialect: Dialect): string[] {
  const columns = table.columns.map(
    ({ name, type, nullable }) => `${name} ${dialect[`${type}Type`]}${nullable ? '' : ' NOT NULL'}`,
  );
  return dialect.createTable({ ...table, columns });
}

export async function tableExists(connection: Connection, dialect: Dialect, name: string): Promise<boolean> {
  return (await connection.read(dialect.findTable(name), [])).length > 0;
}
