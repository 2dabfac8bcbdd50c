import { paddleBilling, paddleClassic } from '@paddlock/adapter-paddle';
import type { FakePaddle } from '@paddlock/adapter-paddle/testing';
import type { Clock } from '@paddlock/domain';

/** Billing and Classic, both talking to this fake. */
export const providersOf = (paddle: FakePaddle, clock: Clock, accountField?: string) => [
  paddleBilling({ ...paddle.billingOptions, clock, accountField }),
  paddleClassic({ ...paddle.classicOptions, clock, accountField }),
];
