import type { Pool } from 'mysql2';
import { BorrowedConnection, type RawConnection } from './borrowed-connection.ts';
import { translated, unavailable } from './errors.ts';

export interface SourceOptions {
  /** Called on first use. */
  readonly openPool: () => Pool;
  /** False for the host's pool, whose connections we neither set up nor end. */
  readonly owned: boolean;
  readonly timeoutMs: number;
}

/** How long the server keeps the locks of a machine that vanished without closing its sockets. */
const SILENCE_LIMIT_SECONDS = 300;

/** Lends a pool's connections within a time limit, and takes them all back when it closes. */
export class ConnectionSource {
  readonly owned: boolean;
  readonly #options: SourceOptions;
  readonly #borrowed = new Set<BorrowedConnection>();
  readonly #ownConnections = new Set<RawConnection>();
  #pool: Pool | undefined;
  #closing: Promise<void> | undefined;

  constructor(options: SourceOptions) {
    this.owned = options.owned;
    this.#options = options;
  }

  get pool(): Pool {
    this.#pool ??= this.#options.openPool();
    return this.#pool;
  }

  borrow(): Promise<BorrowedConnection> {
    const { timeoutMs } = this.#options;
    return new Promise((resolve, reject) => {
      if (this.#closing) throw storeClosed();
      const { pool } = this;
      let late = false;
      const timer = setTimeout(() => {
        late = true;
        reject(
          unavailable(`no connection within ${timeoutMs} ms: the server is silent, or the pool is used up.`),
        );
      }, timeoutMs);

      pool.getConnection((error, raw) => {
        clearTimeout(timer);
        if (error) return reject(translated(error));
        if (!late && !this.#closing) return resolve(this.#lend(raw as RawConnection));
        raw.release();
        reject(storeClosed());
      });
    });
  }

  giveBack(connection: BorrowedConnection): void {
    this.#borrowed.delete(connection);
    connection.release();
  }

  async using<Result>(work: (connection: BorrowedConnection) => Promise<Result>): Promise<Result> {
    const connection = await this.borrow();
    try {
      return await work(connection);
    } finally {
      this.giveBack(connection);
    }
  }

  close(): Promise<void> {
    this.#closing ??= this.#close();
    return this.#closing;
  }

  async #lend(raw: RawConnection): Promise<BorrowedConnection> {
    const connection = new BorrowedConnection(raw, this.#options.timeoutMs, this.owned);
    this.#borrowed.add(connection);
    try {
      if (!this.owned) await connection.takeOverFromHost();
      else if (!this.#ownConnections.has(raw)) await this.#setUp(raw, connection);
      return connection;
    } catch (error) {
      this.giveBack(connection);
      throw error;
    }
  }

  async #setUp(raw: RawConnection, connection: BorrowedConnection): Promise<void> {
    this.#ownConnections.add(raw);
    raw.stream.once('close', () => this.#ownConnections.delete(raw));
    // The pool listens for one error only, and a second with no listener would end the process.
    raw.on('error', () => {});
    await connection.write(
      `SET NAMES utf8mb4, SESSION autocommit = 1, wait_timeout = ${SILENCE_LIMIT_SECONDS}`,
      [],
    );
  }

  async #close(): Promise<void> {
    for (const connection of this.#borrowed) connection.destroy(storeClosed());
    const pool = this.#pool;
    if (!this.owned || !pool) return;
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, this.#options.timeoutMs);
      pool.end(() => {
        clearTimeout(timer);
        resolve();
      });
    });
    // A hung server never closes its side, and an open socket would keep the process alive.
    for (const { stream } of this.#ownConnections) stream.end(() => stream.destroy());
  }
}

function storeClosed(): Error {
  return unavailable('the store is closed.');
}
