import type { DeferredChange, SubscriptionRecord } from '../../model/subscription.ts';
import { notFound, PaddlockError } from '../../values/errors.ts';
import type { Instant } from '../../values/time.ts';

/** The host cannot see another store's subscription, nor one that is known only as what another continues. */
export function ownSubscription(
  subscription: SubscriptionRecord | undefined,
  id: string,
): SubscriptionRecord {
  if (subscription === undefined || subscription.account === null) throw notFound('subscription', id);
  return subscription;
}

export function refuseIfContinued({ id, continuedBy }: SubscriptionRecord): void {
  if (continuedBy !== null)
    throw new PaddlockError('conflict', `${id} has moved to ${continuedBy}. Change that one`);
}

const MOST_DEFERRED_CHANGES = 20;

/** So that a case can open if the renewal that was to bill it never comes. */
export function noteDeferredChange(
  subscription: SubscriptionRecord,
  items: DeferredChange['items'],
  askedAt: Instant,
): void {
  subscription.deferredChanges = [...subscription.deferredChanges, { items, askedAt }].slice(
    -MOST_DEFERRED_CHANGES,
  );
}
