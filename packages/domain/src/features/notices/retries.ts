// When a delivery that has failed is tried again.

import type { Delivery } from '../../model/notice-record.ts';
import { backOffMs, HOUR_MS, SECOND_MS } from '../../values/time.ts';
import { revised } from './reservations.ts';

export const LONGEST_BACK_OFF_MS = HOUR_MS;

export const backOffAfter = (attempts: number): number => backOffMs(attempts, SECOND_MS, LONGEST_BACK_OFF_MS);

/** Whether it has failed, and waits until after this time for its next attempt. */
export function isBackingOff({ status, error, dueAtMs }: Delivery, pastMs: number): boolean {
  return status === 'pending' && error !== null && (dueAtMs as number) > pastMs;
}

/** Makes a delivery that is backing off due now, for a try that costs it nothing. */
export function triedEarly(delivery: Delivery, nowMs: number): Delivery {
  return revised(delivery, { dueAtMs: nowMs, backOffEndsAtMs: delivery.dueAtMs });
}

export function isEarly({ backOffEndsAtMs }: Delivery, nowMs: number): boolean {
  return (backOffEndsAtMs ?? 0) > nowMs;
}

export function afterFailure(
  reserved: Delivery,
  error: string,
  handlerAttempts: number,
  nowMs: number,
): Delivery {
  const { attempts, backOffEndsAtMs } = reserved;
  const ended = { error, unanswered: 0, backOffEndsAtMs: null };
  if (isEarly(reserved, nowMs))
    return revised(reserved, { ...ended, attempts: attempts - 1, dueAtMs: backOffEndsAtMs });
  if (attempts >= handlerAttempts) return revised(reserved, { ...ended, status: 'dead', dueAtMs: null });
  return revised(reserved, { ...ended, dueAtMs: nowMs + backOffAfter(attempts) });
}

/** Gives a dead delivery a fresh set of attempts. */
export function revived(dead: Delivery, nowMs: number): Delivery {
  return revised(dead, { status: 'pending', attempts: 0, unanswered: 0, dueAtMs: nowMs });
}
