import type { Instant } from '../values/time.ts';
import type { AccountRecord, PriceRecord } from './account.ts';
import { blankAccount } from './account.ts';
import { type AliasRecord, blankAlias } from './alias.ts';
import { blankCustomer, blankEmail, type CustomerRecord, type EmailRecord } from './customer.ts';
import { accountsOnOrder, accountsOnSubscription, otherAccountAmong } from './named-accounts.ts';
import { blankOrder, type OrderRecord, type TransactionLink } from './order.ts';
import { customerOfOrder, customerOfSubscription, leadPaymentOf, receiptNumberOf } from './sale-terms.ts';
import { blankSubscription, type SubscriptionRecord } from './subscription.ts';

export interface Versioned {
  readonly id: string;
  /** 0 until it is stored, then 1, and one more with each write. */
  readonly version: number;
}

/** All that the engine and the stores know of a kind of record. */
export interface Kind<Row extends Versioned = Versioned> {
  /** What one record is called in its lock's name, as in `order:ord_1`. */
  readonly key: string;
  /** Without a lock, a race is settled by the version check alone, and the loser decides again. */
  readonly locked: boolean;
  /** The record before anything has happened to it. */
  blank(id: string, now: Instant): Row;
  /** The values that records can be listed by. A record whose value is null is not in that index. */
  readonly indexes: { readonly [name: string]: { valueIn(row: Row): string | null }['valueIn'] };
  /** When deferred work on the record is next due. */
  due?(row: Row): number | null;
  /** Whether the marker store has anything for the record, which is then read with it. */
  hasMarkers?(row: Row): boolean;
}

export const KINDS = {
  orders: {
    key: 'order',
    locked: true,
    blank: blankOrder,
    indexes: {
      receipt: (order) => receiptNumberOf(leadPaymentOf(order)),
      customer: customerOfOrder,
      account: (order) => order.account,
      otherAccount: (order) => otherAccountAmong(accountsOnOrder(order), order.account),
      // Most orders are paid purchases, and a list of all orders finds those as fast as an index would.
      status: ({ booked, status }) => (booked && status !== 'paid' ? status : null),
      kind: ({ booked, kind }) => (booked && kind !== 'purchase' ? kind : null),
    },
    due: (order) => order.dueAtMs,
    hasMarkers: (order) => order.markerCount > 0,
  } satisfies Kind<OrderRecord>,
  links: {
    key: 'transaction',
    locked: false,
    blank: (id): TransactionLink => ({ id, version: 0, orderId: '' }),
    indexes: {},
  } satisfies Kind<TransactionLink>,
  subscriptions: {
    key: 'subscription',
    locked: true,
    blank: blankSubscription,
    indexes: {
      customer: customerOfSubscription,
      account: (subscription) => subscription.account,
      otherAccount: (subscription) =>
        otherAccountAmong(accountsOnSubscription(subscription), subscription.account),
      status: (subscription) => subscription.talliedAs ?? null,
    },
    due: (subscription) => subscription.dueAtMs,
  } satisfies Kind<SubscriptionRecord>,
  accounts: { key: 'account', locked: true, blank: blankAccount, indexes: {} } satisfies Kind<AccountRecord>,
  prices: {
    key: 'price',
    locked: false,
    blank: (id): PriceRecord => ({ id, version: 0, productId: null }),
    indexes: {},
  } satisfies Kind<PriceRecord>,
  customers: {
    key: 'customer',
    locked: true,
    blank: blankCustomer,
    indexes: {},
    due: (customer) => customer.dueAtMs,
  } satisfies Kind<CustomerRecord>,
  emails: {
    key: 'email',
    locked: true,
    blank: blankEmail,
    indexes: {
      account: (email) => email.claim?.account ?? null,
      otherAccount: (email) => otherAccountAmong(email.vouchedFor, email.claim?.account),
    },
  } satisfies Kind<EmailRecord>,
  aliases: { key: 'alias', locked: false, blank: blankAlias, indexes: {} } satisfies Kind<AliasRecord>,
};

export type KindName = keyof typeof KINDS;
export type RecordOf<Name extends KindName> = ReturnType<(typeof KINDS)[Name]['blank']>;

/** Every kind with its name, in the order declared. */
export function kindEntries(): [KindName, Kind][] {
  return Object.entries(KINDS) as [KindName, Kind][];
}
