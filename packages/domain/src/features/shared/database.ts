import type { ChangeSet, Session, Store } from '../../ports/store.ts';
import { withSession } from '../../ports/store.ts';
import { closedError, storageFailure, WriteConflict } from '../../values/errors.ts';
import type { Page, PageQuery } from '../../values/page.ts';
import { everyRow } from '../../values/page.ts';
import { afterGlance, type SetUpStore } from '../set-up/glance.ts';

type SetUpStep = (store: SetUpStore) => Promise<unknown>;

/** The store as features use it: set up before its first use, and with its failures named as such. */
export class Database {
  private readonly store: Store;
  private readonly setUpSteps: SetUpStep[];
  private stepsDone = 0;
  /** Settings that must be in the store for as long as this process runs. */
  private readonly remembered = new Set<string>();
  private preparing: Promise<void> | undefined;
  private closed = false;

  constructor(store: Store, setUpSteps: readonly SetUpStep[]) {
    this.store = store;
    this.setUpSteps = [...setUpSteps];
  }

  /** Runs the set-up steps that are left. A failure is not remembered, so the next call tries again. */
  ready(): Promise<void> {
    if (this.closed) return Promise.reject(closedError());
    this.preparing ??= this.prepare().catch((error: unknown) => {
      this.preparing = undefined;
      throw storageFailure(error);
    });
    return this.preparing;
  }

  /** Stores this empty setting before the process next reads or changes anything, and again after a restore. */
  remember(key: string): void {
    this.remembered.add(key);
    if (this.stepsDone === this.setUpSteps.length) this.preparing = undefined;
    this.setUpSteps.push(({ settings }) => settings.put(key, ''));
  }

  remembersAll(settings: ReadonlyMap<string, string>): boolean {
    return [...this.remembered].every((key) => settings.has(key));
  }

  /** For a database that has gone back to before this process set it up. */
  async setUpAgain(): Promise<void> {
    await this.ready();
    this.stepsDone = 0;
    this.preparing = undefined;
    await this.ready();
  }

  /** Uses the store outside the engine, with no lock. */
  async use<Result>(work: (store: Store) => Promise<Result>): Promise<Result> {
    await this.ready();
    try {
      return await work(this.store);
    } catch (error) {
      throw storageFailure(error);
    }
  }

  /** Walks a list to its end, holding one page at a time. */
  everyRow<Row>(list: (store: Store, page: PageQuery) => Promise<Page<Row>>): AsyncGenerator<Row> {
    return everyRow((page) => this.use((store) => list(store, page)));
  }

  /** Commits rows that no rule decides. False when another writer got there first. */
  tryCommit(changes: ChangeSet | ((session: Session) => Promise<ChangeSet>)): Promise<boolean> {
    return this.use(async (store) => {
      try {
        await withSession(store, async (session) =>
          session.commit(typeof changes === 'function' ? await changes(session) : changes),
        );
        return true;
      } catch (error) {
        if (error instanceof WriteConflict) return false;
        throw error;
      }
    });
  }

  /** Refuses all later use. Closing the store is left to whoever opened it. */
  close(): void {
    this.closed = true;
  }

  private async prepare(): Promise<void> {
    const store = this.stepsDone === 0 ? await afterGlance(this.store) : this.store;
    for (; this.stepsDone < this.setUpSteps.length; this.stepsDone += 1)
      await this.setUpSteps[this.stepsDone]?.(store);
  }
}
