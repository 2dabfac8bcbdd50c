import { randomUUID } from 'node:crypto';
import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { type Logger, PaddlockError } from '@paddlock/domain';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LARGEST_API_BODY_BYTES } from '../limits.ts';
import { PROBLEM_TYPE, Problem, problemOf, TOO_SLOW, tooLarge } from '../problem.ts';
import { send } from '../webhooks/node-handler.ts';
import { noteForLog } from './request-log.ts';

/** Fastify's own messages for these repeat the URL, query and all. */
const FASTIFY_PROBLEMS: Record<string, Problem> = {
  FST_ERR_BAD_URL: new Problem('invalid', 'The path is not valid percent-encoded UTF-8'),
  FST_ERR_MAX_PARAM_LENGTH: new Problem('too_large', 'A part of the path is too long', { status: 414 }),
  FST_ERR_CTP_BODY_TOO_LARGE: tooLarge(LARGEST_API_BODY_BYTES),
};

const PARSER_PROBLEMS: Record<string, Problem> = {
  ERR_HTTP_REQUEST_TIMEOUT: TOO_SLOW,
  HPE_HEADER_OVERFLOW: new Problem('too_large', 'The URL and headers are too large', { status: 431 }),
};
const NOT_HTTP = new Problem('malformed', 'The request is not valid HTTP');

/** Answers any error as problem details, and puts its cause in the request's log line. */
export function refuse(reply: FastifyReply, error: unknown): void {
  const problem = fastifyProblemOf(error) ?? problemOf(error);
  noteForLog(reply.request, { problem });
  send(problem.answer(reply.request.id), reply.hijack().raw);
}

function fastifyProblemOf(error: unknown): Problem | undefined {
  if (!(error instanceof Error) || error instanceof PaddlockError) return undefined;
  const { code, statusCode: status = 500, message } = error as FastifyError;
  return FASTIFY_PROBLEMS[code] ?? (status < 500 ? new Problem('invalid', message, { status }) : undefined);
}

export function noRoute(app: FastifyInstance, { url }: FastifyRequest): Problem {
  const allow = (['GET', 'POST', 'DELETE'] as const)
    .filter((method) => app.findRoute({ method, url }) !== null)
    .join(', ');
  if (allow) return new Problem('method_not_allowed', `This route takes ${allow}`, { headers: { allow } });
  return new Problem(
    'not_found',
    url.startsWith('/webhooks/')
      ? 'There is no such route. /webhooks/paddle/billing needs a webhook secret, and /webhooks/paddle/classic a public key'
      : 'There is no such route. /openapi.json lists them',
  );
}

/** For what Node's parser refuses, before there is a request to reply to. */
export function answerBrokenRequest(error: { code: string }, socket: Socket, logger: Logger): void {
  if (socket.writable && error.code !== 'ECONNRESET') {
    const problem = PARSER_PROBLEMS[error.code] ?? NOT_HTTP;
    const requestId = randomUUID();
    const { status, body } = problem.answer(requestId);
    logger.warn({ requestId, status, ...problem.logFields }, 'Request refused');
    socket.write(
      `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nconnection: close\r\ncontent-type: ${PROBLEM_TYPE}\r\n` +
        `content-length: ${Buffer.byteLength(body)}\r\n\r\n${body}`,
    );
  }
  socket.destroy();
}
