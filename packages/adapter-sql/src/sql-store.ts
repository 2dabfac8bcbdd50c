import type { LockProvider, Store } from '@paddlock/domain';
import type { Session } from '@paddlock/domain/ports';
import { planCommit } from './commit-plan.ts';
import type { Connection, SessionConnection } from './connection.ts';
import type { Dialect } from './dialect.ts';
import { leases } from './leases.ts';
import { Reader, SessionReader } from './reader.ts';
import { repositories } from './repositories.ts';
import { migrate, readSchema } from './schema.ts';
import { settings } from './settings.ts';
import { tallies } from './tallies.ts';

/** Everything that a database must supply to become a store. */
export interface Driver<Transaction> {
  readonly dialect: Dialect;
  /** For work outside any session. */
  readonly shared: Connection;
  openSession(): Promise<SessionConnection<Transaction>>;
  readonly locks: LockProvider;
  readonly sharesTransactions: boolean;
  close(): Promise<void>;
}

export function sqlStore<Transaction>(driver: Driver<Transaction>): Store<Transaction> {
  const { dialect, shared } = driver;
  return {
    ...repositories(new Reader(shared, dialect)),
    migrate: () => migrate(() => driver.openSession(), dialect),
    schema: () => readSchema(shared, dialect),
    session: async () => sessionOn(await driver.openSession(), dialect),
    locks: driver.locks,
    leases: leases(shared, dialect),
    settings: settings(shared, dialect),
    tallies: tallies(shared, dialect),
    sharesTransactions: driver.sharesTransactions,
    now: async () => Number((await shared.read(`SELECT ${dialect.nowMs}`, []))[0]?.[0]),
    close: () => driver.close(),
  };
}

function sessionOn<Transaction>(
  connection: SessionConnection<Transaction>,
  dialect: Dialect,
): Session<Transaction> {
  const reader = new SessionReader(connection, dialect);
  return {
    ...repositories(reader),
    tryLock: (names, onQueued) => connection.tryLock(names, onQueued),
    lost: connection.lost,
    async commit(changes, alongside) {
      const statements = await planCommit(changes, reader, dialect);
      if (statements.length > 0 || alongside) await connection.transact(statements, alongside);
    },
    close: () => connection.close(),
  };
}
