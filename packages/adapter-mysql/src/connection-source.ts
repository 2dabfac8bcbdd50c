import { Lender, type Purpose, type Settle } from '@paddlock/adapter-sql/server';
import type { Pool } from 'mysql2';
import { BorrowedConnection, type RawConnection, ROLLBACK } from './borrowed-connection.ts';
import { translated, unavailable } from './errors.ts';
import {
  type Overrides,
  readOverrides,
  SERVER_QUERIES,
  SET_UP_OURS_ON_GALERA,
  type Server,
  serverIn,
  setUpOurs,
} from './session-variables.ts';
import { SAFE_SHARE_OF_SILENCE } from './url.ts';

export interface SourceOptions {
  /** Called on first use. */
  readonly openPool: () => Pool;
  /** False for the host's pool, which we never end. */
  readonly owned: boolean;
  /** Only our statements run on its connections, so they are set up once and for all. */
  readonly exclusive: boolean;
  readonly timeoutMs: number;
  /** After which the server drops an exclusive connection. */
  readonly silenceSeconds: number;
}

/** What we know of a connection that we have had before. */
interface Known {
  readonly server: Server;
  overrides: Overrides | null;
  /** The host has used it since `overrides` was read, and may have sent a SET. */
  stale: boolean;
}

export class ConnectionSource extends Lender<BorrowedConnection> {
  readonly exclusive: boolean;
  #server: Server | undefined;
  readonly #options: SourceOptions;
  readonly #ownConnections = new Set<RawConnection>();
  readonly #known = new WeakMap<RawConnection, Known>();
  readonly #borrowedAtMs = new WeakMap<object, number>();
  #pool: Pool | undefined;

  constructor(options: SourceOptions) {
    super({ timeoutMs: options.timeoutMs, unavailable });
    this.exclusive = options.exclusive;
    this.#options = options;
  }

  /** Known once a connection has been borrowed. */
  get server(): Server {
    return this.#server as Server;
  }

  get pool(): Pool {
    this.#pool ??= this.#options.openPool();
    return this.#pool;
  }

  protected takeFromPool(settle: Settle<BorrowedConnection>): void {
    this.pool.getConnection((error, raw) => {
      if (error) return settle(translated(error));
      const nowMs = Date.now();
      const idleMs = nowMs - (this.#borrowedAtMs.get(raw) ?? nowMs);
      // A process that was suspended, as a serverless one is, has not yet seen the server drop it.
      if (this.exclusive && idleMs > this.#options.silenceSeconds * 1000 * SAFE_SHARE_OF_SILENCE) {
        raw.destroy();
        return this.takeFromPool(settle);
      }
      this.#borrowedAtMs.set(raw, nowMs);
      settle(null, new BorrowedConnection(raw as RawConnection, this.#options.timeoutMs, this.exclusive));
    });
  }

  protected async prepare(connection: BorrowedConnection, purpose: Purpose): Promise<void> {
    const known = this.#known.get(connection.raw);
    if (!known) await this.#meet(connection);
    else if (!this.exclusive) await this.#takeOverAgain(connection, known, purpose);
  }

  protected async endPool(): Promise<void> {
    if (this.#options.owned) await this.#pool?.promise().end();
  }

  protected dropSockets(): void {
    for (const { stream } of this.#ownConnections) stream.end(() => stream.destroy());
  }

  async #meet(connection: BorrowedConnection): Promise<void> {
    const { raw } = connection;
    if (this.#options.owned) {
      this.#ownConnections.add(raw);
      raw.stream.once('close', () => this.#ownConnections.delete(raw));
      // The pool listens for one error only, and a second with no listener would end the process.
      raw.on('error', () => {});
    }
    if (!this.exclusive) await connection.takeOver(true);
    // The server's `init_connect` may have opened a transaction.
    const setUp = this.exclusive ? [ROLLBACK, ...setUpOurs(this.#options.silenceSeconds)] : [];
    const server = serverIn(await connection.script([...setUp, ...SERVER_QUERIES]));
    if (this.exclusive && server.isGalera) await connection.write(SET_UP_OURS_ON_GALERA, []);
    const overrides = this.exclusive ? null : await readOverrides(connection, server);
    if (overrides) await connection.applyOverrides(overrides);
    this.#server = server;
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
