import type { OnProgress } from '../../ports/store.ts';
import { SECOND_MS } from '../../values/time.ts';
import type { Needs } from '../shared/needs.ts';

const LOG_EVERY_MS = 2 * SECOND_MS;

/** Logs the first report of a migration's progress at once, and then one every few seconds. */
export function progressLog({ clock, logger }: Needs<'clock' | 'logger'>): OnProgress {
  let loggedAtMs = -Infinity;
  return (progress) => {
    if (clock.now() - loggedAtMs < LOG_EVERY_MS) return;
    loggedAtMs = clock.now();
    logger.info({}, progress);
  };
}
