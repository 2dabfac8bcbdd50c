import { PaddlockError } from '@paddlock/domain';
import type { ChangeSet, Repositories, Session } from '@paddlock/domain/ports';
import { commit } from './commit.ts';
import { type LockOwners, MemoryLockHolder } from './memory-locks.ts';
import type { Tables } from './tables.ts';

export function memorySession(
  tables: Tables,
  repositories: Repositories,
  owners: LockOwners,
): Session<never> {
  return Object.assign(new CommittingHolder(tables, owners), repositories);
}

class CommittingHolder extends MemoryLockHolder {
  readonly #tables: Tables;

  constructor(tables: Tables, owners: LockOwners) {
    super(owners);
    this.#tables = tables;
  }

  async commit(changes: ChangeSet, alongside?: (transaction: never) => Promise<void>): Promise<void> {
    this.checkOpen();
    if (alongside) throw new PaddlockError('not_configured', 'The memory store has no transaction to share.');
    this.#tables.checkWritable();
    commit(this.#tables, changes);
  }
}
