import type { Paddlock } from '@paddlock/domain';
import { Receiver, type WebhookOptions } from './receiver.ts';
import type { Upload } from './upload.ts';

/** Paddle's webhook route for Next.js, Hono and anything else that speaks Request and Response. */
export function webhookHandler(
  paddlock: Paddlock,
  options: WebhookOptions = {},
): (request: Request) => Promise<Response> {
  const receiver = new Receiver(paddlock, options);
  return async (request) => {
    const { status, headers, body } = await receiver.answer({
      method: request.method,
      url: request.url,
      consumed: request.bodyUsed || request.body?.locked === true,
      header: (name) => request.headers.get(name),
      sendBody: (upload) => void pour(request.body, upload).catch(() => upload.cutShort()),
    });
    // A copy, since Hono's Node server writes each reply's Content-Length into the object it is given.
    return new Response(body, { status, headers: { ...headers } });
  };
}

async function pour(body: ReadableStream<Uint8Array> | null, upload: Upload): Promise<void> {
  // Cancelling makes some hosts drop the connection before the refusal is sent.
  for await (const chunk of body?.values({ preventCancel: true }) ?? []) if (!upload.add(chunk)) return;
  upload.end();
}
