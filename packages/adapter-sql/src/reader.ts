import { PaddlockError, type Page } from '@paddlock/domain';
import type { PageQuery } from '@paddlock/domain/ports';
import type { Connection, Row, Value } from './connection.ts';
import type { Dialect } from './dialect.ts';
import { selectsAmong } from './statements.ts';
import type { Table } from './tables.ts';

interface Identified {
  readonly id: string;
}

/** Columns that must equal these values. The first with a value picks the index of its name. */
type Filters = Readonly<Record<string, string | number | undefined>>;

/** The few kinds of query that the repositories are made of. Each names the index that it uses. */
export class Reader {
  readonly #connection: Connection;
  readonly #dialect: Dialect;

  constructor(connection: Connection, dialect: Dialect) {
    this.#connection = connection;
    this.#dialect = dialect;
  }

  from(table: Table<unknown>, index: string): string {
    return `FROM ${table.name} ${this.#dialect.usingIndex(`${table.name}_${index}`)}`;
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
    table: Table<Stored>,
    column: string,
    keys: readonly string[],
  ): Promise<Stored[]> {
    const query = `SELECT row_position, ${table.selected} ${this.from(table, column)} WHERE ${column}`;
    return this.decode(table, await this.rowsAmong(query, keys));
  }

  /** The first `limit` records that meet the condition, by `due_at_ms`. */
  async soonest<Stored extends Identified>(
    table: Table<Stored>,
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

  async page<Stored extends Identified>(
    table: Table<Stored>,
    { limit, after, newestFirst }: PageQuery,
    filters: Filters,
    unindexedCondition?: string,
  ): Promise<Page<Stored>> {
    const given = Object.entries(filters).filter(([, value]) => value !== undefined);
    const conditions = given.map(([column]) => `${column} = ?`);
    if (unindexedCondition) conditions.push(unindexedCondition);
    conditions.push(`row_position ${newestFirst ? '<' : '>'} ?`);
    const start = after === undefined ? (newestFirst ? Number.MAX_SAFE_INTEGER : 0) : positionIn(after);
    const from = given[0]
      ? this.from(table, given[0][0])
      : `FROM ${table.name} ${this.#dialect.usingPosition}`;

    const rows = await this.rows(
      `SELECT row_position, ${table.selected} ${from} WHERE ${conditions.join(' AND ')} ORDER BY row_position ${newestFirst ? 'DESC' : 'ASC'} LIMIT ?`,
      // MySQL 8 refuses a floating-point limit, which is how a number travels.
      [...given.map(([, value]) => value as Value), start, BigInt(limit + 1)],
    );
    return {
      data: this.decode(table, rows.slice(0, limit)),
      next: rows.length > limit ? String(rows[limit - 1]?.[0] ?? start) : null,
    };
  }

  protected decode<Stored extends Identified>(table: Table<Stored>, rows: readonly Row[]): Stored[] {
    return rows.map(table.decode);
  }
}

/** Rows never move, so a session's commit finds them where its reads did, with no more queries. */
export class SessionReader extends Reader {
  readonly #positions = new Map<string, Map<string, number>>();

  /** Has a position for each of these ids that is stored. */
  async locate(table: Table<unknown>, ids: readonly string[]): Promise<ReadonlyMap<string, number>> {
    const positions = this.#positionsIn(table);
    const unseen = ids.filter((id) => !positions.has(id));
    if (unseen.length === 0) return positions;
    const rows = await this.rowsAmong(`SELECT id, row_position ${this.from(table, 'id')} WHERE id`, unseen);
    for (const [id, position] of rows) positions.set(id as string, position as number);
    return positions;
  }

  protected override decode<Stored extends Identified>(table: Table<Stored>, rows: readonly Row[]): Stored[] {
    const positions = this.#positionsIn(table);
    return rows.map((row) => {
      const record = table.decode(row);
      positions.set(record.id, row[0] as number);
      return record;
    });
  }

  #positionsIn({ name }: Table<unknown>): Map<string, number> {
    const positions = this.#positions.get(name) ?? new Map<string, number>();
    this.#positions.set(name, positions);
    return positions;
  }
}

function positionIn(after: string): number {
  if (!/^\d+$/.test(after))
    throw new PaddlockError('invalid', '`after` must be the `next` of an earlier page.');
  return Math.min(Number(after), Number.MAX_SAFE_INTEGER);
}
