import { Refusal } from '../refusal.ts';
import type { ApiCall, ProviderApi, Reply } from './call.ts';

/** `'POST /adjustments'`, `'/transactions/*'`, `'*'`, or a test. */
export type CallPattern = string | ((call: ApiCall) => boolean);

export type Fault =
  | {
      readonly with: 'server_error' | 'html';
      readonly status?: number;
      /** The call takes effect all the same. */
      readonly afterEffect?: boolean;
    }
  | { readonly with: 'hang'; readonly afterEffect?: boolean }
  | { readonly with: 'rate_limit'; readonly retryAfterSeconds?: number }
  | { readonly with: 'refusal'; readonly code: string | number; readonly status?: number }
  /** The connection breaks: `disconnect` before the call takes effect, `lost_reply` after. */
  | { readonly with: 'disconnect' | 'lost_reply' };

export type Outcome = Reply | 'hang' | 'disconnect';

export function takesEffect(fault: Fault): boolean {
  return fault.with === 'lost_reply' || ('afterEffect' in fault && fault.afterEffect === true);
}

export function outcomeOf(fault: Fault, api: ProviderApi): Outcome {
  switch (fault.with) {
    case 'hang':
      return 'hang';
    case 'disconnect':
    case 'lost_reply':
      return 'disconnect';
    case 'html':
      return {
        status: fault.status ?? 502,
        headers: { 'content-type': 'text/html' },
        text: '<!doctype html><title>Bad gateway</title><h1>The origin did not answer</h1>',
      };
    case 'server_error': {
      const status = fault.status ?? 500;
      return { ...api.refuse(new Refusal('internal_error', 'Something broke at Paddle', status)), status };
    }
    case 'rate_limit': {
      const { headers, text } = api.refuse(new Refusal('too_many_requests', 'Too many requests', 429));
      return {
        status: 429,
        headers: { ...headers, 'retry-after': String(fault.retryAfterSeconds ?? 60) },
        text,
      };
    }
    case 'refusal':
      return api.refuse(new Refusal(fault.code, `Refused with ${fault.code}`, fault.status));
  }
}

/** Values that each apply to a number of matching calls, oldest first. */
export class Rules<T> {
  readonly #rules = new Set<{ matches(call: ApiCall): boolean; left: number; value: T }>();

  /** Returns a function that withdraws the rule. */
  add(pattern: CallPattern, times: number, value: T): () => void {
    const rule = { matches: typeof pattern === 'string' ? matcherOf(pattern) : pattern, left: times, value };
    if (times > 0) this.#rules.add(rule);
    return () => void this.#rules.delete(rule);
  }

  take(call: ApiCall): T | undefined {
    for (const rule of this.#rules) {
      if (!rule.matches(call)) continue;
      if (--rule.left <= 0) this.#rules.delete(rule);
      return rule.value;
    }
    return undefined;
  }

  clear(): void {
    this.#rules.clear();
  }
}

function matcherOf(pattern: string): (call: ApiCall) => boolean {
  const [, method, path] = /^(?:([A-Z]+) )?([/*][\w/*-]*)$/.exec(pattern) ?? [];
  if (path === undefined)
    throw new TypeError(`"${pattern}" is no call pattern; write one like "POST /adjustments"`);
  const paths = new RegExp(`^${path.replaceAll('*', '.*')}$`);
  return (call) => (method === undefined || method === call.method) && paths.test(call.path);
}
