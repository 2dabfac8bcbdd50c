import type { z } from 'zod';
import type { Actor } from '../../model/action.ts';
import { recordAction } from '../../model/action.ts';
import { accountKey, orderKey, subscriptionKey } from '../../model/keys.ts';
import { ownerInput } from '../../model/owner-input.ts';
import type { Order } from '../../model/shapes/order.ts';
import type { Subscription } from '../../model/shapes/subscription.ts';
import type { SubscriptionRecord } from '../../model/subscription.ts';
import { giveGift } from '../../rules/accounts/gifts.ts';
import {
  reinstateOrder,
  reinstateSubscription,
  revokeOrder,
  revokeSubscription,
} from '../../rules/accounts/revocation.ts';
import type { Books } from '../../rules/books.ts';
import { viewOrder } from '../../rules/orders/order-view.ts';
import { ownSubscription } from '../../rules/subscriptions/commands.ts';
import { viewSubscription } from '../../rules/subscriptions/subscription-view.ts';
import { giftOrderId, LONGEST_ID } from '../../values/ids.ts';
import type { ActionInput } from '../../values/input.ts';
import {
  actionInput,
  exactText,
  idInput,
  instantInput,
  parseInput,
  quantityInput,
} from '../../values/input.ts';
import { orderCommand } from '../orders/order-command.ts';
import type { Needs } from '../shared/needs.ts';

export const grantInput = actionInput.extend({
  requestId: exactText(LONGEST_ID).describe('The same for every retry of one grant to this account'),
  productId: idInput,
  quantity: quantityInput.default(1),
  until: instantInput.nullish().describe('Default: for good'),
});

export interface GrantResult {
  readonly order: Order;
  /** False when this `requestId` already had its grant. */
  readonly created: boolean;
}

/** A person's decisions about access. None of them calls Paddle or moves money. */
export interface GrantOperations {
  /** Gives access with no payment, as an order of the kind `grant`, once for each `requestId`. */
  grant(account: string, input: z.input<typeof grantInput>): Promise<GrantResult>;
  /** Ends what the order gives, and the subscription that it began. Paddle goes on billing. */
  revokeOrder(id: string, by?: ActionInput): Promise<Order>;
  reinstateOrder(id: string, by?: ActionInput): Promise<Order>;
  /** Ends what the subscription gives, through any later renewal. Paddle goes on billing. */
  revokeSubscription(id: string, by?: ActionInput): Promise<Subscription>;
  reinstateSubscription(id: string, by?: ActionInput): Promise<Subscription>;
}

export function grantOperations({ engine, settings }: Needs<'engine' | 'settings'>): GrantOperations {
  const subscriptionCommand =
    (action: string, apply: (books: Books, subscription: SubscriptionRecord, by: Actor) => boolean) =>
    async (given: string, input: ActionInput = {}): Promise<Subscription> => {
      const id = parseInput(idInput, given, 'id');
      const by = parseInput(actionInput, input);
      return engine.change({
        keys: [subscriptionKey(id)],
        decide(books) {
          const subscription = ownSubscription(books.subscriptions.get(id), id);
          if (apply(books, subscription, by)) recordAction(subscription, books.now, action, by);
          return subscription;
        },
        answer: (subscription, { now }) => viewSubscription(subscription, settings, now),
      });
    };

  return {
    async grant(given, input) {
      const account = parseInput(ownerInput, given, 'account');
      const { requestId, productId, quantity, until = null, ...by } = parseInput(grantInput, input);
      const id = giftOrderId(account, requestId);
      return engine.change({
        keys: [orderKey(id), accountKey(account)],
        decide(books) {
          const order = books.orders.get(id);
          const created = giveGift(books, order, account, { productId, quantity, until });
          if (created) recordAction(order, books.now, 'granted', by);
          return created;
        },
        answer: (created, books) => ({ order: viewOrder(books.orders.get(id)), created }),
      });
    },
    revokeOrder: orderCommand(engine, 'revoked', revokeOrder),
    reinstateOrder: orderCommand(engine, 'reinstated', reinstateOrder),
    revokeSubscription: subscriptionCommand('revoked', (_, subscription) => revokeSubscription(subscription)),
    reinstateSubscription: subscriptionCommand('reinstated', reinstateSubscription),
  };
}
