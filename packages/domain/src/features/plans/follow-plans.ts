import { subscriptionKey } from '../../model/keys.ts';
import type { ListedIds } from '../../model/plans.ts';
import { CURSOR_PREFIX, type SettingStore } from '../../ports/setting-store.ts';
import { planFitOf } from '../../rules/accounts/share.ts';
import { digest } from '../../values/ids.ts';
import { MINUTE_MS } from '../../values/time.ts';
import type { Needs } from '../shared/needs.ts';
import { readJson } from '../shared/saved.ts';

const KEY = `${CURSOR_PREFIX}:plans`;
const LOOK_EVERY_MS = MINUTE_MS;
const SUBSCRIPTIONS_PER_PAGE = 256;

/** How far the subscriptions have been judged by one list of ids. */
interface Review {
  readonly digest: string;
  readonly after?: string | undefined;
  readonly done: boolean;
}

export async function reviewOf(settings: SettingStore, ids: ListedIds): Promise<Review> {
  const start = { digest: digest(ids.text), done: false };
  const known = await readJson<Review>(settings, KEY);
  return known?.digest === start.digest ? known : start;
}

/**
 * Makes the step that opens and closes the cases which a change of the plans brings. Each call does
 * as much as it has time for. It needs no lease, since a second process finds nothing left to change.
 */
export function planFollower({
  database,
  engine,
  clock,
  planRegister,
}: Needs<'database' | 'engine' | 'clock' | 'planRegister'>): (stop: AbortSignal) => Promise<void> {
  let nextLookMs = 0;

  async function reviewPage(ids: ListedIds, review: Review): Promise<Review> {
    const { data, next } = await database.use(({ subscriptions }) =>
      subscriptions.list({ limit: SUBSCRIPTIONS_PER_PAGE, after: review.after }),
    );
    const stale = data.filter((subscription) => subscription.planFit !== planFitOf(subscription, ids));
    await Promise.all(
      stale.map(({ id }) =>
        engine.change({ keys: [subscriptionKey(id)], decide: (books) => books.subscriptions.get(id) }),
      ),
    );
    const moved = { digest: review.digest, after: next ?? undefined, done: next === null };
    await database.use(({ settings }) => settings.put(KEY, JSON.stringify(moved)));
    return moved;
  }

  return async (stop) => {
    if (clock.now() < nextLookMs) return;
    await database.use(({ settings }) => planRegister.refresh(settings));
    const { ids } = planRegister;
    if (ids !== null) {
      let review = await database.use(({ settings }) => reviewOf(settings, ids));
      while (!review.done && !stop.aborted) review = await reviewPage(ids, review);
    }
    if (!stop.aborted) nextLookMs = clock.now() + LOOK_EVERY_MS;
  };
}
