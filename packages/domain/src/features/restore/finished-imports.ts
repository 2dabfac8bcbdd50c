import type { SettingStore } from '../../ports/setting-store.ts';
import type { Database } from '../shared/database.ts';
import { type Saved, saved } from '../shared/saved.ts';

// Reconciliation leaves older sales alone, so only another import brings back what a restore took of them.

const FINISHED_PREFIX = 'import-finished:';
const LOST_PREFIX = 'import-lost:';

interface FinishedImport {
  readonly atMs: number;
  readonly historyEndsMs: number;
}

export function finishedImport(database: Database, provider: string): Saved<FinishedImport> {
  return saved(database, FINISHED_PREFIX + provider);
}

/** One that a restore has lost, until it has been made again. */
export function lostImport(database: Database, provider: string): Saved<FinishedImport> {
  return saved(database, LOST_PREFIX + provider);
}

/** Remembers the imports that this process has seen in its database. */
export class ImportWatch {
  private readonly seen = new Map<string, FinishedImport>();

  /** Marks as lost each that is no longer among these settings, and says whether there was one. */
  async markLost(settings: ReadonlyMap<string, string>, store: SettingStore): Promise<boolean> {
    const stored = new Map<string, FinishedImport>();
    for (const [key, text] of settings)
      if (key.startsWith(FINISHED_PREFIX)) stored.set(key.slice(FINISHED_PREFIX.length), JSON.parse(text));
    const lost = [...this.seen].filter(([provider, { atMs }]) => (stored.get(provider)?.atMs ?? 0) < atMs);
    for (const [provider, finished] of lost) {
      await store.put(LOST_PREFIX + provider, JSON.stringify(finished));
      this.seen.delete(provider);
    }
    for (const [provider, finished] of stored) this.seen.set(provider, finished);
    return lost.length > 0;
  }
}
