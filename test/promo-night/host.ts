import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';

export interface Licence {
  readonly heardAtMs: number;
  readonly total: number;
  readonly tax: number;
}

/** The seller's app. It issues one licence for each `order.paid` id, so a repeated id is harmless. */
export async function startHost() {
  const secret = `whsec_${randomBytes(32).toString('base64')}`;
  const verifier = new Webhook(secret);
  /** By attempt id, then by notice id. */
  const licences = new Map<string, Map<string, Licence>>();
  const heard = { repeats: 0, forged: 0 };

  function hear({ id, type, order }) {
    if (type !== 'order.paid') return;
    const issued = licences.get(order.attemptId) ?? new Map();
    licences.set(order.attemptId, issued);
    if (issued.has(id)) heard.repeats += 1;
    else issued.set(id, { heardAtMs: Date.now(), total: order.total, tax: order.tax });
  }

  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => null);
    if (body === null) return;
    try {
      hear(verifier.verify(body, request.headers));
    } catch {
      heard.forged += 1;
      response.statusCode = 401;
    }
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    env: {
      PADDLOCK_NOTIFY_URL: `http://127.0.0.1:${server.address().port}/notices`,
      PADDLOCK_NOTIFY_SECRET: secret,
    },
    heard,
    licencesFor: (attemptId: string): Licence[] => [...(licences.get(attemptId)?.values() ?? [])],
    stop: () => server.close().closeAllConnections(),
  };
}

export type Host = Awaited<ReturnType<typeof startHost>>;
