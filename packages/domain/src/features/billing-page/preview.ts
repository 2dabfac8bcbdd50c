import type { z } from 'zod';
import { type ChangePreview, moneyOf } from '../../model/shapes/billing.ts';
import { refuseIfContinued } from '../../rules/subscriptions/commands.ts';
import { PaddlockError } from '../../values/errors.ts';
import { parseInput } from '../../values/input.ts';
import { instantAt } from '../../values/time.ts';
import type { Needs } from '../shared/needs.ts';
import { readSubscription } from '../subscriptions/read-subscription.ts';
import { planChangeInput, resolveChange } from '../subscriptions/resolve-change.ts';
import { detailsOf, lacks } from './details.ts';

/** Never cached: the amount falls by the minute. */
export async function previewChange(
  needs: Needs<'database' | 'providers' | 'settings' | 'clock'>,
  given: string,
  input: z.input<typeof planChangeInput>,
): Promise<ChangePreview> {
  const { database, providers, clock } = needs;
  const change = parseInput(planChangeInput, input);
  const subscription = await readSubscription(database, given, change.account);
  refuseIfContinued(subscription);
  const details = detailsOf(providers, subscription.provider);
  if (!details.quoteChange) throw lacks(subscription.provider, 'preview of a change');
  const { command, keepUntil, pending } = await resolveChange(needs, subscription, change);
  if (pending && keepUntil === null) {
    throw new PaddlockError(
      'conflict',
      `${subscription.id} has a scheduled change, from whose items Paddle would work out the cost. Withdraw it first`,
    );
  }
  const { currency, now, credit, next, recurring } = await details.quoteChange(subscription.id, command);
  return {
    effectiveAt: keepUntil ?? instantAt(clock.now()),
    now: moneyOf(now, currency),
    credit: moneyOf(credit, currency),
    next: next && { ...moneyOf(next.amount, currency), at: keepUntil ?? next.at },
    recurring: moneyOf(recurring, currency),
  };
}
