import { subscriptionKey } from '../../model/keys.ts';
import { messageOf } from '../../values/errors.ts';
import type { Needs } from '../shared/needs.ts';
import type { Asking } from '../subscriptions/ask-paddle.ts';
import { restoreBillingDate } from '../subscriptions/billing-date.ts';

const SUBSCRIPTIONS_PER_READ = 50;

/**
 * Concludes each subscription that the clock alone has changed, as when grace ends or an invoice
 * falls due. It needs no lease: a second process finds nothing left to tell.
 */
export async function followClock(needs: Needs<'database'> & Asking, stop: AbortSignal): Promise<void> {
  const startedAtMs = needs.clock.now();
  const tried = new Set<string>();
  while (!stop.aborted) {
    const due = await needs.database.use(({ subscriptions }) =>
      subscriptions.due(startedAtMs, SUBSCRIPTIONS_PER_READ),
    );
    const ids = due.map(({ id }) => id).filter((id) => !tried.has(id));
    if (ids.length === 0) return;
    const undated = due.filter(
      ({ id, dateToKeep }) => !tried.has(id) && dateToKeep && dateToKeep.checkAtMs <= startedAtMs,
    );
    for (const subscription of undated) if (!stop.aborted) await restoreBillingDate(needs, subscription);
    await Promise.all(
      ids.map(async (id) => {
        tried.add(id);
        await needs.engine
          .change({
            keys: [subscriptionKey(id)],
            decide(books) {
              // No facts tells the rules that the clock caused this. Touching the record has them conclude it.
              books.facts = [];
              books.subscriptions.get(id);
            },
          })
          .catch((error: unknown) =>
            needs.logger.warn(
              { subscriptionId: id, cause: messageOf(error) },
              'Could not follow up a subscription',
            ),
          );
      }),
    );
  }
}
