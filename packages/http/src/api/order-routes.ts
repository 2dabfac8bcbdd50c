import type { Paddlock, Refund } from '@paddlock/domain';
import { SECOND_MS } from '@paddlock/domain/ports';
import {
  actionInput,
  checkoutInput,
  LONGEST_ORDER_WAIT_MS,
  orderQueryInput,
  orderSchema,
  paymentLinkInput,
  refundInput,
  refundSchema,
} from '@paddlock/domain/schemas';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { Problem } from '../problem.ts';
import { onRequestEnd } from '../server/request-end.ts';
import { noteForLog } from '../server/request-log.ts';
import { action, idParams, pageOf, problemReply } from './shapes.ts';

const tags = ['orders'];
const customData = z.object({
  paddlock_store: z.string(),
  paddlock_attempt: z.string(),
  paddlock_seal: z.string().optional(),
});
const checkoutReply = z.object({
  order: orderSchema,
  customData,
  open: z
    .object({
      items: z.array(z.object({ priceId: z.string(), quantity: z.int() })),
      customData,
      customer: z.object({ email: z.string() }).optional(),
      discountCode: z.string().optional(),
    })
    .describe('Give it to `Paddle.Checkout.open` as it is'),
});
const refundReply = z.object({ refund: refundSchema });
const waitQuery = z.strictObject({
  wait: z
    .number()
    .min(0)
    .default(0)
    .describe(
      `Seconds to wait for the order to leave \`pending\`; at most ${LONGEST_ORDER_WAIT_MS / SECOND_MS} count`,
    ),
});

const COMMANDS = [
  ['hold', 'holdOrder', 'Put an unpaid order on hold'],
  ['release', 'releaseOrder', 'Release a hold, granting what was paid for'],
  ['cancel', 'cancelOrder', 'Cancel an unpaid order, or take back a renewal entered by hand'],
] as const;

export function orderRoutes(scope: FastifyInstance, paddlock: Paddlock, closing: AbortSignal): void {
  const api = scope.withTypeProvider<ZodTypeProvider>();

  api.post('/checkouts', {
    schema: {
      operationId: 'checkout',
      summary: 'Make the order for an attempt, once',
      tags,
      body: checkoutInput,
      response: { 200: checkoutReply.describe('Repeated'), 201: checkoutReply.describe('Created') },
    },
    async handler(request, reply) {
      const { created, ...checkout } = await paddlock.checkout(request.body);
      noteForLog(request, { orderId: checkout.order.id });
      reply.code(created ? 201 : 200);
      return checkout;
    },
  });

  api.get('/orders', {
    schema: {
      operationId: 'listOrders',
      summary: 'List or find orders',
      tags,
      querystring: orderQueryInput,
      response: { 200: pageOf(orderSchema) },
    },
    handler: ({ query }) => paddlock.listOrders(query),
  });

  api.get('/orders/:id', {
    schema: {
      operationId: 'getOrder',
      summary: 'Read an order, or wait for its payment',
      tags,
      params: idParams,
      querystring: waitQuery,
      response: { 200: orderSchema },
    },
    handler({ params, query }, reply) {
      if (query.wait === 0 || closing.aborted) return paddlock.getOrder(params.id);
      const waitMs = Math.min(query.wait * SECOND_MS, LONGEST_ORDER_WAIT_MS);
      return paddlock.getOrder(params.id, { waitMs, signal: untilEitherLeaves(reply, closing) });
    },
  });

  api.post('/orders/:id/payment-link', {
    schema: {
      operationId: 'createPaymentLink',
      summary: 'Have Paddle make a payment link, superseding the last',
      tags,
      params: idParams,
      body: action(paymentLinkInput),
      response: {
        200: z.object({
          url: z.string().nullable(),
          transactionId: z.string().nullable(),
          order: orderSchema,
        }),
      },
    },
    handler: ({ params, body }) => paddlock.createPaymentLink(params.id, body),
  });

  for (const [path, operationId, summary] of COMMANDS) {
    api.post(`/orders/:id/${path}`, {
      schema: {
        operationId,
        summary,
        tags,
        params: idParams,
        body: action(actionInput),
        response: { 200: orderSchema },
      },
      handler: ({ params, body }) => paddlock[operationId](params.id, body),
    });
  }

  api.post('/orders/:id/refunds', {
    schema: {
      operationId: 'refund',
      summary: 'Refund a payment, at most once for each requestId',
      tags,
      params: idParams,
      body: action(refundInput),
      response: {
        200: refundReply.describe('Repeated'),
        201: refundReply.describe('Paddle has the refund'),
        202: refundReply.describe('The outcome is unknown, and will be looked up'),
        422: problemReply(
          'It was refused, or never left. `refund` and `providerCode` say why, on every repeat too',
        ),
      },
    },
    async handler({ params, body }, reply) {
      const { refund, created } = await paddlock.refund(params.id, body);
      if (refund.status === 'failed') throw refusalOf(refund);
      reply.code(refund.status === 'sending' ? 202 : created ? 201 : 200);
      return { refund };
    },
  });
}

function refusalOf(refund: Refund): Problem {
  return new Problem('provider_refused', refund.failure?.detail ?? 'Paddle refused the refund', {
    members: { providerCode: refund.failure?.code, refund },
  });
}

/** Not `AbortSignal.any`, which leaves a trace of each request on the long-lived signal. */
function untilEitherLeaves(reply: FastifyReply, closing: AbortSignal): AbortSignal {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  closing.addEventListener('abort', abort, { signal: controller.signal });
  onRequestEnd(reply, abort);
  return controller.signal;
}
