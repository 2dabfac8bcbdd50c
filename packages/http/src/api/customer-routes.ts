import type { Paddlock } from '@paddlock/domain';
import { accountSchema, claimInput, matchSchema, searchInput } from '@paddlock/domain/schemas';
import type { FastifyInstance } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { accountParams, action } from './shapes.ts';

export function customerRoutes(scope: FastifyInstance, paddlock: Paddlock): void {
  const api = scope.withTypeProvider<ZodTypeProvider>();
  const oneAccount = {
    tags: ['accounts'],
    params: accountParams,
    response: { 200: accountSchema },
  };

  api.get('/accounts/:account', {
    schema: { ...oneAccount, operationId: 'getAccount', summary: "Read an account's customers" },
    handler: ({ params }) => paddlock.getAccount(params.account),
  });

  api.post('/accounts/:account/claim', {
    schema: {
      ...oneAccount,
      operationId: 'claimSales',
      summary: 'Give an account the unowned sales to an email that you have verified, past and future',
      body: action(claimInput),
    },
    handler: ({ params, body }) => paddlock.claimSales(params.account, body),
  });

  api.get('/search', {
    schema: {
      operationId: 'search',
      summary: 'Find records by an email, an account, a receipt number or any id',
      tags: ['support'],
      querystring: z.strictObject({ q: searchInput }),
      response: { 200: z.object({ data: z.array(matchSchema) }) },
    },
    handler: async ({ query }) => ({ data: await paddlock.search(query.q) }),
  });
}
