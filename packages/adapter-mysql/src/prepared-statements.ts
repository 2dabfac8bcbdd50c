import { LRUCache } from 'lru-cache';
import type { PoolConnection, QueryOptions } from 'mysql2';

/** mysql2 keeps about 100 KB for a statement of many rows, and a server allows only 16,382 in all. */
const MOST_PER_CONNECTION = 128;

const recentlyUsed = new WeakMap<PoolConnection, LRUCache<string, string | QueryOptions>>();

/** Notes that the statement is in use, and closes the one of ours that has rested longest. Says whether it is new. */
export function keepPrepared(
  connection: PoolConnection,
  sql: string,
  statement: string | QueryOptions,
): boolean {
  let statements = recentlyUsed.get(connection);
  if (!statements) {
    statements = new LRUCache({
      max: MOST_PER_CONNECTION,
      noDisposeOnSet: true,
      // mysql2 finds a statement by its options, though its types admit only the text.
      dispose: (oldest) => connection.unprepare(oldest as string),
    });
    recentlyUsed.set(connection, statements);
  }
  const isNew = !statements.has(sql);
  statements.set(sql, statement);
  return isNew;
}
