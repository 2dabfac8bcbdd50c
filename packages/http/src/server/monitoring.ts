import { type Clock, type Paddlock, PaddlockError } from '@paddlock/domain';
import { SECOND_MS } from '@paddlock/domain/ports';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { Metrics } from '../metrics.ts';
import { Problem, problemOf } from '../problem.ts';
import type { StorageHealth } from './storage-health.ts';

const PATIENCE_MS = 1.5 * SECOND_MS;
const open = { tags: ['monitoring'], security: [], response: { 200: z.object({ status: z.literal('ok') }) } };

export function healthRoutes(app: FastifyInstance, storage: StorageHealth): void {
  const probe = sharedProbe(() => storage.check());
  app.get(
    '/healthz',
    { schema: { ...open, operationId: 'health', summary: 'The process is up' } },
    async () => ({
      status: 'ok',
    }),
  );
  app.get(
    '/readyz',
    { schema: { ...open, operationId: 'readiness', summary: 'Storage answers, and takes writes' } },
    async () => {
      await probe().catch((error: unknown) => {
        throw new Problem('unavailable', problemOf(error).cause);
      });
      return { status: 'ok' };
    },
  );
}

export function metricsRoute(
  app: FastifyInstance,
  storage: StorageHealth,
  { paddlock, metrics, clock }: { paddlock: Paddlock; metrics: Metrics; clock: Clock },
): void {
  const ageMs = (instant: string | null): number =>
    instant === null ? 0 : Math.max(0, clock.now() - Date.parse(instant));
  const probe = sharedProbe(async () => {
    const [{ oldestWaitingAt, oldestUndeliveredAt }] = await Promise.all([
      paddlock.overview(),
      storage.check(),
    ]);
    return { waitingMs: ageMs(oldestWaitingAt), undeliveredMs: ageMs(oldestUndeliveredAt) };
  });
  const schema = {
    operationId: 'metrics',
    summary: "Metrics in Prometheus's text format",
    tags: ['monitoring'],
  };
  app.get('/metrics', { schema }, async (_request, reply) => {
    // The counters matter most when storage is down.
    metrics.backlogRead(await probe().catch(() => null));
    return reply.type(metrics.registry.contentType).send(await metrics.registry.metrics());
  });
}

/** Callers share one question to storage, so that polling cannot use up the pool, and none waits long. */
function sharedProbe<Result>(ask: () => Promise<Result>): () => Promise<Result> {
  let pending: Promise<Result> | null = null;
  return () => {
    pending ??= new Promise<Result>((resolve, reject) => {
      const timer = setTimeout(
        () => reject(new PaddlockError('unavailable', `Storage did not answer within ${PATIENCE_MS} ms`)),
        PATIENCE_MS,
      );
      ask()
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    }).finally(() => {
      pending = null;
    });
    return pending;
  };
}
