import { type LockHolder, type LockProvider, PaddlockError } from '@paddlock/domain';

/** Who has each name. Holders that share one exclude each other. */
export type LockOwners = Map<string, LockHolder>;

export class MemoryLockHolder implements LockHolder {
  readonly #owners: LockOwners;
  readonly #held: string[] = [];
  #lost: AbortSignal | undefined;
  #closed = false;

  constructor(owners: LockOwners) {
    this.#owners = owners;
  }

  /** Never fires. Made on demand, since a signal costs more than all the rest of a session. */
  get lost(): AbortSignal {
    this.#lost ??= new AbortController().signal;
    return this.#lost;
  }

  async tryLock(names: readonly string[]): Promise<boolean[]> {
    this.checkOpen();
    return names.map((name) => {
      const owner = this.#owners.get(name);
      if (owner) return owner === this;
      this.#owners.set(name, this);
      this.#held.push(name);
      return true;
    });
  }

  async close(): Promise<void> {
    if (this.#closed) return;
    this.#closed = true;
    for (const name of this.#held) this.#owners.delete(name);
  }

  protected checkOpen(): void {
    if (this.#closed) throw new PaddlockError('unavailable', 'This session or lock holder is closed.');
  }
}

/** Locks that exclude each other among the holders of this one provider. */
export function memoryLocks(): LockProvider {
  return locksOver(new Map());
}

export function locksOver(owners: LockOwners): LockProvider {
  return { open: async () => new MemoryLockHolder(owners) };
}
