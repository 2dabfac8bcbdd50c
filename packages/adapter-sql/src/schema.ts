import { setTimeout as sleep } from 'node:timers/promises';
import { type LockHolder, PaddlockError } from '@paddlock/domain';
import { checkOpen, type OnProgress, type SchemaState, type StoreState } from '@paddlock/domain/ports';
import type { Connection } from './connection.ts';
import type { Dialect } from './dialect.ts';
import { FIRST_STATE_VERSION, LATEST_SCHEMA, stateAt } from './fence.ts';
import { conversionProgress, convertRows, setAside } from './format-1/conversion.ts';
import { createTable, tableExists } from './table.ts';
import { allTables, type KindTables } from './tables.ts';

const MIGRATION_LOCK = 'paddlock schema migration';
const LONGEST_STALL_MS = 60_000;
const POLL_MS = 25;

/** The versions in `paddlock_migrations`. Both 1 and 2 are there while format 1 is being converted. */
interface Versions {
  readonly lowest: number;
  readonly highest: number;
  readonly state: StoreState;
}

export function schemaStatements(kinds: KindTables, dialect: Dialect): string[] {
  return [
    ...dialect.createTable({
      name: 'paddlock_migrations',
      columns: [`version ${dialect.integerType} NOT NULL`],
      primaryKey: 'version',
    }),
    ...allTables(kinds).flatMap((table) => createTable(table, dialect)),
  ];
}

export async function readSchema(connection: Connection, dialect: Dialect): Promise<SchemaState> {
  const { lowest, highest } = await readVersions(connection, dialect);
  return { current: highest > LATEST_SCHEMA ? highest : lowest, latest: LATEST_SCHEMA };
}

/** One process does the work. The others wait for as long as it gets on. */
export async function migrate(
  openSession: () => Promise<Connection & LockHolder>,
  dialect: Dialect,
  kinds: KindTables,
  onProgress: OnProgress,
): Promise<void> {
  let seen: string | undefined;
  let seenAtMs = performance.now();
  do {
    const session = await openSession();
    try {
      const versions = await readVersions(session, dialect);
      if (isLatest(versions)) return;
      const [locked] = await session.tryLock([MIGRATION_LOCK]);
      if (locked) return await migrateAlone(session, dialect, kinds, onProgress);
      const converting = versions.lowest !== versions.highest;
      const progress = converting ? await conversionProgress(session, dialect) : undefined;
      if (progress !== undefined && progress !== seen) {
        seen = progress;
        seenAtMs = performance.now();
        onProgress(seen);
      }
    } finally {
      await session.close();
    }
    await sleep(POLL_MS);
  } while (performance.now() - seenAtMs < LONGEST_STALL_MS);
  throw new PaddlockError(
    'lock_timeout',
    `Another process is migrating this database, and has made no progress for ${LONGEST_STALL_MS / 1000} s. Stop it and try again: the migration goes on from where it was.`,
  );
}

/** MySQL commits each change to a table by itself, so every step is safe to run again after a kill. */
async function migrateAlone(
  session: Connection,
  dialect: Dialect,
  kinds: KindTables,
  onProgress: OnProgress,
): Promise<void> {
  const versions = await readVersions(session, dialect);
  if (isLatest(versions)) return;
  const creating = schemaStatements(kinds, dialect).map((sql) => ({ sql, values: [] }));
  const marking = { sql: `INSERT INTO paddlock_migrations (version) VALUES (${LATEST_SCHEMA})`, values: [] };
  if (versions.highest === 0) {
    await dropEmptyTables(session, dialect, kinds);
    await session.transact([...creating, marking]);
    return;
  }
  // The version comes before today's tables, so any table that stands beside version 1 alone is old.
  if (versions.highest === 1) {
    await setAside(session, dialect, kinds);
    await session.transact([marking]);
  }
  await session.transact(creating);
  await convertRows(session, dialect, kinds, onProgress);
}

/** A first start that was killed leaves some tables, which may be those of an older release. */
async function dropEmptyTables(session: Connection, dialect: Dialect, kinds: KindTables): Promise<void> {
  if (!(await tableExists(session, dialect, 'paddlock_migrations'))) return;
  for (const { name } of allTables(kinds)) {
    if (!(await tableExists(session, dialect, name))) continue;
    const rows = await session.read(`SELECT 1 FROM ${name} LIMIT 1`, []);
    if (rows.length === 0) await session.write(`DROP TABLE ${name}`, []);
  }
}

async function readVersions(connection: Connection, dialect: Dialect): Promise<Versions> {
  const rows = (await tableExists(connection, dialect, 'paddlock_migrations'))
    ? await connection.read('SELECT version FROM paddlock_migrations ORDER BY version', [])
    : [];
  const all = rows.map(([version]) => Number(version));
  const schemas = all.filter((version) => version < FIRST_STATE_VERSION);
  return { lowest: schemas[0] ?? 0, highest: schemas.at(-1) ?? 0, state: stateAt(all.at(-1) ?? 0) };
}

/** Throws for a schema that this node must not use. */
function isLatest({ lowest, highest, state }: Versions): boolean {
  checkOpen(state);
  if (highest > LATEST_SCHEMA) {
    throw new PaddlockError(
      'not_configured',
      `The database has schema version ${highest}, which is newer than this Paddlock's ${LATEST_SCHEMA}. Upgrade Paddlock.`,
    );
  }
  return lowest === LATEST_SCHEMA;
}
