// The zod schemas behind the library's inputs and results, for building an API on top of it.
export { caseQueryInput, resolutionInput } from './cases/case-operations.ts';
export { caseSchema } from './cases/case-view.ts';
export { entitlementQueryInput } from './entitlements/entitlement-operations.ts';
export { entitlementSchema } from './entitlements/entitlements.ts';
export { assignmentInput, eventQueryInput, eventSchema } from './events/event-operations.ts';
export { accountInput, actionInput, idInput, instantInput, pageInput, parseInput } from './input.ts';
export { noticeIdInput, noticeQueryInput } from './notices/notice-operations.ts';
export { storeNameInput } from './options.ts';
export { checkoutInput, LONGEST_ORDER_WAIT_MS, paymentLinkInput } from './orders/order-operations.ts';
export { orderSchema } from './orders/order-view.ts';
export { orderQueryInput } from './orders/read-orders.ts';
export { instantOutput } from './output.ts';
export { erasureSchema } from './privacy/erase-account.ts';
export { refundInput } from './refunds/refund-operations.ts';
export { refundSchema } from './refunds/refund-view.ts';
export {
  cancellationInput,
  importLinkInput,
  pauseInput,
  planChangeInput,
  renewalInput,
  resumptionInput,
  subscriptionQueryInput,
} from './subscriptions/subscription-operations.ts';
export { subscriptionSchema } from './subscriptions/subscription-view.ts';
