import { STATUS_CODES } from 'node:http';
import { AlreadySubscribed, type ErrorCode, PaddlockError, ProviderRefusal } from '@paddlock/domain';
import { messageOf, SECOND_MS } from '@paddlock/domain/ports';

const STATUSES = {
  invalid: 400,
  malformed: 400,
  bad_signature: 401,
  unauthorized: 401,
  not_found: 404,
  method_not_allowed: 405,
  too_slow: 408,
  conflict: 409,
  not_configured: 409,
  too_large: 413,
  provider_refused: 422,
  internal: 500,
  lock_timeout: 500,
  body_consumed: 500,
  provider_unavailable: 502,
  overloaded: 503,
  unavailable: 503,
} satisfies Record<ErrorCode, number> & Record<string, number>;

export type ProblemCode = keyof typeof STATUSES;
export const PROBLEM_CODES = Object.keys(STATUSES) as ProblemCode[];
export const PROBLEM_TYPE = 'application/problem+json';

const RETRY_SOON = { 'retry-after': '1' };
const HEADERS: Partial<Record<ProblemCode, Record<string, string>>> = {
  unauthorized: { 'www-authenticate': 'Bearer' },
  lock_timeout: RETRY_SOON,
  overloaded: RETRY_SOON,
  unavailable: RETRY_SOON,
};

/** The causes of these name hosts, tables and keys, so only the log gets them. */
const PUBLIC_DETAILS: Partial<Record<ProblemCode, string>> = {
  internal: 'Something went wrong. The log has the cause',
  lock_timeout: 'Another change holds the lock. Try again',
  unavailable: 'Storage is not answering. It is safe to try again',
  provider_unavailable: 'Paddle gave no usable answer, so it may or may not have acted',
};

const LONGEST_CAUSE = 600;

/** A whole HTTP reply, in no framework's terms. */
export interface Answer {
  readonly status: number;
  readonly headers: Record<string, string>;
  readonly body: string;
}

interface Particulars {
  readonly status?: number;
  readonly headers?: Record<string, string>;
  /** Extra members of the reply. */
  readonly members?: object;
  readonly stack?: string | undefined;
}

/** Why a request was refused. Not an Error: shedding load must not pay for stack traces. */
export class Problem {
  readonly code: ProblemCode;
  readonly status: number;
  readonly cause: string;
  private readonly particulars: Particulars;

  constructor(code: ProblemCode, cause: string, particulars: Particulars = {}) {
    this.code = code;
    this.status = particulars.status ?? STATUSES[code];
    this.cause = cause.slice(0, LONGEST_CAUSE);
    this.particulars = particulars;
  }

  get logLevel(): 'warn' | 'error' {
    return this.status >= 500 && this.code !== 'overloaded' ? 'error' : 'warn';
  }

  get logFields(): object {
    const { stack } = this.particulars;
    return { code: this.code, cause: this.cause, ...(stack && { stack }) };
  }

  /** As RFC 9457 problem details. */
  answer(requestId: string): Answer {
    const { code, status } = this;
    return {
      status,
      headers: { 'content-type': PROBLEM_TYPE, ...HEADERS[code], ...this.particulars.headers },
      body: JSON.stringify({
        type: 'about:blank',
        title: STATUS_CODES[status],
        status,
        code,
        detail: PUBLIC_DETAILS[code] ?? this.cause,
        instance: `urn:uuid:${requestId}`,
        ...this.particulars.members,
      }),
    };
  }
}

export const OVERLOADED = new Problem('overloaded', 'Too many requests are in flight. Try again');
export const TOO_SLOW = new Problem('too_slow', 'The request took too long to arrive');

export function tooLarge(limitBytes: number): Problem {
  return new Problem('too_large', `The body is larger than ${limitBytes / 1024} KiB`);
}

export function problemOf(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof ProviderRefusal) {
    const { code, message, providerCode, retryAfterMs } = error;
    const slowDown = retryAfterMs !== null && {
      status: 429,
      headers: { 'retry-after': String(Math.ceil(retryAfterMs / SECOND_MS)) },
    };
    return new Problem(code, message, { members: { providerCode }, ...slowDown });
  }
  if (error instanceof AlreadySubscribed)
    return new Problem(error.code, error.message, { members: { subscriptionId: error.subscriptionId } });
  if (error instanceof PaddlockError) return new Problem(error.code, error.message);
  return new Problem('internal', messageOf(error), { stack: (error as Error | undefined)?.stack });
}
