import { setTimeout as sleep } from 'node:timers/promises';
import { type LockHolder, PaddlockError } from '@paddlock/domain';
import type { SchemaState } from '@paddlock/domain/ports';
import type { Connection } from './connection.ts';
import type { Dialect } from './dialect.ts';
import { MIGRATIONS } from './migrations.ts';

const MIGRATION_LOCK = 'paddlock schema migration';
const LONGEST_WAIT_MS = 60_000;
const POLL_MS = 25;

export const LATEST_SCHEMA = MIGRATIONS.length;

export async function readSchema(connection: Connection, dialect: Dialect): Promise<SchemaState> {
  const tables = await connection.read(dialect.findTable('paddlock_migrations'), []);
  const rows =
    tables.length === 0 ? [] : await connection.read('SELECT MAX(version) FROM paddlock_migrations', []);
  return { current: Number(rows[0]?.[0] ?? 0), latest: LATEST_SCHEMA };
}

export async function migrate(
  openSession: () => Promise<Connection & LockHolder>,
  dialect: Dialect,
): Promise<void> {
  const deadlineMs = performance.now() + LONGEST_WAIT_MS;
  while (performance.now() < deadlineMs) {
    const session = await openSession();
    try {
      if (await tryToMigrate(session, dialect)) return;
    } finally {
      await session.close();
    }
    await sleep(POLL_MS);
  }
  throw new PaddlockError(
    'lock_timeout',
    `Another process has been migrating this database for ${LONGEST_WAIT_MS / 1000} s. Try again when it is done.`,
  );
}

async function tryToMigrate(session: Connection & LockHolder, dialect: Dialect): Promise<boolean> {
  const [locked] = await session.tryLock([MIGRATION_LOCK]);
  if (!locked) return false;

  const { current, latest } = await readSchema(session, dialect);
  if (current > latest) {
    throw new PaddlockError(
      'not_configured',
      `The database has schema version ${current}, which is newer than this Paddlock's ${latest}. Upgrade Paddlock.`,
    );
  }
  for (const [index, statementsFor] of MIGRATIONS.entries()) {
    if (index < current) continue;
    await session.transact([
      ...statementsFor(dialect).map((sql) => ({ sql, values: [] })),
      { sql: 'INSERT INTO paddlock_migrations (version) VALUES (?)', values: [index + 1] },
    ]);
  }
  return true;
}
