import type { FastifyInstance } from 'fastify';
import type { Container } from 'inversify';
import { createContainer, type ServerOptions } from './container.ts';

/** The whole service, ready to `listen`. Closing it drains its requests and then closes its Paddlock. */
export async function createServer(source: ServerOptions | Container): Promise<FastifyInstance> {
  // Only now, so that a host that mounts a webhook handler never loads Fastify.
  const { buildServer } = await import('./server/server.ts');
  return buildServer('rebind' in source ? source : createContainer(source));
}
