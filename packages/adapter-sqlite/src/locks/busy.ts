import { setTimeout as sleep } from 'node:timers/promises';
import { backOffMs } from '@paddlock/domain/ports';
import Database from 'better-sqlite3';

const LONGEST_POLL_MS = 8;

export function isBusy(error: unknown): boolean {
  return error instanceof Database.SqliteError && error.code.startsWith('SQLITE_BUSY');
}

/** Waits between tries, where SQLite's own busy time-out would block the event loop. */
export async function retryWhileBusy<Result>(
  timeoutMs: number,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  const deadlineMs = performance.now() + timeoutMs;
  for (let tries = 1; ; tries++) {
    try {
      return await work();
    } catch (error) {
      if (!isBusy(error) || performance.now() >= deadlineMs) throw error;
    }
    // The jitter keeps processes that collided from colliding again.
    await sleep(Math.random() * backOffMs(tries, 1, LONGEST_POLL_MS));
  }
}
