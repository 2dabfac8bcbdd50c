import { Lender, type Settle, SILENCE_LIMIT_SECONDS } from '@paddlock/adapter-sql/server';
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

export class ConnectionSource extends Lender<BorrowedConnection> {
  readonly owned: boolean;
  readonly #options: SourceOptions;
  readonly #ownConnections = new Set<RawConnection>();
  #pool: Pool | undefined;

  constructor(options: SourceOptions) {
    super({ timeoutMs: options.timeoutMs, unavailable });
    this.owned = options.owned;
    this.#options = options;
  }

  get pool(): Pool {
    this.#pool ??= this.#options.openPool();
    return this.#pool;
  }

  protected takeFromPool(settle: Settle<BorrowedConnection>): void {
    this.pool.getConnection((error, raw) => {
      if (error) settle(translated(error));
      else settle(null, new BorrowedConnection(raw as RawConnection, this.#options.timeoutMs, this.owned));
    });
  }

  protected async prepare(connection: BorrowedConnection): Promise<void> {
    if (!this.owned) await connection.takeOverFromHost();
    else if (!this.#ownConnections.has(connection.raw)) await this.#setUp(connection);
  }

  protected async endPool(): Promise<void> {
    if (this.owned) await this.#pool?.promise().end();
  }

  protected dropSockets(): void {
    for (const { stream } of this.#ownConnections) stream.end(() => stream.destroy());
  }

  async #setUp(connection: BorrowedConnection): Promise<void> {
    const { raw } = connection;
    this.#ownConnections.add(raw);
    raw.stream.once('close', () => this.#ownConnections.delete(raw));
    // The pool listens for one error only, and a second with no listener would end the process.
    raw.on('error', () => {});
    await connection.write(
      `SET NAMES utf8mb4, SESSION autocommit = 1, wait_timeout = ${SILENCE_LIMIT_SECONDS}`,
      [],
    );
  }
}
