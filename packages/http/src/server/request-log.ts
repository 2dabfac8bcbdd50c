import type { Logger } from '@paddlock/domain';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Metrics } from '../metrics.ts';
import type { Problem } from '../problem.ts';
import { onRequestEnd } from './request-end.ts';

interface Notes {
  problem?: Problem;
  orderId?: string;
}

/** The status that nginx made customary for a client who left before the answer. */
const CLIENT_LEFT = 499;
const POLLED_ROUTES = new Set(['/healthz', '/readyz', '/metrics']);
const SUBJECT_IN_ROUTE = /\/(order|subscription|event|case|notice)s\/:id/;
const LONGEST_LOGGED_ID = 160;

const notesByRequest = new WeakMap<FastifyRequest, Notes>();

export function noteForLog(request: FastifyRequest, notes: Notes): void {
  notesByRequest.set(request, { ...notesByRequest.get(request), ...notes });
}

/** One line for each request. It names the route and never the URL, which can hold an account or attempt id. */
export class RequestLog {
  inFlight = 0;
  private readonly logger: Logger;
  private readonly metrics: Metrics;

  constructor(logger: Logger, metrics: Metrics) {
    this.logger = logger;
    this.metrics = metrics;
  }

  follow(request: FastifyRequest, reply: FastifyReply): void {
    const startedAt = performance.now();
    this.inFlight += 1;
    onRequestEnd(reply, () => {
      this.inFlight -= 1;
      const status = reply.raw.headersSent ? reply.raw.statusCode : CLIENT_LEFT;
      this.write(request, status, Math.round((performance.now() - startedAt) * 10) / 10);
    });
  }

  private write(request: FastifyRequest, status: number, ms: number): void {
    const { id: requestId, method } = request;
    const route = request.routeOptions.url ?? 'none';
    const { problem, ...ids } = notesByRequest.get(request) ?? {};
    const fields = { requestId, method, route, status, ms, ...subjectOf(request, route), ...ids };
    this.metrics.requestAnswered(method, route, status, ms);
    if (problem) this.logger[problem.logLevel]({ ...fields, ...problem.logFields }, 'Request refused');
    else this.logger[POLLED_ROUTES.has(route) ? 'debug' : 'info'](fields, 'Request');
  }
}

function subjectOf({ params }: FastifyRequest, route: string): object {
  const subject = SUBJECT_IN_ROUTE.exec(route)?.[1];
  return subject ? { [`${subject}Id`]: (params as { id: string }).id.slice(0, LONGEST_LOGGED_ID) } : {};
}
