import type { ConnectionLocks } from '@paddlock/adapter-sql/server';
import pLimit from 'p-limit';
import type { PostgresSession } from './postgres-session.ts';

/**
 * Gives every holder of a store a share of one session. A session for each would pin a server
 * connection for each, and twenty mutexes would use up a pooler and stop all webhooks.
 * The caller must not ask for a share while it awaits another.
 */
export function sharesOfOneSession(borrow: () => Promise<PostgresSession>): () => Promise<ConnectionLocks> {
  let shared: SharedSession | undefined;
  return async () => {
    if (!shared?.isOpen) shared = new SharedSession(await borrow());
    return shared.share();
  };
}

interface Share {
  readonly lost: AbortController;
  readonly names: Set<string>;
}

class SharedSession {
  readonly #session: PostgresSession;
  readonly #shares = new Set<Share>();
  /** The server grants a connection its own locks again, so this set is what keeps our holders apart. */
  readonly #taken = new Set<string>();
  #hasLocksToFree = false;
  readonly #inTurn = pLimit(1);

  constructor(session: PostgresSession) {
    this.#session = session;
    session.beginHolding();
    session.lost.addEventListener('abort', () => {
      for (const { lost } of this.#shares) lost.abort(session.lost.reason);
    });
  }

  get isOpen(): boolean {
    return this.#shares.size > 0 && !this.#session.ended;
  }

  share(): ConnectionLocks {
    const share = { lost: new AbortController(), names: new Set<string>() };
    this.#shares.add(share);
    return {
      lost: share.lost.signal,
      ping: () => this.#session.ping(),
      tryLock: (names) => this.#inTurn(() => this.#tryLock(share, names)),
      close: () => this.#close(share),
    };
  }

  async #tryLock(share: Share, names: readonly string[]): Promise<boolean[]> {
    const wanted = names.filter((name) => share.names.has(name) || !this.#taken.has(name));
    const grants = await this.#session.tryLock(wanted);
    for (const name of wanted.filter((_, index) => grants[index])) {
      share.names.add(name);
      this.#taken.add(name);
    }
    return names.map((name) => share.names.has(name));
  }

  async #close(share: Share): Promise<void> {
    if (!this.#shares.delete(share)) return;
    if (this.#shares.size === 0) return this.#inTurn(() => this.#session.close());
    await this.#inTurn(async () => {
      for (const name of share.names) this.#taken.delete(name);
      this.#hasLocksToFree ||= share.names.size > 0;
    });
    // In a turn of its own, so that holders who close together share one round trip.
    await this.#inTurn(async () => {
      if (!this.#hasLocksToFree || this.#session.ended) return;
      this.#hasLocksToFree = false;
      await this.#session.keepOnly([...this.#taken]);
    });
  }
}
