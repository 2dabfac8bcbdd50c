import { z } from 'zod';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import { ownSubscription } from '../../rules/subscriptions/commands.ts';
import { notFound } from '../../values/errors.ts';
import { accountInput, actionInput, idInput, parseInput } from '../../values/input.ts';
import type { Database } from '../shared/database.ts';

/** `account: undefined` is refused. It is what `session?.userId` gives for a stranger, and would skip the check. */
export const signedInInput = z.strictObject({
  account: accountInput.describe("The signed-in account. Another's id is then not found").exactOptional(),
});

export const ownedActionInput = actionInput.extend(signedInInput.shape);

export async function readSubscription(
  database: Database,
  given: string,
  account?: string,
): Promise<SubscriptionRecord> {
  const id = parseInput(idInput, given, 'id');
  const subscription = ownSubscription(
    (await database.use(({ subscriptions }) => subscriptions.get([id])))[0],
    id,
  );
  if (account !== undefined && subscription.account !== account) throw notFound('subscription', id);
  return subscription;
}
