import type { ReadEvent } from '../model/event.ts';
import type { Fact } from '../model/fact.ts';
import type { AccessRules } from '../model/grant.ts';
import type { OrderRecord } from '../model/order.ts';
import type { ListedIds } from '../model/plans.ts';
import type { UnitOfWork } from '../model/unit-of-work.ts';
import type { SealKey } from '../values/seal.ts';

/** What this process knows of its database beyond the records. It is read afresh by each decision. */
export interface Provenance {
  /** The first seals checkouts, and any opens a seal. */
  readonly sealKeys: readonly SealKey[];
  /** How far the database's clock is ahead of this process's. */
  readonly clockAheadMs: number;
  /** What Paddle did in this span may have been booked and told before, and then lost in a restore. */
  readonly doubtful: { readonly fromMs: number; readonly untilMs: number };
}

/** The settings that rules depend on. */
export interface Policy {
  readonly storeName: string;
  /** The store's own product ids, in lower case. Without them, every unstamped sale is its own. */
  readonly products?: readonly string[] | undefined;
  readonly access: AccessRules;
  readonly provenance: Provenance;
  /** The ids that give a plan, read afresh by each decision. Null where there are no plans. */
  readonly plans: { readonly ids: ListedIds | null };
}

/** All that a rule can see and do. */
export interface Books extends UnitOfWork, Policy {
  /** These facts are history from before Paddlock: the host hears only of its own checkouts. */
  quiet: boolean;
  /** What Paddle said in this decision. Empty where the clock alone brought it about, and null where a person did. */
  facts: readonly Fact[] | null;
  /** The facts of this decision that a restore may have lost. */
  doubtfulFacts: readonly Fact[];
  /** The event being applied, with the first order that it concerns. `conclude` files it in the inbox. */
  arrival: { readonly event: ReadEvent; readonly order: OrderRecord | null } | null;
}

const NO_FACTS: readonly Fact[] = [];

export function openBooks(
  unit: UnitOfWork,
  { storeName, products, access, plans, provenance }: Policy,
): Books {
  return Object.assign(unit, {
    storeName,
    products,
    access,
    plans,
    provenance,
    quiet: false,
    facts: null,
    doubtfulFacts: NO_FACTS,
    arrival: null,
  });
}
