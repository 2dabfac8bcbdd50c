import type { AccessSpan } from '../../model/grant.ts';
import type { SubscriptionState } from '../subscriptions/state.ts';

export type Access = Pick<AccessSpan, 'until' | 'reasonBefore' | 'reasonAfter'>;

export function accessOf({ status, block, period, paidThrough, stopsAt }: SubscriptionState): Access {
  if (block !== null) return { until: null, reasonBefore: block, reasonAfter: block };
  if (status === 'paused' || status === 'canceled')
    return {
      until: stopsAt ? { at: stopsAt, plus: null } : null,
      reasonBefore: 'ending',
      reasonAfter: status,
    };
  if (status === 'past_due') {
    // Paddle advances the period before it collects, so the unpaid period starts where payment ended.
    const at = paidThrough ?? period?.startsAt;
    return { until: at ? { at, plus: 'graceMs' } : null, reasonBefore: 'grace', reasonAfter: 'unpaid' };
  }
  const reasonBefore = status === 'trialing' ? 'trialing' : 'subscribed';
  return { until: period && { at: period.endsAt, plus: 'slackMs' }, reasonBefore, reasonAfter: 'lapsed' };
}
