export type { AuditOptions, AuditReport } from './audit/audit.ts';
export type { AuditCheck, Finding } from './audit/finding.ts';
export { type BookReader, readBooks } from './audit/read-books.ts';
export type * from './cases/case.ts';
export type { CaseView } from './cases/case-view.ts';
export type { Entitlement } from './entitlements/entitlements.ts';
export type * from './entitlements/grant.ts';
export * from './errors.ts';
export type { Receipt } from './events/apply-event.ts';
export type * from './events/inbox.ts';
export { memoryCache } from './events/memory-cache.ts';
export type * from './events/transient-cache.ts';
export type { MoneyMovement } from './export/movement.ts';
export { movementsCsv } from './export/movements-csv.ts';
export { type PeriodInput, readPeriod } from './export/period.ts';
export type { HeldLease, Lease } from './locks/lease.ts';
export type * from './locks/lease-store.ts';
export type * from './locks/lock-provider.ts';
export type { Exclusive, Mutex } from './locks/mutex.ts';
export * from './logger.ts';
export * from './money.ts';
export type { HandlerContext } from './notices/handlers.ts';
export { NOTICE_TYPES, type Notice, type NoticeType } from './notices/notice.ts';
export type { TrackedNotice } from './notices/notice-operations.ts';
export * from './notices/outbox.ts';
export type * from './operations/action.ts';
export type { DueReport } from './operations/due-work.ts';
export type * from './operations/setting-store.ts';
export type * from './operations/tally-store.ts';
export type { PaddlockOptions } from './options.ts';
export type * from './orders/marker-store.ts';
export type * from './orders/order.ts';
export type { CheckoutResult, PaymentLink } from './orders/order-operations.ts';
export type * from './orders/order-repository.ts';
export type { Order } from './orders/order-view.ts';
export { createPaddlock, type Paddlock } from './paddlock.ts';
export * from './page.ts';
export type { Erasure } from './privacy/erase-account.ts';
export * from './providers/fact.ts';
export * from './providers/provider.ts';
export type { Diagnosis } from './recovery/doctor.ts';
export type * from './recovery/report.ts';
export type * from './refunds/ledger-entry.ts';
export type { RefundResult } from './refunds/refund-operations.ts';
export type { Refund } from './refunds/refund-view.ts';
export * from './store.ts';
export type * from './subscriptions/subscription.ts';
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
export * from './time.ts';
