import {
  checkRowCount,
  type Row,
  type SessionConnection,
  type Statement,
  type Value,
} from '@paddlock/adapter-sql';
import { WriteConflict } from '@paddlock/domain/ports';
import type { PoolClient } from 'pg';
import { BEFORE_LOCKS, freeAllBut, grantsIn, lockKey, tryLocks } from './advisory-locks.ts';
import { BorrowedConnection } from './borrowed-connection.ts';
import { unavailable } from './errors.ts';
import { lend } from './lent-client.ts';
import type { Answer, RawClient } from './round-trip.ts';
import { BEGIN, FOR_HOLDING, type TransactionSettings } from './transaction-settings.ts';
import { type Query, queryFor } from './values.ts';

type Alongside = (transaction: PoolClient) => Promise<void>;

export interface Lending {
  readonly timeoutMs: number;
  settings(): TransactionSettings;
  noteRefused(key: bigint): void;
  giveBack(session: PostgresSession): Promise<void>;
}

const COMMIT: Query = { text: 'COMMIT' };
const ROLLBACK: Query = { text: 'ROLLBACK' };

/**
 * Locks, reads and writes in one transaction, which the first lock begins and a commit ends. A
 * session that is used after that takes its locks again, and is lost if one has gone.
 */
export class PostgresSession extends BorrowedConnection implements SessionConnection<PoolClient> {
  readonly #lending: Lending;
  #granted: bigint[] = [];
  /** Set from when BEGIN is queued until the transaction has ended. Gives the answers to its opening. */
  #open: Promise<readonly Answer[]> | null = null;
  /** Set while a commit runs, or locks are being taken again. Everything else waits for it. */
  #exclusive: Promise<unknown> | null = null;
  #closing: Promise<void> | undefined;

  constructor(client: RawClient, lending: Lending) {
    super(client, lending.timeoutMs);
    this.#lending = lending;
  }

  get transacting(): boolean {
    return this.#open !== null || this.#exclusive !== null;
  }

  async tryLock(names: readonly string[], onQueued?: () => void): Promise<boolean[]> {
    while (this.#mustWait()) await this.#exclusive;
    if (names.length === 0) return [];
    const keys = this.#keysOf(names);
    this.#begin();
    const answer = this.#last([tryLocks(keys)]);
    onQueued?.();
    const grants = grantsIn(await answer);
    for (const [index, key] of keys.entries()) {
      if (grants[index]) this.#granted.push(key);
      else this.#lending.noteRefused(key);
    }
    return grants;
  }

  /** Lets `keepOnly` be used. It comes before any lock, in a session that never commits. */
  beginHolding(): void {
    this.#begin(FOR_HOLDING, BEFORE_LOCKS);
  }

  async keepOnly(heldNames: readonly string[]): Promise<void> {
    this.#granted = this.#keysOf(heldNames);
    await this.send(freeAllBut(this.#granted));
  }

  async read(sql: string, values: readonly Value[]): Promise<Row[]> {
    while (this.#mustWait()) await this.#exclusive;
    const query = queryFor(sql, values);
    if (this.#open) return (await this.#last([query])).rows;
    const answers = await this.send([BEGIN, this.#lending.settings().forReading, query, COMMIT]);
    return (answers.at(-2) as Answer).rows;
  }

  async write(sql: string, values: readonly Value[]): Promise<number> {
    const [answer] = await this.#commitInTurn([{ sql, values }]);
    return (answer as Answer).changedRows;
  }

  async transact(statements: readonly Statement[], alongside?: Alongside): Promise<void> {
    await this.#commitInTurn(statements, alongside);
  }

  close(): Promise<void> {
    this.#closing ??= this.#close();
    return this.#closing;
  }

  async #close(): Promise<void> {
    try {
      // In the middle of a commit, giving the connection back destroys it.
      if (!this.#exclusive) await this.#rollBack();
    } finally {
      await this.#lending.giveBack(this);
    }
  }

  #keysOf(names: readonly string[]): bigint[] {
    const { schema } = this.#lending.settings();
    return names.map((name) => lockKey(schema, name));
  }

  /** Starts taking the locks again, if a commit has freed them. */
  #mustWait(): boolean {
    if (this.#closing) throw unavailable('the session is closed.');
    if (!this.transacting && this.#granted.length > 0 && !this.ended) this.#exclusively(this.#lockAgain());
    return this.#exclusive !== null;
  }

  #exclusively(work: Promise<unknown>): void {
    const ended = () => {
      this.#exclusive = null;
    };
    this.#exclusive = work.then(ended, ended);
  }

  async #lockAgain(): Promise<void> {
    this.#begin();
    if (grantsIn(await this.#last([tryLocks(this.#granted)])).includes(false)) {
      this.destroy(unavailable("another connection took the session's locks after its commit."));
    }
  }

  #begin(...more: Query[]): Promise<readonly Answer[]> {
    if (!this.#open) {
      this.#open = this.send([BEGIN, this.#lending.settings().forWriting, ...more]);
      // Whatever is sent next fails with it.
      this.#open.catch(() => {});
    }
    return this.#open;
  }

  async #last(queries: readonly Query[]): Promise<Answer> {
    return (await this.send(queries)).at(-1) as Answer;
  }

  async #commitInTurn(statements: readonly Statement[], alongside?: Alongside): Promise<readonly Answer[]> {
    while (this.#mustWait()) await this.#exclusive;
    const commit = this.#commit(statements, alongside);
    this.#exclusively(commit);
    await this.#exclusive;
    return commit;
  }

  async #commit(statements: readonly Statement[], alongside?: Alongside): Promise<readonly Answer[]> {
    const writes = statements.map(({ sql, values }) => queryFor(sql, values));
    const commitsAtOnce = !alongside && statements.every(({ expectedRows }) => expectedRows === undefined);
    const opening = this.#begin();
    try {
      const answers = await this.send(commitsAtOnce ? [...writes, COMMIT] : writes);
      for (const [index, statement] of statements.entries()) {
        checkRowCount(statement, (answers[index] as Answer).changedRows);
      }
      if (alongside) await this.#lendAndCommit(alongside, String((await opening).at(-1)?.rows[0]?.[0]));
      else if (!commitsAtOnce) await this.send([COMMIT]);
      this.#open = null;
      return answers;
    } catch (error) {
      await this.#rollBack();
      throw error;
    }
  }

  async #rollBack(): Promise<void> {
    if (this.#open && !this.ended) await this.send([ROLLBACK]);
    this.#open = null;
  }

  async #lendAndCommit(alongside: Alongside, hostSearchPath: string): Promise<void> {
    await this.send([
      this.#lending.settings().forHost(hostSearchPath),
      { text: 'SAVEPOINT paddlock_alongside' },
    ]);
    const { client, takeBack } = lend(this.client);
    await this.runHostWork(() => alongside(client)).finally(takeBack);
    try {
      // After an error that the host caught and ignored, a bare COMMIT would roll back and report success.
      await this.send([{ text: 'RELEASE SAVEPOINT paddlock_alongside' }, COMMIT]);
    } catch (error) {
      if (!(error instanceof WriteConflict)) throw error;
      throw unavailable(`the work alongside the commit broke a deferred constraint: ${error.message}`, error);
    }
  }
}
