import { createHash, randomInt } from 'node:crypto';
import { type Clock, type Environment, systemClock } from '@paddlock/domain';
import { compareText, instantAt } from '@paddlock/domain/ports';
import type { ApiCall } from './api/call.ts';
import type { CallPattern, Fault } from './api/faults.ts';
import { FrontDoor, type Hook } from './api/front-door.ts';
import { Transports } from './api/transports.ts';
import { Account } from './billing/account.ts';
import { billingApi } from './billing/api.ts';
import { EVENT_TYPES } from './billing/reads.ts';
import { billingStories, type FakeBilling } from './billing/stories.ts';
import { CLASSIC_API_PATH, classicApi } from './classic/api.ts';
import { classicStories, type FakeClassic } from './classic/stories.ts';
import { Vendor } from './classic/vendor.ts';
import { type DeliveryOptions, type DeliveryReport, deliver } from './delivery.ts';
import { bodyOf, EVENTS_KEPT_MS, EventLog, type FakeEvent, type Story } from './events.ts';
import { Ids } from './ids.ts';
import { seededRandom } from './random.ts';
import { classicPublicKey, type SignedRequest, signBilling, signClassic } from './signing.ts';
import { checkoutPages } from './site/checkout.ts';
import { invoicePages } from './site/invoices.ts';
import type { Pages } from './site/pages.ts';
import { Timeline } from './timeline.ts';
import { type Totals, totalsOf } from './totals.ts';

export interface FakePaddleOptions {
  readonly clock?: Clock;
  /** 0 to 2³² − 1. Fixes ids, secrets and shuffles. Default: random. */
  readonly seed?: number;
  /** Default `sandbox`. */
  readonly environment?: Environment;
  readonly webhookSecret?: string;
  readonly apiKey?: string;
  /** What the API key may do, such as `transaction.write`. Default: everything. */
  readonly permissions?: readonly string[];
  /** Default: its own page, while it listens. Null is an account that has set none, and so cannot create transactions. */
  readonly defaultPaymentLink?: string | null | undefined;
  /** Approves refunds asked for through the API at once. By default they await `approve`. */
  readonly autoApproveRefunds?: boolean;
  /** Paddle allows 240. Default: no limit. */
  readonly requestsPerMinute?: number;
  /** What `/notification-settings` reports. Default: every event type. */
  readonly notificationSetting?: { readonly url?: string; readonly eventTypes?: readonly string[] };
}

interface Connection {
  readonly environment: Environment;
  readonly apiUrl: string;
  readonly fetch: typeof fetch;
}

/** How many matching calls it applies to. Default 1; `Infinity` lasts until withdrawn. */
type Times = { readonly times?: number };

export interface FakePaddle {
  readonly seed: number;
  readonly billing: FakeBilling;
  readonly classic: FakeClassic;
  /** For `paddleBilling()`. */
  readonly billingOptions: Connection & { readonly webhookSecrets: string[]; readonly apiKey: string };
  /** For `paddleClassic()`. */
  readonly classicOptions: Connection & {
    readonly publicKey: string;
    readonly vendorId: string;
    readonly authCode: string;
  };
  /** The `PADDLE_*` settings for a child process. Those of the APIs are there only while it listens. */
  readonly env: Record<string, string>;

  /** What the seller has taken in so far on both products, by currency. */
  totals(): Record<string, Totals>;

  /** Every event so far, oldest first. */
  readonly events: readonly FakeEvent[];
  readonly undelivered: FakeEvent[];
  /** Signs anew on each call, at the clock's time. */
  sign(event: FakeEvent): SignedRequest;
  /** Signs any text as a Billing webhook. */
  signBilling(body: string, options?: { readonly secret?: string; readonly atMs?: number }): SignedRequest;
  /** Signs any fields as a Classic alert. */
  signClassic(fields: Record<string, string>): SignedRequest;
  /** Sends all undelivered events. */
  deliver(options: DeliveryOptions): Promise<DeliveryReport>;
  deliver(
    events: readonly FakeEvent[] | Story | undefined,
    options: DeliveryOptions,
  ): Promise<DeliveryReport>;

  /** Both APIs, without a socket. */
  readonly fetch: typeof fetch;
  /** Serves both APIs, Paddle.js and any pages of your own on 127.0.0.1, and resolves to the URL. */
  listen(port?: number, pages?: Pages): Promise<string>;
  /** Stops listening and ends hung calls. Rejects with the first error that a hook threw. */
  close(): Promise<void>;
  readonly calls: readonly ApiCall[];
  /** Fails the next matching calls. Like the hooks, returns a function that withdraws it. */
  fail(on: CallPattern, fault: Fault & Times): () => void;
  /** Runs when a call has arrived and has changed nothing yet. */
  beforeEffect(on: CallPattern, hook: Hook, options?: Times): () => void;
  /** Runs when a call has taken effect and its caller does not know yet. */
  beforeReply(on: CallPattern, hook: Hook, options?: Times): () => void;
  /** Withdraws all faults and hooks. */
  heal(): void;
  /** Makes all so far the past: drops the events that Paddle no longer lists, and counts the rest as delivered. */
  expireEvents(): void;
  /** Drops all records, events and calls, so that a long run stays small. Keeps the catalogue. */
  forget(): void;
}

/** A stateful Paddle, Billing and Classic, that needs no network. */
export function fakePaddle(options: FakePaddleOptions = {}): FakePaddle {
  // Below nine million, a seed keeps Classic's ids within a JSON number.
  const { clock = systemClock, seed = randomInt(9_000_000), environment = 'sandbox' } = options;
  if (seed !== seed >>> 0)
    throw new RangeError(`seed must be a whole number from 0 to 4294967295, not ${seed}`);
  const secret = (purpose: string, length: number): string =>
    createHash('sha256').update(`${purpose} ${seed}`).digest('hex').slice(0, length);
  const {
    webhookSecret = `pdl_ntfset_${secret('destination', 26)}_${secret('webhook', 32)}`,
    apiKey = `pdl_${environment === 'live' ? 'live' : 'sdbx'}_apikey_${secret('key', 26)}_${secret('api', 22)}_${secret('check', 3)}`,
    defaultPaymentLink,
  } = options;
  const credentials = { vendorId: String(10_000 + (seed % 90_000)), authCode: secret('vendor', 50) };

  const time = new Timeline(clock);
  const log = new EventLog();
  const world = {
    time,
    log,
    ids: new Ids(seed, time),
    autoApproveRefunds: options.autoApproveRefunds ?? false,
    get siteUrl(): string {
      return transports.url === Transports.OFFLINE_URL ? 'https://example.com' : transports.url;
    },
    get defaultPaymentLink(): string | null {
      return defaultPaymentLink === undefined ? `${this.siteUrl}/pay` : defaultPaymentLink;
    },
  };
  const account = new Account(world);
  const billing = billingApi(
    account,
    { apiKey, permissions: options.permissions },
    {
      secret: webhookSecret,
      url: options.notificationSetting?.url ?? 'https://example.com/webhooks/paddle/billing',
      eventTypes: options.notificationSetting?.eventTypes ?? EVENT_TYPES,
    },
  );
  const vendor = new Vendor(world);
  const classic = classicApi(vendor, credentials);
  const door = new FrontDoor({
    clock,
    log,
    requestsPerMinute: options.requestsPerMinute,
    apiFor: ({ pathname }) => (pathname.startsWith(CLASSIC_API_PATH) ? classic : billing),
  });
  const transports = new Transports(door);
  const { fetch } = transports;
  const sign = (event: FakeEvent, atMs = clock.now()): SignedRequest =>
    event.provider === 'billing'
      ? signBilling(bodyOf(event), webhookSecret, atMs)
      : signClassic(event.payload() as Record<string, string>);
  const courier = { clock, log, sign, random: seededRandom(seed, 1) };

  const paddle: FakePaddle = {
    seed,
    billing: billingStories(account),
    classic: classicStories(vendor, account),
    get billingOptions() {
      return { environment, webhookSecrets: [webhookSecret], apiKey, apiUrl: transports.url, fetch };
    },
    get classicOptions() {
      return {
        environment,
        publicKey: classicPublicKey(),
        ...credentials,
        apiUrl: transports.url + CLASSIC_API_PATH,
        fetch,
      };
    },
    get env() {
      const { publicKey, apiUrl } = paddle.classicOptions;
      const forWebhooks = {
        PADDLE_ENVIRONMENT: environment,
        PADDLE_WEBHOOK_SECRET: webhookSecret,
        PADDLE_CLASSIC_PUBLIC_KEY: publicKey,
      };
      if (transports.url === Transports.OFFLINE_URL) return forWebhooks;
      return {
        ...forWebhooks,
        PADDLE_API_KEY: apiKey,
        PADDLE_API_URL: transports.url,
        PADDLE_CLASSIC_VENDOR_ID: credentials.vendorId,
        PADDLE_CLASSIC_AUTH_CODE: credentials.authCode,
        PADDLE_CLASSIC_API_URL: apiUrl,
      };
    },

    totals: () => totalsOf(account, vendor),

    events: log.all,
    get undelivered() {
      return [...log.undelivered].sort((a, b) => compareText(a.occurredAt, b.occurredAt));
    },
    sign: (event) => sign(event),
    signBilling: (body, { secret = webhookSecret, atMs = clock.now() } = {}) =>
      signBilling(body, secret, atMs),
    signClassic,
    deliver(first: DeliveryOptions | readonly FakeEvent[] | Story | undefined, second?: DeliveryOptions) {
      if (second === undefined) return deliver(courier, paddle.undelivered, first as DeliveryOptions);
      const chosen = (first ?? paddle.undelivered) as readonly FakeEvent[] | Story;
      return deliver(courier, 'events' in chosen ? chosen.events : chosen, second);
    },

    fetch,
    listen: (port = 0, pages = {}) =>
      transports.listen(port, { ...checkoutPages(account), ...invoicePages(account), ...pages }),
    async close() {
      await transports.close();
      if (door.errors.length > 0) throw door.errors.splice(0)[0];
    },
    calls: door.calls,
    fail: (on, fault) => door.faults.add(on, fault.times ?? 1, fault),
    beforeEffect: (on, hook, { times = 1 } = {}) => door.beforeEffect.add(on, times, hook),
    beforeReply: (on, hook, { times = 1 } = {}) => door.beforeReply.add(on, times, hook),
    heal() {
      for (const rules of [door.faults, door.beforeEffect, door.beforeReply]) rules.clear();
    },
    expireEvents: () => log.expire(instantAt(time.nowMs() - EVENTS_KEPT_MS)),
    forget() {
      for (const held of [account, vendor, log]) held.clear();
      door.calls.length = 0;
    },
  };
  return paddle;
}
