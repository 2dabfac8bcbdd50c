import type { Paddlock } from '@paddlock/domain';
import { accountInput, erasureSchema } from '@paddlock/domain/schemas';
import type { FastifyInstance } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { z } from 'zod';

export function erasureRoute(scope: FastifyInstance, paddlock: Paddlock): void {
  scope.withTypeProvider<ZodTypeProvider>().post('/accounts/:account/erase', {
    schema: {
      operationId: 'eraseAccount',
      summary: 'Replace an account, or the buyer with an email, with a random pseudonym, for good',
      tags: ['accounts'],
      params: z.object({ account: accountInput }),
      response: { 200: erasureSchema },
    },
    handler: ({ params }) => paddlock.eraseAccount(params.account),
  });
}
