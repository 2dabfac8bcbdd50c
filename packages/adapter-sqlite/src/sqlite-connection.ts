import { type Connection, checkRowCount, type Row, type Statement, type Value } from '@paddlock/adapter-sql';
import { PaddlockError } from '@paddlock/domain';
import { WriteConflict } from '@paddlock/domain/ports';
import Database from 'better-sqlite3';
import { isBusy, retryWhileBusy } from './locks/busy.ts';
import { BEING_REPLACED, OpenFile } from './open-file.ts';

/**
 * The one connection that a store and all its sessions share. That is safe because a transaction
 * runs from start to end without yielding: waiting for another process happens between tries.
 */
export class SqliteConnection implements Connection {
  readonly #path: string;
  readonly #timeoutMs: number;
  readonly #prepared = new Map<string, Database.Statement<Value[]>>();
  #file: OpenFile | undefined;
  #closed = false;

  constructor(path: string, timeoutMs: number) {
    this.#path = path;
    this.#timeoutMs = timeoutMs;
  }

  async open(): Promise<void> {
    if (!this.#file) await this.#whenFree(() => {});
  }

  read(sql: string, values: readonly Value[]): Promise<Row[]> {
    return this.#whenFree(() => this.#statement(sql).all(...values) as Row[]);
  }

  write(sql: string, values: readonly Value[]): Promise<number> {
    return this.#whenFree(() => this.#run(sql, values), true);
  }

  transact(statements: readonly Statement[]): Promise<void> {
    return this.transactWhile(() => {}, statements);
  }

  /** Calls `check` before each try, so that it can throw to call off a commit that is waiting. */
  transactWhile(check: () => void, statements: readonly Statement[]): Promise<void> {
    return this.#whenFree(() => {
      check();
      this.#run('BEGIN IMMEDIATE');
      try {
        for (const statement of statements)
          checkRowCount(statement, this.#run(statement.sql, statement.values));
        this.#run('COMMIT');
      } finally {
        if (this.#database.inTransaction) this.#run('ROLLBACK');
      }
    }, true);
  }

  close(): void {
    this.#closed = true;
    this.#prepared.clear();
    // Closing copies the WAL into the file, which by now may be a backup that was put in its place.
    if (this.#file?.isCurrent()) this.#file.close();
  }

  get #database(): Database.Database {
    return (this.#file as OpenFile).database;
  }

  /** Opens the file at the path, and opens it again once a backup has taken its place. */
  #follow(): void {
    if (this.#closed) throw new PaddlockError('unavailable', 'SQLite: the store is closed.');
    if (this.#file?.isCurrent()) return;
    this.#prepared.clear();
    this.#file = this.#file ? OpenFile.replacing(this.#path) : new OpenFile(this.#path);
  }

  #run(sql: string, values: readonly Value[] = []): number {
    return this.#statement(sql).run(...values).changes;
  }

  #statement(sql: string): Database.Statement<Value[]> {
    let statement = this.#prepared.get(sql);
    if (!statement) {
      statement = this.#database.prepare<Value[]>(sql);
      if (statement.reader) statement.raw();
      this.#prepared.set(sql, statement);
    }
    return statement;
  }

  async #whenFree<Result>(work: () => Result, writes = false): Promise<Result> {
    try {
      return await retryWhileBusy(this.#timeoutMs, () => {
        this.#follow();
        const result = work();
        if (writes) this.#file?.noteCheckpoint();
        return result;
      });
    } catch (error) {
      throw error instanceof Database.SqliteError ? this.#translated(error) : error;
    }
  }

  #translated(cause: Error & { readonly code: string }): Error {
    const { code, message } = cause;
    if (code === 'SQLITE_CONSTRAINT_UNIQUE' || code === 'SQLITE_CONSTRAINT_PRIMARYKEY') {
      return new WriteConflict(message, { cause });
    }
    let reason = `${this.#path}: ${message}.`;
    if (isBusy(cause)) reason = `another process kept ${this.#path} locked for ${this.#timeoutMs} ms.`;
    if (code === BEING_REPLACED) reason = `${this.#path}: ${message}.`;
    if (code === 'SQLITE_NOTADB') reason = `${this.#path} is not a database.`;
    if (message.startsWith('no such table'))
      reason += ' Run `paddlock migrate`, or call migrate() on the store.';
    return new PaddlockError('unavailable', `SQLite: ${reason}`, { cause });
  }
}
