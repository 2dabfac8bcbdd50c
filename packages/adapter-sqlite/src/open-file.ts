import { closeSync, ftruncateSync, openSync, realpathSync, rmSync, type Stats, statSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import Database from 'better-sqlite3';
import { openDatabase } from './database-file.ts';
import { OverwriteWatch } from './overwrite-watch.ts';

/** A file that was written more recently may be a copy in progress. */
const QUIET_MS = 100;

/** It counts as SQLITE_BUSY, so the caller waits and tries again. */
export const BEING_REPLACED = 'SQLITE_BUSY_REPLACED';

const openInProcess = new Set<OpenFile>();

const find = (path: string): Stats | undefined => statSync(path, { throwIfNoEntry: false });
const isSameFile = (a: Stats | undefined, b: Stats): boolean => a?.ino === b.ino && a.dev === b.dev;
const busy = (why: string): Error => new Database.SqliteError(why, BEING_REPLACED);

/**
 * A connection that closes when a backup takes its file's place. Left open, it would write to a deleted
 * file, or lay its WAL over the backup and corrupt it.
 */
export class OpenFile {
  readonly database: Database.Database;
  readonly #path: string;
  readonly #file: Stats;
  readonly #wal: { readonly path: string; readonly file: Stats };
  readonly #walIndex: { readonly path: string; readonly file: Stats };
  /** SQLite keeps no lock on the WAL, so this is safe to close. */
  readonly #walDescriptor: number;
  readonly #overwrites: OverwriteWatch | null;

  /** Throws SQLITE_BUSY until the backup is all there. It never creates the file. */
  static replacing(path: string): OpenFile {
    const file = find(path);
    if (!file?.size || Math.abs(Date.now() - file.mtimeMs) < QUIET_MS)
      throw busy('it was removed or replaced, and no whole database has taken its place');
    return new OpenFile(path);
  }

  constructor(path: string) {
    this.#path = path;
    this.database = openDatabase(path);
    try {
      // This makes the side files, and settles the checkpoint that a killed process leaves in doubt.
      this.database.pragma('wal_checkpoint(PASSIVE)');
      const realPath = realpathSync(path);
      const beside = (suffix: string) => ({ path: realPath + suffix, file: statSync(realPath + suffix) });
      this.#file = statSync(realPath);
      this.#wal = beside('-wal');
      this.#walIndex = beside('-shm');
      // A worker's descriptors close when it ends, which would drop the locks of the other threads.
      this.#overwrites = isMainThread ? new OverwriteWatch(realPath) : null;
      this.#walDescriptor = openSync(this.#wal.path, 'r+');
    } catch (error) {
      this.database.close();
      throw error;
    }
    this.noteCheckpoint();
    openInProcess.add(this);
  }

  /** False once the path holds another database. The connection is then closed. */
  isCurrent(): boolean {
    if (!this.database.open) return false;
    const file = find(this.#path);
    if (file === undefined || !isSameFile(file, this.#file)) this.#completeMovedFile();
    // Closing the connection would copy the WAL into the backup.
    else if (this.#overwrites?.isOverwritten(file)) ftruncateSync(this.#walDescriptor);
    // The side files are gone when another process has noticed a restore first.
    else if (isSameFile(find(this.#walIndex.path), this.#walIndex.file)) return true;

    for (const side of [this.#wal, this.#walIndex])
      if (isSameFile(find(side.path), side.file)) rmSync(side.path, { force: true });
    // SQLite shares one WAL index among a process's connections to a file, so none may keep the old one.
    for (const other of openInProcess) if (isSameFile(other.#file, this.#file)) other.close();
    return false;
  }

  /** A write can start a checkpoint, and only what changes after that one's end is an overwrite. */
  noteCheckpoint(): void {
    this.#overwrites?.followCheckpoints();
  }

  close(): void {
    if (!openInProcess.delete(this)) return;
    this.database.close();
    closeSync(this.#walDescriptor);
  }

  /** The file may only have been moved aside, and must not lose the commits in its WAL. */
  #completeMovedFile(): void {
    const [{ log, checkpointed, busy: blocked }] = this.database.pragma('wal_checkpoint(PASSIVE)') as [
      Record<'log' | 'checkpointed' | 'busy', number>,
    ];
    if (blocked || checkpointed < log)
      throw busy('another process is still using the file that was replaced');
  }
}
