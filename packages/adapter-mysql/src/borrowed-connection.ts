import type { Socket } from 'node:net';
import { type Connection, checkRowCount, type Row, type Statement, type Value } from '@paddlock/adapter-sql';
import { sessionSilenceSeconds, TimedConnection } from '@paddlock/adapter-sql/server';
import { WriteConflict } from '@paddlock/domain/ports';
import type { PoolConnection, QueryOptions, ResultSetHeader, TypeCast } from 'mysql2';
import type { PoolConnection as Transaction } from 'mysql2/promise';
import pLimit, { type LimitFunction } from 'p-limit';
import { isDeadlock, translated, Unsupported, unavailable } from './errors.ts';
import { inlined } from './literals.ts';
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
const ALLOW_SILENCE = 'SET SESSION wait_timeout = @paddlock_wait_timeout, @paddlock_wait_timeout = NULL';

const STATUS_IN_TRANSACTION = 1;
const STATUS_AUTOCOMMIT = 2;

const START = 'START TRANSACTION';
// Under `completion_type`, a plain COMMIT or ROLLBACK can open another transaction or end the connection.
const COMMIT = 'COMMIT AND NO CHAIN NO RELEASE';
export const ROLLBACK = 'ROLLBACK AND NO CHAIN NO RELEASE';

/** Under the smallest `max_allowed_packet` that servers ship with. */
const LONGEST_SCRIPT = 3_000_000;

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
  /** Several statements can travel as one text. The server stops at the first that fails. */
  readonly #runsScripts: boolean;
  #transacting = false;
  #lentToHandler = false;
  #askedStatus = STATUS_AUTOCOMMIT;
  #overrides: Overrides | null = null;
  #restored: Promise<void> | undefined;
  readonly #silenceSeconds: number;
  #silenceIsLimited = false;
  /** Made on first use, since most borrowers only read. */
  #oneAtATime: LimitFunction | undefined;

  readonly #onError = (error: Error) => this.destroy(translated(error));
  readonly #onEnd = () => this.destroy(unavailable('the server closed the connection.'));

  /** A connection is `ours` when we set it up, and only our statements ever run on it. */
  constructor(raw: RawConnection, timeoutMs: number, ours: boolean) {
    super({ timeoutMs, unavailable });
    this.#ours = ours;
    this.#silenceSeconds = sessionSilenceSeconds(timeoutMs);
    this.#runsScripts = ours && raw.config.multipleStatements === true;
    this.raw = raw;
    this.usedByHost = !ours && bytesAtRelease.get(raw) !== raw.stream.bytesWritten;
    raw.on('error', this.#onError).on('end', this.#onEnd);
  }

  get transacting(): boolean {
    return this.#transacting;
  }

  async read(sql: string, values: readonly Value[]): Promise<Row[]> {
    return rowsOf(await this.#autocommitted(sql, values));
  }

  /** Runs statements that have no values, in one round trip where it can, and gives the rows of each. */
  async script(sqls: readonly string[]): Promise<Row[][]> {
    const results = this.#runsScripts
      ? await this.#sendScript(sqls)
      : await Promise.all(sqls.map((sql) => this.#autocommitted(sql, [])));
    return results.map((result) => (Array.isArray(result) ? rowsOf(result) : []));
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

  /** `afterwards` is sent with the commit, and runs only if that succeeds. */
  transact(
    statements: readonly Statement[],
    alongside?: (transaction: Transaction) => Promise<void>,
    afterwards: readonly string[] = [],
  ): Promise<void> {
    // A second START TRANSACTION would commit half of the first.
    this.#oneAtATime ??= pLimit(1);
    return this.#oneAtATime(() => this.#transact(statements, alongside, afterwards));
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
    this.#overrides = overrides;
    await this.#send(overrides.apply);
  }

  /**
   * Has the server drop a connection that is not ours, and free its locks, soon after the process
   * freezes. Ours are set up that way. `restore` undoes it.
   */
  limitSilence(): void {
    if (this.#ours) return;
    this.#silenceIsLimited = true;
    const limiting = `SET @paddlock_wait_timeout = @@session.wait_timeout, SESSION wait_timeout = ${this.#silenceSeconds}`;
    this.#send(limiting).catch((error) => this.destroy(error));
  }

  protected showLife(): void {
    if (!this.ended && !this.raw._command) this.raw.ping(() => {});
  }

  override restore(): Promise<void> | undefined {
    const undoing = [this.#overrides?.undo, this.#silenceIsLimited && ALLOW_SILENCE].filter(
      (sql) => typeof sql === 'string',
    );
    // `release` destroys a connection that is in a transaction.
    if (undoing.length === 0 || this.#transacting) return undefined;
    this.#restored ??= Promise.all(undoing.map((sql) => this.#send(sql))).then(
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
    afterwards: readonly string[],
  ): Promise<void> {
    const [only] = statements;
    const hasChecks =
      alongside !== undefined || statements.some(({ expectedRows }) => expectedRows !== undefined);
    // One statement with nothing to check is atomic as it is.
    if (only && statements.length === 1 && !hasChecks && afterwards.length === 0) {
      await this.write(only.sql, only.values);
      return;
    }
    const script = this.#scriptOf(statements);
    this.#transacting = true;
    try {
      if (script && !hasChecks) {
        await this.#sendScript([...script, COMMIT, ...afterwards]);
        return;
      }
      const results = script && (await this.#sendScript(script)).slice(1);
      if (!results) await this.#send(START);
      for (const [index, statement] of statements.entries()) {
        const result = results ? results[index] : await this.#send(statement.sql, statement.values);
        checkRowCount(statement, (result as ResultSetHeader).affectedRows);
      }
      if (alongside) await this.#lendTo(alongside);
      await this.script([COMMIT, ...afterwards]);
    } catch (error) {
      if (!this.ended) await this.#send(ROLLBACK);
      throw error;
    } finally {
      this.#transacting = false;
    }
  }

  /** Null where the statements must go one by one. */
  #scriptOf(statements: readonly Statement[]): string[] | null {
    // Those with no values change tables, and each may need the whole time limit.
    if (!this.#runsScripts || statements.some(({ values }) => values.length === 0)) return null;
    const script = [START];
    let length = 0;
    for (const statement of statements) {
      const text = inlined(statement);
      length += text.length;
      if (length > LONGEST_SCRIPT) return null;
      script.push(text);
    }
    return script;
  }

  async #sendScript(sqls: readonly string[]): Promise<unknown[]> {
    const results = await this.#send(sqls.join(';'));
    return sqls.length === 1 ? [results] : (results as unknown[]);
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
        } else if (keepPrepared(this.raw, sql, statement) && this.#ours && sql.startsWith('SELECT')) {
          // Preparing costs a round trip, which a process that lives for one webhook would never earn back.
          this.raw.query(this.#unshaped(inlined({ sql, values })) as string, onResult);
        } else {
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

function rowsOf(result: unknown): Row[] {
  return (result as object[]).map((row) =>
    Object.values(row).map((value) => (Buffer.isBuffer(value) ? value.toString() : value)),
  );
}
