import type { ChangeSet, Store } from '../../ports/store.ts';
import { withSession } from '../../ports/store.ts';
import { closedError, storageFailure, WriteConflict } from '../../values/errors.ts';
import type { Page, PageQuery } from '../../values/page.ts';
import { everyRow } from '../../values/page.ts';

type SetUpStep = (store: Store) => Promise<unknown>;

/** The store as features use it: set up before its first use, and with its failures named as such. */
export class Database {
  private readonly store: Store;
  private readonly setUpSteps: SetUpStep[];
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

  /** Adds a step that must succeed before this process next reads or changes anything. */
  beforeNextUse(step: SetUpStep): void {
    if (this.setUpSteps.push(step) === 1) this.preparing = undefined;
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
  tryCommit(changes: ChangeSet): Promise<boolean> {
    return this.use(async (store) => {
      try {
        await withSession(store, (session) => session.commit(changes));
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
    for (let step = this.setUpSteps[0]; step !== undefined; step = this.setUpSteps[0]) {
      await step(this.store);
      this.setUpSteps.shift();
    }
  }
}
