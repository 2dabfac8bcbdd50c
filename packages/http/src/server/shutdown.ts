import { setMaxListeners } from 'node:events';
import type { FastifyInstance } from 'fastify';

const CHECK_EVERY_MS = 50;

/**
 * Makes `close` wait for requests in flight, but not for connections that merely stay open.
 * The signal fires when closing begins.
 */
export function drainOnClose(app: FastifyInstance, drainMs: number, inFlight: () => number): AbortSignal {
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  app.addHook('preClose', async () => {
    closing.abort();
    if (!app.server.listening) return;
    const deadline = performance.now() + drainMs;
    const timer = setInterval(() => {
      if (inFlight() === 0 || performance.now() > deadline) app.server.closeAllConnections();
    }, CHECK_EVERY_MS).unref();
    app.server.once('close', () => clearInterval(timer));
  });
  return closing.signal;
}
