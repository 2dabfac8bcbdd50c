import { LRUCache } from 'lru-cache';
import type { TransientCache } from '../../ports/transient-cache.ts';

/**
 * The default cache: the most recent entries, in this process. It is small because V8 lets the heap
 * grow to four times what is kept.
 */
export function memoryCache(mostEntries = 5000): TransientCache {
  // Bounded by size, since a bound by count allocates all its room at once.
  const entries = new LRUCache<string, string>({ maxSize: mostEntries, sizeCalculation: () => 1 });
  return {
    get: (key) => entries.get(key),
    set(key, value, ttlMs) {
      entries.set(key, value, { ttl: ttlMs });
    },
  };
}
