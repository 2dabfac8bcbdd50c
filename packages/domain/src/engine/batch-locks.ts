import { isLocked, type Key, keyText, type LockedKind, lockName } from '../model/keys.ts';
import { compareText } from '../values/time.ts';

/** The locks of one batch. Each is tried once and never waited for, so no order of locking can deadlock. */
export class BatchLocks {
  private readonly storeName: string;
  private readonly granted: Record<LockedKind, Map<string, boolean>> = {
    order: new Map(),
    subscription: new Map(),
  };

  constructor(storeName: string) {
    this.storeName = storeName;
  }

  /** Tries, in one call, each lock that these keys need and that has not been tried yet. */
  async tryFor(keys: readonly Key[], tryLock: (names: string[]) => Promise<boolean[]>): Promise<void> {
    const wanted: Key<LockedKind>[] = [];
    for (const key of keys) {
      if (!isLocked(key) || this.granted[key.kind].has(key.id)) continue;
      this.granted[key.kind].set(key.id, false);
      wanted.push(key);
    }
    if (wanted.length === 0) return;
    // Sorted, so that two nodes after the same keys seldom get some each.
    wanted.sort((a, b) => compareText(a.kind, b.kind) || compareText(a.id, b.id));
    const answers = await tryLock(wanted.map((key) => lockName(this.storeName, keyText(key))));
    wanted.forEach(({ kind, id }, index) => {
      if (answers[index] === true) this.granted[kind].set(id, true);
    });
  }

  readonly covers = (key: Key): boolean => !isLocked(key) || this.granted[key.kind].get(key.id) === true;
}
