import { setTimeout as sleep } from 'node:timers/promises';

/** Long enough for a machine under heavy load. Only a failing night waits it out. */
export const PATIENCE_MS = 120_000;
const POLL_MS = 25;

/** Whether the condition came true in time. */
export async function cameTrue(condition: () => boolean | Promise<boolean>): Promise<boolean> {
  const deadlineMs = performance.now() + PATIENCE_MS;
  while (!(await condition())) {
    if (performance.now() > deadlineMs) return false;
    await sleep(POLL_MS);
  }
  return true;
}
