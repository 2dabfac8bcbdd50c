import type { Clock } from '@paddlock/domain';
import { MINUTE_MS } from '@paddlock/domain/ports';
import type { EventLog } from '../events.ts';
import { Refusal } from '../refusal.ts';
import type { ApiCall, ApiRequest, ProviderApi, Reply } from './call.ts';
import { type Fault, type Outcome, outcomeOf, Rules, takesEffect } from './faults.ts';

/** The call waits for the promise that this returns. */
export type Hook = (call: ApiCall) => unknown;

export interface FrontDoorOptions {
  readonly clock: Clock;
  readonly log: EventLog;
  readonly requestsPerMinute: number | undefined;
  apiFor(url: URL): ProviderApi;
}

/** What every API call passes through: the log, the rate limit, faults and hooks. */
export class FrontDoor {
  readonly calls: ApiCall[] = [];
  readonly faults = new Rules<Fault>();
  readonly beforeEffect = new Rules<Hook>();
  readonly beforeReply = new Rules<Hook>();
  /** Errors of hooks and of the fake itself, which a caller would take for a network fault. */
  readonly errors: unknown[] = [];
  readonly #options: FrontDoorOptions;
  #recentMs: number[] = [];
  #blockedUntilMs = 0;

  constructor(options: FrontDoorOptions) {
    this.#options = options;
  }

  async handle(request: ApiRequest): Promise<Outcome> {
    const api = this.#options.apiFor(request.url);
    const call: ApiCall = {
      ...api.read(request),
      method: request.method,
      query: Object.fromEntries(request.url.searchParams),
      atMs: this.#options.clock.now(),
      status: null,
      events: [],
    };
    this.calls.push(call);
    try {
      const outcome = await this.#outcome(api, call, request);
      if (typeof outcome === 'object') call.status = outcome.status;
      return outcome;
    } catch (error) {
      this.errors.push(error);
      return 'disconnect';
    }
  }

  async #outcome(api: ProviderApi, call: ApiCall, request: ApiRequest): Promise<Outcome> {
    const fault = this.#overLimit(call.atMs) ?? this.faults.take(call);
    await this.beforeEffect.take(call)?.(call);
    if (fault !== undefined && !takesEffect(fault)) return outcomeOf(fault, api);
    const { reply, events } = this.#options.log.record(() => ({ reply: answer(api, call, request) }));
    call.events = events;
    await this.beforeReply.take(call)?.(call);
    return fault === undefined ? reply : outcomeOf(fault, api);
  }

  /** Like Paddle, blocks for a minute once the limit is passed. */
  #overLimit(nowMs: number): Fault | undefined {
    const limit = this.#options.requestsPerMinute;
    if (limit === undefined) return undefined;
    if (nowMs >= this.#blockedUntilMs) {
      this.#recentMs = this.#recentMs.filter((atMs) => atMs > nowMs - MINUTE_MS);
      if (this.#recentMs.push(nowMs) <= limit) return undefined;
      this.#blockedUntilMs = nowMs + MINUTE_MS;
    }
    return { with: 'rate_limit', retryAfterSeconds: Math.ceil((this.#blockedUntilMs - nowMs) / 1000) };
  }
}

function answer(api: ProviderApi, call: ApiCall, request: ApiRequest): Reply {
  try {
    return api.answer(call, request);
  } catch (error) {
    if (error instanceof Refusal) return api.refuse(error);
    throw error;
  }
}
