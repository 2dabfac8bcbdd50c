import type { CustomerFact, Fact, Line } from '../model/fact.ts';
import type { BasketItem, CustomData } from '../model/order.ts';
import type { Instant } from '../values/time.ts';
import type { BillingDetails } from './billing-details.ts';

export type Environment = 'sandbox' | 'live';

/** Paddle Billing or Paddle Classic, as the domain sees it. */
export interface Provider {
  /** `billing` or `classic`: the last part of its webhook route, and stored with what it says. */
  readonly name: string;
  readonly environment: Environment;
  /** The custom data key from which it reads the account of a sale. */
  readonly accountField?: string | undefined;
  /**
   * Throws `bad_signature`, whose `cause` is `'clock'` when only the signature's time is wrong.
   * Absent without a secret or key: then there is no route.
   */
  readonly verify?: ((request: WebhookRequest, nowMs: number) => void) | undefined;
  /** Reads a verified body as far as its id. Throws `malformed` when it is no event at all. */
  read(body: Uint8Array): ProviderEvent;
  /** Absent without API credentials: then nothing calls the provider. */
  readonly gateway?: PaymentGateway | undefined;
  /** Absent without API credentials, like `inspect`. */
  readonly history?: ProviderHistory | undefined;
  /** For a billing page. Absent without API credentials. */
  readonly details?: ProviderDetails | undefined;
  /** Tries the credentials and the account's set-up, with reads alone. Trouble is a check, not an error. */
  readonly inspect?: (() => Promise<Inspection>) | undefined;
}

export interface WebhookRequest {
  /** The bytes as they arrived. */
  readonly body: Uint8Array;
  /** Takes a lower-case name. */
  header(name: string): string | null | undefined;
}

export interface ProviderEvent {
  /** The same on every delivery of the event, and never the same for two providers. */
  readonly id: string;
  /** At most `LONGEST_ID` characters, like `id`. */
  readonly type: string;
  readonly occurredAt: Instant | null;
  /** The transaction that it seems to be about, so that it can be found even if it fails. Never throws. */
  readonly transactionId?: string | null | undefined;
  /** The text that `Provider.read` can read again. Kept only when the event fails. */
  readonly body: () => string;
  /**
   * Apart from `read`, so that a repeat skips the work. Throws when the event cannot be understood,
   * with a message that names the field and holds no personal data.
   */
  translate(): Translation;
}

/** No facts means understood, with nothing to book. `ignored` says why the event is none of our business. */
export type Translation = { readonly facts: readonly Fact[] } | { readonly ignored: string };

export interface PaymentLinkRequest {
  /** Empty where the provider is to choose. */
  readonly currency: string;
  readonly items: readonly BasketItem[];
  readonly customData: CustomData;
}

export interface PaymentLinkReply {
  /** Null when the seller has set no default payment page; `transactionId` still opens a checkout. */
  readonly url: string | null;
  readonly transactionId: string | null;
  readonly facts: readonly Fact[];
}

export interface RefundRequest {
  readonly transactionId: string;
  readonly currency: string;
  readonly amount: number;
  /** Ask for all that is left, and ignore `lines`. */
  readonly full: boolean;
  /** An earlier refund took a part, so all that is left is less than the payment. */
  readonly partlyRefunded?: boolean;
  readonly lines: readonly Line[];
  /** Already ends with the ledger's tag. */
  readonly reason: string;
}

export interface RefundReply {
  readonly adjustmentId: string | null;
  readonly facts: readonly Fact[];
}

export interface CataloguePrice {
  readonly id: string;
  readonly archived: boolean;
  /** Of one unit, in its own currency. */
  readonly amount: number;
  /** Such as `1 month`. Null for a one-time price. */
  readonly cycle: string | null;
  readonly hasTrial: boolean;
}

export const TIMINGS = ['next_billing_period', 'immediately'] as const;

export type Timing = (typeof TIMINGS)[number];

export const PRORATIONS = [
  'prorated_immediately',
  'prorated_next_billing_period',
  'full_immediately',
  'full_next_billing_period',
  'do_not_bill',
] as const;

export type Proration = (typeof PRORATIONS)[number];

export type SubscriptionCommand =
  | { readonly action: 'cancel'; readonly effectiveFrom: Timing }
  | { readonly action: 'pause'; readonly effectiveFrom: Timing; readonly resumeAt?: Instant | undefined }
  | { readonly action: 'resume'; readonly resumeAt?: Instant | undefined }
  | { readonly action: 'withdraw' }
  | {
      readonly action: 'change';
      readonly items: readonly { readonly priceId: string; readonly quantity: number }[];
      readonly proration: Proration;
      /**
       * The books have it on trial or paused, with no paid time to prorate, and the caller chose no
       * proration. If that is still so, bill nothing now. The books may be behind, so do not assume it.
       */
      readonly freeIfUnbilled?: boolean;
    };

export type ProviderDetails = BillingDetails<Extract<SubscriptionCommand, { action: 'change' }>>;

/**
 * Calls to the provider. Each has a time-out, and only reads are ever retried. A definite no throws
 * `ProviderRefusal`, as does a command that the provider lacks, and a call that never left throws
 * `ProviderUnreachable`. Any other error leaves the outcome unknown: a time-out, 5xx or unreadable reply
 * throws `provider_unavailable`. Replies come back as facts, to go down the same path as webhooks.
 */
export interface PaymentGateway {
  /** Whether a refund's reply and its later report share an id. If not, they can match by amount. */
  readonly identifiesRefunds: boolean;
  /** Whether a cancellation can take effect before the paid period ends. */
  readonly cancelsAtOnce: boolean;
  /** How long a refund may stay unconfirmed before a person must look. */
  readonly refundConfirmationMs: number;
  /** Whether the id has the form of this provider's prices. */
  sells(priceId: string): boolean;
  createPaymentLink(request: PaymentLinkRequest): Promise<PaymentLinkReply>;
  refund(request: RefundRequest): Promise<RefundReply>;
  /** No facts where the provider does not know the transaction, or cannot be asked. */
  findTransaction(transactionId: string): Promise<readonly Fact[]>;
  findAdjustments(transactionId: string): Promise<readonly Fact[]>;
  commandSubscription(subscriptionId: string, command: SubscriptionCommand): Promise<readonly Fact[]>;
  /** Moves the next billing to this time with no charge, unless it is then already. Absent where no change moves it. */
  keepBillingDate?(subscriptionId: string, at: Instant): Promise<readonly Fact[]>;
  /** Those of these prices that the provider has, archived ones too. Absent where it cannot be asked. */
  findPrices?(ids: readonly string[]): Promise<CataloguePrice[]>;
  /** The same for products, as ids. */
  findProducts?(ids: readonly string[]): Promise<string[]>;
  /** Null for a customer that the provider does not have. Absent where it cannot be asked. */
  findCustomer?(customerId: string): Promise<CustomerFact | null>;
  /** Without `signIn`, the link gives whoever holds it no access to the customer. */
  createPortalLink(customerId: string, subscriptionId: string, signIn: boolean): Promise<string>;
}

/** In the order to book them: what an entity depends on comes before it. */
export const ENTITY_KINDS = ['customers', 'payments', 'subscriptions', 'adjustments'] as const;

export type EntityKind = (typeof ENTITY_KINDS)[number];

/** What a provider with no entities can still list. */
export const LIST_KINDS = ['payments', 'subscriptions'] as const;

/** Reads pages like `entities`. It remembers what it has read, so use one for a whole run. */
export type ListReader = (kind: EntityKind, cursor: string | null) => Promise<HistoryPage<Entity>>;

/** A customer, payment, subscription or adjustment as the provider has it now. */
export interface Entity {
  readonly id: string;
  /** Throws like `ProviderEvent.translate`. `happenedAt` is when it was paid, or else last changed. */
  translate(): { readonly facts: readonly Fact[]; readonly happenedAt: Instant };
}

/** A page may be empty and still have a `next`. */
export interface HistoryPage<Item> {
  readonly items: readonly Item[];
  /** Short text that any process can pass back, with the same other arguments. Null on the last page. */
  readonly next: string | null;
}

export interface Span {
  readonly fromMs: number;
  readonly untilMs: number;
  /** The greatest event id that earlier runs read. Where ids rise, any above it is due, whatever its time. */
  readonly readThroughId?: string | undefined;
}

/** Reads of what the provider remembers. A null cursor asks for the first page. Errors are the gateway's. */
export interface ProviderHistory {
  /** How far back its events go. */
  readonly keptMs: number;
  /** How many pages may be read in a minute, leaving room for other calls. */
  readonly pagesPerMinute: number;
  /** Every event of the span, about oldest first. It may repeat some, or add some from outside. */
  events(span: Span, cursor: string | null): Promise<HistoryPage<ProviderEvent>>;
  /** The events that it has yet to get through to our webhook route, and is still trying at `nowMs`. */
  undelivered(nowMs: number, cursor: string | null): Promise<HistoryPage<ProviderEvent>>;
  /** All that there have ever been, oldest first. Absent where the provider has no such lists. */
  readonly entities?: ((kind: EntityKind, cursor: string | null) => Promise<HistoryPage<Entity>>) | undefined;
  /**
   * In place of `entities`: lists of `LIST_KINDS` with no age limit, which say less than events and have no
   * order. `productIds` are read even if the catalogue no longer has them.
   */
  readonly openLists?: ((nowMs: number, productIds: readonly string[]) => ListReader) | undefined;
}

export interface Check {
  readonly name: string;
  readonly status: 'ok' | 'warning' | 'failed' | 'skipped';
  readonly detail: string;
  /** What to do about a warning or a failure. */
  readonly mend?: string;
}

export interface Inspection {
  readonly checks: readonly Check[];
  /** How far the provider's clock is ahead of ours. Null when it did not say. */
  readonly clockAheadMs: number | null;
}
