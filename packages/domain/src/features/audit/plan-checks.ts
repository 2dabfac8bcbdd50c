import type { SubscriptionRecord } from '../../model/subscription.ts';
import type { Store } from '../../ports/store.ts';
import { reviewOf } from '../plans/follow-plans.ts';
import { readListedIds } from '../plans/plan-register.ts';
import { differing, type Fault } from './finding.ts';

/** Checks each live subscription against the plans, unless deferred work has yet to catch up with a change of them. */
export async function planJudge({
  settings,
}: Pick<Store, 'settings'>): Promise<(subscription: SubscriptionRecord) => Iterable<Fault>> {
  const ids = await readListedIds(settings);
  const settled = ids === null || (await reviewOf(settings, ids)).done;
  return function* ({ share, unchecked, continues }) {
    const live = share?.live;
    if (!live || !settled) return;
    let due = 'none';
    if (ids !== null && !ids.isEmpty && live.items.length > 0)
      due = live.items.some((item) => ids.lists(item))
        ? 'listed'
        : unchecked || continues !== null
          ? 'stray'
          : 'none';
    yield* differing('plans', 'Its place among the plans', live.planFit ?? 'none', due);
  };
}
