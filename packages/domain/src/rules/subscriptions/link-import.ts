import type { SubscriptionRecord } from '../../model/subscription.ts';
import { PaddlockError } from '../../values/errors.ts';
import type { Books } from '../books.ts';
import { continueFrom } from './ties.ts';

/** For an import whose external id names no subscription that we know. Returns whether it changed anything. */
export function linkImport(
  books: Books,
  successor: SubscriptionRecord,
  predecessor: SubscriptionRecord,
): boolean {
  if (successor.continues === predecessor.id) return false;
  const refuse = (why: string): PaddlockError =>
    new PaddlockError('conflict', `${successor.id} cannot continue ${predecessor.id}: ${why}`);
  if (successor.provider === predecessor.provider)
    throw refuse('an import moves from one provider to another');
  if (successor.continuedBy !== null || predecessor.continues !== null)
    throw refuse('that would reverse an import');
  if (predecessor.continuedBy !== null) throw refuse(`${predecessor.continuedBy} already does`);
  if (successor.continues !== null) {
    const named = books.subscriptions.get(successor.continues);
    if (named.provider !== null) throw refuse(`it already continues ${named.id}`);
    named.continuedBy = null;
  }
  continueFrom(successor, predecessor);
  return true;
}
