import type { Connection } from '../connection.ts';
import type { Settle, TimedConnection } from './timed-connection.ts';
import type { ServerOptions } from './unavailable.ts';

/** Lends a pool's connections within a time limit, and takes them all back when it closes. */
export abstract class Lender<Borrowed extends TimedConnection & Connection> {
  readonly #options: ServerOptions;
  readonly #borrowed = new Set<Borrowed>();
  #closing: Promise<void> | undefined;

  /** Borrows a connection for each call. */
  readonly shared: Connection = {
    read: (sql, values) => this.using((connection) => connection.read(sql, values)),
    write: (sql, values) => this.using((connection) => connection.write(sql, values)),
    transact: (statements) => this.using((connection) => connection.transact(statements)),
  };

  constructor(options: ServerOptions) {
    this.#options = options;
  }

  protected abstract takeFromPool(settle: Settle<Borrowed>): void;
  /** Runs each time that a connection is borrowed, before any other use of it. */
  protected abstract prepare(connection: Borrowed): Promise<void>;
  /** Ends the pool, unless it is the host's. */
  protected abstract endPool(): Promise<void>;
  /** Closes the sockets that a hung server has left open, since they would keep the process alive. */
  protected abstract dropSockets(): void;

  borrow(): Promise<Borrowed> {
    const { timeoutMs, unavailable } = this.#options;
    return new Promise((resolve, reject) => {
      if (this.#closing) throw this.#storeClosed();
      let late = false;
      const timer = setTimeout(() => {
        late = true;
        reject(
          unavailable(`no connection within ${timeoutMs} ms: the server is silent, or the pool is used up.`),
        );
      }, timeoutMs);

      this.takeFromPool((error, connection) => {
        clearTimeout(timer);
        if (!connection) return reject(error);
        if (!late && !this.#closing) return resolve(this.#lend(connection));
        connection.release();
        reject(this.#storeClosed());
      });
    });
  }

  giveBack(connection: Borrowed): void {
    this.#borrowed.delete(connection);
    connection.release();
  }

  async using<Result>(work: (connection: Borrowed) => Promise<Result>): Promise<Result> {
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

  async #lend(connection: Borrowed): Promise<Borrowed> {
    this.#borrowed.add(connection);
    try {
      await this.prepare(connection);
      return connection;
    } catch (error) {
      this.giveBack(connection);
      throw error;
    }
  }

  async #close(): Promise<void> {
    for (const connection of this.#borrowed) connection.destroy(this.#storeClosed());
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, this.#options.timeoutMs);
      const ended = () => {
        clearTimeout(timer);
        resolve();
      };
      this.endPool().then(ended, ended);
    });
    this.dropSockets();
  }

  #storeClosed(): Error {
    return this.#options.unavailable('the store is closed.');
  }
}
