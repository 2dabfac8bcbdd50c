import type { Page } from '@paddlock/domain';
import { cutPage, indexFilters, type PageQuery, positionBefore } from '@paddlock/domain/ports';
import type { Connection, Row, Value } from './connection.ts';
import type { Dialect } from './dialect.ts';
import { selectsAmong } from './statements.ts';
import { type AnyListedTable, indexColumnName, type ListedTable } from './table.ts';

interface Identified {
  readonly id: string;
}

/** The few kinds of query that the repositories are made of. Each names the index that it uses. */
export class Reader {
  readonly #connection: Connection;
  readonly #dialect: Dialect;

  constructor(connection: Connection, dialect: Dialect) {
    this.#connection = connection;
    this.#dialect = dialect;
  }

  from(table: AnyListedTable, index: string): string {
    return `FROM ${table.name} ${this.#dialect.usingIndex(`${table.name}_${indexColumnName(index)}`)}`;
  }

  rows(sql: string, values: readonly Value[]): Promise<Row[]> {
    return this.#connection.read(sql, values);
  }

  async rowsAmong(query: string, keys: readonly string[]): Promise<Row[]> {
    let rows: Row[] = [];
    for (const { sql, values } of selectsAmong(query, keys)) rows = rows.concat(await this.rows(sql, values));
    return rows;
  }

  async among<Stored extends Identified>(
    table: ListedTable<Stored, never>,
    index: string,
    keys: readonly string[],
  ): Promise<Stored[]> {
    const column = index === 'id' ? index : indexColumnName(index);
    const query = `SELECT row_position, ${table.selected} ${this.from(table, index)} WHERE ${column}`;
    return this.decode(table, await this.rowsAmong(query, keys));
  }

  /** The first `limit` records that meet the condition, by `due_at_ms`. */
  async soonest<Stored extends Identified>(
    table: ListedTable<Stored, never>,
    condition: string,
    values: readonly Value[],
    limit: number,
  ): Promise<Stored[]> {
    const rows = await this.rows(
      `SELECT row_position, ${table.selected} ${this.from(table, 'due')} WHERE ${condition} ORDER BY due_at_ms, row_position LIMIT ?`,
      [...values, BigInt(limit)],
    );
    return this.decode(table, rows);
  }

  /** The first of the table's indexes that the query gives a value for is the one that is walked. */
  async page<Stored extends Identified, Query extends PageQuery>(
    table: ListedTable<Stored, never>,
    query: Query,
    unindexedCondition?: string,
  ): Promise<Page<Stored>> {
    const { limit, newestFirst } = query;
    const filters = indexFilters<Value>(table.indexNames, query);
    // `IS TRUE` hides the later filters from their own indexes, for a database that takes no hint.
    const conditions = filters.map(
      ([index], rank) => `(${indexColumnName(index)} = ?)${rank > 0 ? ' IS TRUE' : ''}`,
    );
    if (unindexedCondition) conditions.push(unindexedCondition);
    conditions.push(`row_position ${newestFirst ? '<' : '>'} ?`);
    const from = filters[0]
      ? this.from(table, filters[0][0])
      : `FROM ${table.name} ${this.#dialect.usingPosition}`;

    const rows = await this.rows(
      `SELECT row_position, ${table.selected} ${from} WHERE ${conditions.join(' AND ')} ORDER BY row_position ${newestFirst ? 'DESC' : 'ASC'} LIMIT ?`,
      // MySQL 8 refuses a floating-point limit, which is how a number travels.
      [...filters.map(([, value]) => value), positionBefore(query), BigInt(limit + 1)],
    );
    const { data, next } = cutPage(rows, limit, (row) => row[0] as number);
    return { data: this.decode(table, data), next };
  }

  protected decode<Stored extends Identified>(
    table: ListedTable<Stored, never>,
    rows: readonly Row[],
  ): Stored[] {
    return rows.map(table.decode);
  }
}

/** Rows never move, so a session's commit finds them where its reads did, with no more queries. */
export class SessionReader extends Reader {
  readonly #positions = new Map<string, Map<string, number>>();

  /** Has a position for each of these ids that is stored. */
  async locate(table: AnyListedTable, ids: readonly string[]): Promise<ReadonlyMap<string, number>> {
    const positions = this.#positionsIn(table);
    const unseen = ids.filter((id) => !positions.has(id));
    if (unseen.length === 0) return positions;
    const rows = await this.rowsAmong(`SELECT id, row_position ${this.from(table, 'id')} WHERE id`, unseen);
    for (const [id, position] of rows) positions.set(id as string, position as number);
    return positions;
  }

  protected override decode<Stored extends Identified>(
    table: ListedTable<Stored, never>,
    rows: readonly Row[],
  ): Stored[] {
    const positions = this.#positionsIn(table);
    return rows.map((row) => {
      const record = table.decode(row);
      positions.set(record.id, row[0] as number);
      return record;
    });
  }

  #positionsIn({ name }: AnyListedTable): Map<string, number> {
    const positions = this.#positions.get(name) ?? new Map<string, number>();
    this.#positions.set(name, positions);
    return positions;
  }
}
