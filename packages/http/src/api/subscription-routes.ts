import type { Paddlock } from '@paddlock/domain';
import {
  cancellationInput,
  importLinkInput,
  orderSchema,
  ownedActionInput,
  pauseInput,
  planChangeInput,
  portalLinkInput,
  portalLinkSchema,
  renewalInput,
  resumptionInput,
  subscriptionQueryInput,
  subscriptionSchema,
} from '@paddlock/domain/schemas';
import type { FastifyInstance } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { noteForLog } from '../server/request-log.ts';
import { action, idParams, pageOf } from './shapes.ts';

const tags = ['subscriptions'];
const renewalReply = z.object({ order: orderSchema, subscription: subscriptionSchema });

const DROPS_COUPON = '. On Classic this removes a recurring coupon';

const COMMANDS = [
  ['cancel', 'cancelSubscription', cancellationInput, 'Ask Paddle to cancel'],
  ['pause', 'pauseSubscription', pauseInput, `Ask Paddle to pause${DROPS_COUPON}`],
  ['resume', 'resumeSubscription', resumptionInput, `Ask Paddle to resume${DROPS_COUPON}`],
  ['change', 'changeSubscription', planChangeInput, `Ask Paddle to change the plan or seats${DROPS_COUPON}`],
  [
    'withdraw',
    'withdrawScheduledChange',
    ownedActionInput,
    'Take back a scheduled cancellation, pause or change',
  ],
  ['link', 'linkSubscription', importLinkInput, 'Say which Classic subscription this one continues'],
] as const;

export function subscriptionRoutes(scope: FastifyInstance, paddlock: Paddlock): void {
  const api = scope.withTypeProvider<ZodTypeProvider>();

  api.get('/subscriptions', {
    schema: {
      operationId: 'listSubscriptions',
      summary: 'List subscriptions',
      tags,
      querystring: subscriptionQueryInput,
      response: { 200: pageOf(subscriptionSchema) },
    },
    handler: ({ query }) => paddlock.listSubscriptions(query),
  });

  api.get('/subscriptions/:id', {
    schema: {
      operationId: 'getSubscription',
      summary: "Read a subscription by Paddle's id",
      tags,
      params: idParams,
      response: { 200: subscriptionSchema },
    },
    handler: ({ params }) => paddlock.getSubscription(params.id),
  });

  api.post('/subscriptions/:id/renewals', {
    schema: {
      operationId: 'enterRenewal',
      summary: 'Enter a renewal by hand',
      tags,
      params: idParams,
      body: action(renewalInput),
      response: { 200: renewalReply.describe('Already booked'), 201: renewalReply.describe('Created') },
    },
    async handler(request, reply) {
      const { created, ...renewal } = await paddlock.enterRenewal(request.params.id, request.body);
      noteForLog(request, { orderId: renewal.order.id });
      reply.code(created ? 201 : 200);
      return renewal;
    },
  });

  for (const [path, operationId, input, summary] of COMMANDS) {
    api.post(`/subscriptions/:id/${path}`, {
      schema: {
        operationId,
        summary,
        tags,
        params: idParams,
        body: action(input),
        response: { 200: subscriptionSchema },
      },
      // Each row pairs an operation with its own input, which the union of rows cannot express.
      handler: ({ params, body }) => paddlock[operationId](params.id, body as never),
    });
  }

  api.post('/subscriptions/:id/portal-link', {
    schema: {
      operationId: 'createPortalLink',
      summary: "Make a link to Paddle's customer portal, which signs in only the customer's own email",
      tags,
      params: idParams,
      body: portalLinkInput,
      response: { 200: portalLinkSchema },
    },
    handler: ({ params, body }) => paddlock.createPortalLink(params.id, body),
  });
}
