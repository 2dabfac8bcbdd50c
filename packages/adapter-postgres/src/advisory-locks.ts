import { hash } from 'node:crypto';
import type { Answer } from './round-trip.ts';
import type { Query } from './values.ts';

/** An advisory lock is one 64-bit number for a whole database, so the schema is hashed into it. */
export function lockKey(schema: string, name: string): bigint {
  // JSON keeps apart the names that UTF-8 cannot spell.
  return hash('sha256', schema + JSON.stringify(name), 'buffer').readBigInt64BE();
}

/** These last as long as the transaction, which is all that a pooler leaves to one client. */
export function tryLocks(keys: readonly bigint[]): Query {
  return {
    text: 'SELECT ARRAY(SELECT pg_try_advisory_xact_lock(unnest($1::bigint[])))',
    values: [`{${keys.join()}}`],
  };
}

/** The answer is an array such as `{t,f}`. */
export function grantsIn({ rows }: Answer): boolean[] {
  return String(rows[0]?.[0])
    .slice(1, -1)
    .split(',')
    .map((flag) => flag === 't');
}
