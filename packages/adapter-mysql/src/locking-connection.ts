import type { Statement } from '@paddlock/adapter-sql';
import type { ConnectionLocks } from '@paddlock/adapter-sql/server';
import type { PoolConnection } from 'mysql2/promise';
import type { AbandonedLocks } from './abandoned-locks.ts';
import type { BorrowedConnection } from './borrowed-connection.ts';
import type { ConnectionSource } from './connection-source.ts';
import { Unsupported, unavailable } from './errors.ts';
import { serverLockName } from './lock-names.ts';
import type { LockTable } from './lock-table.ts';
import { NamedLocks } from './named-locks.ts';
import { RowLocks } from './row-locks.ts';

/** What all the lock holders of one store share. */
export interface Locking {
  readonly table: LockTable;
  readonly abandoned: AbandonedLocks;
  namedLocksRefused: boolean;
}

/** A borrowed connection that takes the kind of lock that its server needs, and goes back without any. */
export class LockingConnection implements ConnectionLocks {
  readonly connection: BorrowedConnection;
  readonly #source: ConnectionSource;
  readonly #locking: Locking;
  readonly #named: NamedLocks;
  #rows: RowLocks | undefined;
  #unanswered = 0;
  #closing: Promise<void> | undefined;

  constructor(connection: BorrowedConnection, source: ConnectionSource, locking: Locking) {
    this.connection = connection;
    this.#source = source;
    this.#locking = locking;
    this.#named = new NamedLocks(connection);
  }

  get lost(): AbortSignal {
    return this.connection.lost;
  }

  ping(): Promise<unknown> {
    return this.connection.write('DO 0', []);
  }

  async tryLock(names: readonly string[], onQueued?: () => void): Promise<boolean[]> {
    if (this.#closing) throw unavailable('the session is closed.');
    if (names.length === 0) return [];
    this.#unanswered++;
    try {
      const { database } = this.#source.server;
      return await this.#take(
        names.map((name) => serverLockName(database, name)),
        onQueued,
      );
    } finally {
      this.#unanswered--;
    }
  }

  /** For a commit after which the connection is only closed. */
  commitLast(statements: readonly Statement[]): Promise<void> {
    return this.#source.exclusive
      ? this.#named.commitAndFree(statements)
      : this.connection.transact(statements);
  }

  /** Commits on a connection that a handler may be lent. It ends if this one is lost or closed meanwhile. */
  async commitOn(
    lender: ConnectionSource,
    statements: readonly Statement[],
    alongside: (transaction: PoolConnection) => Promise<void>,
  ): Promise<void> {
    this.#unanswered++;
    const stopHeartbeat = this.connection.startHeartbeat();
    try {
      await lender.using(async (lent) => {
        lent.limitSilence();
        if (this.connection.ended) throw unavailable('the session is closed.');
        const end = () => lent.destroy(this.lost.reason);
        this.lost.addEventListener('abort', end);
        await lent.transact(statements, alongside).finally(() => this.lost.removeEventListener('abort', end));
      });
    } finally {
      stopHeartbeat();
      this.#unanswered--;
    }
  }

  close(): Promise<void> {
    this.#closing ??= this.#close();
    return this.#closing;
  }

  async #take(names: readonly string[], onQueued: (() => void) | undefined): Promise<boolean[]> {
    if (!this.#source.server.isGalera && !this.#locking.namedLocksRefused) {
      try {
        return await this.#named.tryLock(names, onQueued);
      } catch (error) {
        if (!(error instanceof Unsupported)) throw error;
        this.#locking.namedLocksRefused = true;
      }
    }
    this.#rows ??= new RowLocks(this.connection, this.#locking.table, this.#locking.abandoned);
    return this.#rows.tryLock(names);
  }

  async #close(): Promise<void> {
    try {
      if (this.#unanswered > 0 || this.connection.transacting) {
        this.connection.destroy(unavailable('the session was closed while it was locking or committing.'));
      }
      if (this.#rows) await this.#rows.free();
      await this.#named.free(this.#source.exclusive);
    } finally {
      await this.#source.giveBack(this.connection);
    }
  }
}
