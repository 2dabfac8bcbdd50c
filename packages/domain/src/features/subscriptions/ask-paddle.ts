import { type Actor, recordAction } from '../../model/action.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import type { SubscriptionCommand } from '../../ports/provider.ts';
import { refuseIfContinued } from '../../rules/subscriptions/commands.ts';
import { asReported } from '../../rules/subscriptions/record-subscription.ts';
import { bookReply } from '../shared/book-reply.ts';
import type { Needs } from '../shared/needs.ts';

export type Asking = Needs<'engine' | 'providers' | 'settings' | 'clock' | 'logger'>;

/** Sends the command, books Paddle's reply, and gives the subscription as it then is. */
export async function askPaddle(
  needs: Asking,
  before: SubscriptionRecord,
  command: SubscriptionCommand,
  by: Actor,
  action = `asked Paddle to ${command.action}`,
): Promise<SubscriptionRecord> {
  const { id, provider } = before;
  refuseIfContinued(before);
  const facts = await needs.providers.gateway(provider).commandSubscription(id, command);
  const after = await bookReply(needs, id, facts, (books) => {
    const subscription = books.subscriptions.get(id);
    recordAction(subscription, books.now, action, by);
    return subscription;
  });
  return after ?? asReported(before, facts);
}
