// What a host uses. Adapters are written against `@paddlock/domain/ports`.

export type { GrantResult } from './features/accounts/grant-operations.ts';
export type { Merge } from './features/accounts/merge.ts';
export type { AuditOptions, AuditReport } from './features/audit/audit.ts';
export type { AuditCheck, Finding } from './features/audit/finding.ts';
export { type BookReader, readBooks } from './features/audit/read-books.ts';
export * from './features/copy/copy-books.ts';
export type { CopyProgress } from './features/copy/passes.ts';
export type { CsvImportOptions, CsvProgress, CsvReport } from './features/csv-import/options-and-report.ts';
export { BadCsv, type CsvProblem } from './features/csv-import/problems.ts';
export type { DueReport } from './features/deferred-work/due-work.ts';
export { monthlyTotalsCsv, movementsCsv } from './features/export/movements-csv.ts';
export type { PeriodInput } from './features/export/period.ts';
export { type MonthlyTotal, monthlyTotals } from './features/export/summary.ts';
export type { HeldLease, Lease } from './features/locks/lease.ts';
export type { Exclusive, Mutex } from './features/locks/mutex.ts';
export type { HandlerContext } from './features/notices/handlers.ts';
export type { TrackedNotice } from './features/notices/notice-operations.ts';
export type { CheckoutInput, CheckoutOpening, CheckoutResult } from './features/orders/checkout.ts';
export type { PaymentLink } from './features/orders/order-operations.ts';
export type { Erasure } from './features/privacy/erase-account.ts';
export type { Diagnosis } from './features/recovery/doctor.ts';
export type * from './features/recovery/report.ts';
export type { RefundResult } from './features/refunds/refund-operations.ts';
export type { PaddlockOptions } from './features/set-up/options.ts';
export { memoryCache } from './features/shared/memory-cache.ts';
export type { RefusalCause } from './features/shared/tallies.ts';
export type { PortalLink } from './features/subscriptions/portal-link.ts';
export type { ChangeInput } from './features/subscriptions/resolve-change.ts';
export type { RenewalResult } from './features/subscriptions/subscription-operations.ts';
export type { Effect } from './features/support/effect.ts';
export type { DayOfMoney } from './features/support/money-by-day.ts';
export type {
  CappedCount,
  DeliveryOutcome,
  EventGroup,
  FailingHandler,
  HourOfDeliveries,
  Overview,
  Refusals,
} from './features/support/overview.ts';
export type { Step } from './features/support/preview.ts';
export type { Timeline, TimelineEntry, TimelineSubject } from './features/support/timeline.ts';
export type { EventDetail } from './features/webhooks/event-operations.ts';
export type { InboxEvent } from './model/event.ts';
export type { CustomData } from './model/order.ts';
export {
  definePlans,
  type FeatureName,
  type LimitName,
  type PlanDefinition,
  type PlanName,
  type Plans,
  type PriceName,
} from './model/plans.ts';
export type { Access } from './model/shapes/access.ts';
export type { Account } from './model/shapes/account.ts';
export type { Billing, Card, ChangePreview, Gap, Invoice, Money, PriceList } from './model/shapes/billing.ts';
export type { CaseView } from './model/shapes/case.ts';
export type { Customer } from './model/shapes/customer.ts';
export type { Dispute } from './model/shapes/dispute.ts';
export type { Entitlement } from './model/shapes/entitlement.ts';
export type { Receipt } from './model/shapes/event.ts';
export type { Match, UnbookedPayment } from './model/shapes/match.ts';
export { NOTICE_TYPES, type Notice, type NoticeType } from './model/shapes/notice.ts';
export type { Order } from './model/shapes/order.ts';
export type { Refund } from './model/shapes/refund.ts';
export type { Subscription } from './model/shapes/subscription.ts';
export { createPaddlock, type Paddlock } from './paddlock.ts';
export type { CardLink } from './ports/billing-details.ts';
export type { LockHolder, LockProvider } from './ports/lock-provider.ts';
export * from './ports/logger.ts';
export type { MarkerStore } from './ports/marker-store.ts';
export type { OrderRepository } from './ports/order-repository.ts';
export type { Environment, Provider } from './ports/provider.ts';
export type { Store } from './ports/store.ts';
export type { TransientCache } from './ports/transient-cache.ts';
export type { MoneyMovement } from './rules/money/movement.ts';
export { leftToRefund } from './rules/refunds/left-to-refund.ts';
export { sharedPaddlock } from './shared-paddlock.ts';
export {
  AlreadySubscribed,
  type ErrorCode,
  MutexAcquireError,
  MutexReleaseError,
  PaddlockError,
  ProviderRefusal,
} from './values/errors.ts';
export { formatMoney } from './values/money.ts';
export * from './values/movable-clock.ts';
export type { Page } from './values/page.ts';
export { type Clock, type Instant, systemClock } from './values/time.ts';
