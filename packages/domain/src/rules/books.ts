import type { ReadEvent } from '../model/event.ts';
import type { AccessRules } from '../model/grant.ts';
import type { OrderRecord } from '../model/order.ts';
import type { UnitOfWork } from '../model/unit-of-work.ts';

/** The settings that rules depend on. */
export interface Policy {
  readonly storeName: string;
  readonly access: AccessRules;
}

/** All that a rule can see and do. */
export interface Books extends UnitOfWork, Policy {
  /** These facts are history from before Paddlock: the host hears only of its own checkouts. */
  quiet: boolean;
  /** The event being applied, with the first order that it concerns. `conclude` files it in the inbox. */
  arrival: { readonly event: ReadEvent; readonly order: OrderRecord | null } | null;
}

export function openBooks(unit: UnitOfWork, { storeName, access }: Policy): Books {
  return Object.assign(unit, { storeName, access, quiet: false, arrival: null });
}
