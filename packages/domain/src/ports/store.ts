import type { Case } from '../model/case.ts';
import type { EventOutcome, InboxEvent, NewEvent } from '../model/event.ts';
import type { KindName, RecordOf } from '../model/kinds.ts';
import type { Marker } from '../model/marker.ts';
import type { Delivery, NoticeRecord } from '../model/notice-record.ts';
import type { Tally } from '../model/tally.ts';
import type { Archive } from './archive.ts';
import type { CaseRepository } from './case-repository.ts';
import type { Inbox } from './inbox.ts';
import type { LeaseStore } from './lease-store.ts';
import type { LockHolder, LockProvider } from './lock-provider.ts';
import type { MarkerStore } from './marker-store.ts';
import type { OrderRepository } from './order-repository.ts';
import type { Outbox } from './outbox.ts';
import type { RecordRepositories } from './record-repository.ts';
import type { SettingStore } from './setting-store.ts';
import type { TallyStore } from './tally-store.ts';

/**
 * Every read sees all commits that finished before it began. A read by ids takes any number of
 * them, none included, and returns what it finds in any order. Ids and accounts compare byte for
 * byte. Neither side changes a record after handing it over, so a store need not copy.
 */
export interface Repositories extends RecordRepositories {
  readonly orders: OrderRepository;
  readonly markers: MarkerStore;
  readonly cases: CaseRepository;
  readonly inbox: Inbox;
  readonly outbox: Outbox;
}

type RecordChanges = { readonly [Name in KindName]?: readonly RecordOf<Name>[] };

/**
 * No list names one row twice. Rows are stored in the order given. Each kind of record has a list, such as
 * `orders`. Records and deliveries are versioned: version 1 must be new, and any other must replace the
 * version before it.
 */
export interface ChangeSet extends RecordChanges {
  readonly deliveries?: readonly Delivery[];
  // Each of these must be new.
  readonly markers?: readonly Marker[];
  readonly events?: readonly NewEvent[];
  readonly notices?: readonly NoticeRecord[];
  /** Each must be a notice, stored or in `notices`, that is still unrouted. */
  readonly routedNoticeIds?: readonly string[];
  /** Stored, or replaced by id. */
  readonly cases?: readonly Case[];
  /** Applied after `events`. An unknown id is passed over, here and in the three lists below. */
  readonly eventOutcomes?: readonly EventOutcome[];
  /** Replaces `transactionId` alone, which an event that failed lacks. The rest is as it was stored. */
  readonly rewrittenEvents?: readonly InboxEvent[];
  readonly droppedBodyIds?: readonly string[];
  /** Replaces `data` alone, for erasure. */
  readonly rewrittenNotices?: readonly NoticeRecord[];
  /** Added as by `TallyStore.add`. Every node adds to the same few rows, so write these last. */
  readonly tallies?: readonly Tally[];
}

/** Reads, locks and writes on one connection, so that a lost lock cannot be followed by a write. */
export interface Session<Transaction = unknown> extends Repositories, LockHolder {
  /**
   * A session may call `onQueued`, once and before it answers, when any read made from then on will run
   * after the try. Paddlock then reads without waiting for the answer, which saves a round trip.
   */
  tryLock(names: readonly string[], onQueued?: () => void): Promise<boolean[]>;
  /**
   * Writes all of it durably, or none of it. A broken rule of `ChangeSet` throws `WriteConflict`.
   * After any other error the outcome is unknown.
   *
   * Locks that belong to a transaction end with it. Such a session takes them again when it is next
   * used, and is `lost` if another holder has one by then.
   *
   * A store that `sharesTransactions` runs `alongside` after the writes and before the commit. If
   * that throws, nothing is kept and its `transaction` can never be used again.
   *
   * `isLast` promises that only `close` follows, so the commit may free the locks and save a round trip.
   */
  commit(
    changes: ChangeSet,
    alongside?: (transaction: Transaction) => Promise<void>,
    isLast?: boolean,
  ): Promise<void>;
}

export interface SchemaState {
  /** 0 for an empty database. */
  readonly current: number;
  readonly latest: number;
}

export interface Glance {
  readonly settings: ReadonlyMap<string, string>;
  readonly nowMs: number;
}

/** Hears how far a long job has got, as a sentence for a person. */
export type OnProgress = (progress: string) => void;

/**
 * A store that has converted an older format leaves this setting, with no text. Paddlock then applies
 * today's rules to the old records, and removes it.
 */
export const RULES_UPGRADE_SETTING = 'upgrade:rules';

/** Everything durable. Its own repositories read outside any session, and take no lock. */
export interface Store<Transaction = unknown> extends Repositories {
  /** Applies pending migrations, safely beside other processes. Refuses a newer schema. */
  migrate(onProgress?: OnProgress): Promise<void>;
  /**
   * Every setting and the time, in one round trip. Null, or an error, unless `migrate` has nothing to do.
   * It only makes a start quicker, so a store can leave it out.
   */
  readonly glance?: (() => Promise<Glance | null>) | undefined;
  /** Changes nothing. */
  schema(): Promise<SchemaState>;
  /** A session is short. Its holder asks the store for nothing else until it has closed it. */
  session(): Promise<Session<Transaction>>;
  /** Its holders and the sessions exclude each other. */
  readonly locks: LockProvider;
  readonly leases: LeaseStore;
  readonly settings: SettingStore;
  readonly tallies: TallyStore;
  readonly archive: Archive;
  readonly sharesTransactions: boolean;
  /** The store's own clock, in epoch milliseconds. It makes a round trip, so it also proves life. */
  now(): Promise<number>;
  /** Removes every old copy of rows from the store's files, after an erasure. Absent where it has no hold on them. */
  readonly clearRemnants?: (() => Promise<void>) | undefined;
  /** Frees what the store opened. A pool that the host passed in stays open. Safe to call twice. */
  close(): Promise<void>;
}

export async function withSession<Transaction, Result>(
  store: Store<Transaction>,
  work: (session: Session<Transaction>) => Promise<Result>,
): Promise<Result> {
  const session = await store.session();
  try {
    return await work(session);
  } finally {
    // A session that cannot close has lost its connection, and its locks with it.
    await session.close().catch(() => {});
  }
}

/** The store's schema, which counts as the older one until its records have had today's rules too. */
export async function schemaOf(store: Store): Promise<SchemaState> {
  const { current, latest } = await store.schema();
  const unfinished = current === latest && (await store.settings.list(RULES_UPGRADE_SETTING)).size > 0;
  return { current: unfinished ? latest - 1 : current, latest };
}
