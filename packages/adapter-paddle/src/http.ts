import { type Clock, PaddlockError, ProviderRefusal } from '@paddlock/domain';
import { backOffMs, MINUTE_MS, messageOf, ProviderUnreachable, SECOND_MS } from '@paddlock/domain/ports';
import { parseJson } from './json.ts';
import { type Fetch, NotConnected } from './network.ts';
import { isRecord } from './values.ts';

const LARGEST_REPLY_BYTES = 16 * 1024 * 1024;
const READ_TRIES = 3;
const FIRST_RETRY_MS = 250;
/** A longer Retry-After goes back to the caller, who may have a person waiting. */
const LONGEST_RETRY_MS = 10 * SECOND_MS;
/** How long Paddle blocks a caller, for a 429 that does not say. */
const RATE_LIMIT_BLOCK_MS = MINUTE_MS;
const LONGEST_DETAIL = 500;
/**
 * These judge a request's address, credentials or form, so whoever sent one had not passed it on. Not
 * 400 or 403: a firewall also gives those in place of a reply that it has read.
 */
const TURNED_AWAY = new Set([401, 404, 405, 407, 410, 411, 413, 414, 415, 421, 426, 431]);

export interface Connection {
  readonly baseUrl: string;
  /** Struck from every error message. */
  readonly secret: string;
  readonly timeoutMs: number;
  readonly fetch: Fetch;
  readonly clock: Clock;
}

export interface Call {
  readonly method: 'GET' | 'POST' | 'PATCH';
  readonly path: string;
  readonly headers: Record<string, string>;
  readonly body?: string | undefined;
  /** It changes nothing at Paddle, so it may be sent again. */
  readonly repeatable: boolean;
}

/** What a reply's JSON says in one API's envelope; null when it is not that envelope. */
export type Unwrap<Result> = (
  json: unknown,
  status: number,
) => { readonly result: Result } | { readonly code: string; readonly detail: string } | null;

interface Reply {
  readonly status: number;
  readonly retryAfterMs: number | null;
  readonly json: unknown;
}

/** An answer that is not in Paddle's envelope, such as a proxy's page. */
export class ForeignReply extends PaddlockError {
  readonly status: number;

  constructor(call: Call, status: number) {
    const kind = status >= 300 && status < 400 ? 'a redirect' : 'with an unreadable reply';
    super('provider_unavailable', failureOf(call, `HTTP ${status}, ${kind}`));
    this.status = status;
  }
}

/** Throws `ProviderRefusal` when Paddle itself said no or the call got a 429, and `provider_unavailable` otherwise. */
export async function callPaddle<Result>(
  connection: Connection,
  call: Call,
  unwrap: Unwrap<Result>,
): Promise<Result> {
  for (let tries = 1; ; tries++) {
    let reply: Reply | undefined;
    try {
      reply = await exchange(connection, call);
      return resultOf(connection, call, reply, unwrap);
    } catch (error) {
      const mayPass = reply === undefined || isWorthRetrying(reply.status, error);
      const waitMs = reply?.retryAfterMs ?? backOffMs(tries, FIRST_RETRY_MS, LONGEST_RETRY_MS);
      if (!call.repeatable || !mayPass || tries === READ_TRIES || waitMs > LONGEST_RETRY_MS) throw error;
      await new Promise<void>((resolve) => connection.clock.after(waitMs, resolve));
    }
  }
}

/** Paddle did answer, so a reply that cannot be read is never a refusal. */
export function fromReply<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (cause) {
    throw new PaddlockError('provider_unavailable', messageOf(cause), { cause });
  }
}

function isWorthRetrying(status: number, error: unknown): boolean {
  if (status === 408 || status === 429 || status >= 500) return true;
  return status < 300 && !(error instanceof ProviderRefusal);
}

function resultOf<Result>(connection: Connection, call: Call, reply: Reply, unwrap: Unwrap<Result>): Result {
  const { status } = reply;
  const said = unwrap(reply.json, status);
  if (said && 'result' in said && status < 300) return said.result;
  // Whoever limits the rate, Paddle or a proxy in front of it, turns the call away before it can act.
  if (status === 429 && (call.repeatable || said === null)) {
    const waitMs = reply.retryAfterMs ?? RATE_LIMIT_BLOCK_MS;
    throw new ProviderRefusal('too_many_requests', failureOf(call, 'HTTP 429, too many requests'), waitMs);
  }
  if (said && 'code' in said) {
    const explanation = safeToShow(connection, `${said.detail} (${said.code})`);
    if (status < 300 || (status >= 400 && status < 500 && status !== 408)) {
      const code = safeToShow(connection, said.code);
      throw new ProviderRefusal(code, `Paddle refused: ${explanation}`, reply.retryAfterMs);
    }
    throw new PaddlockError('provider_unavailable', failureOf(call, `HTTP ${status}: ${explanation}`));
  }
  if (!call.repeatable && TURNED_AWAY.has(status))
    throw new ProviderUnreachable(
      failureOf(call, `HTTP ${status}, from a proxy or a server that is not Paddle`),
    );
  throw new ForeignReply(call, status);
}

async function exchange(connection: Connection, call: Call): Promise<Reply> {
  const { clock, timeoutMs } = connection;
  const abort = new AbortController();
  let cancelTimer = () => {};
  // A race, since a host's own fetch may ignore the signal.
  const timeOut = new Promise<never>((_, reject) => {
    cancelTimer = clock.after(timeoutMs, () => reject(new Error(`no answer within ${timeoutMs} ms`)));
  });
  try {
    return await Promise.race([send(connection, call, abort.signal), timeOut]);
  } catch (error) {
    abort.abort();
    const cause = error instanceof Error && isRecord(error.cause) ? error.cause.code : undefined;
    const problem = safeToShow(connection, messageOf(error) + (cause ? ` (${cause})` : ''));
    const failure = failureOf(call, problem);
    throw error instanceof NotConnected
      ? new ProviderUnreachable(failure)
      : new PaddlockError('provider_unavailable', failure);
  } finally {
    cancelTimer();
  }
}

async function send({ fetch, baseUrl, clock }: Connection, call: Call, signal: AbortSignal): Promise<Reply> {
  const { method, headers, body } = call;
  // Following a redirect could send a write twice, or the credentials elsewhere.
  const response = await fetch(baseUrl + call.path, { method, headers, body, signal, redirect: 'manual' });
  const chunks: Uint8Array[] = [];
  let sizeBytes = 0;
  for await (const chunk of response.body ?? []) {
    sizeBytes += chunk.length;
    if (sizeBytes > LARGEST_REPLY_BYTES) throw new Error(`the reply is above ${LARGEST_REPLY_BYTES} bytes`);
    chunks.push(chunk);
  }
  return {
    status: response.status,
    retryAfterMs: retryAfterMsOf(response.headers.get('retry-after') ?? '', clock.now()),
    json: parseJson(new TextDecoder().decode(Buffer.concat(chunks))),
  };
}

function retryAfterMsOf(header: string, nowMs: number): number | null {
  if (/^\d{1,9}$/.test(header)) return Number(header) * SECOND_MS;
  const dateMs = header.endsWith('GMT') ? Date.parse(header) : Number.NaN;
  return Number.isNaN(dateMs) ? null : Math.max(0, dateMs - nowMs);
}

function safeToShow({ secret }: Connection, text: string): string {
  return text.replaceAll(secret, '[secret]').slice(0, LONGEST_DETAIL).toWellFormed();
}

function failureOf({ method, path }: Call, problem: string): string {
  return `${method} ${path} to Paddle failed: ${problem}`;
}
