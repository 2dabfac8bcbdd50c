import { hash } from 'node:crypto';
import type { ConnectionLocks } from '@paddlock/adapter-sql/server';
import type { BorrowedConnection } from './borrowed-connection.ts';
import type { ConnectionSource } from './connection-source.ts';
import { unavailable } from './errors.ts';

const MOST_NAMES_PER_STATEMENT = 1000;

/** Lock names are server-wide, blind to case and at most 64 characters, so they are hashed. */
export class LockNames {
  #database: string | undefined;

  async on(connection: BorrowedConnection, names: readonly string[]): Promise<string[]> {
    // The server's spelling, since some servers take a database's name in any case.
    this.#database ??= String((await connection.read('SELECT CAST(HEX(DATABASE()) AS BINARY)', []))[0]?.[0]);
    // JSON keeps apart the names that UTF-8 cannot spell.
    return names.map(
      (name) => `paddlock:${hash('sha256', this.#database + JSON.stringify(name)).slice(0, 40)}`,
    );
  }
}

/** The GET_LOCK locks of one borrowed connection, which goes back only once they are all free. */
export class NamedLocks implements ConnectionLocks {
  readonly connection: BorrowedConnection;
  readonly #source: ConnectionSource;
  readonly #names: LockNames;
  /** One entry for each grant, as the server counts them too. */
  readonly #held: string[] = [];
  #attempts = 0;
  #closing: Promise<void> | undefined;

  constructor(connection: BorrowedConnection, source: ConnectionSource, names: LockNames) {
    this.connection = connection;
    this.#source = source;
    this.#names = names;
  }

  get lost(): AbortSignal {
    return this.connection.lost;
  }

  ping(): Promise<unknown> {
    return this.connection.write('DO 0', []);
  }

  async tryLock(names: readonly string[], onQueued?: () => void): Promise<boolean[]> {
    if (this.#closing) throw unavailable('the session is closed.');
    if (names.length === 0) return [];
    this.#attempts++;
    try {
      const granted: boolean[] = [];
      for (const batch of batches(await this.#names.on(this.connection, names))) {
        // One text of digits costs far less to send and parse than a column for each name.
        const calls = batch.map((name) => `GET_LOCK('${name}',0)`).join();
        // Unnamed, the column is called by its text, and mysql2 compiles and keeps a parser for each name.
        const query = `SELECT CAST(CONCAT(${calls}) AS BINARY) AS granted`;
        const answer = this.connection.read(query, []);
        // A connection runs its statements in order.
        if (granted.length + batch.length === names.length) onQueued?.();
        const digits = (await answer)[0]?.[0];
        if (typeof digits !== 'string') {
          const error = unavailable('the server interrupted GET_LOCK.');
          this.connection.destroy(error);
          throw error;
        }
        for (const [index, name] of batch.entries()) {
          granted.push(digits[index] === '1');
          if (digits[index] === '1') this.#held.push(name);
        }
      }
      return granted;
    } finally {
      this.#attempts--;
    }
  }

  close(): Promise<void> {
    this.#closing ??= this.#close();
    return this.#closing;
  }

  async #close(): Promise<void> {
    try {
      if (this.#attempts > 0 || this.connection.transacting) {
        this.connection.destroy(unavailable('the session was closed while it was locking or committing.'));
      }
      if (this.#held.length === 0 || this.connection.ended) return;
      if (this.#source.owned) {
        await this.connection.write('DO RELEASE_ALL_LOCKS()', []);
        return;
      }
      // The host may have locks of its own on this connection.
      for (const batch of batches(this.#held)) {
        await this.connection.write(`DO ${batch.map((name) => `RELEASE_LOCK('${name}')`).join()}`, []);
      }
    } finally {
      await this.#source.giveBack(this.connection);
    }
  }
}

function* batches(names: readonly string[]): Generator<string[]> {
  for (let start = 0; start < names.length; start += MOST_NAMES_PER_STATEMENT) {
    yield names.slice(start, start + MOST_NAMES_PER_STATEMENT);
  }
}
