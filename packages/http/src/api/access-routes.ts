import type { Paddlock } from '@paddlock/domain';
import { accessSchema, entitlementQueryInput, entitlementSchema } from '@paddlock/domain/schemas';
import type { FastifyInstance } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { accountParams, pageOf } from './shapes.ts';

export function accessRoutes(scope: FastifyInstance, paddlock: Paddlock): void {
  const api = scope.withTypeProvider<ZodTypeProvider>();

  api.get('/accounts/:account/access', {
    schema: {
      operationId: 'access',
      summary: "An account's plan, features, limits and seats",
      tags: ['entitlements'],
      params: accountParams,
      querystring: entitlementQueryInput,
      response: { 200: accessSchema },
    },
    handler: ({ params, query }) => paddlock.access(params.account, query),
  });

  api.get('/accounts/:account/entitlements', {
    schema: {
      operationId: 'entitlements',
      summary: 'What an account may use',
      tags: ['entitlements'],
      params: accountParams,
      querystring: entitlementQueryInput,
      response: { 200: pageOf(entitlementSchema) },
    },
    handler: async ({ params, query }) => ({
      data: await paddlock.entitlements(params.account, query),
      next: null,
    }),
  });
}
