import { z } from 'zod';
import type { Customer } from '../../model/shapes/customer.ts';
import type { Match, UnbookedPayment } from '../../model/shapes/match.ts';
import { idInput, pageInput, parseInput } from '../../values/input.ts';
import type { Page } from '../../values/page.ts';
import { instantAt } from '../../values/time.ts';
import type { NoticeOperations } from '../notices/notice-operations.ts';
import type { Needs } from '../shared/needs.ts';
import { buyersOf } from './buyers.ts';
import type { Effect } from './effect.ts';
import { type EndedSessions, endedSessions } from './ended-sessions.ts';
import { type Overview, readOverview } from './overview.ts';
import { previewEffect, type Step, stepsInput } from './preview.ts';
import { search } from './search.ts';
import { readTimeline, type Timeline, type TimelineSubject } from './timeline.ts';
import { listUnbooked } from './unbooked.ts';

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
const unbookedQueryInput = pageInput.extend({ status: z.enum(['waiting', 'ignored']).default('waiting') });

/** Reads for people. Each goes through indexes and reads a bounded number of rows. */
export interface SupportOperations {
  /** The last day's deliveries, two weeks of money, and all that is waiting for a person or a handler. */
  overview(): Promise<Overview>;
  /**
   * Finds by an account, an email, an invoice or order number, or the whole id of a customer, order, attempt,
   * transaction, subscription, event or case. It shows every customer's name, so it is for support alone.
   */
  search(text: string): Promise<Match[]>;
  /** What Paddle sent, what was decided, what the host was told, and who acted. */
  timeline(subject: TimelineSubject): Promise<Timeline>;
  /** What these operations would do, once Paddle has carried them out. It runs the real rules, keeps nothing, and never calls Paddle. */
  previewEffect(...steps: Step[]): Promise<Effect>;
  /** Who paid, by order or subscription id, where the email is known. It shows every name, so it is for support alone. */
  buyersOf(saleIds: readonly string[]): Promise<Map<string, Customer>>;
  /** The payments that are on no order, once each however many events they have. */
  listUnbookedPayments(query?: z.input<typeof unbookedQueryInput>): Promise<Page<UnbookedPayment>>;
  /** The console's sessions that were signed out. */
  readonly endedSessions: EndedSessions;
}

export function supportOperations(
  needs: Needs<'database' | 'providers' | 'engine' | 'settings' | 'clock' | 'tallies'>,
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

    previewEffect: async (...steps) => previewEffect(needs, parseInput(stepsInput, steps, 'steps')),

    async buyersOf(given) {
      const saleIds = parseInput(z.array(idInput).max(1000), given, 'saleIds');
      return needs.database.use((store) => buyersOf(store, saleIds));
    },

    async listUnbookedPayments(query = {}) {
      const parsed = parseInput(unbookedQueryInput, query);
      return needs.database.use((store) => listUnbooked(store, parsed));
    },

    endedSessions: endedSessions(needs),

    timeline: async (given) =>
      readTimeline(needs.database, notices, parseInput(subjectInput, given, 'subject')),
  };
}
