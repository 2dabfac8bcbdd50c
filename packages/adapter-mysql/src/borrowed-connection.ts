import type { Socket } from 'node:net';
import { type Connection, checkRowCount, type Row, type Statement, type Value } from '@paddlock/adapter-sql';
import { TimedConnection } from '@paddlock/adapter-sql/server';
import { WriteConflict } from '@paddlock/domain/ports';
import type { PoolConnection, QueryOptions, ResultSetHeader, TypeCast } from 'mysql2';
import type { PoolConnection as Transaction } from 'mysql2/promise';
import pLimit, { type LimitFunction } from 'p-limit';
import { isDeadlock, translated, Unsupported, unavailable } from './errors.ts';
import { keepPrepared } from './prepared-statements.ts';
import type { Overrides } from './session-variables.ts';

/** What mysql2's connection has beyond its published types. */
export type RawConnection = PoolConnection & {
  /** Absent where the host's pool comes from an older mysql2. */
  readonly serverStatus?: number;
  /** The statement that awaits its answer. */
  readonly _command?: unknown;
  readonly stream: Socket;
};

const MOST_WRITE_TRIES = 50;

const STATUS_IN_TRANSACTION = 1;
const STATUS_AUTOCOMMIT = 2;

// Under `completion_type`, a plain COMMIT or ROLLBACK can open another transaction or end the connection.
const COMMIT = 'COMMIT AND NO CHAIN NO RELEASE';
const ROLLBACK = 'ROLLBACK AND NO CHAIN NO RELEASE';

/**
 * Longer text travels as bytes, which the server does not scan. On a host's pool all text does, since
 * its character set may be any.
 */
const LONGEST_SENT_AS_TEXT = 400;

/** Only a function overrides a pool's own `typeCast` function, or an older mysql2's `bigNumberStrings`. */
const plainCast: TypeCast = (field, next) => {
  const value = next();
  return field.type === 'LONGLONG' && value !== null ? Number(value) : value;
};

/** How many bytes each of a host's connections had sent when we gave it back. Any more are the host's. */
const bytesAtRelease = new WeakMap<RawConnection, number>();

/** Any failure but a conflict or an unsupported statement destroys the connection. */
export class BorrowedConnection extends TimedConnection implements Connection {
  readonly raw: RawConnection;
  readonly usedByHost: boolean;
  readonly #ours: boolean;
  #transacting = false;
  #lentToHandler = false;
  #askedStatus = STATUS_AUTOCOMMIT;
  #overrides: Overrides | null = null;
  #restored: Promise<void> | undefined;
  /** Made on first use, since most borrowers only read. */
  #oneAtATime: LimitFunction | undefined;

  readonly #onError = (error: Error) => this.destroy(translated(error));
  readonly #onEnd = () => this.destroy(unavailable('the server closed the connection.'));

  /** A connection is `ours` when we chose its options and its character set. */
  constructor(raw: RawConnection, timeoutMs: number, ours: boolean) {
    super({ timeoutMs, unavailable });
    this.#ours = ours;
    this.raw = raw;
    this.usedByHost = !ours && bytesAtRelease.get(raw) !== raw.stream.bytesWritten;
    raw.on('error', this.#onError).on('end', this.#onEnd);
  }

  get transacting(): boolean {
    return this.#transacting;
  }

  async read(sql: string, values: readonly Value[]): Promise<Row[]> {
    const rows = (await this.#autocommitted(sql, values)) as object[];
    return rows.map((row) =>
      Object.values(row).map((value) => (Buffer.isBuffer(value) ? value.toString() : value)),
    );
  }

  async write(sql: string, values: readonly Value[]): Promise<number> {
    for (let tries = 1; ; tries++) {
      try {
        return ((await this.#autocommitted(sql, values)) as ResultSetHeader).affectedRows;
      } catch (error) {
        // Members of a cluster that write one row at once do not take turns: all but one get a deadlock.
        if (!isDeadlock(error) || this.#transacting || tries === MOST_WRITE_TRIES) throw error;
      }
    }
  }

  transact(
    statements: readonly Statement[],
    alongside?: (transaction: Transaction) => Promise<void>,
  ): Promise<void> {
    // A second START TRANSACTION would commit half of the first.
    this.#oneAtATime ??= pLimit(1);
    return this.#oneAtATime(() => this.#transact(statements, alongside));
  }

  /**
   * Ends any transaction that the connection came with, in which a write would be answered and then lost.
   * A new connection's status is from before the server ran its `init_connect`.
   */
  async takeOver(isNew: boolean): Promise<void> {
    // What the pool's `connection` listener sent is still on its way when the pool lends the connection.
    if (isNew || this.raw._command || this.raw.serverStatus === undefined) {
      this.#askedStatus = ((await this.#send('DO 0')) as ResultSetHeader).serverStatus;
    }
    if (this.#status & STATUS_IN_TRANSACTION) await this.#send(ROLLBACK);
  }

  /** They are undone while a handler has the transaction, and before a host's connection goes back. */
  async applyOverrides(overrides: Overrides): Promise<void> {
    this.noteOverrides(overrides);
    await this.#send(overrides.apply);
  }

  /** For a connection of ours, which keeps them from one borrower to the next. */
  noteOverrides(overrides: Overrides): void {
    this.#overrides = overrides;
  }

  override restore(): Promise<void> | undefined {
    // `release` destroys a connection that is in a transaction.
    if (this.#ours || !this.#overrides || this.#transacting) return undefined;
    this.#restored ??= this.#send(this.#overrides.undo).then(
      () => {},
      (error) => this.destroy(error),
    );
    return this.#restored;
  }

  protected returnToPool(): void {
    this.raw.off('error', this.#onError).off('end', this.#onEnd);
    if (!this.#ours && !this.#lentToHandler) bytesAtRelease.set(this.raw, this.raw.stream.bytesWritten);
    this.raw.release();
  }

  protected cutOff(): void {
    this.raw.destroy();
    // mysql2 only half-closes the socket, which a hung server would leave open for ever.
    this.raw.stream.destroy();
  }

  get #status(): number {
    return this.raw.serverStatus ?? this.#askedStatus;
  }

  async #transact(
    statements: readonly Statement[],
    alongside: ((transaction: Transaction) => Promise<void>) | undefined,
  ): Promise<void> {
    const [only] = statements;
    // One statement with no count to check is atomic as it is, and saves two round trips.
    if (only && statements.length === 1 && only.expectedRows === undefined && !alongside) {
      await this.write(only.sql, only.values);
      return;
    }
    this.#transacting = true;
    try {
      await this.#send('START TRANSACTION');
      for (const statement of statements) {
        const result = (await this.#send(statement.sql, statement.values)) as ResultSetHeader;
        checkRowCount(statement, result.affectedRows);
      }
      if (alongside) await this.#lendTo(alongside);
      await this.#send(COMMIT);
    } catch (error) {
      if (!this.ended) await this.#send(ROLLBACK);
      throw error;
    } finally {
      this.#transacting = false;
    }
  }

  async #lendTo(alongside: (transaction: Transaction) => Promise<void>): Promise<void> {
    await this.#send('SAVEPOINT paddlock_alongside');
    if (this.#overrides) await this.#send(this.#overrides.undo);
    this.#lentToHandler = true;
    const transaction = this.raw.promise() as unknown as Transaction;
    // A host that releases it out of habit must not put our locks and transaction in the pool.
    transaction.release = () => {};
    await this.runHostWork(() => alongside(transaction));
    if (this.#overrides) await this.#send(this.#overrides.apply);
    // This fails if the transaction has ended, as after a deadlock that the host caught and ignored.
    await this.#send('RELEASE SAVEPOINT paddlock_alongside');
  }

  /** Where the host has turned autocommit off, a statement opens a transaction that we must end. */
  #autocommitted(sql: string, values: readonly Value[]): Promise<unknown> {
    const result = this.#send(sql, values);
    if (this.#transacting || this.#status & STATUS_AUTOCOMMIT) return result;
    const committed = this.#send(COMMIT);
    return Promise.allSettled([result, committed]).then(() => committed.then(() => result));
  }

  /** Undoes a pool's options for the shape of results. Without any, plain text is much faster in mysql2. */
  #unshaped(sql: string): string | QueryOptions {
    const { nestTables, namedPlaceholders, bigNumberStrings, typeCast } = this.raw.config;
    if (!nestTables && !namedPlaceholders && !bigNumberStrings && typeCast === true) return sql;
    return {
      sql,
      nestTables: false,
      namedPlaceholders: false,
      typeCast: typeof typeCast === 'function' || bigNumberStrings ? plainCast : true,
    };
  }

  #send(sql: string, values: readonly Value[] = []): Promise<unknown> {
    // A straggler's statement would run under the host's variables.
    if (this.#restored) return Promise.reject(unavailable('the session is closed.'));
    return this.answerTo((settle) => {
      const statement = this.#unshaped(sql);
      const onResult = (cause: Error | null, result?: unknown) => {
        const error = cause && translated(cause);
        settle(error, result);
        if (error && !(error instanceof WriteConflict || error instanceof Unsupported)) this.destroy(error);
      };
      try {
        if (values.length === 0) {
          this.raw.query(statement as string, onResult);
        } else {
          keepPrepared(this.raw, sql, statement);
          const longestText = this.#ours ? LONGEST_SENT_AS_TEXT : 0;
          const parameters = values.map((value) =>
            typeof value === 'string' && value.length > longestText ? Buffer.from(value) : value,
          );
          this.raw.execute(statement as string, parameters, onResult);
        }
      } catch (error) {
        onResult(error as Error);
      }
    });
  }
}
