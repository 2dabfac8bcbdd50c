import { sqlStore } from '@paddlock/adapter-sql';
import { dedicatedLocks } from '@paddlock/adapter-sql/server';
import type { Store } from '@paddlock/domain';
import type { Pool, PoolClient } from 'pg';
import { postgresDialect } from './dialect.ts';
import { unavailable } from './errors.ts';
import { hostPool, poolFromUrl } from './pools.ts';
import { SessionSource } from './session-source.ts';
import { sharesOfOneSession } from './shared-locks.ts';

export interface PostgresStoreOptions {
  /** The longest wait for a connection, and for each answer. 10 seconds by default. */
  readonly timeoutMs?: number;
}

/**
 * A store on PostgreSQL, directly or behind a pooler in transaction mode. It connects on first use.
 * A URL takes `sslmode`, `search_path` and `max`, the size of its pool. A pool stays the host's to end.
 */
export function postgresStore(
  urlOrPool: string | Pool,
  { timeoutMs = 10_000 }: PostgresStoreOptions = {},
): Store<PoolClient> {
  const pool = typeof urlOrPool === 'string' ? poolFromUrl(urlOrPool, timeoutMs) : hostPool(urlOrPool);
  const source = new SessionSource(pool, timeoutMs);
  const lockSource = source.twin();

  return sqlStore<PoolClient>({
    dialect: postgresDialect,
    shared: source.shared,
    openSession: () => source.borrow(),
    locks: dedicatedLocks(sharesOfOneSession(lockSource.borrow), { timeoutMs, unavailable }),
    sharesTransactions: true,
    async close() {
      await Promise.all([source.close(), lockSource.close()]);
    },
  });
}
