export interface TableDefinition {
  readonly name: string;
  readonly columns: readonly string[];
  /** Without one, the table is clustered by `row_position` and has a unique index on `id`, `{name}_by_id`. */
  readonly primaryKey?: string;
  /** Each is called `{name}_{index}`, and is ordered by `row_position` after the columns that it names. */
  readonly indexes?: Readonly<Record<string, string>>;
}

/** The pieces of SQL that databases spell differently. */
export interface Dialect {
  /** Compares byte for byte, and holds `LONGEST_KEY_BYTES`. */
  readonly keyType: string;
  readonly textType: string;
  readonly integerType: string;
  readonly floatType: string;
  /** A `?` of the key type, for where the database cannot infer that. A plain `?` by default. */
  readonly keyParameter?: string;
  /** Statements that are safe to run again after any of them. */
  createTable(table: TableDefinition): string[];
  /** A query that gives a row only if the table exists. */
  findTable(name: string): string;
  /**
   * A statement that returns once every transaction that has read `paddlock_migrations` has ended.
   * A database with one writer at a time needs none.
   */
  readonly awaitWriters?: string;
  /** An expression for the database's clock, in whole epoch milliseconds. */
  readonly nowMs: string;
  /** Follows a table's name, and pins the index so that no plan depends on statistics. */
  usingIndex(name: string): string;
  /** The same, for a look-up by `row_position`. */
  readonly usingPosition: string;
  /** Follows an INSERT's values, and is followed by assignments. */
  onDuplicate(primaryKey: string): string;
  /** In those assignments, the value that the INSERT brought. */
  incoming(column: string): string;
}
