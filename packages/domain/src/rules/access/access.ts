import type { AccessRules, EntitlementReason } from '../../model/grant.ts';
import { type Instant, plus } from '../../values/time.ts';
import type { SubscriptionState } from '../subscriptions/state.ts';

export interface Access {
  /** Null when there is no access at all. */
  readonly until: Instant | null;
  readonly reasonBefore: EntitlementReason;
  readonly reasonAfter: EntitlementReason;
}

export function accessOf(state: SubscriptionState, { slackMs, graceMs }: AccessRules): Access {
  const { status, block, period, paidThrough, stopsAt } = state;
  if (block !== null) return { until: null, reasonBefore: block, reasonAfter: block };
  if (status === 'paused' || status === 'canceled')
    return { until: stopsAt, reasonBefore: 'ending', reasonAfter: status };
  if (status === 'past_due') {
    // Paddle advances the period before it collects, so the unpaid period starts where payment ended.
    const paidUntil = paidThrough ?? period?.startsAt;
    return {
      until: paidUntil ? plus(paidUntil, graceMs) : null,
      reasonBefore: 'grace',
      reasonAfter: 'unpaid',
    };
  }
  const reasonBefore = status === 'trialing' ? 'trialing' : 'subscribed';
  return { until: period && plus(period.endsAt, slackMs), reasonBefore, reasonAfter: 'lapsed' };
}
