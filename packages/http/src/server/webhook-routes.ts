import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { deliveryOf, send } from '../webhooks/node-handler.ts';
import { CLASSIC, type Receiver } from '../webhooks/receiver.ts';

const PREFIX = '/webhooks/paddle/';

export function isWebhook(request: FastifyRequest): boolean {
  return request.url.startsWith(PREFIX) && !request.is404;
}

export function webhookRoutes(app: FastifyInstance, receiver: Receiver, providers: readonly string[]): void {
  function route(method: 'GET' | 'POST', provider: string, operationId: string, summary: string): void {
    app.route({
      method,
      url: PREFIX + provider,
      exposeHeadRoute: false,
      schema: {
        operationId,
        summary,
        tags: ['webhooks'],
        security: [],
        response: { 200: z.unknown().describe('Durably applied or kept') },
      },
      // The request leaves Fastify here, so that no parser sees its bytes or judges its Content-Type.
      onRequest(request, reply, done) {
        const response = reply.hijack().raw;
        void receiver
          .answer(deliveryOf(request.raw, request.id), provider)
          .then((answer) => send(answer, response));
        done();
      },
      handler() {},
    });
  }

  for (const provider of providers) {
    route('POST', provider, `${provider}Webhook`, `Take a signed delivery from Paddle ${provider}`);
  }
  if (providers.includes(CLASSIC)) {
    route('GET', CLASSIC, 'classicFulfillment', 'Take a fulfillment call whose signed form is the query');
  }
}
