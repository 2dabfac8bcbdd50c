import type { Stamp } from './fact.ts';

export function isForeign({ store }: Stamp, storeName: string): boolean {
  return store !== null && store !== storeName;
}

export function ownAttemptId(stamp: Stamp, storeName: string): string | null {
  return isForeign(stamp, storeName) ? null : stamp.attemptId;
}
