import { unavailableOn } from '@paddlock/adapter-sql/server';
import { PaddlockError } from '@paddlock/domain';
import { messageOf, WriteConflict } from '@paddlock/domain/ports';

const CONFLICTS = new Set<unknown>(['ER_DUP_ENTRY', 'ER_LOCK_DEADLOCK', 'ER_CHECKREAD']);

export const unavailable = unavailableOn('MySQL');

/** The server does not do this kind of thing at all. It did nothing, and the connection is sound. */
export class Unsupported extends PaddlockError {}

export function isDeadlock(error: unknown): boolean {
  return error instanceof WriteConflict && (error.cause as { code?: unknown }).code === 'ER_LOCK_DEADLOCK';
}

export function translated(error: Error & { readonly code?: unknown }): Error {
  if (CONFLICTS.has(error.code)) return new WriteConflict(error.message, { cause: error });
  if (error.code === 'ER_NOT_SUPPORTED_YET') {
    return new Unsupported('unavailable', `MySQL: ${error.message}`, { cause: error });
  }
  if (error.code === 'ER_NO_SUCH_TABLE') {
    return unavailable(`${error.message}. Run \`paddlock migrate\`, or call migrate() on the store.`, error);
  }
  if (error.code === 'HANDSHAKE_NO_SSL_SUPPORT') {
    return unavailable('the connection asks for TLS, and the server does not offer it.', error);
  }
  // A refused connection to a name with several addresses has a code and no message.
  return unavailable(error.message === '' ? String(error.code) : messageOf(error), error);
}
