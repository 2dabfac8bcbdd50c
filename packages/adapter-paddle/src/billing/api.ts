import { PaddlockError } from '@paddlock/domain';
import { z } from 'zod';
import { type Call, type Connection, callPaddle, fromReply, type Unwrap } from '../http.ts';
import { isRecord, listOf, readerOf } from '../values.ts';

export type Query = Readonly<Record<string, string>>;

export interface ListPage {
  readonly items: readonly unknown[];
  /** The `after` that gives the next page; null on the last. */
  readonly next: string | null;
}

/** Paddle Billing's API, as untranslated entities. */
export interface BillingApi {
  get(path: string, query?: Query): Promise<unknown>;
  page(path: string, query: Query): Promise<ListPage>;
  /** Sent once, whatever happens. */
  write(method: 'POST' | 'PATCH', path: string, body: object): Promise<unknown>;
}

const readList = readerOf(
  'list',
  z.object({
    data: listOf(z.unknown()),
    meta: z.object({ pagination: z.object({ has_more: z.boolean(), next: z.string().nullish() }) }),
  }),
);

export function billingApi(connection: Connection): BillingApi {
  const headers = {
    authorization: `Bearer ${connection.secret}`,
    'content-type': 'application/json',
    'paddle-version': '1',
  };
  const send = (method: Call['method'], path: string, body?: string) =>
    callPaddle(connection, { method, path, headers, body, repeatable: method === 'GET' }, unwrap);
  const read = (path: string, query?: Query) =>
    send('GET', query ? `${path}?${new URLSearchParams(query)}` : path);

  return {
    get: async (path, query) => (await read(path, query)).data,
    write: async (method, path, body) => (await send(method, path, JSON.stringify(body))).data,
    async page(path, query) {
      const reply = await read(path, query);
      const { data: items, meta } = fromReply(() => readList(reply));
      if (!meta.pagination.has_more) return { items, next: null };
      // Only the cursor is taken from the link, so the key goes to no other host.
      const next = URL.parse(meta.pagination.next ?? '', connection.baseUrl)?.searchParams.get('after');
      if (!next || next === query.after) {
        throw new PaddlockError('provider_unavailable', `Paddle's list of ${path} names no next page`);
      }
      return { items, next };
    },
  };
}

/** An id as one step of a path, which it cannot leave. */
export function segment(id: string): string {
  if (/^\.{0,2}$/.test(id) || !id.isWellFormed()) throw new PaddlockError('invalid', 'That is no Paddle id');
  return encodeURIComponent(id);
}

const unwrap: Unwrap<Record<string, unknown>> = (json, status) => {
  if (!isRecord(json)) return null;
  if (status < 300) return typeof json.data === 'object' && json.data !== null ? { result: json } : null;
  const { error } = json;
  if (!isRecord(error) || typeof error.code !== 'string') return null;
  const faults = Array.isArray(error.errors) ? error.errors.slice(0, 5).filter(isRecord) : [];
  const sentences = [[error.detail], ...faults.map(({ field, message }) => [field, message])];
  const detail = sentences.map((parts) => parts.filter((part) => typeof part === 'string').join(': '));
  return { code: error.code, detail: detail.join('; ') };
};
