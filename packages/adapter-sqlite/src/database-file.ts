import { closeSync, openSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { PaddlockError } from '@paddlock/domain';
import { messageOf } from '@paddlock/domain/ports';
import Database from 'better-sqlite3';

const OWNER_ONLY = 0o600;
/** Twice the size at which SQLite checkpoints, so that ordinary use never cuts the WAL and grows it again. */
const WAL_KEPT_BYTES = 8 * 1024 * 1024;

/** Throws SQLITE_BUSY at once where SQLite would wait. */
export function openDatabase(path: string): Database.Database {
  createIfMissing(path);
  if (statSync(path).isDirectory()) {
    throw new PaddlockError('unavailable', `SQLite: ${path} is a folder. Give the path of a file in it.`);
  }
  const database = new Database(path, { timeout: 0, fileMustExist: true });
  try {
    database.pragma('journal_mode = WAL');
    database.pragma('synchronous = FULL');
    // The WAL grows for as long as anyone's read lasts, and would otherwise keep that size.
    database.pragma(`journal_size_limit = ${WAL_KEPT_BYTES}`);
    // Erased names and pruned bodies must not linger in free pages.
    database.pragma('secure_delete = ON');
    // On macOS a plain fsync leaves the commit in the drive's cache.
    database.pragma('fullfsync = ON');
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** SQLite would make the file readable by all. Its side files copy this one's mode. */
function createIfMissing(path: string): void {
  try {
    // Never open a file that exists: closing it would drop this process's POSIX locks on it.
    closeSync(openSync(path, 'wx', OWNER_ONLY));
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (code === 'EEXIST') return;
    const reason = code === 'ENOENT' ? `the folder ${dirname(path)} does not exist` : messageOf(cause);
    throw new PaddlockError('unavailable', `SQLite: cannot create ${path}: ${reason}.`, { cause });
  }
}
