import { expect, it } from 'vitest';
import type { ChangeSet, Repositories } from '../../ports/store.ts';
import { allRows } from '../../values/page.ts';
import { awkwardKeys, LARGE_LIST, newId, newIds } from './awkward-text.ts';
import { nextVersion } from './sample-rows.ts';
import { idsOf, type List, type StoreUnderTest } from './store-under-test.ts';

interface Identified {
  readonly id: string;
}

/** How to make, write and read one kind of row, for the tests that all kinds share. */
export interface RowKind<Row extends Identified> {
  readonly plural: string;
  readonly longestId: number;
  sample(id: string): Row;
  write(rows: Row[]): ChangeSet;
  read(repositories: Repositories, rows: readonly Row[]): Promise<Row[]>;
}

export function itFindsRows<Row extends Identified>(tested: StoreUnderTest, kind: RowKind<Row>): void {
  it(`finds the ${kind.plural} asked for, and passes over unknown ones`, async () => {
    const [asked, other, unknown] = [kind.sample(newId()), kind.sample(newId()), kind.sample(newId())];
    await tested.commit(kind.write([asked, other]));

    await tested.expectRead((from) => kind.read(from, [unknown, asked]), [asked]);
    await tested.expectRead((from) => kind.read(from, []), []);
  });

  it(`tells the ids of ${kind.plural} apart byte for byte`, async () => {
    const rows = awkwardKeys(kind.longestId).map(kind.sample);
    await tested.commit(kind.write(rows));

    for (const row of rows) await tested.expectRead((from) => kind.read(from, [row]), [row]);
    await tested.expectInAnyOrder((from) => kind.read(from, rows), rows);
  });

  it(`writes and reads ${LARGE_LIST} ${kind.plural} at once`, async () => {
    const rows = newIds(LARGE_LIST).map(kind.sample);
    await tested.commit(kind.write(rows));

    await tested.expectInAnyOrder((from) => kind.read(from, rows), rows);
  });
}

export function itRefusesRepeats<Row extends Identified>(tested: StoreUnderTest, kind: RowKind<Row>): void {
  it(`refuses new ${kind.plural} when one is already stored, and keeps none of them`, async () => {
    const stored = kind.sample(newId());
    await tested.commit(kind.write([stored]));
    const others = newIds(LARGE_LIST).map(kind.sample);

    await tested.expectConflict(kind.write([stored]));
    await tested.expectConflict(kind.write([...others, kind.sample(stored.id)]));

    await tested.expectRead((from) => kind.read(from, [stored, ...others]), [stored]);
  });
}

export function itChecksVersions<Row extends Identified & { readonly version: number }>(
  tested: StoreUnderTest,
  kind: RowKind<Row>,
): void {
  itRefusesRepeats(tested, kind);

  it(`replaces ${kind.plural} only with their next version`, async () => {
    const first = kind.sample(newId());
    const second = nextVersion(first);
    await tested.expectConflict(kind.write([second]));
    await tested.commit(kind.write([first]));
    await tested.expectConflict(kind.write([nextVersion(second)]));
    await tested.commit(kind.write([second]));
    await tested.expectConflict(kind.write([second]));
    await tested.expectConflict(kind.write([first]));

    await tested.expectRead((from) => kind.read(from, [first]), [second]);
  });

  it(`replaces ${LARGE_LIST} ${kind.plural} beside a new one, or none when one is stale`, async () => {
    const stale = kind.sample(newId());
    const rows = newIds(LARGE_LIST).map(kind.sample);
    await tested.commit(kind.write([stale, ...rows]));
    await tested.commit(kind.write([nextVersion(stale)]));
    const changed = [kind.sample(newId()), ...rows.map((row) => nextVersion(row))];

    await tested.expectConflict(kind.write([...changed, nextVersion(stale)]));
    await tested.expectInAnyOrder((from) => kind.read(from, changed), rows);

    await tested.commit(kind.write(changed));
    await tested.expectInAnyOrder((from) => kind.read(from, changed), changed);
  });
}

/** `update` gives the change that rewrites a row, and the row as it then reads. */
export function itListsRows<Row extends Identified>(
  tested: StoreUnderTest,
  kind: RowKind<Row>,
  list: List<Row>,
  update: (row: Row) => [ChangeSet, Row],
): void {
  it(`lists ${kind.plural} in the order first stored, which an update does not change`, async () => {
    const earlier = await allRows((query) => list(tested.store, query));
    const first = kind.sample(newId());
    // More than nine, since positions must not compare as text.
    const rest = newIds(11).map(kind.sample);
    await tested.commit(kind.write([first, ...rest.slice(0, 5)]));
    await tested.commit(kind.write(rest.slice(5)));
    const [changes, updated] = update(first);
    await tested.commit(changes);

    await tested.expectListed(list, [...earlier, updated, ...rest]);
  });

  it(`keeps its place in the ${kind.plural} when more arrive between pages`, async () => {
    const rows = newIds(3).map(kind.sample);
    await tested.commit(kind.write(rows));
    const { next } = await list(tested.store, { limit: 2, newestFirst: true });
    await tested.commit(kind.write(newIds(2).map(kind.sample)));

    const page = await list(tested.store, { limit: 1, newestFirst: true, after: next ?? undefined });

    expect(idsOf(page.data)).toEqual(idsOf(rows.slice(0, 1)));
  });
}

/** Stores one row for each awkward key, and expects a look-up by a key to find only its own. */
export async function expectExactKeys<Row extends Identified>(
  tested: StoreUnderTest,
  kind: RowKind<Row>,
  lookUp: {
    readonly longest: number;
    readonly field: keyof Row;
    find(repositories: Repositories, key: string): Promise<Row[]>;
  },
): Promise<void> {
  const rows = new Map(
    awkwardKeys(lookUp.longest).map((key) => [key, { ...kind.sample(newId()), [lookUp.field]: key }]),
  );
  await tested.commit(kind.write([...rows.values()]));
  for (const [key, row] of rows) await tested.expectRead((from) => lookUp.find(from, key), [row]);
}
