import { PaddlockError } from '@paddlock/domain';
import { parseInput } from '@paddlock/domain/schemas';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';

const utf8 = new TextDecoder('utf-8', { fatal: true });
const NOTHING = z.strictObject({});

/** Reads bodies as JSON, and checks each part of a request with the library's own schemas and messages. */
export function readInput(api: FastifyInstance): void {
  api.removeAllContentTypeParsers();
  // Whatever the Content-Type: `curl -d` calls JSON a form.
  api.addContentTypeParser('*', { parseAs: 'buffer' }, async (_request: FastifyRequest, bytes: Buffer) =>
    parseBody(bytes),
  );
  // What a route does not take is refused. Were it ignored, `?amount=5` on a refund would give back the whole payment.
  api.addHook('onRoute', (route) => {
    route.schema = {
      querystring: NOTHING,
      ...((route.method === 'POST' || route.method === 'DELETE') && { body: NOTHING }),
      ...route.schema,
    };
  });
  api.setValidatorCompiler<z.ZodType>(({ schema, httpPart }) => (given) => {
    try {
      const input = httpPart === 'querystring' ? typedQuery(given) : (given ?? {});
      if (httpPart === 'body') return { value: checkBody(schema, input) };
      return { value: parseInput(schema, input, httpPart) };
    } catch (error) {
      return { error: error as Error };
    }
  });
}

function parseBody(bytes: Buffer): unknown {
  try {
    return JSON.parse(utf8.decode(bytes).trim() || '{}');
  } catch (error) {
    // The parser's own message quotes the body, and causes are logged.
    const place = / at position \d+$/.exec((error as Error).message)?.[0] ?? '';
    const cause = error instanceof SyntaxError ? `is not valid JSON${place}` : 'is not UTF-8 text';
    throw new PaddlockError('malformed', `The body ${cause}`);
  }
}

/** PHP's `json_encode` writes an empty map as `[]`, and an id from the database as a number. */
function checkBody(schema: z.ZodType, given: unknown): unknown {
  const body = Array.isArray(given) && given.length === 0 ? {} : given;
  const { success, data, error } = schema.safeParse(body, { reportInput: true });
  if (success) return data;
  for (const issue of error.issues) {
    // A fraction is no id, and a larger number has lost digits: it could name someone else's account.
    if (issue.code === 'invalid_type' && issue.expected === 'string' && Number.isSafeInteger(issue.input))
      replaceAt(body, issue.path, String(issue.input));
  }
  return parseInput(schema, body, 'body');
}

function replaceAt(value: unknown, [key = '', ...rest]: readonly PropertyKey[], text: string): void {
  const parent = value as Record<PropertyKey, unknown>;
  if (rest.length === 0) parent[key] = text;
  else replaceAt(parent[key], rest, text);
}

/** A query has only text. What does not convert stays text, for the schema to refuse by name. */
function typedQuery(given: Record<string, unknown>): object {
  const query = { ...given };
  for (const name of ['limit', 'wait']) {
    if (/^-?\d+(\.\d+)?$/.test(String(query[name]).trim())) query[name] = Number(query[name]);
  }
  const flag = String(query.newestFirst).toLowerCase();
  if (flag === 'true' || flag === 'false') query.newestFirst = flag === 'true';
  return query;
}
