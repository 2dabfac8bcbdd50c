import { hash } from 'node:crypto';
import type { Answer } from './round-trip.ts';
import type { Query } from './values.ts';

/** An advisory lock is one 64-bit number for a whole database, so the schema is hashed into it. */
export function lockKey(schema: string, name: string): bigint {
  // JSON keeps apart the names that UTF-8 cannot spell.
  return hash('sha256', schema + JSON.stringify(name), 'buffer').readBigInt64BE();
}

function forEachKey(lockFunction: string, keys: readonly bigint[]): Query {
  return { text: `SELECT ARRAY(SELECT ${lockFunction}(unnest($1::bigint[])))`, values: [`{${keys.join()}}`] };
}

/** These last as long as the transaction, which is all that a pooler leaves to one client. */
export const tryLocks = (keys: readonly bigint[]): Query => forEachKey('pg_try_advisory_xact_lock', keys);

/** Comes before the first lock of a transaction that will use `freeAllBut`. */
export const BEFORE_LOCKS: Query = { text: 'SAVEPOINT paddlock_locks' };

/**
 * A transaction can free its locks only all together. For that moment the ones that stay are also
 * held as the connection's locks, which no rollback frees, so nobody can get in between.
 */
export function freeAllBut(keys: readonly bigint[]): Query[] {
  return [
    forEachKey('pg_try_advisory_lock', keys),
    { text: 'ROLLBACK TO SAVEPOINT paddlock_locks' },
    tryLocks(keys),
    forEachKey('pg_advisory_unlock', keys),
  ];
}

/** The answer is an array such as `{t,f}`. */
export function grantsIn({ rows }: Answer): boolean[] {
  return String(rows[0]?.[0])
    .slice(1, -1)
    .split(',')
    .map((flag) => flag === 't');
}
