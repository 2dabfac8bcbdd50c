import { Lender, type Purpose, type Settle, SILENCE_LIMIT_SECONDS } from '@paddlock/adapter-sql/server';
import type { Pool } from 'mysql2';
import { BorrowedConnection, type RawConnection } from './borrowed-connection.ts';
import { translated, unavailable } from './errors.ts';
import { type Overrides, readOverrides, readServer, type Server } from './session-variables.ts';

export interface SourceOptions {
  /** Called on first use. */
  readonly openPool: () => Pool;
  /** False for the host's pool, whose connections we neither set up nor end. */
  readonly owned: boolean;
  readonly timeoutMs: number;
}

/** What we know of a connection that we have had before. */
interface Known {
  readonly server: Server;
  overrides: Overrides | null;
  /** The host has used it since `overrides` was read, and may have sent a SET. */
  stale: boolean;
}

export class ConnectionSource extends Lender<BorrowedConnection> {
  readonly owned: boolean;
  /** Known once a connection has been borrowed. */
  isGalera = false;
  readonly #options: SourceOptions;
  readonly #ownConnections = new Set<RawConnection>();
  readonly #known = new WeakMap<RawConnection, Known>();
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

  protected async prepare(connection: BorrowedConnection, purpose: Purpose): Promise<void> {
    const known = this.#known.get(connection.raw);
    if (!known) await this.#meet(connection);
    else if (!this.owned) await this.#takeOverAgain(connection, known, purpose);
    else if (known.overrides) connection.noteOverrides(known.overrides);
  }

  protected async endPool(): Promise<void> {
    if (this.owned) await this.#pool?.promise().end();
  }

  protected dropSockets(): void {
    for (const { stream } of this.#ownConnections) stream.end(() => stream.destroy());
  }

  async #meet(connection: BorrowedConnection): Promise<void> {
    const { raw } = connection;
    if (this.owned) {
      this.#ownConnections.add(raw);
      raw.stream.once('close', () => this.#ownConnections.delete(raw));
      // The pool listens for one error only, and a second with no listener would end the process.
      raw.on('error', () => {});
    }
    await connection.takeOver(true);
    if (this.owned) {
      await connection.write(
        `SET NAMES utf8mb4, SESSION autocommit = 1, wait_timeout = ${SILENCE_LIMIT_SECONDS}`,
        [],
      );
    }
    const server = await readServer(connection);
    this.isGalera = server.isGalera;
    const overrides = await readOverrides(connection, server);
    if (overrides) await connection.applyOverrides(overrides);
    this.#known.set(raw, { server, overrides, stale: false });
  }

  async #takeOverAgain(connection: BorrowedConnection, known: Known, purpose: Purpose): Promise<void> {
    await connection.takeOver(false);
    known.stale ||= connection.usedByHost;
    // A lone read trusts what was last seen, which spares the access check a round trip. But a reset
    // brings back the server's defaults, which the pool's `connection` listener may have hidden.
    if (known.stale && (purpose === 'write' || this.pool.config.resetOnRelease)) {
      known.overrides = await readOverrides(connection, known.server);
      known.stale = false;
    }
    if (known.overrides) await connection.applyOverrides(known.overrides);
  }
}
