export { BILLING_EVENT_TYPES } from './billing/event.ts';
export { type PaddleBillingOptions, paddleBilling } from './billing/provider.ts';
export { type PaddleClassicOptions, paddleClassic } from './classic/provider.ts';
export type { Fetch } from './network.ts';
export type { PaddleOptions } from './options.ts';
