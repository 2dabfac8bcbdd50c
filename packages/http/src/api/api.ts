import type { Paddlock } from '@paddlock/domain';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Gate } from '../gate.ts';
import type { Limits } from '../limits.ts';
import { admitThrough } from '../server/admission.ts';
import { accessRoutes } from './access-routes.ts';
import { accountRoutes } from './account-routes.ts';
import { billingRoutes } from './billing-routes.ts';
import { customerRoutes } from './customer-routes.ts';
import { erasureRoute } from './erasure-route.ts';
import { inboxRoutes } from './inbox-routes.ts';
import { readInput } from './input.ts';
import { orderRoutes } from './order-routes.ts';
import { subscriptionRoutes } from './subscription-routes.ts';

interface ApiOptions {
  readonly paddlock: Paddlock;
  readonly limits: Limits;
  /** Fires when the server begins to shut down. */
  readonly closing: AbortSignal;
}

export async function apiRoutes(
  api: FastifyInstance,
  { paddlock, limits, closing }: ApiOptions,
): Promise<void> {
  const calls = new Gate(limits.api);
  const waits = new Gate(limits.waits);
  admitThrough(api, (request) => (isWaiting(request) ? waits : calls));
  readInput(api);
  orderRoutes(api, paddlock, closing);
  subscriptionRoutes(api, paddlock);
  accessRoutes(api, paddlock);
  accountRoutes(api, paddlock);
  billingRoutes(api, paddlock);
  customerRoutes(api, paddlock);
  inboxRoutes(api, paddlock);
  erasureRoute(api, paddlock);
}

function isWaiting({ query }: FastifyRequest): boolean {
  return Number((query as { wait?: unknown }).wait) > 0;
}
