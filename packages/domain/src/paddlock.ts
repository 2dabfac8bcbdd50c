import { EventEmitter, setMaxListeners } from 'node:events';
import { Engine, type EngineParts } from './engine/engine.ts';
import type { GrantOperations } from './features/accounts/grant-operations.ts';
import { grantOperations } from './features/accounts/grant-operations.ts';
import type { MoveOperations } from './features/accounts/move-operations.ts';
import { moveOperations } from './features/accounts/move-operations.ts';
import { type BookReader, bookReader } from './features/audit/read-books.ts';
import { type BillingOperations, billingOperations } from './features/billing-page/billing-operations.ts';
import { type CaseOperations, caseOperations } from './features/cases/case-operations.ts';
import { type CsvOperations, csvOperations } from './features/csv-import/csv-operations.ts';
import { type CustomerOperations, customerOperations } from './features/customers/customer-operations.ts';
import { type DueWork, dueWork } from './features/deferred-work/due-work.ts';
import {
  type EntitlementOperations,
  entitlementOperations,
} from './features/entitlements/entitlement-operations.ts';
import { type LockOperations, lockOperations } from './features/locks/lock-operations.ts';
import { OpenHolders } from './features/locks/open-holders.ts';
import { Courier } from './features/notices/courier.ts';
import { type NoticeOperations, noticeOperations } from './features/notices/notice-operations.ts';
import { type OrderOperations, orderOperations } from './features/orders/order-operations.ts';
import { PlanRegister } from './features/plans/plan-register.ts';
import { eraseAccount, type PrivacyOperations } from './features/privacy/erase-account.ts';
import { type RecoveryOperations, recoveryOperations } from './features/recovery/recovery-operations.ts';
import { type RefundOperations, refundOperations } from './features/refunds/refund-operations.ts';
import { RestoreWatch } from './features/restore/restore-watch.ts';
import { AccountFields } from './features/set-up/account-field.ts';
import { checkWritable } from './features/set-up/check-writable.ts';
import type { SetUpStore } from './features/set-up/glance.ts';
import { pinIdentity } from './features/set-up/identity.ts';
import type { PaddlockOptions } from './features/set-up/options.ts';
import { settingsOf } from './features/set-up/options.ts';
import { Database } from './features/shared/database.ts';
import { memoryCache } from './features/shared/memory-cache.ts';
import type { ForBooking, Needs } from './features/shared/needs.ts';
import { Providers } from './features/shared/providers.ts';
import { readSetting } from './features/shared/saved.ts';
import { Tallies } from './features/shared/tallies.ts';
import {
  type SubscriptionOperations,
  subscriptionOperations,
} from './features/subscriptions/subscription-operations.ts';
import { type SupportOperations, supportOperations } from './features/support/support-operations.ts';
import { applyNewRules } from './features/upgrade/apply-new-rules.ts';
import { progressLog } from './features/upgrade/progress-log.ts';
import { type EventOperations, eventOperations } from './features/webhooks/event-operations.ts';
import type { Plans } from './model/plans.ts';
import { checkOpen } from './ports/archive.ts';
import { consoleLogger } from './ports/logger.ts';
import type { Environment } from './ports/provider.ts';
import { RULES_UPGRADE_SETTING } from './ports/store.ts';
import type { Books, Policy } from './rules/books.ts';
import { openBooks } from './rules/books.ts';
import { conclude } from './rules/conclude.ts';
import { messageOf } from './values/errors.ts';
import { systemClock } from './values/time.ts';
import { Bell } from './values/waiting.ts';

export interface Paddlock<Transaction = unknown, Defined extends Plans = Plans>
  extends OrderOperations<Defined>,
    RefundOperations,
    SubscriptionOperations<Defined>,
    EntitlementOperations<Defined>,
    BillingOperations<Defined>,
    CustomerOperations,
    MoveOperations,
    GrantOperations,
    EventOperations,
    CaseOperations,
    NoticeOperations<Transaction>,
    LockOperations,
    RecoveryOperations,
    CsvOperations,
    BookReader,
    PrivacyOperations,
    SupportOperations,
    DueWork {
  // `Required` makes TypeScript compare by structure, so that one with typed plans is still a `Paddlock`.
  /** The option, as it was given. */
  readonly plans: Required<Defined>;
  readonly storeName: string;
  readonly environment: Environment | null;
  /** The names of the providers whose webhooks it can verify. */
  readonly webhookProviders: readonly string[];
  /** Applies pending migrations, and rejects unless storage answers now and is still in use. Every other call migrates too. */
  ready(): Promise<void>;
  /** Writes a few bytes, and rejects if storage refuses them. */
  checkWritable(): Promise<void>;
  /** Makes the providers' `accountField` the database's, in place of another. Nodes that have the old one stop working. */
  adoptAccountField(): Promise<void>;
  /** Stops the background work, waits for changes in flight, and closes the store. */
  close(): Promise<void>;
}

export function createPaddlock<Transaction = unknown, const Defined extends Plans = Plans>(
  options: PaddlockOptions<Transaction, Defined>,
): Paddlock<Transaction, Defined>;
export function createPaddlock<Transaction>(options: PaddlockOptions<Transaction>): Paddlock<Transaction> {
  const settings = settingsOf(options);
  const { store, clock = systemClock, logger = consoleLogger, cache = memoryCache() } = options;
  const providers = new Providers(options.providers ?? []);
  const onProgress = progressLog({ clock, logger });
  const opening = [
    (start: SetUpStore) => start.migrate(onProgress),
    (start: SetUpStore) => pinIdentity(start.settings, settings),
  ];
  const accountFields = new AccountFields(providers.all);
  const planRegister = new PlanRegister(options.plans === undefined ? null : settings.plans);
  const database: Database = new Database(store, [
    ...opening,
    (start) => accountFields.setUp(start.settings),
    (start) => restores.setUp(start),
    (start) => planRegister.setUp(start),
    async (start) => {
      if ((await readSetting(start.settings, RULES_UPGRADE_SETTING)) === undefined) return;
      const early = new Engine({ ...engineParts, ready: async () => {} });
      await applyNewRules({ engine: early, settings, clock, closing }, store, onProgress);
    },
  ]);
  const locks = new OpenHolders(options.locks ?? store.locks);
  const tallies = new Tallies();
  const noticeBell = new Bell(clock);
  const orderChanges = new EventEmitter().setMaxListeners(0);
  const closeBegun = new AbortController();
  const closing = closeBegun.signal;
  setMaxListeners(0, closing);

  const restores = new RestoreWatch({ database, accountFields, clock, logger, closing });

  const policy: Policy = {
    storeName: settings.storeName,
    products: settings.products,
    access: settings,
    plans: planRegister,
    provenance: restores,
  };
  const engineParts: EngineParts<Books> = {
    rulebook: { open: (unit) => openBooks(unit, policy), conclude },
    store,
    locks: options.locks,
    clock,
    storeName: settings.storeName,
    lockWaitMs: settings.lockWaitMs,
    ready: () => database.ready(),
    onCommit({ orders = [], notices = [] }) {
      const lastNotice = notices.at(-1);
      if (lastNotice) {
        restores.noteCommitted(lastNotice);
        noticeBell.ring();
      }
      // Emitting makes V8 intern each id, which is wasted work while nobody waits for an order.
      if (orderChanges.eventNames().length > 0) for (const { id } of orders) orderChanges.emit(id);
    },
    onLockWait(waitedMs) {
      try {
        options.onLockWait?.(waitedMs);
      } catch (error) {
        logger.warn({ cause: messageOf(error) }, 'onLockWait threw');
      }
    },
  };
  const engine = new Engine(engineParts);

  const booking: Needs<ForBooking> = { database, engine, providers, settings, clock, logger };
  const courier = new Courier({ database, settings, clock, logger, noticeBell });
  const notices = noticeOperations<Transaction>(
    { database, clock, noticeBell },
    courier,
    store.sharesTransactions,
  );
  let open = true;
  const grants = grantOperations({ engine, settings });
  const work = dueWork({ ...booking, planRegister, restores, tallies, closing, noticeBell }, courier);
  return {
    ...orderOperations({ ...booking, restores, closing, orderChanges }),
    ...refundOperations(booking),
    ...subscriptionOperations(booking, grants),
    ...moveOperations({ database, engine, settings }),
    ...grants,
    ...entitlementOperations({ database, settings, clock }),
    ...eventOperations({ ...booking, restores, cache, tallies }),
    ...billingOperations({ database, providers, settings, clock, cache }),
    ...customerOperations({ database, engine }),
    ...caseOperations({ database, engine }),
    ...notices,
    ...supportOperations({ database, engine, providers, settings, clock, tallies }, notices),
    ...lockOperations({ database, settings, clock, locks, closing }),
    ...recoveryOperations({ ...booking, restores, locks, usesStoreLocks: !options.locks, closing }, store),
    ...csvOperations({ engine, clock, closing }, store),
    ...work,
    start() {
      if (open) work.start();
    },
    ...bookReader({ providers, settings, clock }, () => database.use(async () => store)),
    eraseAccount: (account) => eraseAccount({ database, engine, providers }, account),
    plans: options.plans ?? {},
    storeName: settings.storeName,
    environment: settings.environment,
    webhookProviders: providers.all.filter(({ verify }) => verify !== undefined).map(({ name }) => name),
    async ready() {
      const [state] = await database.use(() => Promise.all([store.archive.state(), store.now()]));
      checkOpen(state, 'unavailable');
    },
    checkWritable: () => checkWritable(database),
    adoptAccountField: () => new Database(store, opening).use(() => accountFields.adopt(store)),
    async close() {
      open = false;
      await work.stop();
      closeBegun.abort();
      await engine.close();
      database.close();
      await tallies
        .flush(store)
        .catch((err: unknown) => logger.warn({ err }, 'Could not save the webhook counts'));
      await locks.close();
      await store.close();
    },
  };
}
