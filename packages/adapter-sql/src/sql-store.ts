import type { LockProvider, Store } from '@paddlock/domain';
import { randomStripe, type Session, type Tally } from '@paddlock/domain/ports';
import { archive } from './archive.ts';
import { planCommit } from './commit-plan.ts';
import type { Connection, SessionConnection } from './connection.ts';
import type { Dialect } from './dialect.ts';
import { explainFence, explainingFence } from './fence.ts';
import { leases } from './leases.ts';
import { Reader, SessionReader } from './reader.ts';
import { repositories } from './repositories.ts';
import { migrate, readSchema } from './schema.ts';
import { glance, settings } from './settings.ts';
import { type KindTables, kindTables } from './tables.ts';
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
  const { dialect } = driver;
  const shared = explainingFence(driver.shared);
  const kinds = kindTables();
  const hasOneWriter = dialect.awaitWriters === undefined;
  const stripe = hasOneWriter ? (tally: Tally) => tally : randomStripe();
  return {
    ...repositories(new Reader(shared, dialect), kinds),
    migrate: (onProgress = () => {}) => migrate(() => driver.openSession(), dialect, kinds, onProgress),
    glance: () => glance(shared, dialect),
    schema: () => readSchema(shared, dialect),
    session: async () => sessionOn(await driver.openSession(), dialect, kinds, stripe),
    locks: driver.locks,
    leases: leases(shared, dialect),
    settings: settings(shared, dialect),
    tallies: tallies(shared, dialect),
    archive: archive(shared, dialect, kinds),
    sharesTransactions: driver.sharesTransactions,
    now: async () => Number((await shared.read(`SELECT ${dialect.nowMs}`, []))[0]?.[0]),
    close: () => driver.close(),
  };
}

function sessionOn<Transaction>(
  connection: SessionConnection<Transaction>,
  dialect: Dialect,
  kinds: KindTables,
  stripe: (tally: Tally) => Tally,
): Session<Transaction> {
  const reader = new SessionReader(connection, dialect);
  return {
    ...repositories(reader, kinds),
    tryLock: (names, onQueued) => connection.tryLock(names, onQueued),
    lost: connection.lost,
    async commit(changes, alongside, isLast) {
      const statements = await planCommit(
        { ...changes, tallies: changes.tallies?.map(stripe) ?? [] },
        kinds,
        reader,
        dialect,
      );
      if (statements.length === 0 && !alongside) return;
      // Once the host's work has begun, our statements have passed the fence and an overflow is its own.
      let passed = false;
      const hostWork = (transaction: Transaction) => {
        passed = true;
        return alongside?.(transaction) as Promise<void>;
      };
      try {
        await connection.transact(statements, alongside && hostWork, isLast);
      } catch (error) {
        throw passed ? error : explainFence(error);
      }
    },
    close: () => connection.close(),
  };
}
