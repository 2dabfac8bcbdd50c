import { digest } from '../values/ids.ts';
import { type Instant, MINUTE_MS } from '../values/time.ts';
import type { Revision } from './fact.ts';

/** Stands for an email, in any letter case, wherever the email itself must not be stored. */
export function emailKeyOf(email: string): string {
  // A look-alike such as the Kelvin sign must not turn into the plain letter of someone else's address.
  const folded = email.trim().replace(/\p{Lu}/gu, (capital) => {
    const small = capital.toLowerCase();
    return small.toUpperCase() === capital ? small : capital;
  });
  return digest(`email:${folded}`);
}

/** Who bought, as a sale or a customer's own event says it. */
export interface CustomerRef {
  readonly provider: string | null;
  readonly customerId: string | null;
  /** Only where the provider gives no id, as in a one-off sale on Classic. */
  readonly emailKey?: string | undefined;
}

/** The id of the customer's record. Two providers may use the same id for different people. */
export function customerKeyOf({ provider, customerId, emailKey }: CustomerRef): string | null {
  if (customerId !== null) return `${provider}:${customerId}`;
  return emailKey === undefined ? null : `${provider}/${emailKey}`;
}

/** The email that a customer had at one time. */
export interface Sighting {
  readonly at: Instant;
  readonly revision: Revision;
  readonly emailKey: string;
}

/** The host's word that an email is an account's. */
export interface Claim {
  readonly emailKey: string;
  readonly account: string;
  readonly actor: string;
  readonly note?: string | undefined;
}

export interface SaleKey {
  readonly kind: 'orders' | 'subscriptions';
  readonly id: string;
}

/** Paddle's buyer. No other record holds their email or name, unless the email is an account's name. */
export interface CustomerRecord {
  /** From `customerKeyOf`. */
  readonly id: string;
  readonly version: number;
  provider: string | null;
  customerId: string | null;
  email: { readonly value: string; readonly revision: Revision } | null;
  name: { readonly value: string | null; readonly revision: Revision } | null;
  /** Earliest first. */
  sightings: readonly Sighting[];
  /** Copies of the claims on those emails, so that a sale has to read this record alone. */
  claims: readonly Claim[];
  /** The newest of the sales that name no account. A claim moves these in its own commit. */
  unownedSales: readonly SaleKey[];
  /** How many such sales there have been. Any beyond the list are found by index. */
  unownedCount: number;
  /** Rises with each change of who owns them, so that a pass over them can tell that it is out of date. */
  ownersVersion: number;
  /** Set while sales beyond the list have yet to follow such a change, or an erasure is to be considered. */
  dueAtMs: number | null;
  /** Version 0.1 booked this buyer's sales under the bare customer id, so later ones go there too. */
  keepsBareId: boolean;
  /** The provider was asked for this customer, and has none. */
  unknownAtProvider: boolean;
  /** One of its sales belongs to an erased account. */
  hasErasedSale: boolean;
  /** While `email` is null as well, nothing that Paddle says of the customer is kept. */
  erasedAtMs: number | null;
}

export function blankCustomer(id: string): CustomerRecord {
  return {
    id,
    version: 0,
    provider: null,
    customerId: null,
    email: null,
    name: null,
    sightings: [],
    claims: [],
    unownedSales: [],
    unownedCount: 0,
    ownersVersion: 0,
    dueAtMs: null,
    keepsBareId: false,
    unknownAtProvider: false,
    hasErasedSale: false,
    erasedAtMs: null,
  };
}

/** Paddle's clock is not ours, and a sale from before an erasure must not count as one from after it. */
const SKEW_MS = 5 * MINUTE_MS;

export function predatesErasure(boughtAt: Instant, { erasedAtMs }: CustomerRecord | EmailRecord): boolean {
  return erasedAtMs !== null && Date.parse(boughtAt) <= erasedAtMs + SKEW_MS;
}

/** Leads from an email to its claim and its customers. */
export interface EmailRecord {
  /** From `emailKeyOf`. */
  readonly id: string;
  readonly version: number;
  /** The first claim stands. */
  claim: Claim | null;
  /** Every account that the host has vouched this email for. One person can have several. */
  vouchedFor: readonly string[];
  /** Every customer who has had it. */
  customerKeys: readonly string[];
  /** When it was given to an erasure. A customer who had it by then stays out, even one that was not yet known. */
  erasedAtMs: number | null;
}

export function blankEmail(id: string): EmailRecord {
  return { id, version: 0, claim: null, vouchedFor: [], customerKeys: [], erasedAtMs: null };
}

/** What a sale that names no account has learned from its customer. */
export interface Buyer {
  readonly customerKey: string;
  /** Null for a subscription whose start is unknown. */
  readonly boughtAt: Instant | null;
  /** The account that claimed the email of that time, or the one that version 0.1 gave this buyer. */
  readonly account: string | null;
}
