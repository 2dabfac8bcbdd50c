// A dump creates every table, then fills each, and adds the unique keys last. A write in between
// would find no row and break no key, and so book a payment again.

/** A dump drops this index first and creates it last, because it takes them in the order of their names. */
export const LAST_INDEX = 'paddlock_zz_loaded';

export const CREATE_LAST_INDEX = `CREATE INDEX IF NOT EXISTS ${LAST_INDEX} ON paddlock_migrations (version)`;

/** An expression that fails while the tables are there and that index is not. `schema` is SQL for its quoted name. */
export const failWhileLoading = (schema: string): string =>
  `CASE WHEN to_regclass(${schema} || '.paddlock_migrations') IS NOT NULL THEN (${schema} || '.${LAST_INDEX}')::regclass END`;
