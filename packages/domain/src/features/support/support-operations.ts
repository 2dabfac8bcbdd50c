import { z } from 'zod';
import type { Match } from '../../model/shapes/match.ts';
import { idInput, parseInput } from '../../values/input.ts';
import { instantAt } from '../../values/time.ts';
import type { NoticeOperations } from '../notices/notice-operations.ts';
import type { Needs } from '../shared/needs.ts';
import { type Overview, readOverview } from './overview.ts';
import { search } from './search.ts';
import { readTimeline, type Timeline, type TimelineSubject } from './timeline.ts';

export const searchInput = z
  .string()
  .max(1000)
  .overwrite((text) => text.toWellFormed());
const subjectInput = z.union(
  [z.strictObject({ orderId: idInput }), z.strictObject({ subscriptionId: idInput })],
  {
    error: 'Expected either orderId or subscriptionId',
  },
);

/** Reads for people. Each goes through indexes and reads a bounded number of rows. */
export interface SupportOperations {
  /** The last day's deliveries, and all that is waiting for a person or a handler. */
  overview(): Promise<Overview>;
  /**
   * Finds by an account, an email, an invoice or order number, or the whole id of a customer, order, attempt,
   * transaction, subscription, event or case. It shows every customer's name, so it is for support alone.
   */
  search(text: string): Promise<Match[]>;
  /** What Paddle sent, what was decided, what the host was told, and who acted. */
  timeline(subject: TimelineSubject): Promise<Timeline>;
}

export function supportOperations(
  needs: Needs<'database' | 'providers' | 'settings' | 'clock' | 'tallies'>,
  notices: Pick<NoticeOperations<unknown>, 'listNotices'>,
): SupportOperations {
  return {
    overview: () => needs.database.use((store) => readOverview(needs, store)),

    async search(given) {
      const text = parseInput(searchInput, given, 'text');
      return needs.database.use((store) =>
        search(
          store,
          text,
          needs.settings,
          instantAt(needs.clock.now()),
          needs.providers.all.map(({ name }) => name),
        ),
      );
    },

    timeline: async (given) =>
      readTimeline(needs.database, notices, parseInput(subjectInput, given, 'subject')),
  };
}
