import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { LATEST_SCHEMA, type SessionConnection, sqlStore } from '@paddlock/adapter-sql';
import { type LockHolder, PaddlockError, type Store } from '@paddlock/domain';
import { sqliteDialect } from './dialect.ts';
import { fileLocks } from './locks/file-locks.ts';
import { clearRemnants } from './remnants.ts';
import { SqliteConnection } from './sqlite-connection.ts';

export interface SqliteStoreOptions {
  /** The longest wait for another process to finish writing. 10 seconds by default. */
  readonly timeoutMs?: number;
}

/** A store in one file, which the processes of one machine can share. It opens on first use. */
export function sqliteStore(path: string, { timeoutMs = 10_000 }: SqliteStoreOptions = {}): Store<never> {
  if (typeof path !== 'string' || ['', ':memory:'].includes(path.trim())) {
    throw new PaddlockError(
      'invalid',
      'sqliteStore needs the path of a file. For no file, use memoryStore().',
    );
  }
  const file = resolve(path);
  const connection = new SqliteConnection(file, timeoutMs);
  const locks = fileLocks(file);

  async function openHolder(): Promise<LockHolder> {
    // A wrong path gets the database's own error, and no lock files beside it.
    await connection.open();
    return locks.open();
  }

  const store = sqlStore<never>({
    dialect: sqliteDialect,
    // SQLite answers at once. Without these turns of the event loop a long scan would hold up every
    // webhook, and each webhook would commit alone, before the next was even read from its socket.
    shared: {
      read: (sql, values) => nextTurn().then(() => connection.read(sql, values)),
      write: (sql, values) => connection.write(sql, values),
      transact: (statements) => connection.transact(statements),
    },
    openSession: async () => sessionOn(connection, await nextTurn().then(openHolder)),
    locks: { open: openHolder },
    sharesTransactions: false,
    async close() {
      connection.close();
      await locks.close();
    },
  });
  return {
    ...store,
    clearRemnants: () => clearRemnants(connection, timeoutMs),
    // Looking must not create the file.
    schema: async () =>
      existsSync(dirname(file)) && !existsSync(file) ? { current: 0, latest: LATEST_SCHEMA } : store.schema(),
  };
}

function sessionOn(connection: SqliteConnection, holder: LockHolder): SessionConnection<never> {
  let closed = false;

  function checkStillHeld(): void {
    if (closed || holder.lost.aborted) {
      throw new PaddlockError('unavailable', 'SQLite: the session is closed, or has lost its locks.');
    }
  }

  return {
    read: (sql, values) => connection.read(sql, values),
    write: (sql, values) => connection.write(sql, values),
    async transact(statements, alongside) {
      if (alongside)
        throw new PaddlockError('not_configured', 'The SQLite store does not share transactions.');
      await connection.transactWhile(checkStillHeld, statements);
    },
    tryLock: (names) => holder.tryLock(names),
    lost: holder.lost,
    close() {
      closed = true;
      return holder.close();
    },
  };
}
