import { createHmac, createSecretKey } from 'node:crypto';
import http from 'node:http';
import https from 'node:https';
import { type Clock, type HandlerContext, type Notice, systemClock } from '@paddlock/domain';
import { SECOND_MS } from '@paddlock/domain/ports';
import { parseInput } from '@paddlock/domain/schemas';
import { z } from 'zod';

export interface HttpNotifierOptions {
  readonly url: string;
  /** A Standard Webhooks secret: base64, with or without `whsec_` before it. */
  readonly secret: string;
  readonly clock?: Clock | undefined;
}

const SECRET_FORM = 'expected whsec_ and then base64, as from: echo whsec_$(openssl rand -base64 32)';
/** Below the 5 s after which Node and Apache close an idle connection. */
const IDLE_LIMIT_MS = 4 * SECOND_MS;

const notifierInput = z.object({
  url: z.url({ protocol: /^https?$/, error: 'expected an http or https address' }),
  secret: z
    .string({ error: SECRET_FORM })
    .trim()
    .overwrite((text) => text.replace(/^whsec_/, ''))
    .check(z.base64({ error: SECRET_FORM }), z.minLength(1, SECRET_FORM)),
});

/** A handler for `paddlock.on('*', 'http', …)`. It posts each notice, and only a 2xx acknowledges it. */
export function httpNotifier(
  options: HttpNotifierOptions,
): (notice: Notice, context?: Pick<HandlerContext, 'signal'>) => Promise<void> {
  const { url, secret } = parseInput(notifierInput, options);
  const { clock = systemClock } = options;
  const target = new URL(url);
  const key = createSecretKey(secret, 'base64');
  const transport = target.protocol === 'https:' ? https : http;
  const agent = new transport.Agent({ keepAlive: true, timeout: IDLE_LIMIT_MS });

  return (notice, context) =>
    new Promise((resolve, reject) => {
      const body = JSON.stringify(notice);
      const timestamp = Math.floor(clock.now() / SECOND_MS);
      const signature = createHmac('sha256', key)
        .update(`${notice.id}.${timestamp}.${body}`)
        .digest('base64');
      const headers = {
        'content-type': 'application/json',
        'user-agent': 'Paddlock',
        'webhook-id': notice.id,
        'webhook-timestamp': timestamp,
        'webhook-signature': `v1,${signature}`,
      };
      transport
        .request(target, { method: 'POST', agent, headers, signal: context?.signal }, (response) => {
          const status = response.statusCode ?? 0;
          response.resume().once('close', () => {
            if (status >= 200 && status < 300) return resolve();
            const hint = status >= 300 && status < 400 ? ', and redirects are not followed' : '';
            reject(new Error(`The notice URL answered ${status}${hint}`));
          });
        })
        .on('error', (error: NodeJS.ErrnoException) =>
          reject(new Error(`Could not post to the notice URL: ${error.message || error.code}`)),
        )
        .end(body);
    });
}
