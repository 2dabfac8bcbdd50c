import type { Instant } from '../values/time.ts';
import type { AccessSpan, Grant } from './grant.ts';

/** Something that gives, or once gave, access to a product. */
export type Source =
  | { readonly grant: Grant }
  | {
      readonly span: AccessSpan;
      /** The order whose recurring items this subscription takes over. */
      readonly firstOrderId: string | null;
      /** No payment has named the subscription yet, nor it a payment. */
      readonly unlinked: boolean;
    };

/** Sources that differ only in quantity, as one. The quantity in `source` is their sum. */
export interface SummedSource {
  readonly source: Source;
  readonly count: number;
}

/** `listed`: one of its items gives a plan. `stray`: none does, and the host did not choose them. */
export type PlanFit = 'listed' | 'stray';

/** A subscription that Paddle is billing or about to bill: trialing, active or past due. */
export interface LiveSubscription {
  readonly id: string;
  /** The id of the Classic subscription that it continues, or else its own. It says which began first. */
  readonly firstId: string;
  readonly items: readonly { readonly priceId: string; readonly productId: string }[];
  /** The order that its cases open on. Null until that is known. */
  readonly caseOrderId: string | null;
  /** The host meant it to run beside another. */
  readonly additional: boolean;
  /** It began with a second payment for one order, which has a case of its own. */
  readonly duplicate: boolean;
  readonly trialing: boolean;
  readonly planFit?: PlanFit;
  /** Set while only the seller's records tell of it. It may have been canceled, or may end then. */
  readonly recordedUntil?: Instant;
}

export interface Trial {
  readonly productId: string;
  /** As in `LiveSubscription`. */
  readonly firstId: string;
}

/** What one subscription has added to its account. It is kept so that exactly that can be taken out again. */
export interface Share {
  readonly account: string;
  readonly sources: readonly Source[];
  readonly live: LiveSubscription | null;
  readonly trials: readonly Trial[];
}

/**
 * The sum of what an account's orders and subscriptions grant, written in the commit that changes
 * them. Its size follows its products and live subscriptions, and not its number of orders.
 */
export interface AccountRecord {
  /** A digest of the name, since a record cannot be deleted and a name may have to be erased. */
  readonly id: string;
  readonly version: number;
  /** Null while it holds nothing. */
  name: string | null;
  sources: readonly SummedSource[];
  /** How many ended sources of each product are no longer kept one by one. */
  forgotten: readonly { readonly productId: string; readonly count: number }[];
  live: readonly LiveSubscription[];
  trials: readonly Trial[];
  /** Its merges into others, earliest first. A sale made before one follows it, even if Paddle reports it later. */
  merges: readonly { readonly intoId: string; readonly at: Instant }[];
  /** Set once another account has been merged into it: its name, or its pseudonym once it is erased. */
  heirName: string | null;
}

export function blankAccount(id: string): AccountRecord {
  return {
    id,
    version: 0,
    name: null,
    sources: [],
    forgotten: [],
    live: [],
    trials: [],
    merges: [],
    heirName: null,
  };
}

/** The product of a recurring price, as Paddle last reported it. */
export interface PriceRecord {
  readonly id: string;
  readonly version: number;
  productId: string | null;
}
