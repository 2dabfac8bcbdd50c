import type { RecoveryProgress } from '@paddlock/domain';
import { SECOND_MS } from '@paddlock/domain/ports';
import { printProgress, throttledProgress } from '../output.ts';

/** Prints a line a second at most. It counts pages, since Classic has one even for a day with no alert. */
export function progressPrinter(): (progress: RecoveryProgress) => void {
  const pagesRead = new Map<string, number>();
  const print = throttledProgress();
  return ({ provider, subject, counts, waitMs }) => {
    const list = `${provider} ${subject}`;
    // A wait shorter than a second is only the steady pace.
    if (waitMs >= SECOND_MS)
      printProgress(`Reading ${list}: waiting ${Math.ceil(waitMs / SECOND_MS)} s for Paddle's rate limit`);
    if (waitMs > 0) return;

    const page = (pagesRead.get(list) ?? 0) + 1;
    pagesRead.set(list, page);
    print(`Reading ${list}: page ${page}${counts.read > 0 ? `, ${counts.read} so far` : ''}`);
  };
}
