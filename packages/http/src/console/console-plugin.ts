import type { Paddlock } from '@paddlock/domain';
import type { FastifyPluginAsync } from 'fastify';
import { ROOT } from './paths.ts';

export interface ConsoleOptions {
  readonly paddlock: Paddlock;
  readonly apiToken: string;
}

/** Serves `/console`. Its hooks and parsers stay in its own scope, so no other route pays for them. */
export const consolePlugin: FastifyPluginAsync<ConsoleOptions> = async (server, { paddlock, apiToken }) => {
  // Only now, so that a host that mounts a webhook handler never loads the pages.
  const { consoleRoutes } = await import('./routes.ts');
  await server.register((app) => consoleRoutes(app, paddlock, apiToken?.trim() ?? ''), { prefix: ROOT });
};
