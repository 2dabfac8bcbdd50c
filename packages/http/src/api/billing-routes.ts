import type { Paddlock } from '@paddlock/domain';
import {
  billingQueryInput,
  billingSchema,
  cardLinkSchema,
  changePreviewSchema,
  invoiceLinkInput,
  invoiceLinkSchema,
  planChangeInput,
  priceListSchema,
  priceQueryInput,
  signedInInput,
} from '@paddlock/domain/schemas';
import type { FastifyInstance } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { accountParams, idParams } from './shapes.ts';

const tags = ['billing page'];

export function billingRoutes(scope: FastifyInstance, paddlock: Paddlock): void {
  const api = scope.withTypeProvider<ZodTypeProvider>();

  api.get('/prices', {
    schema: {
      operationId: 'prices',
      summary: "Each plan's prices, with tax, as Paddle would charge them",
      tags,
      querystring: priceQueryInput,
      response: { 200: priceListSchema },
    },
    handler: ({ query }) => paddlock.prices(query),
  });

  api.get('/accounts/:account/billing', {
    schema: {
      operationId: 'billing',
      summary: "An account's subscriptions, with next charge, amount due and card, and its latest invoices",
      tags,
      params: accountParams,
      querystring: billingQueryInput,
      response: { 200: billingSchema },
    },
    handler: ({ params, query }) => paddlock.billing(params.account, query),
  });

  api.post('/subscriptions/:id/preview', {
    schema: {
      operationId: 'previewChange',
      summary: 'What a change would cost now and next. It changes nothing',
      tags,
      params: idParams,
      body: planChangeInput,
      response: { 200: changePreviewSchema },
    },
    handler: ({ params, body }) => paddlock.previewChange(params.id, body),
  });

  api.post('/subscriptions/:id/card-link', {
    schema: {
      operationId: 'createCardLink',
      summary: 'Make a checkout that takes a new card, and collects what is past due',
      tags,
      params: idParams,
      body: signedInInput,
      response: { 200: cardLinkSchema },
    },
    handler: ({ params, body }) => paddlock.createCardLink(params.id, body),
  });

  api.post('/orders/:id/invoice-link', {
    schema: {
      operationId: 'createInvoiceLink',
      summary: "Make a link to an order's invoice, as a PDF",
      tags,
      params: idParams,
      body: invoiceLinkInput,
      response: { 200: invoiceLinkSchema },
    },
    handler: ({ params, body }) => paddlock.createInvoiceLink(params.id, body),
  });
}
