import { messageOf } from '@paddlock/domain/ports';
import { jsonReply, type Reply } from '../api/call.ts';
import { Refusal } from '../refusal.ts';

export interface Visit {
  readonly url: URL;
  /** What the `*` of the route stood for. */
  readonly name: string;
  /** The JSON of a POST. */
  readonly body: unknown;
}

/** By method and path, such as `GET /invoices/*`. A page answers with a `Response`, or with a value to send as JSON. */
export type Pages = Readonly<Record<string, (visit: Visit) => unknown>>;

export interface PageRequest {
  readonly method: string;
  readonly url: URL;
  readonly contentType: string;
  readonly text: string;
}

export function served(contentType: string, text: string): Response {
  return new Response(text, { headers: { 'content-type': contentType, 'cache-control': 'no-store' } });
}

/** Undefined when the request is for no page. */
export async function visit(
  pages: Pages,
  { method, url, contentType, text }: PageRequest,
): Promise<Reply | undefined> {
  const cut = url.pathname.lastIndexOf('/') + 1;
  const page = pages[`${method} ${url.pathname}`] ?? pages[`${method} ${url.pathname.slice(0, cut)}*`];
  if (page === undefined) return undefined;
  // A browser lets no other site send this type unasked, so no page on the web can steer the fake.
  if (method === 'POST' && !contentType.startsWith('application/json'))
    return jsonReply(415, { error: 'Send JSON, with the header Content-Type: application/json' });
  try {
    const answer = await page({
      url,
      name: url.pathname.slice(cut),
      body: text ? JSON.parse(text) : undefined,
    });
    if (!(answer instanceof Response)) return jsonReply(200, answer ?? {});
    return { status: answer.status, headers: Object.fromEntries(answer.headers), text: await answer.text() };
  } catch (error) {
    const status = error instanceof Refusal ? error.status : 400;
    const faults = error instanceof Refusal ? (error.errors ?? []) : [];
    const detail = faults.map(({ field, message }) => `${field}: ${message}`).join('; ');
    return jsonReply(status, { error: detail || messageOf(error) });
  }
}
