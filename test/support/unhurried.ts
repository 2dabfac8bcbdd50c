import { setImmediate } from 'node:timers/promises';
import { SECOND_MS } from '@paddlock/domain/ports';

/** Moves the clock on a second at a time, so that a run which is under way keeps its lease. */
async function passTime(clock, durationMs: number) {
  for (let passedMs = 0; passedMs < durationMs; passedMs += SECOND_MS) {
    await setImmediate();
    clock.advance(SECOND_MS);
  }
}

/** Options for an import or a reconcile, whose waits for Paddle's rate limit then take no real time. */
export const unhurried = (clock) => ({ onProgress: ({ waitMs }) => passTime(clock, waitMs) });

/** An audit against Paddle, which reports no progress. It holds no lease, so the clock may jump. */
export async function auditWithPaddle(paddlock, clock, options = {}) {
  const timer = setInterval(() => clock.advance(20 * SECOND_MS), 20);
  return paddlock.audit({ paddle: true, ...options }).finally(() => clearInterval(timer));
}
