import { PaddlockError } from '@paddlock/domain';
import Database from 'better-sqlite3';
import { isBusy, retryWhileBusy } from './locks/busy.ts';
import type { SqliteConnection } from './sqlite-connection.ts';

/**
 * `secure_delete` zeroes a row where it is deleted, but not the copies left in pages that it was moved
 * out of. Only rebuilding the file clears those, and the old pages then stay in the WAL until it is emptied.
 */
export async function clearRemnants(connection: SqliteConnection, timeoutMs: number): Promise<void> {
  await connection.write('VACUUM', []);
  try {
    await retryWhileBusy(timeoutMs, async () => {
      const [[blocked] = []] = await connection.read('PRAGMA wal_checkpoint(TRUNCATE)', []);
      // A checkpoint reports in its row what any other statement would throw.
      if (blocked) throw new Database.SqliteError('The checkpoint was blocked', 'SQLITE_BUSY');
    });
  } catch (cause) {
    if (!isBusy(cause)) throw cause;
    throw new PaddlockError(
      'unavailable',
      'SQLite: another process is in a long read, so erased data is still in the WAL. Erase again when it has ended.',
      { cause },
    );
  }
}
