// A record can name accounts besides its owner: where it moved from, or whom Paddle took it for.

import type { Action } from './action.ts';
import type { OrderRecord } from './order.ts';
import type { SubscriptionRecord } from './subscription.ts';

/** An index holds one value for a record, so the few records that name more are all listed under this. */
export const SEVERAL_ACCOUNTS = '*';

/** The value by which an erasure finds a record that names an account but is not that account's. */
export function otherAccountAmong(
  names: readonly (string | null | undefined)[],
  owner: string | null | undefined,
): string | null {
  const [first = null, ...rest] = names.filter((name) => name && name !== owner);
  return rest.every((name) => name === first) ? first : SEVERAL_ACCOUNTS;
}

export function accountsOnOrder(order: OrderRecord): (string | null | undefined)[] {
  const sources = [
    order,
    order.checkout,
    order.inherited,
    order.recordedOwner,
    ...order.payments.flatMap(({ snapshot, bill }) => [snapshot, bill]),
  ];
  return [...sources.map((source) => source?.account), ...accountsMovedBetween(order.history)];
}

export function accountsOnSubscription({
  account,
  recordedOwner,
  fields,
  history,
}: SubscriptionRecord): (string | null | undefined)[] {
  return [account, recordedOwner?.account, fields.account?.value, ...accountsMovedBetween(history)];
}

function accountsMovedBetween(history: readonly Action[]): (string | null)[] {
  return history.flatMap(({ move }) => (move ? [move.from, move.to] : []));
}
