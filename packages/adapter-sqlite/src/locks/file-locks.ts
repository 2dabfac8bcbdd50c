import { resolve } from 'node:path';
import { type LockHolder, type LockProvider, PaddlockError } from '@paddlock/domain';
import { messageOf } from '@paddlock/domain/ports';
import { isBusy, retryWhileBusy } from './busy.ts';
import { joinRegistry, type NameRegistry } from './name-registry.ts';

export interface FileLocksOptions {
  /** The longest wait for another process to finish taking or freeing locks. 3 seconds by default. */
  readonly timeoutMs?: number | undefined;
}

export interface FileLocks extends LockProvider {
  /** Frees every lock, and tells the holders that still had one. Safe to call twice. */
  close(): Promise<void>;
}

const UPKEEP_INTERVAL_MS = 500;

/**
 * Locks among all the processes of one machine that use this database, kept in the folder
 * `<database>-locks`. Nothing is created before the first lock.
 */
export function fileLocks(databasePath: string, { timeoutMs = 3000 }: FileLocksOptions = {}): FileLocks {
  // Resolved now, since the working directory may change.
  const table = new LockTable(resolve(databasePath), timeoutMs);
  return { open: async () => table.open(), close: async () => table.close() };
}

interface Owner {
  readonly names: string[];
  readonly loss: AbortController;
  closed: boolean;
}

/** Settles who has a name within this provider, and asks the registry about everyone else. */
class LockTable {
  readonly #databasePath: string;
  readonly #timeoutMs: number;
  readonly #owners = new Map<string, Owner>();
  /** Free here, but not yet in the registry. Every exchange carries them. */
  readonly #freed = new Set<string>();
  #registry: NameRegistry | undefined;
  #upkeep: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(databasePath: string, timeoutMs: number) {
    this.#databasePath = databasePath;
    this.#timeoutMs = timeoutMs;
  }

  open(): LockHolder {
    const owner: Owner = { names: [], loss: new AbortController(), closed: false };
    this.#checkUsable(owner);
    return {
      tryLock: (names) => this.#whenFree(() => this.#lock(owner, names)),
      get lost() {
        return owner.loss.signal;
      },
      close: () => this.#release(owner),
    };
  }

  close(): void {
    this.#closed = true;
    this.#leave('the store was closed');
  }

  #lock(owner: Owner, names: readonly string[]): boolean[] {
    this.#leaveIfRemoved();
    this.#checkUsable(owner);
    const wanted = [...new Set(names)].filter((name) => !this.#owners.has(name));
    if (wanted.length > 0) {
      const granted = this.#exchange(wanted);
      for (const name of wanted.filter((_name, at) => granted[at])) {
        this.#owners.set(name, owner);
        owner.names.push(name);
      }
    }
    return names.map((name) => this.#owners.get(name) === owner);
  }

  async #release(owner: Owner): Promise<void> {
    owner.closed = true;
    if (owner.names.length === 0) return;
    for (const name of owner.names.splice(0)) {
      this.#owners.delete(name);
      this.#freed.add(name);
    }
    await this.#whenFree(() => this.#flush());
  }

  #flush(): void {
    if (this.#freed.size > 0) this.#exchange([]);
  }

  #exchange(wanted: readonly string[]): boolean[] {
    this.#registry ??= joinRegistry(this.#databasePath);
    this.#upkeep ??= setInterval(() => this.#keepUp(), UPKEEP_INTERVAL_MS).unref();
    const granted = this.#registry.exchange(this.#freed, wanted);
    this.#freed.clear();
    return granted;
  }

  /** Even an idle process must notice a loss, and finish a release that once failed. */
  #keepUp(): void {
    try {
      this.#leaveIfRemoved();
      this.#flush();
    } catch {
      // The next round tries again, and any caller meets the same error for itself.
    }
  }

  #leaveIfRemoved(): void {
    if (this.#registry?.isIntact() === false) this.#leave('their files were removed');
  }

  #leave(reason: string): void {
    const losers = new Set(this.#owners.values());
    clearInterval(this.#upkeep);
    this.#registry?.leave();
    this.#upkeep = undefined;
    this.#registry = undefined;
    this.#owners.clear();
    this.#freed.clear();
    // Before any listener runs, since one may close a holder.
    for (const owner of losers) owner.names.length = 0;
    const error = new PaddlockError('unavailable', `SQLite: the locks were lost, since ${reason}.`);
    for (const owner of losers) owner.loss.abort(error);
  }

  #checkUsable(owner: Owner): void {
    if (this.#closed) throw new PaddlockError('unavailable', 'SQLite: the store is closed.');
    if (owner.closed) throw new PaddlockError('unavailable', 'SQLite: the lock holder is closed.');
    owner.loss.signal.throwIfAborted();
  }

  async #whenFree<Result>(work: () => Result): Promise<Result> {
    try {
      return await retryWhileBusy(this.#timeoutMs, work);
    } catch (cause) {
      if (cause instanceof PaddlockError) throw cause;
      const reason = isBusy(cause)
        ? `another process kept them busy for ${this.#timeoutMs} ms`
        : messageOf(cause);
      const message = `SQLite: cannot use the lock files of ${this.#databasePath}: ${reason}.`;
      throw new PaddlockError('unavailable', message, { cause });
    }
  }
}
