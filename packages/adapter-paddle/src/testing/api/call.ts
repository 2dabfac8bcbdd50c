import type { FakeEvent } from '../events.ts';
import type { Refusal } from '../refusal.ts';

export interface ApiRequest {
  readonly method: string;
  readonly url: URL;
  readonly authorization: string | null;
  readonly text: string;
}

export interface Reply {
  readonly status: number;
  readonly headers: Record<string, string>;
  readonly text: string;
}

/** One entry in the log of calls. It holds no credentials. */
export interface ApiCall {
  readonly provider: 'billing' | 'classic';
  readonly method: string;
  /** Classic's is without `/api/2.0`. */
  readonly path: string;
  readonly query: Record<string, string>;
  /** Billing's JSON or Classic's form. */
  readonly body: Record<string, unknown>;
  readonly atMs: number;
  /** Null while unanswered, and for good after a hang or a lost reply. */
  status: number | null;
  /** The events that the call caused. */
  events: FakeEvent[];
}

export interface ProviderApi {
  read(request: ApiRequest): Pick<ApiCall, 'provider' | 'path' | 'body'>;
  /** Throws `Refusal`. */
  answer(call: ApiCall, request: ApiRequest): Reply;
  refuse(refusal: Refusal): Reply;
}

export function jsonReply(status: number, body: unknown): Reply {
  return { status, headers: { 'content-type': 'application/json' }, text: JSON.stringify(body) };
}
