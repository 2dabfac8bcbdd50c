import { type ServerOptions, sessionSilenceSeconds } from './unavailable.ts';

export type Settle<Result> = (error: Error | null, result?: Result) => void;

/**
 * The life of one connection, from leaving its pool to going back. Every answer has a time limit,
 * and a connection in doubt is destroyed, so that it is never used again.
 */
export abstract class TimedConnection {
  readonly #options: ServerOptions;
  readonly #lost = new AbortController();
  readonly #pending = new Set<(error: Error) => void>();
  /** An error is made only if the connection is used after its release, since making one is slow. */
  #ended: Error | 'released' | null = null;
  #unanswered = 0;
  #silence: NodeJS.Timeout | undefined;

  constructor(options: ServerOptions) {
    this.#options = options;
  }

  abstract get transacting(): boolean;
  /** Undoes what was changed in a host's connection, before its release. It never rejects. */
  restore?(): Promise<void> | undefined;
  /** Lets the server hear from us, without disturbing a statement or a transaction of the host's. */
  protected abstract showLife(): void;
  protected abstract returnToPool(): void;
  /** Closes the socket without waiting for the server, and takes the connection out of its pool. */
  protected abstract cutOff(): void;

  get lost(): AbortSignal {
    return this.#lost.signal;
  }

  get ended(): boolean {
    return this.#ended !== null;
  }

  release(): void {
    if (this.#ended) return;
    if (this.transacting || this.#pending.size > 0) {
      this.destroy(this.#options.unavailable('the session was closed in the middle of a statement.'));
      return;
    }
    this.#ended = 'released';
    clearTimeout(this.#silence);
    this.returnToPool();
  }

  /** The server then rolls back the connection's transaction and frees its locks. */
  destroy(reason: Error): void {
    if (this.#ended) return;
    this.#ended = reason;
    clearTimeout(this.#silence);
    this.cutOff();
    for (const fail of this.#pending) fail(reason);
    this.#lost.abort(reason);
  }

  /** Keeps the server from taking a session that waits for a handler for a frozen one. Returns what stops it. */
  startHeartbeat(): () => void {
    const thirdOfLimitMs = (sessionSilenceSeconds(this.#options.timeoutMs) * 1000) / 3;
    const heartbeat = setInterval(() => this.showLife(), thirdOfLimitMs).unref();
    return () => clearInterval(heartbeat);
  }

  /** Runs `send`, which must not throw, and waits for it to settle with the server's answer. */
  protected answerTo<Result>(send: (settle: Settle<Result>) => void): Promise<Result> {
    if (this.#ended === 'released')
      return Promise.reject(this.#options.unavailable('the session is closed.'));
    if (this.#ended) return Promise.reject(this.#ended);

    return new Promise((resolve, reject) => {
      const settle: Settle<Result> = (error, result) => {
        if (!this.#pending.delete(settle)) return;
        if (--this.#unanswered > 0) this.#silence?.refresh();
        if (error) reject(error);
        else resolve(result as Result);
      };
      if (this.#unanswered++ === 0) this.#restartSilence();
      this.#pending.add(settle);
      send(settle);
    });
  }

  /** Waits for the host's work in our transaction, for as long as the connection lasts. */
  protected async runHostWork(work: () => Promise<void>): Promise<void> {
    const stopHeartbeat = this.startHeartbeat();
    try {
      await new Promise<void>((resolve, reject) => {
        this.#pending.add(reject);
        Promise.resolve(work())
          .finally(() => this.#pending.delete(reject))
          .then(resolve, reject);
      });
    } catch (error) {
      // The host may still be running, and whatever it sent after a rollback would commit.
      const reason = 'the transaction was abandoned, because the work alongside it failed.';
      this.destroy(this.#options.unavailable(reason, error));
      throw error;
    } finally {
      stopHeartbeat();
    }
  }

  /** One timer serves every statement, since making one for each costs more than sending it. */
  #restartSilence(): void {
    const { timeoutMs, unavailable } = this.#options;
    this.#silence ??= setTimeout(() => {
      if (this.#unanswered > 0) this.destroy(unavailable(`no answer within ${timeoutMs} ms.`));
    }, timeoutMs).unref();
    this.#silence.refresh();
  }
}
