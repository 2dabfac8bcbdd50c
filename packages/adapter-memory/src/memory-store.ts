import { type Clock, type Store, systemClock } from '@paddlock/domain';
import { checkOpen } from '@paddlock/domain/ports';
import { memoryArchive } from './memory-archive.ts';
import { memoryLeases } from './memory-leases.ts';
import { type LockOwners, locksOver } from './memory-locks.ts';
import { memorySession } from './memory-session.ts';
import { memorySettings } from './memory-settings.ts';
import { memoryTallies } from './memory-tallies.ts';
import { repositoriesOf } from './repositories.ts';
import { Tables } from './tables.ts';

export interface MemoryStoreOptions {
  /** Drives `now()` and the expiry of leases. */
  readonly clock?: Pick<Clock, 'now'> | undefined;
}

/**
 * Every storage port in this process's memory, ready without `migrate`. `close` changes nothing, so
 * a test can restart on the same store, or stop one of several instances that share it.
 */
export function memoryStore({ clock = systemClock }: MemoryStoreOptions = {}): Store<never> {
  const tables = new Tables();
  const repositories = repositoriesOf(tables);
  const owners: LockOwners = new Map();
  return {
    ...repositories,
    locks: locksOver(owners),
    leases: memoryLeases(tables, clock),
    settings: memorySettings(tables),
    tallies: memoryTallies(tables),
    archive: memoryArchive(tables),
    sharesTransactions: false,
    session: async () => memorySession(tables, repositories, owners),
    migrate: async () => checkOpen(tables.state),
    schema: async () => ({ current: 1, latest: 1 }),
    now: async () => clock.now(),
    close: async () => {},
  };
}
