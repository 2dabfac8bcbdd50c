import { unavailableOn } from '@paddlock/adapter-sql/server';
import { messageOf, WriteConflict } from '@paddlock/domain/ports';
import { LAST_INDEX } from './load-guard.ts';

const UNIQUE_VIOLATION = '23505';
const DEADLOCK = '40P01';

const MENDS = new Map<unknown, string>([
  ['42P01', 'Run `paddlock migrate`, or call migrate() on the store.'],
  ['53200', "If a change needed thousands of locks, raise the server's max_locks_per_transaction."],
]);

type DriverError = Error & { readonly code?: unknown };

export const unavailable = unavailableOn('PostgreSQL');

export function translated(error: DriverError): Error {
  const cause = withoutValues(error);
  if (error.code === UNIQUE_VIOLATION || error.code === DEADLOCK) {
    return new WriteConflict(error.message, { cause });
  }
  if (error.message.includes(LAST_INDEX)) {
    return unavailable(
      `a dump is being loaded into the database. Nothing is written until it has made the index ${LAST_INDEX}.`,
      cause,
    );
  }
  // A refused connection to a name with several addresses has a code and no message.
  const reason = error.message === '' ? String(error.code) : messageOf(error);
  const mend = MENDS.get(error.code);
  return unavailable(mend ? `${reason}. ${mend}` : reason, cause);
}

/** The server quotes the offending row in `detail` and `where`, and errors end up in logs. */
function withoutValues(error: DriverError): Error {
  if (!('detail' in error)) return error;
  return Object.assign(new Error(error.message), { code: error.code });
}
