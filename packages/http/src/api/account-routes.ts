import type { Paddlock } from '@paddlock/domain';
import {
  actionInput,
  grantInput,
  mergeInput,
  mergeSchema,
  moveInput,
  orderSchema,
  subscriptionSchema,
} from '@paddlock/domain/schemas';
import type { FastifyInstance } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { noteForLog } from '../server/request-log.ts';
import { accountParams, action, idParams } from './shapes.ts';

const tags = ['accounts'];

const grantReply = z.object({ order: orderSchema });

const COMMANDS = [
  ['orders/:id/move', 'moveOrder', moveInput, orderSchema, 'Give an order to another account'],
  ['orders/:id/revoke', 'revokeOrder', actionInput, orderSchema, 'End what an order gives, with no refund'],
  ['orders/:id/reinstate', 'reinstateOrder', actionInput, orderSchema, "Undo an order's revocation"],
  [
    'subscriptions/:id/move',
    'moveSubscription',
    moveInput,
    subscriptionSchema,
    'Give a subscription to another account',
  ],
  [
    'subscriptions/:id/revoke',
    'revokeSubscription',
    actionInput,
    subscriptionSchema,
    'End what a subscription gives, without canceling it',
  ],
  [
    'subscriptions/:id/reinstate',
    'reinstateSubscription',
    actionInput,
    subscriptionSchema,
    "Undo a subscription's revocation",
  ],
] as const;

/** What a person decides about who has what. */
export function accountRoutes(scope: FastifyInstance, paddlock: Paddlock): void {
  const api = scope.withTypeProvider<ZodTypeProvider>();

  for (const [path, operationId, input, output, summary] of COMMANDS) {
    api.post(`/${path}`, {
      schema: {
        operationId,
        summary,
        tags,
        params: idParams,
        body: action(input),
        response: { 200: output },
      },
      // Each row pairs an operation with its own input, which the union of rows cannot express.
      handler: ({ params, body }) => paddlock[operationId](params.id, body as never),
    });
  }

  api.post('/accounts/:account/merge', {
    schema: {
      operationId: 'mergeAccount',
      summary: 'Move all that another account holds to this one',
      tags,
      params: accountParams,
      body: action(mergeInput),
      response: { 200: mergeSchema },
    },
    handler: ({ params, body }) => paddlock.mergeAccount(params.account, body),
  });

  api.post('/accounts/:account/grants', {
    schema: {
      operationId: 'grant',
      summary: 'Give access with no payment, once for each requestId',
      tags,
      params: accountParams,
      body: action(grantInput),
      response: { 200: grantReply.describe('Repeated'), 201: grantReply.describe('Created') },
    },
    async handler(request, reply) {
      const { order, created } = await paddlock.grant(request.params.account, request.body);
      noteForLog(request, { orderId: order.id });
      reply.code(created ? 201 : 200);
      return { order };
    },
  });
}
