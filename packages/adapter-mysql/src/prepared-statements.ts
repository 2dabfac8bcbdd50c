import type { PoolConnection, QueryOptions } from 'mysql2';

/** mysql2 keeps about 100 KB for a statement of many rows, and a server allows only 16,382 in all. */
const MOST_PER_CONNECTION = 128;

const recentlyUsed = new WeakMap<PoolConnection, Map<string, string | QueryOptions>>();

/** Notes that the statement is in use, and closes the one of ours that has rested longest. */
export function keepPrepared(
  connection: PoolConnection,
  sql: string,
  statement: string | QueryOptions,
): void {
  let statements = recentlyUsed.get(connection);
  if (!statements) {
    statements = new Map();
    recentlyUsed.set(connection, statements);
  }
  statements.delete(sql);
  statements.set(sql, statement);
  if (statements.size > MOST_PER_CONNECTION) {
    const [oldestSql, oldest] = statements.entries().next().value as [string, string | QueryOptions];
    statements.delete(oldestSql);
    // mysql2 finds a statement by its options, though its types admit only the text.
    connection.unprepare(oldest as unknown as string);
  }
}
