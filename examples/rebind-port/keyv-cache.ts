import type { TransientCache } from '@paddlock/domain';
import type { Keyv } from 'keyv';

/** With a Keyv on Redis, every node knows which events the others have taken. */
export function keyvCache(keyv: Keyv<string>): TransientCache {
  return {
    get: (key) => keyv.get(key),
    async set(key, value, ttlMs) {
      await keyv.set(key, value, ttlMs);
    },
  };
}
