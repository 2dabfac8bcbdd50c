import { Lender, type Settle, sessionSilenceSeconds } from '@paddlock/adapter-sql/server';
import { PaddlockError } from '@paddlock/domain';
import type { Pool } from 'pg';
import { translated, unavailable } from './errors.ts';
import { type PoolSource, unboundedTwinOf } from './pools.ts';
import { type Lending, PostgresSession } from './postgres-session.ts';
import type { RawClient } from './round-trip.ts';
import { StalledHolders } from './stalled-holders.ts';
import { schemaQueries, TransactionSettings } from './transaction-settings.ts';

/** pg gives this error no code. */
const NO_TLS = 'The server does not support SSL connections';

/** Lends sessions, all in the schema that the first one found. */
export class SessionSource extends Lender<PostgresSession> {
  readonly #source: PoolSource;
  readonly #lending: Lending;
  readonly #stalledHolders: StalledHolders;
  readonly #ownClients = new Set<RawClient>();
  #pool: Pool | undefined;
  #settings: TransactionSettings | undefined;

  /** A twin has the `stalledHolders` of its original, so that looking for them opens no connection. */
  constructor(source: PoolSource, timeoutMs: number, stalledHolders?: StalledHolders) {
    super({ timeoutMs, unavailable });
    this.#source = source;
    this.#stalledHolders =
      stalledHolders ?? new StalledHolders(this.shared, sessionSilenceSeconds(timeoutMs));
    this.#lending = {
      timeoutMs,
      settings: () => this.#settings as TransactionSettings,
      noteRefused: (key) => this.#stalledHolders.noteRefused(key),
      giveBack: (session) => this.giveBack(session),
    };
  }

  /** Sessions outside the pool, for locks that may be kept for hours. */
  twin(): { borrow(): Promise<PostgresSession>; close(): Promise<void> } {
    const { timeoutMs } = this.#lending;
    const open = () => unboundedTwinOf(this.#openPool(), timeoutMs);
    const twin = new SessionSource({ ...this.#source, open, owned: true }, timeoutMs, this.#stalledHolders);
    return {
      borrow: async () => {
        // The host may set its search path in a listener, which the twin does not have.
        twin.#settings = this.#settings ?? (await this.using(async () => this.#settings));
        return twin.borrow();
      },
      close: () => twin.close(),
    };
  }

  protected takeFromPool(settle: Settle<PostgresSession>): void {
    const pool = this.#openPool();
    pool.connect((error, pooled) => {
      const client = pooled as RawClient | undefined;
      if (client?.connection) return settle(null, new PostgresSession(client, this.#lending));
      if (client) {
        client.release();
        return settle(new PaddlockError('invalid', "postgresStore takes pg's own Pool, not pg-native's."));
      }
      if (error?.message !== NO_TLS || !this.#source.tlsIsOptional) return settle(translated(error as Error));
      pool.options.ssl = false;
      this.takeFromPool(settle);
    });
  }

  protected async prepare(session: PostgresSession): Promise<void> {
    if (!this.#source.owned) await session.takeOverFromHost();
    if (this.#settings) return;
    const answers = await session.send(schemaQueries(this.#source.searchPath));
    const [schema, searchPath] = answers.at(-1)?.rows[0] ?? [];
    if (typeof schema !== 'string') {
      throw unavailable(
        `no schema on the search path (${searchPath}) exists and is open to this role. Create one, or grant USAGE on it.`,
      );
    }
    this.#settings ??= new TransactionSettings(schema, this.#lending.timeoutMs, this.#source.searchPath);
  }

  protected async endPool(): Promise<void> {
    if (this.#source.owned) await this.#pool?.end();
  }

  protected dropSockets(): void {
    for (const { connection } of this.#ownClients) connection.stream.end(() => connection.stream.destroy());
  }

  #openPool(): Pool {
    if (this.#pool) return this.#pool;
    this.#pool = this.#source.open();
    if (this.#source.owned) {
      // The pool drops an idle client that fails, and would end the process if nothing listened.
      this.#pool.on('error', () => {});
      this.#pool.on('connect', (client) => {
        this.#ownClients.add(client as RawClient);
        client.once('end', () => this.#ownClients.delete(client as RawClient));
      });
    }
    return this.#pool;
  }
}
