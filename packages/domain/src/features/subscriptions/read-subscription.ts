import type { SubscriptionRecord } from '../../model/subscription.ts';
import { ownSubscription } from '../../rules/subscriptions/commands.ts';
import { notFound } from '../../values/errors.ts';
import { accountInput, actionInput, idInput, parseInput } from '../../values/input.ts';
import type { Database } from '../shared/database.ts';

export const ownedActionInput = actionInput.extend({
  account: accountInput
    .optional()
    .describe("The signed-in account. Another account's subscription is then not found"),
});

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
