import { SECOND_MS } from '@paddlock/domain/ports';
import type { Capacity } from './gate.ts';

const KIB = 1024;
const MIB = 1024 * KIB;

export const LARGEST_WEBHOOK_BYTES = MIB;
/** Several times a checkout of 100 items. */
export const LARGEST_API_BODY_BYTES = 128 * KIB;

/** Each kind of request has room of its own, so that none can crowd out another. */
export interface Limits {
  readonly webhooks: Capacity;
  /** Requests that carry the token. */
  readonly api: Capacity;
  /** Reads with `wait=`. */
  readonly waits: Capacity;
  /** Everything else but the health checks. */
  readonly pages: Capacity;
  /** Open connections, busy or idle. */
  readonly connections: number;
  /** How long a request's headers and body may take to arrive. */
  readonly arrivalMs: number;
  /** How long a shutdown waits for requests in flight. */
  readonly drainMs: number;
}

export const DEFAULT_LIMITS: Limits = {
  webhooks: { requests: 2048, bodyBytes: 32 * MIB },
  api: { requests: 2048, bodyBytes: 16 * MIB },
  waits: { requests: 1024, bodyBytes: MIB },
  pages: { requests: 256, bodyBytes: 8 * MIB },
  connections: 8192,
  arrivalMs: 10 * SECOND_MS,
  drainMs: 25 * SECOND_MS,
};
