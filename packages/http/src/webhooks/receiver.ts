import { randomUUID } from 'node:crypto';
import { consoleLogger, type Logger, type Paddlock, PaddlockError, type Receipt } from '@paddlock/domain';
import { isShared } from '@paddlock/domain/ports';
import { Gate } from '../gate.ts';
import { DEFAULT_LIMITS, LARGEST_WEBHOOK_BYTES, type Limits } from '../limits.ts';
import type { Metrics } from '../metrics.ts';
import { type Answer, OVERLOADED, Problem, problemOf } from '../problem.ts';
import { type AfterReplyOptions, afterReply } from './after-reply.ts';
import { NO_BYTES, TOO_LARGE, Upload } from './upload.ts';

export interface WebhookOptions extends AfterReplyOptions {
  /** `billing` or `classic`. Default: the last part of the path, or else the only one configured. */
  readonly provider?: string | undefined;
  /** Gets one line for each delivery. By default only refusals reach the console. */
  readonly logger?: Logger | undefined;
  readonly metrics?: Metrics | undefined;
  readonly limits?: Partial<Pick<Limits, 'webhooks' | 'arrivalMs'>> | undefined;
}

/** A request, as any framework can describe it. */
export interface Delivery {
  readonly method: string | undefined;
  readonly url: string;
  /** Where the framework has already made one. */
  readonly requestId?: string | undefined;
  /** Something before us has read the body, and did not keep its bytes. */
  readonly consumed: boolean;
  header(name: string): string | null | undefined;
  /** Called at most once, and only for a request that was let in. */
  sendBody(upload: Upload): void;
}

export const CLASSIC = 'classic';

const POST_ONLY = new Problem('method_not_allowed', 'Webhooks must be sent with POST', {
  headers: { allow: 'POST' },
});
const CONSUMED = new Problem(
  'body_consumed',
  'The request body was already consumed, and a signature can only be checked against its raw bytes. ' +
    'Mount the webhook handler before express.json() or any other body parser, and do not read the body first. ' +
    'In NestJS, create the app with `rawBody: true`',
);
/** The library counts the refusals that reach it. */
const OWN_REFUSALS = new Map<Problem, 'malformed' | 'storage'>([
  [CONSUMED, 'malformed'],
  [TOO_LARGE, 'malformed'],
  [OVERLOADED, 'storage'],
]);
const JSON_HEADERS = { 'content-type': 'application/json' };
/** Classic shows the reply to a fulfillment call to the buyer. */
const CLASSIC_ANSWER = { status: 200, headers: { 'content-type': 'text/plain' }, body: 'Thank you.' };

/** The limits, statuses and log line of a webhook route, whichever framework mounts it. */
export class Receiver {
  readonly gate: Gate;
  /** Hears of each new event that storage took or refused. */
  onStorageAnswer: ((stored: boolean) => void) | undefined;
  private readonly paddlock: Paddlock;
  private readonly provider: string | undefined;
  private readonly logger: Logger;
  private readonly metrics: Metrics | undefined;
  private readonly arrivalMs: number;
  private readonly finishNotices: (() => void) | null;

  constructor(paddlock: Paddlock, options: WebhookOptions) {
    const { provider, logger = consoleLogger, metrics, limits } = options;
    // Looking at a shared Paddlock makes it, and a build that loads this route has no secrets for that.
    const verifiable = isShared(paddlock) ? null : paddlock.webhookProviders;
    if (provider !== undefined && verifiable?.includes(provider) === false) {
      throw new PaddlockError(
        'not_configured',
        `provider: no provider named ${JSON.stringify(provider)} has a secret or key to check webhooks with`,
      );
    }
    this.paddlock = paddlock;
    this.provider = provider;
    this.logger = logger;
    this.metrics = metrics;
    this.gate = new Gate(limits?.webhooks ?? DEFAULT_LIMITS.webhooks);
    this.arrivalMs = limits?.arrivalMs ?? DEFAULT_LIMITS.arrivalMs;
    this.finishNotices = afterReply(paddlock, options, logger);
    for (const name of verifiable ?? []) metrics?.expect(name);
  }

  /** Never rejects. */
  async answer(delivery: Delivery, route = this.provider ?? this.routeAt(delivery.url)): Promise<Answer> {
    const startedAt = performance.now();
    const provider = route instanceof Problem ? undefined : route;
    const result = route instanceof Problem ? route : await this.receive(route, delivery);
    const ms = Math.round((performance.now() - startedAt) * 10) / 10;
    const requestId = delivery.requestId ?? randomUUID();
    if (result instanceof Problem) {
      const cause = OWN_REFUSALS.get(result);
      if (cause && provider) this.paddlock.countRefusal(provider, cause);
      if (result.code === 'unavailable') this.onStorageAnswer?.(false);
      this.metrics?.webhookAnswered(provider ?? 'none', result.code, ms);
      this.logger[result.logLevel](
        { requestId, provider, status: result.status, ms, ...result.logFields },
        'Webhook refused',
      );
      return result.answer(requestId);
    }
    const { id, status, orderId, subscriptionId, repeated } = result;
    if (!repeated) this.onStorageAnswer?.(true);
    const outcome = repeated ? 'repeated' : status;
    this.metrics?.webhookAnswered(provider ?? 'none', outcome, ms);
    this.logger.info(
      { requestId, provider, status: 200, ms, outcome, eventId: id, orderId, subscriptionId },
      'Webhook',
    );
    this.finishNotices?.();
    if (provider === CLASSIC) return CLASSIC_ANSWER;
    return { status: 200, headers: JSON_HEADERS, body: JSON.stringify({ id, status, repeated }) };
  }

  private async receive(provider: string, delivery: Delivery): Promise<Receipt | Problem> {
    const form = formInQuery(provider, delivery);
    if (form === null && delivery.method !== 'POST') return POST_ONLY;
    if (form === null && delivery.consumed) return CONSUMED;
    if (Number(delivery.header('content-length')) > LARGEST_WEBHOOK_BYTES) return TOO_LARGE;
    const ticket = this.gate.enter();
    if (ticket === null) return OVERLOADED;
    const request = { body: NO_BYTES, header: delivery.header };
    try {
      const body = await new Promise<Uint8Array | Problem>((settle) => {
        const upload = new Upload(this.gate, ticket, this.arrivalMs, settle);
        if (form === null) delivery.sendBody(upload);
        else upload.addWhole(form);
      });
      if (body instanceof Problem) return body;
      request.body = body;
      return await this.paddlock.receiveWebhook(provider, request);
    } catch (error) {
      const problem = problemOf(error);
      // The wrong database is our fault, not the sender's.
      return problem.code === 'not_configured' ? new Problem('unavailable', problem.cause) : problem;
    } finally {
      this.gate.leave(ticket);
      // Under load V8 puts `request` among its old objects, where it would keep the body for seconds.
      request.body = NO_BYTES;
    }
  }

  /** The name of the provider that this address is for. */
  private routeAt(url: string): string | Problem {
    let names: readonly string[];
    try {
      names = this.paddlock.webhookProviders;
    } catch (error) {
      // A shared Paddlock could not be made.
      return new Problem('unavailable', problemOf(error).cause);
    }
    const lastPart = url.split('?', 1)[0]?.split('/').findLast(Boolean) ?? '';
    return names.find((name) => name === lastPart || names.length === 1) ?? noRoute(names);
  }
}

function noRoute(names: readonly string[]): Problem {
  return new Problem(
    'not_found',
    names.length === 0
      ? 'No provider has a secret or key to check webhooks with'
      : `End the path with /${names.join(' or /')}, or give the handler its \`provider\` option`,
  );
}

/** Classic's fulfillment call can be a GET, with the signed form as its query. */
function formInQuery(provider: string, { method, url }: Delivery): Uint8Array | null {
  if (provider !== CLASSIC || method !== 'GET' || !url.includes('?')) return null;
  return Buffer.from(url.slice(url.indexOf('?') + 1));
}
