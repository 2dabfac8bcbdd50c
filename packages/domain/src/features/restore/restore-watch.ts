import type { NoticeRecord } from '../../model/notice-record.ts';
import type { Logger } from '../../ports/logger.ts';
import type { Store } from '../../ports/store.ts';
import type { Provenance } from '../../rules/books.ts';
import type { SealKey } from '../../values/seal.ts';
import { type Clock, MINUTE_MS, SECOND_MS } from '../../values/time.ts';
import { pause } from '../../values/waiting.ts';
import type { AccountFields } from '../set-up/account-field.ts';
import { pinFirstRunMs } from '../set-up/first-run.ts';
import type { SetUpStore } from '../set-up/glance.ts';
import type { Database } from '../shared/database.ts';
import { ImportWatch } from './finished-imports.ts';
import { SealKeys } from './seal-keys.ts';

const RESTORED_KEY = 'restore-noticed';
const MOST_WITNESSES = 16;
const STALE_AFTER_MS = MINUTE_MS;
const SLOWEST_CLOCK_READING_MS = SECOND_MS;
/**
 * A dump loads its tables in the order of their names, so a few come after the settings. This is the time
 * that they are given before a migration may start.
 */
const LOAD_ENDS_WITHIN_MS = 2 * SECOND_MS;

interface WatchNeeds {
  readonly database: Database;
  readonly accountFields: AccountFields;
  readonly clock: Clock;
  readonly logger: Logger;
  readonly closing: AbortSignal;
}

type Witness = Pick<NoticeRecord, 'id' | 'sequence'>;

/**
 * Keeps what this process knows of its database true when that goes back in time under it. The books
 * need none of this: they are read afresh by each decision.
 */
export class RestoreWatch implements Provenance {
  clockAheadMs = 0;
  readonly doubtful = { fromMs: Infinity, untilMs: 0 };
  /** When any process last found that the database had gone back. 0 if none has. */
  noticedAtMs = 0;
  private readonly keys = new SealKeys();
  private readonly imports = new ImportWatch();
  /** Notices that this process committed: one that a check has found, and the latest since. */
  private witnesses: Witness[] = [];
  /** When the last check ended, however it did. Null until the set-up. */
  private checkedAtMs: number | null = null;
  private checking: Promise<void> | undefined;
  private readonly needs: WatchNeeds;

  constructor(needs: WatchNeeds) {
    this.needs = needs;
  }

  get sealKeys(): readonly SealKey[] {
    return this.keys.all;
  }

  /** Part of setting up. A process that starts cannot know what became of the database before. */
  async setUp(store: SetUpStore): Promise<void> {
    const nowMs = this.needs.clock.now();
    const firstRunMs = await pinFirstRunMs(store.settings, nowMs);
    await this.keys.pin(store.settings);
    await this.readClock(store);
    // Classic's times have whole seconds.
    this.doubtful.fromMs = firstRunMs - (firstRunMs % SECOND_MS);
    if (firstRunMs !== nowMs) this.doubtThePast();
    this.checkedAtMs = nowMs;
  }

  /** From now on, what Paddle has done so far counts as something that the host may have heard of. */
  doubtThePast(): void {
    this.doubtful.untilMs = Math.max(this.doubtful.untilMs, this.needs.clock.now());
  }

  noteCommitted({ id, sequence }: NoticeRecord): void {
    if (this.witnesses.push({ id, sequence }) > MOST_WITNESSES) this.witnesses.splice(1, 1);
  }

  /** Looks for signs of a restore, and mends what it has made false. */
  check(): Promise<void> {
    this.checking ??= this.needs.database
      .use((store) => this.examine(store))
      .finally(() => {
        this.checking = undefined;
        if (this.checkedAtMs !== null) this.checkedAtMs = this.needs.clock.now();
      });
    return this.checking;
  }

  /** True only in a process that does no deferred work, since that keeps checking. */
  get isStale(): boolean {
    return this.checkedAtMs !== null && Math.abs(this.needs.clock.now() - this.checkedAtMs) > STALE_AFTER_MS;
  }

  private async examine(store: Store): Promise<void> {
    const { database, accountFields, clock, logger, closing } = this.needs;
    await this.readClock(store);
    const settings = await readSettings(store);
    const hasKeys = this.keys.adopt(settings);
    if (!hasKeys) await pause(clock, LOAD_ENDS_WITHIN_MS, closing);
    // Where another account field has been adopted, the set-up fails, and so does every later call.
    if (!hasKeys || !database.remembersAll(settings) || !accountFields.agreeWith(settings))
      await database.setUpAgain();

    const hasLostImports = await this.imports.markLost(settings, store.settings);
    if ((await this.hasLostNotices(store)) || hasLostImports || !hasKeys) {
      logger.warn({}, 'The database has gone back in time. Reconciliation brings back what Paddle knows');
      this.noticedAtMs = clock.now();
    }
    const storedMs = Number(settings.get(RESTORED_KEY) ?? 0);
    this.noticedAtMs = Math.max(this.noticedAtMs, storedMs);
    this.doubtful.untilMs = Math.max(this.doubtful.untilMs, this.noticedAtMs);
    if (storedMs < this.noticedAtMs) await store.settings.put(RESTORED_KEY, String(this.noticedAtMs));
  }

  private async hasLostNotices({ outbox }: Store): Promise<boolean> {
    const asked = [...this.witnesses];
    if (asked.length === 0) return false;
    const found = await outbox.get([...new Set(asked.map(({ id }) => id))]);
    // A once-only notice may have come back already, with a later sequence.
    const kept = asked.filter((each) =>
      found.some(({ id, sequence }) => id === each.id && sequence === each.sequence),
    );
    this.witnesses = [...kept.slice(-1), ...this.witnesses.filter((each) => !asked.includes(each))];
    return kept.length < asked.length;
  }

  private async readClock(store: SetUpStore): Promise<void> {
    const { clock } = this.needs;
    const askedAtMs = clock.now();
    const storeNowMs = await store.now();
    if (clock.now() - askedAtMs <= SLOWEST_CLOCK_READING_MS) this.clockAheadMs = storeNowMs - clock.now();
  }
}

/** None where a backup of an older format has come back, since those cannot be read until it is migrated. */
async function readSettings(store: Store): Promise<ReadonlyMap<string, string>> {
  try {
    return await store.settings.list('');
  } catch (error) {
    const { current, latest } = await store.schema();
    // An empty database is waiting for its dump, and must not be given tables.
    if (current === 0 || current >= latest) throw error;
    return new Map();
  }
}
