import { PaddlockError } from '@paddlock/domain';
import type { ChangeSet, Repositories, Session } from '@paddlock/domain/ports';
import { commit } from './commit.ts';
import { type LockOwners, MemoryLockHolder } from './memory-locks.ts';
import type { Tables } from './tables.ts';

export class MemorySession extends MemoryLockHolder implements Session<never> {
  readonly orders: Repositories['orders'];
  readonly links: Repositories['links'];
  readonly markers: Repositories['markers'];
  readonly subscriptions: Repositories['subscriptions'];
  readonly cases: Repositories['cases'];
  readonly inbox: Repositories['inbox'];
  readonly outbox: Repositories['outbox'];
  readonly #tables: Tables;

  constructor(tables: Tables, repositories: Repositories, owners: LockOwners) {
    super(owners);
    this.#tables = tables;
    this.orders = repositories.orders;
    this.links = repositories.links;
    this.markers = repositories.markers;
    this.subscriptions = repositories.subscriptions;
    this.cases = repositories.cases;
    this.inbox = repositories.inbox;
    this.outbox = repositories.outbox;
  }

  async commit(changes: ChangeSet, alongside?: (transaction: never) => Promise<void>): Promise<void> {
    this.checkOpen();
    if (alongside) throw new PaddlockError('not_configured', 'The memory store has no transaction to share.');
    commit(this.#tables, changes);
  }
}
