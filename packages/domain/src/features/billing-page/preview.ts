import type { z } from 'zod';
import { type ChangePreview, moneyOf } from '../../model/shapes/billing.ts';
import { refuseIfContinued } from '../../rules/subscriptions/commands.ts';
import { stateOf } from '../../rules/subscriptions/state.ts';
import { notFound } from '../../values/errors.ts';
import { accountInput, parseInput } from '../../values/input.ts';
import { instantAt } from '../../values/time.ts';
import type { Needs } from '../shared/needs.ts';
import { planChangeInput, readSubscription } from '../subscriptions/subscription-operations.ts';
import { detailsOf, lacks } from './details.ts';

export const previewInput = planChangeInput.safeExtend({ account: accountInput.optional() });

/** Never cached: the amount falls by the minute. */
export async function previewChange(
  { database, providers, clock }: Needs<'database' | 'providers' | 'settings' | 'clock'>,
  given: string,
  input: z.input<typeof previewInput>,
): Promise<ChangePreview> {
  const { account, items, proration } = parseInput(previewInput, input);
  const subscription = await readSubscription(database, given);
  if (account !== undefined && subscription.account !== account)
    throw notFound('subscription', subscription.id);
  refuseIfContinued(subscription);
  const details = detailsOf(providers, subscription.provider);
  if (!details.quoteChange) throw lacks(subscription.provider, 'preview of a change');
  const { status } = stateOf(subscription);
  const { currency, now, credit, next, recurring } = await details.quoteChange(subscription.id, {
    action: 'change',
    items,
    proration: proration ?? 'prorated_immediately',
    freeIfUnbilled: proration === undefined && (status === 'trialing' || status === 'paused'),
  });
  return {
    effectiveAt: instantAt(clock.now()),
    now: moneyOf(now, currency),
    credit: moneyOf(credit, currency),
    next: next && { ...moneyOf(next.amount, currency), at: next.at },
    recurring: moneyOf(recurring, currency),
  };
}
