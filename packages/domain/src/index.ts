// What a host uses. Adapters are written against `@paddlock/domain/ports`.
export type { AuditOptions, AuditReport } from './audit/audit.ts';
export type { AuditCheck, Finding } from './audit/finding.ts';
export { type BookReader, readBooks } from './audit/read-books.ts';
export type { CaseView } from './cases/case-view.ts';
export type { Entitlement } from './entitlements/entitlements.ts';
export {
  type ErrorCode,
  MutexAcquireError,
  MutexReleaseError,
  PaddlockError,
  ProviderRefusal,
} from './errors.ts';
export type { Receipt } from './events/apply-event.ts';
export type { InboxEvent } from './events/inbox.ts';
export { memoryCache } from './events/memory-cache.ts';
export type { TransientCache } from './events/transient-cache.ts';
export type { MoneyMovement } from './export/movement.ts';
export { movementsCsv } from './export/movements-csv.ts';
export type { PeriodInput } from './export/period.ts';
export type { HeldLease, Lease } from './locks/lease.ts';
export type { LockHolder, LockProvider } from './locks/lock-provider.ts';
export type { Exclusive, Mutex } from './locks/mutex.ts';
export * from './logger.ts';
export { formatMoney } from './money.ts';
export * from './movable-clock.ts';
export type { HandlerContext } from './notices/handlers.ts';
export { NOTICE_TYPES, type Notice, type NoticeType } from './notices/notice.ts';
export type { TrackedNotice } from './notices/notice-operations.ts';
export type { DueReport } from './operations/due-work.ts';
export type { PaddlockOptions } from './options.ts';
export type { MarkerStore } from './orders/marker-store.ts';
export type { CustomData } from './orders/order.ts';
export type { CheckoutResult, PaymentLink } from './orders/order-operations.ts';
export type { OrderRepository } from './orders/order-repository.ts';
export type { Order } from './orders/order-view.ts';
export { createPaddlock, type Paddlock } from './paddlock.ts';
export type { Page } from './page.ts';
export type { Erasure } from './privacy/erase-account.ts';
export type { Environment, Provider } from './providers/provider.ts';
export type { Diagnosis } from './recovery/doctor.ts';
export type * from './recovery/report.ts';
export type { Dispute } from './refunds/dispute-view.ts';
export { leftToRefund } from './refunds/left-to-refund.ts';
export type { RefundResult } from './refunds/refund-operations.ts';
export type { Refund } from './refunds/refund-view.ts';
export type { Store } from './store.ts';
export type { RenewalResult } from './subscriptions/subscription-operations.ts';
export type { Subscription } from './subscriptions/subscription-view.ts';
export type {
  CappedCount,
  DeliveryOutcome,
  EventGroup,
  HourOfDeliveries,
  Overview,
} from './support/overview.ts';
export type { Match, UnbookedPayment } from './support/search.ts';
export type { Timeline, TimelineEntry, TimelineSubject } from './support/timeline.ts';
export { type Clock, type Instant, systemClock } from './time.ts';
