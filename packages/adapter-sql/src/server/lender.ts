import type { Connection } from '../connection.ts';
import type { Settle, TimedConnection } from './timed-connection.ts';
import type { ServerOptions } from './unavailable.ts';

/** `read` is one statement that changes nothing. */
export type Purpose = 'read' | 'write';

/** Lends a pool's connections within a time limit, and takes them all back when it closes. */
export abstract class Lender<Borrowed extends TimedConnection & Connection> {
  readonly #options: ServerOptions;
  readonly #borrowed = new Set<Borrowed>();
  #closing: Promise<void> | undefined;

  /** Borrows a connection for each call. */
  readonly shared: Connection = {
    read: (sql, values) => this.using((connection) => connection.read(sql, values), 'read'),
    write: (sql, values) => this.using((connection) => connection.write(sql, values)),
    transact: (statements) => this.using((connection) => connection.transact(statements)),
  };

  constructor(options: ServerOptions) {
    this.#options = options;
  }

  protected abstract takeFromPool(settle: Settle<Borrowed>): void;
  /** Runs each time that a connection is borrowed, before any other use of it. */
  protected abstract prepare(connection: Borrowed, purpose: Purpose): Promise<void>;
  /** Ends the pool, unless it is the host's. */
  protected abstract endPool(): Promise<void>;
  /** Closes the sockets that a hung server has left open, since they would keep the process alive. */
  protected abstract dropSockets(): void;

  borrow(purpose: Purpose = 'write'): Promise<Borrowed> {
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
        if (!late && !this.#closing) return resolve(this.#lend(connection, purpose));
        connection.release();
        reject(this.#storeClosed());
      });
    });
  }

  async giveBack(connection: Borrowed): Promise<void> {
    const restoring = connection.restore?.();
    if (restoring) await restoring;
    this.#borrowed.delete(connection);
    connection.release();
  }

  async using<Result>(work: (connection: Borrowed) => Promise<Result>, purpose?: Purpose): Promise<Result> {
    const connection = await this.borrow(purpose);
    try {
      return await work(connection);
    } finally {
      await this.giveBack(connection);
    }
  }

  close(): Promise<void> {
    this.#closing ??= this.#close();
    return this.#closing;
  }

  async #lend(connection: Borrowed, purpose: Purpose): Promise<Borrowed> {
    this.#borrowed.add(connection);
    try {
      await this.prepare(connection, purpose);
      return connection;
    } catch (error) {
      await this.giveBack(connection);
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
