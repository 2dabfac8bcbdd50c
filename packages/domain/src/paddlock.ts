import { Core } from './core.ts';
import { type BookReader, bookReader } from './features/audit/read-books.ts';
import { type CaseOperations, caseOperations } from './features/cases/case-operations.ts';
import { type DueWork, dueWork } from './features/deferred-work/due-work.ts';
import {
  type EntitlementOperations,
  entitlementOperations,
} from './features/entitlements/entitlement-operations.ts';
import { type LockOperations, lockOperations } from './features/locks/lock-operations.ts';
import { Courier } from './features/notices/courier.ts';
import { type NoticeOperations, noticeOperations } from './features/notices/notice-operations.ts';
import { type OrderOperations, orderOperations } from './features/orders/order-operations.ts';
import { eraseAccount, type PrivacyOperations } from './features/privacy/erase-account.ts';
import { type RecoveryOperations, recoveryOperations } from './features/recovery/recovery-operations.ts';
import { type RefundOperations, refundOperations } from './features/refunds/refund-operations.ts';
import type { PaddlockOptions } from './features/shared/options.ts';
import {
  type SubscriptionOperations,
  subscriptionOperations,
} from './features/subscriptions/subscription-operations.ts';
import { type SupportOperations, supportOperations } from './features/support/support-operations.ts';
import { type EventOperations, eventOperations } from './features/webhooks/event-operations.ts';
import type { Environment } from './ports/provider.ts';

export interface Paddlock<Transaction = unknown>
  extends OrderOperations,
    RefundOperations,
    SubscriptionOperations,
    EntitlementOperations,
    EventOperations,
    CaseOperations,
    NoticeOperations<Transaction>,
    LockOperations,
    RecoveryOperations,
    BookReader,
    PrivacyOperations,
    SupportOperations,
    DueWork {
  readonly storeName: string;
  readonly environment: Environment | null;
  /** The names of the providers whose webhooks it can verify. */
  readonly webhookProviders: readonly string[];
  /** Applies pending migrations, and rejects unless storage answers now. Every other call migrates too. */
  ready(): Promise<void>;
  /** Stops the background work, waits for changes in flight, and closes the store. */
  close(): Promise<void>;
}

export function createPaddlock<Transaction = unknown>(
  options: PaddlockOptions<Transaction>,
): Paddlock<Transaction> {
  const core = new Core(options);
  const courier = new Courier(core);
  const notices = noticeOperations<Transaction>(core, courier, options.store.sharesTransactions);
  const work = dueWork(core, courier);
  return {
    ...orderOperations(core),
    ...refundOperations(core),
    ...subscriptionOperations(core),
    ...entitlementOperations(core),
    ...eventOperations(core),
    ...caseOperations(core),
    ...notices,
    ...supportOperations(core, notices),
    ...lockOperations(core),
    ...recoveryOperations(core, options.store),
    ...work,
    ...bookReader(core, () => core.withStore(async (store) => store)),
    eraseAccount: (account) => eraseAccount(core, account),
    storeName: core.settings.storeName,
    environment: core.environment,
    webhookProviders: core.providers.filter(({ verify }) => verify !== undefined).map(({ name }) => name),
    async ready() {
      await core.withStore((store) => store.now());
    },
    async close() {
      await work.stop();
      await core.close();
    },
  };
}
