// A change of cycle starts a new period at Paddle, even with no charge. A change that is to wait for
// the period's end must therefore put the billing date back, and deferred work finishes that after a crash.

import { subscriptionKey } from '../../model/keys.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import { DATE_CHECK_AFTER_MS } from '../../rules/subscriptions/kept-items.ts';
import { stateOf } from '../../rules/subscriptions/state.ts';
import { messageOf } from '../../values/errors.ts';
import { applyFacts } from '../shared/apply-facts.ts';
import type { Asking } from './ask-paddle.ts';

type Notes = Pick<SubscriptionRecord, 'kept' | 'dateToKeep'>;

export function note({ engine }: Asking, id: string, notes: Partial<Notes>): Promise<SubscriptionRecord> {
  return engine.change({
    keys: [subscriptionKey(id)],
    decide: (books) => Object.assign(books.subscriptions.get(id), notes),
    answer: (subscription) => subscription,
  });
}

/** A failure is logged and left to deferred work: the subscription then still has its `dateToKeep`. */
export async function restoreBillingDate(
  needs: Asking,
  subscription: SubscriptionRecord,
): Promise<SubscriptionRecord> {
  const { id, provider, dateToKeep } = subscription;
  if (!dateToKeep) return subscription;
  const { status } = stateOf(subscription);
  const matters =
    (status === 'active' || status === 'trialing') && Date.parse(dateToKeep.at) > needs.clock.now();
  try {
    const facts = matters ? await needs.providers.gateway(provider).keepBillingDate?.(id, dateToKeep.at) : [];
    if (facts?.length) await applyFacts(needs, facts);
    return await note(needs, id, { dateToKeep: null });
  } catch (error) {
    needs.logger.error(
      { subscriptionId: id, billingDate: dateToKeep.at, cause: messageOf(error) },
      'Could not make sure of the billing date after a change. It will be tried again',
    );
    const retry = { ...dateToKeep, checkAtMs: needs.clock.now() + DATE_CHECK_AFTER_MS };
    return note(needs, id, { dateToKeep: retry }).catch(() => subscription);
  }
}
