export type { ApiCall } from './api/call.ts';
export type { CallPattern, Fault } from './api/faults.ts';
export type { Adjustment, Price, Subscription, Transaction } from './billing/records.ts';
export type { FakeBilling } from './billing/stories.ts';
export type { Delivery, DeliveryOptions, DeliveryReport, Destination } from './delivery.ts';
export { bodyOf, type FakeEvent, type Story } from './events.ts';
export { type FakePaddle, type FakePaddleOptions, fakePaddle } from './fake-paddle.ts';
export type { SignedRequest } from './signing.ts';
