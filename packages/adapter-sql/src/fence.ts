import { PaddlockError } from '@paddlock/domain';
import { messageOf, type StoreState } from '@paddlock/domain/ports';
import type { Connection } from './connection.ts';
import type { Dialect } from './dialect.ts';
import { tableExists } from './table.ts';

export const LATEST_SCHEMA = 2;

/** A store's state is kept as a version past every release's own, so that the fence stops every node. */
const STATE_VERSIONS = { retired: 1_000_000, unfinished: 1_000_001 } as const;
export const FIRST_STATE_VERSION = STATE_VERSIONS.retired;

/**
 * Every commit contains this condition, so it takes no statement or round trip of its own. It is true
 * while the schema is this node's, and otherwise it fails the statement: the smallest 64-bit integer
 * has no absolute value. Overflow is the one error that every database raises in every mode.
 */
export const SCHEMA_FENCE = `ABS(-9223372036854775807 - CASE WHEN EXISTS (SELECT 1 FROM paddlock_migrations WHERE version < ${LATEST_SCHEMA} OR version > ${LATEST_SCHEMA}) THEN 1 ELSE 0 END) > 0`;

/** For a write that need not be stopped, or whose transaction has the fence in another statement. */
export const NO_FENCE = null;

export type Fence = typeof SCHEMA_FENCE | typeof NO_FENCE;

const OVERFLOW = /bigint (value is )?out of range|integer overflow/i;

/** Gives the database's error a message that names the cause, if the fence raised it. */
export function explainFence(error: unknown): unknown {
  if (!OVERFLOW.test(messageOf(error))) return error;
  return new PaddlockError(
    'unavailable',
    'This node no longer writes: the database has the schema of another version of Paddlock, or `paddlock copy` has retired it or is filling it. Run `paddlock doctor` to see which.',
    { cause: error },
  );
}

export function explainingFence(connection: Connection): Connection {
  const explain = (error: unknown) => Promise.reject(explainFence(error));
  return {
    read: (sql, values) => connection.read(sql, values),
    write: (sql, values) => connection.write(sql, values).catch(explain),
    transact: (statements) => connection.transact(statements).catch(explain),
  };
}

/** Stops the writes of every node whose schema is older. Once it returns, none of them can commit. */
async function raiseFence(connection: Connection, dialect: Dialect, version: number): Promise<void> {
  const raise = `INSERT INTO paddlock_migrations (version) VALUES (${version}) ${dialect.onDuplicate('version')} version = ${version}`;
  const statements = dialect.awaitWriters ? [raise, dialect.awaitWriters] : [raise];
  await connection.transact(statements.map((sql) => ({ sql, values: [] })));
}

export async function readState(connection: Connection, dialect: Dialect): Promise<StoreState> {
  if (!(await tableExists(connection, dialect, 'paddlock_migrations'))) return 'open';
  const [row] = await connection.read('SELECT MAX(version) FROM paddlock_migrations', []);
  return stateAt(Number(row?.[0]));
}

export function stateAt(highestVersion: number): StoreState {
  if (highestVersion === STATE_VERSIONS.retired) return 'retired';
  return highestVersion === STATE_VERSIONS.unfinished ? 'unfinished' : 'open';
}

export async function writeState(connection: Connection, dialect: Dialect, state: StoreState): Promise<void> {
  const kept = state === 'open' ? 0 : STATE_VERSIONS[state];
  if (state !== 'open') await raiseFence(connection, dialect, kept);
  await connection.write(
    `DELETE FROM paddlock_migrations WHERE version >= ${FIRST_STATE_VERSION} AND version <> ${kept}`,
    [],
  );
}
