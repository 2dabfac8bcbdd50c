import { type Settle, TimedConnection } from '@paddlock/adapter-sql/server';
import { WriteConflict } from '@paddlock/domain/ports';
import { translated, unavailable } from './errors.ts';
import { type Answer, type RawClient, roundTrip } from './round-trip.ts';
import type { Query } from './values.ts';

interface Request {
  readonly queries: readonly Query[];
  readonly settle: Settle<readonly Answer[]>;
}

const IDLE = 'I';

/** What the server last said of each client's transaction. Only the newest pg keeps this itself. */
const statuses = new WeakMap<RawClient, string | undefined>();

/**
 * Sends queries in the order given. Those given in one tick, or while an answer is awaited, share a
 * round trip. Any failure but a conflict destroys the connection.
 */
export abstract class BorrowedConnection extends TimedConnection {
  readonly client: RawClient;
  #waiting: Request[] = [];
  #sending = false;

  readonly #onError = (error: Error) => this.destroy(translated(error));

  constructor(client: RawClient, timeoutMs: number) {
    super({ timeoutMs, unavailable });
    this.client = client;
    client.on('error', this.#onError);
    if (!statuses.has(client)) {
      statuses.set(client, undefined);
      client.connection.prependListener('readyForQuery', ({ status }) => statuses.set(client, status));
    }
  }

  /** Our COMMIT must not commit what the host began and left unfinished. */
  async takeOverFromHost(): Promise<void> {
    // What the pool's `connect` listener sent is still on its way when the pool lends the client.
    if (!this.client.readyForQuery || statuses.get(this.client) === undefined) await this.ping();
    if (statuses.get(this.client) !== IDLE) await this.send([{ text: 'ROLLBACK' }]);
  }

  /** A round trip that works in any state of a transaction. */
  ping(): Promise<unknown> {
    return this.send([]);
  }

  send(queries: readonly Query[]): Promise<readonly Answer[]> {
    return this.answerTo((settle) => {
      this.#waiting.push({ queries, settle });
      if (this.#sending) return;
      this.#sending = true;
      process.nextTick(() => this.#sendWaiting());
    });
  }

  protected showLife(): void {
    if (this.client.readyForQuery) this.client.query('', () => {});
  }

  protected returnToPool(): void {
    this.client.off('error', this.#onError);
    this.client.release();
  }

  protected cutOff(): void {
    this.client.release(true);
    // pg only half-closes an idle socket, which a hung server would leave open for ever.
    this.client.connection.stream.destroy();
  }

  #sendWaiting(): void {
    const requests = this.#waiting;
    this.#waiting = [];
    this.#sending = requests.length > 0 && !this.ended;
    if (!this.#sending) return;

    const queries = requests.flatMap((request) => request.queries);
    roundTrip(this.client, queries, (cause, answers) => {
      const error = cause && translated(cause);
      if (error && !(error instanceof WriteConflict)) return this.destroy(error);
      let start = 0;
      for (const {
        queries: { length },
        settle,
      } of requests) {
        settle(error, answers.slice(start, start + length));
        start += length;
      }
      this.#sendWaiting();
    });
  }
}
