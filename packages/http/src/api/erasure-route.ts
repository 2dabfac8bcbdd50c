import type { Paddlock } from '@paddlock/domain';
import { erasureSchema } from '@paddlock/domain/schemas';
import type { FastifyInstance } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { accountParams } from './shapes.ts';

export function erasureRoute(scope: FastifyInstance, paddlock: Paddlock): void {
  scope.withTypeProvider<ZodTypeProvider>().post('/accounts/:account/erase', {
    schema: {
      operationId: 'eraseAccount',
      summary: 'Replace an account, or the buyer with an email, with a random pseudonym, for good',
      tags: ['accounts'],
      params: accountParams,
      response: { 200: erasureSchema },
    },
    handler: ({ params }) => paddlock.eraseAccount(params.account),
  });
}
