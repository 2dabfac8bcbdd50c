import { createPaddlock } from '@paddlock/domain';
import { storeAt } from '../support/store-at.mjs';

/** A child process's Paddlock, on the built packages. */
export function paddlockOn(url) {
  return createPaddlock({ store: storeAt(url) });
}
