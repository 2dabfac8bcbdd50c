import type { Clock } from '../time.ts';
import { Bell } from '../waiting.ts';

/** Ends early when `stop` fires. */
export async function pause(clock: Clock, durationMs: number, stop: AbortSignal): Promise<void> {
  if (stop.aborted) return;
  const bell = new Bell(clock);
  const ring = (): void => bell.ring();
  stop.addEventListener('abort', ring);
  await bell.sleep(0, durationMs);
  stop.removeEventListener('abort', ring);
}
