import type { IncomingMessage, ServerResponse } from 'node:http';
import { isUint8Array } from 'node:util/types';
import type { Paddlock } from '@paddlock/domain';
import { SECOND_MS } from '@paddlock/domain/ports';
import type { Answer } from '../problem.ts';
import { type Delivery, Receiver, type WebhookOptions } from './receiver.ts';

interface NodeRequest extends IncomingMessage {
  /** From Express. It holds the bytes after `express.raw()`. */
  readonly body?: unknown;
  readonly originalUrl?: string;
  /** From NestJS with `rawBody: true`, which keeps the bytes here when it parses them. */
  readonly rawBody?: unknown;
}

const LINGER_MS = 2 * SECOND_MS;

/**
 * Paddle's webhook route for Express, NestJS and node:http. Mount it before any body parser, unless
 * that keeps the bytes, as `express.raw()` and NestJS's `rawBody: true` do.
 */
export function nodeWebhookHandler(
  paddlock: Paddlock,
  options: WebhookOptions = {},
): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const receiver = new Receiver(paddlock, options);
  return async (request, response) => send(await receiver.answer(deliveryOf(request)), response);
}

export function deliveryOf(request: NodeRequest, requestId?: string): Delivery {
  const kept = [request.rawBody, request.body].find(isUint8Array) ?? null;
  return {
    method: request.method,
    requestId,
    url: request.originalUrl ?? request.url ?? '',
    consumed: kept === null && (request.readableDidRead || request.readableEnded),
    header: (name) => request.headers[name]?.toString(),
    sendBody(upload) {
      if (kept !== null) {
        upload.addWhole(kept);
        return;
      }
      request.on('data', (chunk: Buffer) => upload.add(chunk));
      request.on('end', () => upload.end());
      request.on('error', () => upload.cutShort());
    },
  };
}

export function send({ status, headers, body }: Answer, response: ServerResponse): void {
  if (response.headersSent) return;
  const { req: request } = response;
  response.writeHead(status, Object.assign({ 'content-length': Buffer.byteLength(body) }, headers));
  if (request.readableEnded || request.destroyed) {
    response.end(body);
    return;
  }
  // Closing on a sender who is still writing resets the connection, and they never see the refusal.
  response.write(body);
  const timer = setTimeout(() => request.destroy(), LINGER_MS).unref();
  request.once('end', () => {
    clearTimeout(timer);
    response.end();
  });
  request.resume();
}
