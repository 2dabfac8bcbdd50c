import type { Clock } from '@paddlock/domain';
import type { EventLog, FakeEvent } from './events.ts';
import { shuffled } from './random.ts';
import { requireWhole } from './refusal.ts';
import type { SignedRequest } from './signing.ts';

/** A URL without a path gets Paddlock's route for the event's provider. */
export type Destination = string | URL | ((request: Request) => Response | Promise<Response>);

export interface DeliveryOptions {
  /** Several destinations take attempts in turn. */
  readonly to: Destination | readonly Destination[];
  /** Extra copies of each event. A fraction is the chance of one more. */
  readonly duplicates?: number;
  readonly shuffle?: boolean;
  /** Requests in flight at once. Default 1. */
  readonly concurrency?: number;
  /** The chance that an event is lost for good, or a test that picks the lost ones. */
  readonly drop?: number | ((event: FakeEvent) => boolean);
  /** Further attempts for each copy. Default 3, as in Paddle's sandbox. */
  readonly retries?: number;
  /** On the fake's clock. Default 0: a retry joins the end of the queue at once. */
  readonly retryIntervalMs?: number;
  /** The time in Billing's signatures. Default: the fake's, at each attempt. */
  readonly signedAtMs?: number | undefined;
}

export interface Attempt {
  readonly startedAtMs: number;
  readonly endedAtMs: number;
  readonly status: number | 'timeout' | 'unreachable';
  /** The reply's body, or why there was none. */
  readonly text: string;
}

export interface Delivery {
  readonly event: FakeEvent;
  /** `delivered` once any copy got a 2xx. A `failed` event stays undelivered. */
  outcome: 'delivered' | 'failed' | 'dropped';
  readonly attempts: Attempt[];
}

export interface DeliveryReport {
  readonly delivered: number;
  readonly failed: number;
  readonly dropped: number;
  /** The status of every attempt, in the order that they ended. */
  readonly statuses: Attempt['status'][];
  readonly deliveries: Delivery[];
}

export interface Courier {
  readonly clock: Clock;
  readonly log: EventLog;
  random(): number;
  sign(event: FakeEvent, atMs?: number): SignedRequest;
}

const DEADLINE_MS = { billing: 5000, classic: 10_000 };

export async function deliver(
  courier: Courier,
  events: readonly FakeEvent[],
  options: DeliveryOptions,
): Promise<DeliveryReport> {
  const { duplicates = 0, drop = 0, retries = 3, retryIntervalMs = 0 } = options;
  const concurrency = requireWhole('concurrency', options.concurrency ?? 1, 1);
  const destinations = [options.to ?? []].flat().map((to) => (typeof to === 'string' ? new URL(to) : to));
  if (destinations.length === 0) throw new TypeError('deliver needs `to`: a URL or a request handler');

  const deliveries: Delivery[] = [];
  const copies: { delivery: Delivery; retriesLeft: number }[] = [];
  for (const event of events) {
    const lost = typeof drop === 'function' ? drop(event) : courier.random() < drop;
    const delivery: Delivery = { event, outcome: lost ? 'dropped' : 'failed', attempts: [] };
    deliveries.push(delivery);
    courier.log.undelivered.delete(event);
    const count = lost ? 0 : 1 + Math.floor(duplicates + courier.random());
    for (let copy = 0; copy < count; copy++) copies.push({ delivery, retriesLeft: retries });
  }

  const queue = options.shuffle ? shuffled(copies, courier.random) : copies;
  const statuses: Attempt['status'][] = [];
  await new Promise<void>((resolve, reject) => {
    let unfinished = queue.length;
    let started = 0;
    const pump = (): void => {
      if (unfinished === 0) resolve();
      while (started < queue.length && started - statuses.length < concurrency) {
        const turn = started++;
        send(
          queue[turn] as (typeof queue)[number],
          destinations[turn % destinations.length] as Destination,
        ).then(pump, reject);
      }
    };
    // A copy that waits for its retry holds no slot, so it delays no other event.
    const send = async (copy: (typeof queue)[number], to: Destination): Promise<void> => {
      const result = await attempt(courier, copy.delivery.event, to, options.signedAtMs);
      copy.delivery.attempts.push(result);
      statuses.push(result.status);
      const accepted = typeof result.status === 'number' && result.status >= 200 && result.status < 300;
      if (accepted) copy.delivery.outcome = 'delivered';
      if (accepted || copy.retriesLeft-- <= 0) unfinished--;
      else if (retryIntervalMs === 0) queue.push(copy);
      else {
        courier.clock.after(retryIntervalMs, () => {
          queue.push(copy);
          pump();
        });
      }
    };
    pump();
  });

  const counts = { delivered: 0, failed: 0, dropped: 0 };
  for (const { event, outcome } of deliveries) {
    counts[outcome]++;
    courier.log.retrying.delete(event);
    if (outcome !== 'failed') continue;
    courier.log.undelivered.add(event);
    courier.log.retrying.add(event);
  }
  return { ...counts, statuses, deliveries };
}

function attempt(
  { clock, sign }: Courier,
  event: FakeEvent,
  to: Destination,
  signedAtMs?: number,
): Promise<Attempt> {
  const startedAtMs = clock.now();
  const request = sign(event, signedAtMs);
  const abort = new AbortController();
  return new Promise((resolve) => {
    const end = (status: Attempt['status'], text: string): void => {
      cancelDeadline();
      resolve({ startedAtMs, endedAtMs: clock.now(), status, text });
    };
    const cancelDeadline = clock.after(DEADLINE_MS[event.provider], () => {
      end('timeout', `no answer within ${DEADLINE_MS[event.provider]} ms`);
      abort.abort();
    });
    post(to, request, abort.signal)
      .then(async (response) => end(response.status, await response.text()))
      .catch((error: Error | undefined) => end('unreachable', String(error?.cause ?? error)));
  });
}

async function post(
  to: Destination,
  { path, headers, body }: SignedRequest,
  signal: AbortSignal,
): Promise<Response> {
  const init: RequestInit = { method: 'POST', headers, body, signal, redirect: 'manual' };
  if (typeof to === 'function') return to(new Request(`http://localhost${path}`, init));
  const url = new URL(to);
  if (url.pathname === '/') url.pathname = path;
  return fetch(url, init);
}
