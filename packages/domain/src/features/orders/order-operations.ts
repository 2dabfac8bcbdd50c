import { z } from 'zod';
import { recordAction } from '../../model/action.ts';
import type { Plans } from '../../model/plans.ts';
import type { Order } from '../../model/shapes/order.ts';
import { customDataOf } from '../../rules/orders/checkout-seal.ts';
import { cancel, hold, release } from '../../rules/orders/commands.ts';
import { viewOrder } from '../../rules/orders/order-view.ts';
import { PaddlockError } from '../../values/errors.ts';
import { type ActionInput, actionInput, idInput, parseInput } from '../../values/input.ts';
import type { Page } from '../../values/page.ts';
import { MINUTE_MS } from '../../values/time.ts';
import { bookReply } from '../shared/book-reply.ts';
import type { ForBooking, Needs } from '../shared/needs.ts';
import { paymentAwaiter } from './await-payment.ts';
import { type CheckoutInput, type CheckoutResult, checkout } from './checkout.ts';
import { orderCommand } from './order-command.ts';
import { listOrders, type orderQueryInput, readOrder, viewStoredOrders } from './read-orders.ts';

export const LONGEST_ORDER_WAIT_MS = MINUTE_MS;

export const paymentLinkInput = actionInput.extend({
  provider: idInput
    .optional()
    .describe('`billing` or `classic`. Default: the one whose prices the basket names'),
});

const waitInput = z.object({ waitMs: z.number().min(0).max(LONGEST_ORDER_WAIT_MS).default(0) });

export interface PaymentLink {
  /** Null when no default payment page is set in Paddle; `transactionId` still opens a checkout. */
  readonly url: string | null;
  readonly transactionId: string | null;
  readonly order: Order;
}

export interface OrderOperations<Defined extends Plans = Plans> {
  /** Makes the order for an attempt, once. Payments that came first are applied to it at once. */
  checkout(input: CheckoutInput<Defined>): Promise<CheckoutResult>;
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
  needs: Needs<ForBooking | 'closing' | 'orderChanges' | 'restores'>,
): OrderOperations {
  const awaitPayment = paymentAwaiter(needs);
  const sealing = { storeName: needs.settings.storeName, provenance: needs.restores };

  return {
    checkout: (input) => checkout(needs, input),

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
