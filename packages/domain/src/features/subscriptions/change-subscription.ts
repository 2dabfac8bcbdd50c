import type { z } from 'zod';
import type { Actor } from '../../model/action.ts';
import { subscriptionKey } from '../../model/keys.ts';
import type { KeptItems, SubscriptionRecord, Wanted } from '../../model/subscription.ts';
import { noteDeferredChange, refuseIfContinued } from '../../rules/subscriptions/commands.ts';
import {
  areSameItems,
  DATE_CHECK_AFTER_MS,
  keepItems,
  pendingChangeOf,
} from '../../rules/subscriptions/kept-items.ts';
import { stateOf } from '../../rules/subscriptions/state.ts';
import { messageOf, PaddlockError, ProviderRefusal, ProviderUnreachable } from '../../values/errors.ts';
import { instantAt } from '../../values/time.ts';
import { type Asking, askPaddle } from './ask-paddle.ts';
import { note, restoreBillingDate } from './billing-date.ts';
import { type planChangeInput, resolveChange, unbilledChange } from './resolve-change.ts';

const SCHEDULED = "scheduled a change for the period's end";

const didNothing = (error: unknown): boolean =>
  error instanceof ProviderRefusal || error instanceof ProviderUnreachable;

export async function changeSubscription(
  needs: Asking,
  before: SubscriptionRecord,
  input: z.output<typeof planChangeInput>,
): Promise<SubscriptionRecord> {
  refuseIfContinued(before);
  const { command, keepUntil, pending } = await resolveChange(needs, before, input);
  const state = stateOf(before);
  if (pending && areSameItems(command.items, pending.items)) return takeBack(needs, before, pending, input);
  if (keepUntil !== null) {
    const kept = keepItems(before, state, command.items, keepUntil);
    return swapItems(needs, before, kept, command.items, input, SCHEDULED);
  }

  // Paddle prorates from the items and dates that it has, so it must first have those that were paid for.
  let subscription = pending
    ? await takeBack(needs, before, pending, input)
    : await restoreBillingDate(needs, before);
  if (subscription.dateToKeep)
    throw new PaddlockError(
      'provider_unavailable',
      `The billing date of ${before.id} is not yet put back. Try again in a few minutes`,
    );
  if (subscription.kept) subscription = await note(needs, before.id, { kept: null });
  // Noted first, since Paddle may make the change and its reply be lost.
  if (command.proration.endsWith('next_billing_period')) {
    await needs.engine.change({
      keys: [subscriptionKey(before.id)],
      decide: (books) => noteDeferredChange(books.subscriptions.get(before.id), command.items, books.now),
    });
  }
  try {
    return await askPaddle(needs, subscription, command, input);
  } catch (error) {
    // A declined upgrade must not cost the buyer the downgrade that they had asked for.
    if (pending && didNothing(error)) {
      await swapItems(needs, subscription, pending, state.items, input, SCHEDULED).catch((cause: unknown) =>
        needs.logger.error(
          { subscriptionId: before.id, cause: messageOf(cause) },
          'Could not schedule a change again',
        ),
      );
    }
    throw error;
  }
}

/** Paddle's own scheduled change comes first, as in the subscription's `scheduledChange`. */
export function withdrawScheduledChange(
  needs: Asking,
  before: SubscriptionRecord,
  by: Actor,
): Promise<SubscriptionRecord> {
  const state = stateOf(before);
  const pending = state.scheduledChange ? null : pendingChangeOf(before, state, instantAt(needs.clock.now()));
  return pending
    ? takeBack(needs, before, pending, by)
    : askPaddle(needs, before, { action: 'withdraw' }, by);
}

async function takeBack(
  needs: Asking,
  before: SubscriptionRecord,
  kept: KeptItems,
  by: Actor,
): Promise<SubscriptionRecord> {
  const after = await swapItems(needs, before, kept, kept.items, by, 'withdrew the scheduled change');
  // Classic's reply says nothing, so there the items stay kept until its alert comes.
  return areSameItems(stateOf(after).items, kept.items) ? note(needs, before.id, { kept: null }) : after;
}

/** Gives Paddle these items, with no charge and the same billing date. */
async function swapItems(
  needs: Asking,
  before: SubscriptionRecord,
  kept: KeptItems,
  items: Wanted,
  by: Actor,
  action: string,
): Promise<SubscriptionRecord> {
  const { id, dateToKeep = null } = before;
  // The seller may have moved the date since the change was scheduled.
  const at = dateToKeep?.at ?? stateOf(before).period?.endsAt ?? kept.until;
  const noted = await note(needs, id, {
    kept,
    dateToKeep: { at, checkAtMs: needs.clock.now() + DATE_CHECK_AFTER_MS },
  });
  try {
    return await restoreBillingDate(needs, await askPaddle(needs, noted, unbilledChange(items), by, action));
  } catch (error) {
    if (didNothing(error)) await note(needs, id, { dateToKeep });
    throw error;
  }
}
