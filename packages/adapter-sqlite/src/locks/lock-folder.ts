import {
  chmodSync,
  chownSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  type Stats,
  statSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import Database from 'better-sqlite3';

const OWNER_ONLY = 0o600;

/**
 * The folder `<database>-locks`. Only SQLite may open its files: a process that closes any other
 * descriptor of a file loses all its POSIX locks on that file.
 */
export class LockFolder {
  readonly path: string;
  readonly #database: Stats | undefined;

  constructor(databasePath: string) {
    const realPath = followLinks(databasePath);
    this.path = `${realPath}-locks`;
    this.#database = statSync(realPath, { throwIfNoEntry: false });
    const mode = this.#fileMode();
    // Whoever may read the files may also enter the folder.
    const folderMode = mode | ((mode & 0o444) >> 2);
    if (mkdirSync(this.path, { recursive: true, mode: folderMode })) this.#share(this.path, folderMode);
  }

  pathOf(file: string): string {
    return join(this.path, file);
  }

  /** Its statements throw SQLITE_BUSY at once where SQLite would wait. */
  open(file: string): Database.Database {
    const path = this.pathOf(file);
    const isNew = !existsSync(path);
    const database = new Database(path, { timeout: 0 });
    return closingOnError(database, () => {
      if (isNew) this.#share(path, this.#fileMode());
      return database;
    });
  }

  /** Locks the file until the result is closed. It stays empty, so no crash can damage it. */
  hold(file: string): Database.Database {
    const database = this.open(file);
    return closingOnError(database, () => database.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE'));
  }

  #fileMode(): number {
    return (this.#database?.mode ?? OWNER_ONLY) & 0o666;
  }

  /** As SQLite does for its own side files, so that a command run as root does not shut the service out. */
  #share(path: string, mode: number): void {
    if (this.#database && process.geteuid?.() === 0) chownSync(path, this.#database.uid, this.#database.gid);
    chmodSync(path, mode);
  }
}

export function closingOnError<Result>(database: Database.Database, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Every spelling of a database's path leads to one place, even before the file is there. */
function followLinks(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  }
  const parent = realpathSync.native(dirname(path));
  return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()
    ? followLinks(resolve(parent, readlinkSync(path)))
    : join(parent, basename(path));
}
