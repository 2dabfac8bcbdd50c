import { SILENCE_LIMIT_SECONDS, sessionSilenceSeconds } from '@paddlock/adapter-sql/server';
import { failWhileLoading } from './load-guard.ts';
import type { Query } from './values.ts';

// Each transaction sets what it relies on. Behind a pooler nothing else lasts, and on a host's pool
// nothing else may.

/** Each statement then sees every commit before it, the one that freed a lock included. */
export const BEGIN: Query = { text: 'BEGIN ISOLATION LEVEL READ COMMITTED' };

/** Every query has an index that fits it. With these at 0, the planner has no other way to choose. */
const PLANNER = [
  'enable_seqscan',
  'enable_bitmapscan',
  'enable_sort',
  'jit',
  'max_parallel_workers_per_gather',
];

const set = (name: string, value: string): string => `set_config('${name}',${value},true)`;
const silenceLimit = (seconds: number): string => set('idle_in_transaction_session_timeout', `'${seconds}s'`);

/** Follows `forWriting` in a transaction that only holds mutexes. */
export const FOR_HOLDING: Query = { text: `SELECT ${silenceLimit(SILENCE_LIMIT_SECONDS)}` };

/** The schema that holds Paddlock's tables, and the queries that set up a transaction in it. */
export class TransactionSettings {
  readonly schema: string;
  /** For a transaction that only reads, and ends in the same round trip. */
  readonly forReading: Query;
  /** For any other. It answers first with the search path that it replaces. */
  readonly forWriting: Query;
  readonly #givenSearchPath: string | undefined;

  /** `schema` is quoted as SQL needs it. */
  constructor(schema: string, timeoutMs: number, givenSearchPath: string | undefined) {
    this.#givenSearchPath = givenSearchPath;
    this.schema = schema;
    const reading = [
      set('search_path', '$1'),
      // The server does not notice a closed socket while a statement waits, and would keep our locks.
      set('statement_timeout', `'${Math.ceil(timeoutMs)}'`),
      set('lock_timeout', "'0'"),
      set('bytea_output', "'hex'"),
      set('extra_float_digits', "'3'"),
      ...PLANNER.map((name) => set(name, "'0'")),
    ];
    const writing = [
      "current_setting('search_path')",
      ...reading,
      failWhileLoading('$1'),
      silenceLimit(sessionSilenceSeconds(timeoutMs)),
      `CASE WHEN current_setting('synchronous_commit') <> 'remote_apply' THEN ${set('synchronous_commit', "'on'")} END`,
      // PostgreSQL 17 brought this one.
      `CASE WHEN current_setting('transaction_timeout',true) <> '0' THEN ${set('transaction_timeout', "'0'")} END`,
    ];
    this.forReading = { text: `SELECT ${reading.join()}`, values: [schema] };
    this.forWriting = { text: `SELECT ${writing.join()}`, values: [schema] };
  }

  /** Gives the host's statements their usual planner, and the search path of the URL or else the connection. */
  forHost(replacedSearchPath: string): Query {
    const calls = [set('search_path', '$1'), ...PLANNER.map((name) => set(name, 'NULL'))];
    return { text: `SELECT ${calls.join()}`, values: [this.#givenSearchPath ?? replacedSearchPath] };
  }
}

/** The last answers with the first schema on the path that has the tables, or else the first that exists. */
export function schemaQueries(searchPath: string | undefined): Query[] {
  const find = `SELECT COALESCE(
    (SELECT relnamespace::regnamespace::text FROM pg_class WHERE oid = to_regclass('paddlock_migrations')),
    quote_ident(current_schema())), current_setting('search_path')`;
  const given =
    searchPath === undefined ? [] : [{ text: `SELECT ${set('search_path', '$1')}`, values: [searchPath] }];
  return [...given, { text: find }];
}
