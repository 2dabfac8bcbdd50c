import type { z } from 'zod';
import { accountKey, orderKey, subscriptionKey } from '../../model/keys.ts';
import { ownerInput } from '../../model/owner-input.ts';
import type { Order } from '../../model/shapes/order.ts';
import type { Subscription } from '../../model/shapes/subscription.ts';
import { moveOrder, moveSubscription } from '../../rules/accounts/move.ts';
import { bookedOrder } from '../../rules/orders/commands.ts';
import { viewOrder } from '../../rules/orders/order-view.ts';
import { ownSubscription } from '../../rules/subscriptions/commands.ts';
import { viewSubscription } from '../../rules/subscriptions/subscription-view.ts';
import { accountInput, actionInput, idInput, parseInput } from '../../values/input.ts';
import type { Needs } from '../shared/needs.ts';
import type { Merge } from './merge.ts';
import { mergeAccount } from './merge.ts';

export const moveInput = actionInput.extend({ account: ownerInput.describe('The account that it goes to') });
export const mergeInput = actionInput.extend({ from: accountInput.describe('The account to empty') });

export interface MoveOperations {
  /** Gives the order to another account. One that pays for a subscription takes that subscription along. */
  moveOrder(id: string, input: z.input<typeof moveInput>): Promise<Order>;
  /** Gives the subscription to another account, with its orders and its later renewals. */
  moveSubscription(id: string, input: z.input<typeof moveInput>): Promise<Subscription>;
  /** Moves all that `from` holds to this account. If it is cut short, call it again. */
  mergeAccount(account: string, input: z.input<typeof mergeInput>): Promise<Merge>;
}

export function moveOperations(needs: Needs<'database' | 'engine' | 'settings'>): MoveOperations {
  const { engine, settings } = needs;
  return {
    async moveOrder(given, input) {
      const id = parseInput(idInput, given, 'id');
      const move = parseInput(moveInput, input);
      return engine.change({
        keys: [orderKey(id), accountKey(move.account)],
        decide: (books) => moveOrder(books, bookedOrder(books, id), move.account, move),
        answer: (_, books) => viewOrder(books.orders.get(id)),
      });
    },

    async moveSubscription(given, input) {
      const id = parseInput(idInput, given, 'id');
      const move = parseInput(moveInput, input);
      return engine.change({
        keys: [subscriptionKey(id), accountKey(move.account)],
        decide: (books) =>
          moveSubscription(books, ownSubscription(books.subscriptions.get(id), id), move.account, move),
        answer: (_, books) => viewSubscription(books.subscriptions.get(id), settings, books.now),
      });
    },

    mergeAccount: async (account, input) =>
      mergeAccount(needs, parseInput(ownerInput, account, 'account'), parseInput(mergeInput, input)),
  };
}
