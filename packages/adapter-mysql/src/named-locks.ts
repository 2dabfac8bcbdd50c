import type { Statement } from '@paddlock/adapter-sql';
import type { BorrowedConnection } from './borrowed-connection.ts';
import { unavailable } from './errors.ts';
import { batchesOf } from './lock-names.ts';

const FREE_ALL = 'DO RELEASE_ALL_LOCKS()';

/** The GET_LOCK locks of one borrowed connection. */
export class NamedLocks {
  readonly #connection: BorrowedConnection;
  /** One entry for each grant, as the server counts them too. */
  readonly #held: string[] = [];

  constructor(connection: BorrowedConnection) {
    this.#connection = connection;
  }

  async tryLock(names: readonly string[], onQueued?: () => void): Promise<boolean[]> {
    const granted: boolean[] = [];
    for (const batch of batchesOf(names)) {
      // One text of digits costs far less to send and parse than a column for each name.
      const calls = batch.map((name) => `GET_LOCK('${name}',0)`).join();
      // Unnamed, the column is called by its text, and mysql2 compiles and keeps a parser for each name.
      const answer = this.#connection.read(`SELECT CAST(CONCAT(${calls}) AS BINARY) AS granted`, []);
      // A connection runs its statements in order.
      if (granted.length + batch.length === names.length) onQueued?.();
      const digits = (await answer)[0]?.[0];
      if (typeof digits !== 'string') {
        const error = unavailable('the server interrupted GET_LOCK.');
        this.#connection.destroy(error);
        throw error;
      }
      for (const [index, name] of batch.entries()) {
        granted.push(digits[index] === '1');
        if (digits[index] === '1') this.#held.push(name);
      }
    }
    return granted;
  }

  /** Frees the locks in the commit's own round trip. The connection must be ours. */
  async commitAndFree(statements: readonly Statement[]): Promise<void> {
    await this.#connection.transact(statements, undefined, this.#held.length > 0 ? [FREE_ALL] : []);
    this.#held.length = 0;
  }

  /** The host may have locks of its own on a connection that is not `ours`. */
  async free(ours: boolean): Promise<void> {
    if (this.#held.length === 0 || this.#connection.ended) return;
    if (ours) {
      await this.#connection.write(FREE_ALL, []);
      return;
    }
    for (const batch of batchesOf(this.#held)) {
      await this.#connection.write(`DO ${batch.map((name) => `RELEASE_LOCK('${name}')`).join()}`, []);
    }
  }
}
