import { sqlStore } from '@paddlock/adapter-sql';
import { dedicatedLocks, SILENCE_LIMIT_SECONDS, sessionSilenceSeconds } from '@paddlock/adapter-sql/server';
import type { Store } from '@paddlock/domain';
import type { Pool as CallbackPool } from 'mysql2';
import type { Pool, PoolConnection } from 'mysql2/promise';
import { AbandonedLocks } from './abandoned-locks.ts';
import { ConnectionSource } from './connection-source.ts';
import { mysqlDialect } from './dialect.ts';
import { unavailable } from './errors.ts';
import { LoadWatch } from './load-watch.ts';
import { LockTable } from './lock-table.ts';
import { type Locking, LockingConnection } from './locking-connection.ts';
import { hostPoolFrom, poolMakersFor, unboundedTwinOf } from './pools.ts';

export interface MysqlStoreOptions {
  /** The longest wait for a connection, and for each statement's answer. 10 seconds by default. */
  readonly timeoutMs?: number;
}

/**
 * A store on MySQL 8 or MariaDB 10.6 and later. It connects on first use. A URL takes mysql2's
 * options as its query, such as `?connectionLimit=20`. A pool stays the host's to end.
 */
export function mysqlStore(
  urlOrPool: string | Pool | CallbackPool,
  { timeoutMs = 10_000 }: MysqlStoreOptions = {},
): Store<PoolConnection> {
  const pools = typeof urlOrPool === 'string' ? poolMakersFor(urlOrPool, timeoutMs) : null;
  const sourceOf = (
    openPool: () => CallbackPool,
    owned: boolean,
    exclusive: boolean,
    silenceSeconds = sessionSilenceSeconds(timeoutMs),
  ) => new ConnectionSource({ openPool, owned, exclusive, timeoutMs, silenceSeconds });
  const source = pools
    ? sourceOf(pools.ours, true, true)
    : sourceOf(hostPoolFrom(urlOrPool as Pool), false, false);
  const handlerSource = pools && sourceOf(pools.handlers, true, false);
  const lockSource = sourceOf(() => unboundedTwinOf(source.pool), true, true, SILENCE_LIMIT_SECONDS);
  const table = new LockTable(lockSource.shared);
  const locking: Locking = { table, abandoned: new AbandonedLocks(table), namedLocksRefused: false };
  const borrowFrom = async (lender: ConnectionSource) =>
    new LockingConnection(await lender.borrow(), lender, locking);

  const { shared } = source;
  const loads = new LoadWatch(shared);

  const store = sqlStore<PoolConnection>({
    dialect: mysqlDialect,
    shared: { ...shared, write: loads.guarding(shared.write), transact: loads.guarding(shared.transact) },
    async openSession() {
      const locks = await borrowFrom(source);
      const { connection } = locks;
      connection.limitSilence();
      return {
        read: (sql, values) => connection.read(sql, values),
        write: (sql, values) => connection.write(sql, values),
        transact: loads.guarding((statements, alongside, isLast) => {
          if (alongside && handlerSource) return locks.commitOn(handlerSource, statements, alongside);
          return isLast && !alongside
            ? locks.commitLast(statements)
            : connection.transact(statements, alongside);
        }, connection),
        tryLock: (names, onQueued) => locks.tryLock(names, onQueued),
        lost: connection.lost,
        close: () => locks.close(),
      };
    },
    locks: dedicatedLocks(() => borrowFrom(lockSource), { timeoutMs, unavailable }),
    sharesTransactions: true,
    async close() {
      locking.abandoned.close();
      await Promise.all([source.close(), lockSource.close(), handlerSource?.close()]);
    },
  });
  return {
    ...store,
    migrate: (onProgress) => loads.during(() => store.migrate(onProgress)),
    // It proves that the store can be used, so it fails while a dump is half loaded.
    now: () => loads.check().then(store.now),
  };
}
