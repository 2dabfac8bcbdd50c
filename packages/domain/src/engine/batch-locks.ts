import type { Key } from '../model/keys.ts';
import { isLocked, keyText, lockName } from '../model/keys.ts';

/** The locks of one batch. Each is tried once and never waited for, so no order of locking can deadlock. */
export class BatchLocks {
  private readonly storeName: string;
  private readonly granted = new Map<string, boolean>();

  constructor(storeName: string) {
    this.storeName = storeName;
  }

  /** Tries, in one call, each lock that these keys need and that has not been tried yet. */
  async tryFor(keys: readonly Key[], tryLock: (names: string[]) => Promise<boolean[]>): Promise<void> {
    const untried = new Set(
      keys
        .filter(isLocked)
        .map(keyText)
        .filter((text) => !this.granted.has(text)),
    );
    if (untried.size === 0) return;
    // Sorted, so that two nodes after the same keys seldom get some each.
    const wanted = [...untried].sort();
    const answers = await tryLock(wanted.map((text) => lockName(this.storeName, text)));
    for (const [index, text] of wanted.entries()) this.granted.set(text, answers[index] === true);
  }

  readonly covers = (key: Key): boolean => !isLocked(key) || this.granted.get(keyText(key)) === true;
}
