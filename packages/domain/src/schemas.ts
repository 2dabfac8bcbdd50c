// The zod schemas behind the library's inputs and results, for building an API on top of it.

export { grantInput } from './features/accounts/grant-operations.ts';
export { mergeSchema } from './features/accounts/merge.ts';
export { mergeInput, moveInput } from './features/accounts/move-operations.ts';
export { invoiceLinkInput } from './features/billing-page/billing-operations.ts';
export { priceQueryInput } from './features/billing-page/prices.ts';
export { billingQueryInput } from './features/billing-page/summary.ts';
export { caseQueryInput, resolutionInput } from './features/cases/case-operations.ts';
export { claimInput } from './features/customers/customer-operations.ts';
export { entitlementQueryInput } from './features/entitlements/entitlement-operations.ts';
export { noticeIdInput, noticeQueryInput } from './features/notices/notice-operations.ts';
export { checkoutInput } from './features/orders/checkout.ts';
export {
  LONGEST_ORDER_WAIT_MS,
  paymentLinkInput,
} from './features/orders/order-operations.ts';
export { orderQueryInput } from './features/orders/read-orders.ts';
export { plansInput } from './features/plans/plans-input.ts';
export { erasureSchema } from './features/privacy/erase-account.ts';
export { refundInput } from './features/refunds/refund-operations.ts';
export { productsInput, storeNameInput } from './features/set-up/options.ts';
export { portalLinkInput, portalLinkSchema } from './features/subscriptions/portal-link.ts';
export { ownedActionInput, signedInInput } from './features/subscriptions/read-subscription.ts';
export { planChangeInput } from './features/subscriptions/resolve-change.ts';
export {
  cancellationInput,
  importLinkInput,
  pauseInput,
  renewalInput,
  resumptionInput,
  subscriptionQueryInput,
} from './features/subscriptions/subscription-operations.ts';
export { searchInput } from './features/support/support-operations.ts';
export { assignmentInput, eventQueryInput } from './features/webhooks/event-operations.ts';
export { accessSchema } from './model/shapes/access.ts';
export { accountSchema } from './model/shapes/account.ts';
export {
  billingSchema,
  cardLinkSchema,
  changePreviewSchema,
  invoiceLinkSchema,
  priceListSchema,
} from './model/shapes/billing.ts';
export { caseSchema } from './model/shapes/case.ts';
export { entitlementSchema } from './model/shapes/entitlement.ts';
export { eventSchema } from './model/shapes/event.ts';
export { matchSchema } from './model/shapes/match.ts';
export { orderSchema } from './model/shapes/order.ts';
export { refundSchema } from './model/shapes/refund.ts';
export { subscriptionSchema } from './model/shapes/subscription.ts';
export {
  accountInput,
  actionInput,
  idInput,
  instantInput,
  pageInput,
  parseInput,
  quantityInput,
} from './values/input.ts';
export { instantOutput } from './values/output.ts';
