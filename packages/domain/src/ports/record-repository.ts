import type { KINDS, KindName, RecordOf, Versioned } from '../model/kinds.ts';
import type { Page, PageQuery } from '../values/page.ts';

/** A page of the rows that have each of the values given, in the indexes of those names. */
export type IndexQuery<Index extends PropertyKey> = PageQuery & {
  readonly [Name in Index]?: string | undefined;
};

/** Reads the records of one kind, by id and by the indexes that the kind declares. */
export interface RecordRepository<Row, Index extends PropertyKey> {
  get(ids: readonly string[]): Promise<Row[]>;
  list(query: IndexQuery<Index>): Promise<Page<Row>>;
  /** Every record with any of these values in the index, in any order. For values that few records share. */
  find(index: Index, values: readonly string[]): Promise<Row[]>;
}

export interface DueRepository<Row> {
  /** The records whose due time is at or before `nowMs`, soonest first. */
  due(nowMs: number, limit: number): Promise<Row[]>;
}

export type IndexOf<Name extends KindName> = keyof (typeof KINDS)[Name]['indexes'];

export type RepositoryOf<Name extends KindName> = RecordRepository<RecordOf<Name>, IndexOf<Name>> &
  ((typeof KINDS)[Name] extends { due: unknown } ? DueRepository<RecordOf<Name>> : unknown);

export type RecordRepositories = { readonly [Name in KindName]: RepositoryOf<Name> };

/** A repository as code that loops over the kinds sees it. `due` is only for a kind that declares it. */
export interface AnyRepository extends DueRepository<Versioned> {
  get(ids: readonly string[]): Promise<Versioned[]>;
  list(query: PageQuery): Promise<Page<Versioned>>;
  find(index: string, values: readonly string[]): Promise<Versioned[]>;
}

/** The indexes that a query gives a value for, each with that value, in the order of `indexNames`. */
export function indexFilters<Value = string>(
  indexNames: readonly string[],
  query: object,
): [string, Value][] {
  const values = query as Record<string, Value | undefined>;
  return indexNames.filter((name) => values[name] !== undefined).map((name) => [name, values[name] as Value]);
}
