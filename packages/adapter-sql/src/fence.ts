import { PaddlockError } from '@paddlock/domain';
import { messageOf } from '@paddlock/domain/ports';
import type { Connection } from './connection.ts';
import type { Dialect } from './dialect.ts';

export const LATEST_SCHEMA = 2;

/** The version of a database that has been copied elsewhere. It is past every node's own. */
export const RETIRED_SCHEMA = 1_000_000;

/**
 * Every write contains this condition, so it takes no statement or round trip of its own. It is true
 * until the schema passes this node's, and then it fails the statement: the smallest 64-bit integer
 * has no absolute value. Overflow is the one error that every database raises in every mode.
 */
export const SCHEMA_FENCE = `ABS(-9223372036854775807 - CASE WHEN EXISTS (SELECT 1 FROM paddlock_migrations WHERE version > ${LATEST_SCHEMA}) THEN 1 ELSE 0 END) > 0`;

const OVERFLOW = /bigint (value is )?out of range|integer overflow/i;

/** Gives the database's error a message that names the cause, if the fence raised it. */
export function explainFence(error: unknown): unknown {
  if (!OVERFLOW.test(messageOf(error))) return error;
  return new PaddlockError(
    'unavailable',
    'This node no longer writes: a newer Paddlock has migrated the database, or `paddlock copy` has retired it. Upgrade this node, or point it at the copy.',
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
export async function raiseFence(connection: Connection, dialect: Dialect, version: number): Promise<void> {
  const raise = `INSERT INTO paddlock_migrations (version) VALUES (${version}) ${dialect.onDuplicate('version')} version = ${version}`;
  const statements = dialect.awaitWriters ? [raise, dialect.awaitWriters] : [raise];
  await connection.transact(statements.map((sql) => ({ sql, values: [] })));
}
