import { randomUUID } from 'node:crypto';
import pLimit from 'p-limit';
import type { AbandonedLocks } from './abandoned-locks.ts';
import type { BorrowedConnection } from './borrowed-connection.ts';
import { unavailable } from './errors.ts';
import { LIFETIME_MS, type LockTable } from './lock-table.ts';

const RENEWAL_INTERVAL_MS = 2000;
/** The holder gives up this long before its rows expire, so that it knows before another has them. */
const MARGIN_MS = 2000;

/** The rows that one borrowed connection has in the lock table. Losing them destroys the connection. */
export class RowLocks {
  readonly #connection: BorrowedConnection;
  readonly #table: LockTable;
  readonly #abandoned: AbandonedLocks;
  readonly #holder = randomUUID();
  readonly #held = new Set<string>();
  /** A try that got no answer may have taken these. */
  readonly #doubtful = new Set<string>();
  readonly #inTurn = pLimit(1);
  #renewals: NodeJS.Timeout | undefined;
  #deadline: NodeJS.Timeout | undefined;
  #freeing: Promise<void> | undefined;

  constructor(connection: BorrowedConnection, table: LockTable, abandoned: AbandonedLocks) {
    this.#connection = connection;
    this.#table = table;
    this.#abandoned = abandoned;
  }

  tryLock(names: readonly string[]): Promise<boolean[]> {
    return this.#inTurn(async () => {
      if (this.#freeing) throw unavailable('the session is closed.');
      const askedAtMs = performance.now();
      for (const name of names) this.#doubtful.add(name);
      const granted = await this.#table.take(this.#connection, this.#holder, names);
      this.#doubtful.clear();
      for (const name of granted) this.#held.add(name);
      if (!this.#renewals && granted.size > 0) {
        this.#renewals = setInterval(() => void this.#renew(), RENEWAL_INTERVAL_MS).unref();
        this.#setDeadline(askedAtMs);
      }
      return names.map((name) => granted.has(name));
    });
  }

  /** Never rejects, since a row that cannot be deleted expires. */
  free(): Promise<void> {
    this.#freeing ??= this.#inTurn(async () => {
      clearInterval(this.#renewals);
      clearTimeout(this.#deadline);
      const names = [...this.#held, ...this.#doubtful];
      const abandon = () => this.#abandoned.add(this.#holder);
      if (this.#connection.transacting) abandon();
      else await this.#table.free(this.#holder, names, this.#connection).catch(abandon);
    });
    return this.#freeing;
  }

  async #renew(): Promise<void> {
    if (this.#connection.ended) return clearInterval(this.#renewals);
    const askedAtMs = performance.now();
    const kept = await this.#table.renew(this.#holder, [...this.#held]).catch(() => null);
    if (this.#freeing || kept === null) return;
    if (kept) this.#setDeadline(askedAtMs);
    else this.#lose();
  }

  #setDeadline(askedAtMs: number): void {
    clearTimeout(this.#deadline);
    const leftMs = askedAtMs + LIFETIME_MS - MARGIN_MS - performance.now();
    this.#deadline = setTimeout(() => this.#lose(), leftMs).unref();
  }

  #lose(): void {
    this.#connection.destroy(unavailable('a lock could not be renewed, and may have passed to another.'));
  }
}
