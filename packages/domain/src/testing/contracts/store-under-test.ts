import { afterAll, beforeAll, describe, expect } from 'vitest';
import { type ChangeSet, type Repositories, type Store, withSession } from '../../ports/store.ts';
import { WriteConflict } from '../../values/errors.ts';
import type { Page, PageQuery } from '../../values/page.ts';
import { compareText } from '../../values/time.ts';

/**
 * Returns a fresh, empty store whose clock runs, and that can have two sessions open at once.
 * Each suite calls it once, migrates the store, and closes it at the end.
 */
export type MakeStore<Transaction = unknown> = () => Store<Transaction> | Promise<Store<Transaction>>;

export const CONTRACT_TIMEOUT_MS = 120_000;

type Read<Result> = (repositories: Repositories) => Promise<Result>;
export type List<Row> = (repositories: Repositories, query: PageQuery) => Promise<Page<Row>>;

/** The tests of a suite share it, so each allows for the rows of the others. */
export class StoreUnderTest<Transaction = unknown> {
  #store: Store<Transaction> | undefined;

  constructor(makeStore: MakeStore<Transaction>) {
    beforeAll(async () => {
      this.#store = await makeStore();
      await this.#store.migrate();
    }, CONTRACT_TIMEOUT_MS);
    afterAll(() => this.#store?.close(), CONTRACT_TIMEOUT_MS);
  }

  get store(): Store<Transaction> {
    if (!this.#store) throw new Error('The store is there only while the tests run.');
    return this.#store;
  }

  /** Frozen, since a store may not change what it is handed. */
  commit(changes: ChangeSet): Promise<void> {
    return withSession(this.store, (session) => session.commit(frozen(changes)));
  }

  async expectConflict(changes: ChangeSet): Promise<void> {
    await expect(this.commit(changes)).rejects.toBeInstanceOf(WriteConflict);
  }

  /** Reads both outside and inside a session. */
  async expectRead<Result>(read: Read<Result>, expected: Result): Promise<void> {
    expect(await read(this.store), 'read outside a session').toEqual(expected);
    expect(await withSession(this.store, read), 'read in a session').toEqual(expected);
  }

  expectInAnyOrder<Row>(read: Read<Row[]>, expected: readonly Row[]): Promise<void> {
    return this.expectRead(
      async (repositories) => inFixedOrder(await read(repositories)),
      inFixedOrder(expected),
    );
  }

  /** Pages through the list both ways: with short pages, a full last page, and room to spare. */
  async expectListed<Row>(list: List<Row>, expected: readonly Row[]): Promise<void> {
    const count = expected.length;
    for (const limit of new Set([Math.ceil(count / 10) || 1, Math.ceil(count / 2) || 1, count + 1])) {
      for (const newestFirst of [false, true]) {
        const rows = newestFirst ? expected.toReversed() : expected;
        let after: string | undefined;
        for (let start = 0; start === 0 || start < count; start += limit) {
          const page = await list(this.store, { limit, after, newestFirst });
          expect(page, `limit ${limit}, newestFirst ${newestFirst}, from row ${start}`).toEqual({
            data: rows.slice(start, start + limit),
            next: start + limit < count ? expect.stringMatching(/^\d+$/) : null,
          });
          after = page.next ?? undefined;
        }
      }
    }
    await this.expectRead((repositories) => list(repositories, { limit: count || 1 }), {
      data: [...expected],
      next: null,
    });
  }
}

export function describeContract(title: string, defineTests: () => void): void {
  describe(title, { timeout: CONTRACT_TIMEOUT_MS, concurrent: false }, defineTests);
}

export function describeStore<Transaction>(
  title: string,
  makeStore: MakeStore<Transaction>,
  defineTests: (tested: StoreUnderTest<Transaction>) => void,
): void {
  describeContract(title, () => defineTests(new StoreUnderTest(makeStore)));
}

export function idsOf(rows: readonly { readonly id: string }[]): string[] {
  return rows.map((row) => row.id);
}

/** Sorts by content, whatever order a store gives to the rows or to their fields. */
export function inFixedOrder<Row>(rows: readonly Row[]): Row[] {
  const contentOf = (row: Row) => JSON.stringify(row, Object.keys(row as object).sort());
  return rows
    .map((row) => ({ row, content: contentOf(row) }))
    .sort((a, b) => compareText(a.content, b.content))
    .map(({ row }) => row);
}

function frozen<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}
