import type { Store } from '@paddlock/domain';
import type { ChangeSet } from '@paddlock/domain/ports';

interface Write {
  readonly changes?: ChangeSet;
  readonly redo: (store: Store) => Promise<unknown>;
}

/** The writes to a memory store, from which it can be built again as it was at an earlier moment. */
export class WriteLog {
  private readonly writes: Write[] = [];

  get length(): number {
    return this.writes.length;
  }

  addSettingCall(method: string, args: unknown[]): void {
    if (method !== 'list') this.writes.push({ redo: ({ settings }) => settings[method](...args) });
  }

  addCommit(changes: ChangeSet): void {
    this.writes.push({ changes, redo: async (store) => (await store.session()).commit(changes) });
  }

  /** Takes `store` back, in place, to its first `length` writes. Returns the commits that it lost. */
  async rewind(store: Store, empty: Store, length: number): Promise<ChangeSet[]> {
    const lost = this.writes.splice(length);
    for (const { redo } of this.writes) await redo(empty);
    // A running Paddlock holds on to some of the ports.
    for (const [name, member] of Object.entries(empty)) {
      if (typeof member === 'object') Object.assign(store[name], member);
      else store[name] = member;
    }
    return lost.flatMap(({ changes }) => changes ?? []);
  }
}
