import { randomUUID } from 'node:crypto';
import { SECOND_MS } from '@paddlock/domain/ports';
import Fastify, { type FastifyInstance } from 'fastify';
import type { Container } from 'inversify';
import { apiRoutes } from '../api/api.ts';
import { describeApi } from '../api/openapi.ts';
import { consolePlugin } from '../console/console-plugin.ts';
import { TOKENS } from '../container.ts';
import { Gate } from '../gate.ts';
import { LARGEST_API_BODY_BYTES } from '../limits.ts';
import { Receiver } from '../webhooks/receiver.ts';
import { admitThrough } from './admission.ts';
import { capConnections } from './connections.ts';
import { answerBrokenRequest, noRoute, refuse } from './errors.ts';
import { healthRoutes, metricsRoute } from './monitoring.ts';
import { RequestLog } from './request-log.ts';
import { drainOnClose } from './shutdown.ts';
import { StorageHealth } from './storage-health.ts';
import { tokenGuard } from './token.ts';
import { isWebhook, webhookRoutes } from './webhook-routes.ts';

/** An account of 255 characters, each four bytes and percent-encoded, and room to say "too long". */
const LONGEST_PATH_PARAMETER = 8192;

export async function buildServer(container: Container): Promise<FastifyInstance> {
  const apiToken = container.get(TOKENS.apiToken)?.trim() ?? '';
  const requireToken = tokenGuard(apiToken);
  const paddlock = container.get(TOKENS.paddlock);
  const logger = container.get(TOKENS.logger);
  const metrics = container.get(TOKENS.metrics);
  const limits = container.get(TOKENS.limits);
  const clock = container.get(TOKENS.clock);
  const receiver = new Receiver(paddlock, { logger, metrics, limits });
  const requestLog = new RequestLog(logger, metrics);

  const app: FastifyInstance = Fastify({
    bodyLimit: LARGEST_API_BODY_BYTES,
    // Later than a webhook's own time limit, which logs the delivery that it ends.
    requestTimeout: limits.arrivalMs + SECOND_MS,
    http: { headersTimeout: limits.arrivalMs, connectionsCheckingInterval: SECOND_MS },
    routerOptions: { maxParamLength: LONGEST_PATH_PARAMETER, ignoreTrailingSlash: true },
    return503OnClosing: false,
    genReqId: () => randomUUID(),
    frameworkErrors(error, request, reply) {
      requestLog.follow(request, reply);
      refuse(reply, error);
    },
    clientErrorHandler: (error, socket) => answerBrokenRequest(error, socket, logger),
  });
  capConnections(app.server, limits.connections);
  app.setErrorHandler((error, _request, reply) => refuse(reply, error));
  app.addHook('onRequest', (request, reply, done) => {
    if (isWebhook(request)) return done();
    requestLog.follow(request, reply);
    // Here rather than in a not-found handler, which would first read the body.
    if (request.is404) refuse(reply, noRoute(app, request));
    else done();
  });
  const closing = drainOnClose(app, limits.drainMs, () => receiver.gate.inFlight + requestLog.inFlight);
  app.addHook('onClose', () => paddlock.close());

  await describeApi(app);
  webhookRoutes(app, receiver, paddlock.webhookProviders);
  const storage = new StorageHealth(paddlock, clock);
  receiver.onStorageAnswer = (stored) => storage.noteWebhook(stored);
  healthRoutes(app, storage);
  app.register(async (guarded) => {
    guarded.addHook('onRequest', requireToken);
    metricsRoute(guarded, storage, { paddlock, metrics, clock });
    guarded.register(apiRoutes, { prefix: '/v1', paddlock, limits, closing });
  });
  app.register(async (pages) => {
    const gate = new Gate(limits.pages);
    admitThrough(pages, () => gate);
    pages.get('/openapi.json', { schema: { hide: true } }, async () => app.swagger());
    pages.register(consolePlugin, { paddlock, apiToken });
  });
  return app;
}
