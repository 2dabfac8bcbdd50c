import type { SubscriptionRecord, Wanted } from '../../model/subscription.ts';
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
  return function* (subscription) {
    yield* keptItemFaults(subscription);
    const { share, unchecked, continues } = subscription;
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

const spell = (items: Wanted): string =>
  items
    .map(({ priceId, quantity }) => `${quantity} of ${priceId}`)
    .sort()
    .join(' and ');

/** A change that waits for the period's end takes nothing away before then, and keeps nothing after. */
function* keptItemFaults({
  kept,
  dateToKeep,
  dueAtMs,
  continuedBy,
  fields,
  terms,
  share,
}: SubscriptionRecord): Iterable<Fault> {
  if (dateToKeep && dueAtMs === null && continuedBy === null)
    yield ['plans', 'Its billing date is in doubt, but no follow-up is due'];
  if (!kept || fields.state?.value.status !== 'active') return;
  const untilMs = Date.parse(kept.until);
  const reported = spell(fields.items?.value ?? []);
  const waits = reported !== spell(kept.items) && kept.asked.map(spell).includes(reported);
  const isPlain = terms.every(
    ({ block, debt, refundedPriceIds, startsAt }) =>
      !block && !debt && !refundedPriceIds && Date.parse(startsAt) < untilMs,
  );
  if (!waits || !isPlain || !(Date.parse(fields.period?.value?.startsAt ?? '') < untilMs)) return;
  const spans = (share?.sources ?? []).flatMap((source) => ('span' in source ? source.span : []));
  const first = spans.filter(({ after, until }) => after.length === 0 && until !== null);
  if (first.length === 0) return;
  yield* differing('plans', 'What it grants until its change', spell(first), spell(kept.items));
  if (first.some(({ until }) => Date.parse(until?.at ?? '') > untilMs))
    yield ['plans', `It keeps its items beyond ${kept.until}, when its change takes effect`];
}
