// A cache that is slow or fails must not delay or fail a webhook.

import { HOUR_MS } from '../../values/time.ts';
import type { Needs } from './needs.ts';

const REMEMBER_MS = 6 * HOUR_MS;
const CACHE_PATIENCE_MS = 100;

export function recall(
  { cache, clock }: Needs<'clock' | 'cache'>,
  key: string,
): string | undefined | Promise<string | undefined> {
  try {
    const answer = cache.get(key);
    if (answer === undefined || typeof answer === 'string') return answer;
    return new Promise((resolve) => {
      const cancel = clock.after(CACHE_PATIENCE_MS, () => resolve(undefined));
      Promise.resolve(answer)
        .then(
          (value) => resolve(typeof value === 'string' ? value : undefined),
          () => resolve(undefined),
        )
        .finally(cancel);
    });
  } catch {
    return undefined;
  }
}

export function remember({ cache }: Needs<'cache'>, key: string, value: string, ttlMs = REMEMBER_MS): void {
  try {
    cache.set(key, value, ttlMs)?.catch(() => {});
  } catch {
    // The inbox is the record; the cache only spares work.
  }
}
