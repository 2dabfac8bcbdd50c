import { z } from 'zod';
import { recordAction } from '../../model/action.ts';
import { emailKeyOf } from '../../model/customer.ts';
import { accountKey, emailKey, orderKey } from '../../model/keys.ts';
import type { Checkout, CustomData } from '../../model/order.ts';
import type { Order } from '../../model/shapes/order.ts';
import { vouchAtCheckout } from '../../rules/customers/claims.ts';
import { customDataOf } from '../../rules/orders/checkout-seal.ts';
import { cancel, checkOut, hold, release } from '../../rules/orders/commands.ts';
import { viewOrder } from '../../rules/orders/order-view.ts';
import { PaddlockError } from '../../values/errors.ts';
import { attemptOrderId } from '../../values/ids.ts';
import {
  type ActionInput,
  accountInput,
  actionInput,
  amountInput,
  currencyInput,
  emailInput,
  idInput,
  parseInput,
  quantityInput,
} from '../../values/input.ts';
import type { Page } from '../../values/page.ts';
import { MINUTE_MS } from '../../values/time.ts';
import { bookReply } from '../shared/book-reply.ts';
import type { Needs } from '../shared/needs.ts';
import { paymentAwaiter } from './await-payment.ts';
import { orderCommand } from './order-command.ts';
import {
  attemptIdInput,
  listOrders,
  type orderQueryInput,
  readOrder,
  viewStoredOrders,
} from './read-orders.ts';

/** Paddle's own limit on a transaction. */
export const MOST_ITEMS = 100;
export const LONGEST_ORDER_WAIT_MS = MINUTE_MS;

export const checkoutInput = z.strictObject({
  attemptId: attemptIdInput.describe('Unguessable, and the same for every retry of one purchase'),
  account: accountInput,
  email: emailInput
    .nullish()
    .describe("You have verified that it is the account's. It is claimed, if no other account has it"),
  currency: currencyInput,
  items: z
    .array(
      z.strictObject({
        priceId: idInput.describe('For Classic, the product or plan id'),
        quantity: quantityInput,
        unitAmount: amountInput.optional().describe('The list price that you expect, in minor units'),
      }),
    )
    .min(1)
    .max(MOST_ITEMS),
  additional: z.boolean().default(false).describe('Sell it even if the account already subscribes to it'),
});

export const paymentLinkInput = actionInput.extend({
  provider: idInput
    .optional()
    .describe('`billing` or `classic`. Default: the one whose prices the basket names'),
});

const waitInput = z.object({ waitMs: z.number().min(0).max(LONGEST_ORDER_WAIT_MS).default(0) });

export interface CheckoutResult {
  readonly order: Order;
  /** Give this to Paddle.js as `customData`, or as JSON text in Classic's `passthrough`. */
  readonly customData: CustomData;
  /** False when this attempt already had its order. */
  readonly created: boolean;
}

export interface PaymentLink {
  /** Null when no default payment page is set in Paddle; `transactionId` still opens a checkout. */
  readonly url: string | null;
  readonly transactionId: string | null;
  readonly order: Order;
}

export interface OrderOperations {
  /** Makes the order for an attempt, once. Payments that came first are applied to it at once. */
  checkout(input: z.input<typeof checkoutInput>): Promise<CheckoutResult>;
  /** With `waitMs`, returns as soon as the order leaves `pending`, or when the wait ends. */
  getOrder(
    id: string,
    options?: { waitMs?: number | undefined; signal?: AbortSignal | undefined },
  ): Promise<Order>;
  listOrders(query?: z.input<typeof orderQueryInput>): Promise<Page<Order>>;
  /** Has Paddle make a transaction whose items the buyer cannot edit. It supersedes the last. */
  createPaymentLink(id: string, input?: z.input<typeof paymentLinkInput>): Promise<PaymentLink>;
  /** A payment that comes while the order is held grants nothing until it is released. */
  holdOrder(id: string, by?: ActionInput): Promise<Order>;
  releaseOrder(id: string, by?: ActionInput): Promise<Order>;
  cancelOrder(id: string, by?: ActionInput): Promise<Order>;
}

export function orderOperations(
  needs: Needs<
    | 'database'
    | 'engine'
    | 'providers'
    | 'settings'
    | 'clock'
    | 'logger'
    | 'closing'
    | 'orderChanges'
    | 'restores'
  >,
): OrderOperations {
  const awaitPayment = paymentAwaiter(needs);
  const sealing = { storeName: needs.settings.storeName, provenance: needs.restores };

  return {
    async checkout(input) {
      const { attemptId, account, email, currency, items, additional } = parseInput(checkoutInput, input);
      const vouched = email ? { emailKey: emailKeyOf(email) } : {};
      const id = attemptOrderId(attemptId);
      // A seal is worth nothing if the database has lost its key.
      await needs.restores.checkIfStale();
      return needs.engine.change({
        keys: [orderKey(id), ...(vouched.emailKey ? [emailKey(vouched.emailKey)] : []), accountKey(account)],
        decide(books) {
          const order = books.orders.get(id);
          order.attemptId = attemptId;
          vouchAtCheckout(books, { account, ...vouched });
          return {
            order,
            created: checkOut(books, order, {
              account,
              currency,
              items,
              ...vouched,
              ...(additional && { additional }),
            }),
          };
        },
        answer: ({ order, created }) => ({
          order: viewOrder(order),
          customData: customDataOf(sealing, attemptId, order.checkout as Checkout),
          created,
        }),
      });
    },

    async getOrder(given, options = {}) {
      const { waitMs } = parseInput(waitInput, options);
      const order = await awaitPayment(parseInput(idInput, given, 'id'), waitMs, options.signal);
      return (await viewStoredOrders(needs.database, [order]))[0] as Order;
    },

    listOrders: (query = {}) => listOrders(needs.database, query),

    async createPaymentLink(given, input = {}) {
      const by = parseInput(paymentLinkInput, input);
      const before = await readOrder(needs.database, given);
      const { id, status, checkout, attemptId } = before;
      if (status !== 'pending' || checkout === null || attemptId === null) {
        throw new PaddlockError(
          'conflict',
          `Order ${id} is ${status}, and only a pending order takes a payment link`,
        );
      }
      const { currency, items } = checkout;
      const able = needs.providers.all.filter(({ gateway }) => gateway !== undefined);
      const seller =
        able.find(({ gateway }) => items.every(({ priceId }) => gateway?.sells(priceId))) ?? able[0];
      const gateway = needs.providers.gateway(by.provider ?? seller?.name ?? 'billing');
      const { url, transactionId, facts } = await gateway.createPaymentLink({
        currency,
        items,
        customData: customDataOf(sealing, attemptId, checkout),
      });
      const after = await bookReply(needs, id, facts, (books) => {
        const order = books.orders.get(id);
        recordAction(order, books.now, 'made a payment link', by);
        return order;
      });
      return { url, transactionId, order: viewOrder(after ?? before) };
    },

    holdOrder: orderCommand(needs.engine, 'held', hold),
    releaseOrder: orderCommand(needs.engine, 'released', release),
    cancelOrder: orderCommand(needs.engine, 'canceled', cancel),
  };
}
