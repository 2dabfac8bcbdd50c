import swagger from '@fastify/swagger';
import {
  caseSchema,
  entitlementSchema,
  eventSchema,
  orderSchema,
  refundSchema,
  subscriptionSchema,
} from '@paddlock/domain/schemas';
import type { FastifyInstance } from 'fastify';
import { createJsonSchemaTransform, createJsonSchemaTransformObject } from 'fastify-type-provider-zod';
import { z } from 'zod';
import manifest from '../../package.json' with { type: 'json' };
import { PROBLEM_TYPE } from '../problem.ts';
import { noticeSchema, problemSchema } from './shapes.ts';

const NAMED_SCHEMAS = {
  Order: orderSchema,
  Refund: refundSchema,
  Subscription: subscriptionSchema,
  Entitlement: entitlementSchema,
  Event: eventSchema,
  Case: caseSchema,
  Notice: noticeSchema,
  Problem: problemSchema,
};

interface Operation {
  responses: Record<string, unknown>;
  requestBody?: { required?: boolean; content: Record<string, { schema: { required?: string[] } }> };
}

/** `.describe()` writes to zod's global registry, which is not read once we give a registry of our own. */
const annotate: NonNullable<z.core.ToJSONSchemaParams['override']> = ({ zodSchema, jsonSchema }) => {
  const description = z.globalRegistry.get(zodSchema)?.description;
  if (description !== undefined) jsonSchema.description = description;
  // Marks a reply with no body, as does the converter's own override, which this replaces.
  if (zodSchema instanceof z.ZodUndefined) jsonSchema.type = 'null';
};

/** Makes `app.swagger()` describe each route that is added after this and has an `operationId`. */
export async function describeApi(app: FastifyInstance): Promise<void> {
  const schemaRegistry = z.registry<{ id?: string | undefined }>();
  for (const [id, schema] of Object.entries(NAMED_SCHEMAS)) schemaRegistry.add(schema, { id });
  const conversion = { schemaRegistry, zodToJsonConfig: { override: annotate } };
  const describeRoute = createJsonSchemaTransform(conversion);
  const addComponents = createJsonSchemaTransformObject(conversion);

  // Response schemas only describe. The library's results already have these shapes.
  app.setSerializerCompiler(() => (data) => JSON.stringify(data));
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Paddlock',
        version: manifest.version,
        description: 'Amounts are integers in minor units.',
      },
      components: { securitySchemes: { apiToken: { type: 'http', scheme: 'bearer' } } },
      security: [{ apiToken: [] }],
    },
    transform: (route) =>
      route.schema?.operationId ? describeRoute(route) : { url: route.url, schema: { hide: true } },
    transformObject(document) {
      const described = addComponents(document);
      const paths = Object.values(described.paths ?? {}) as Record<string, Operation>[];
      for (const operation of paths.flatMap((path) => Object.values(path))) complete(operation);
      return described;
    },
  });
}

function complete({ responses, requestBody }: Operation): void {
  responses.default = {
    description: 'Problem details',
    content: { [PROBLEM_TYPE]: { schema: { $ref: '#/components/schemas/Problem' } } },
  };
  if (requestBody)
    requestBody.required = Boolean(requestBody.content['application/json']?.schema.required?.length);
}
