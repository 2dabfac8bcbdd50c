import type { Paddlock, Subscription } from '@paddlock/domain';
import { isStillBilled, type NextCharges } from './parts/subscription-table.tsx';

/** Asks Paddle, and never fails for that: a subscription that it gives no answer on is left out. */
export async function readNextCharges(
  paddlock: Paddlock,
  account: string,
  shown: readonly Subscription[],
): Promise<NextCharges> {
  if (!shown.some(isStillBilled)) return new Map();
  const { subscriptions } = await paddlock.billing(account, { limit: 0 });
  return new Map(subscriptions.map(({ id, nextCharge, amountDue }) => [id, { nextCharge, amountDue }]));
}
