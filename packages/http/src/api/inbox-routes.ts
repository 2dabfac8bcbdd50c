import type { Paddlock } from '@paddlock/domain';
import {
  actionInput,
  assignmentInput,
  caseQueryInput,
  caseSchema,
  eventQueryInput,
  eventSchema,
  noticeIdInput,
  noticeQueryInput,
  resolutionInput,
} from '@paddlock/domain/schemas';
import type { FastifyInstance } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { action, idParams, noticeSchema, pageOf } from './shapes.ts';

/** What an operator works through: events, cases and notices. */
export function inboxRoutes(scope: FastifyInstance, paddlock: Paddlock): void {
  const api = scope.withTypeProvider<ZodTypeProvider>();
  const oneEvent = { tags: ['events'], params: idParams, response: { 200: eventSchema } };

  api.get('/events', {
    schema: {
      operationId: 'listEvents',
      summary: 'List what Paddle sent',
      tags: ['events'],
      querystring: eventQueryInput,
      response: { 200: pageOf(eventSchema) },
    },
    handler: ({ query }) => paddlock.listEvents(query),
  });

  api.get('/events/:id', {
    schema: { ...oneEvent, operationId: 'getEvent', summary: 'Read an event' },
    handler: ({ params }) => paddlock.getEvent(params.id),
  });

  api.post('/events/:id/retry', {
    schema: { ...oneEvent, operationId: 'retryEvent', summary: 'Try a failed or waiting event again' },
    handler: ({ params }) => paddlock.retryEvent(params.id),
  });

  api.post('/events/:id/dismiss', {
    schema: {
      ...oneEvent,
      operationId: 'dismissEvent',
      summary: 'Take a failed event off the list',
      body: action(actionInput),
    },
    handler: ({ params, body }) => paddlock.dismissEvent(params.id, body),
  });

  api.post('/events/:id/assign', {
    schema: {
      ...oneEvent,
      operationId: 'assignEvent',
      summary: 'Book a waiting or ignored sale to an order or an account',
      body: action(assignmentInput),
    },
    handler: ({ params, body }) => paddlock.assignEvent(params.id, body),
  });

  api.get('/cases', {
    schema: {
      operationId: 'listCases',
      summary: 'List what a person must look at',
      tags: ['cases'],
      querystring: caseQueryInput,
      response: { 200: pageOf(caseSchema) },
    },
    handler: ({ query }) => paddlock.listCases(query),
  });

  api.post('/cases/:id/resolve', {
    schema: {
      operationId: 'resolveCase',
      summary: 'Take a case off the list',
      tags: ['cases'],
      params: idParams,
      body: action(resolutionInput),
      response: { 200: caseSchema },
    },
    handler: ({ params, body }) => paddlock.resolveCase(params.id, body),
  });

  api.get('/notices', {
    schema: {
      operationId: 'listNotices',
      summary: 'List what the host was told',
      tags: ['notices'],
      querystring: noticeQueryInput,
      response: { 200: pageOf(noticeSchema) },
    },
    handler: ({ query }) => paddlock.listNotices(query),
  });

  api.post('/notices/retry', {
    schema: {
      operationId: 'retryNotices',
      summary: 'Send every dead or failing notice now, in order',
      tags: ['notices'],
      response: { 200: z.object({ retried: z.int().describe('Deliveries that were made due') }) },
    },
    handler: () => paddlock.retryNotices(),
  });

  api.post('/notices/:id/retry', {
    schema: {
      operationId: 'retryNotice',
      summary: 'Give a dead notice a fresh set of attempts',
      tags: ['notices'],
      params: z.object({ id: noticeIdInput }),
      response: { 200: noticeSchema },
    },
    handler: ({ params }) => paddlock.retryNotice(params.id),
  });

  api.delete('/handlers/:name', {
    schema: {
      operationId: 'forgetHandler',
      summary: 'Stop queueing notices for a handler that no process has any more, and drop its backlog',
      tags: ['notices'],
      params: z.object({ name: z.string() }),
      response: { 204: z.undefined().describe('Forgotten') },
    },
    async handler({ params }, reply) {
      await paddlock.forgetHandler(params.name);
      return reply.code(204).send();
    },
  });
}
