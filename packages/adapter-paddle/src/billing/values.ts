import type { Instant } from '@paddlock/domain';
import type { ItemNames, Period } from '@paddlock/domain/ports';
import { z } from 'zod';
import { readInstant } from '../instants.ts';
import { isRecord, nameOf, textAs } from '../values.ts';

export const BILLING = 'billing';

/** The event that carried an entity. An API reply has none. */
export interface Carrier {
  readonly eventId: string;
  readonly occurredAt: Instant;
}

/** The revision parts that say when a snapshot was taken. */
export function takenAt(updatedAt: Instant, carrier: Carrier | undefined) {
  return { updatedAt, occurredAt: carrier?.occurredAt ?? updatedAt, eventId: carrier?.eventId ?? '' };
}

export const instant = textAs('an RFC 3339 time', readInstant);

/** Fifteen digits always fit a safe integer. `|| 0` drops the sign of "-0". */
export const amount = textAs('whole minor units', (text) =>
  /^-?\d{1,15}$/.test(text) ? Number(text) || 0 : null,
);

export const period = z
  .object({ starts_at: instant, ends_at: instant })
  .transform((given): Period => ({ startsAt: given.starts_at, endsAt: given.ends_at }));

/** For a field that is read leniently, or not at all when it is junk. */
export const anything = z.unknown().optional();

export function namesOf(price: { readonly name?: unknown }, product: unknown): ItemNames {
  return {
    productName: nameOf(isRecord(product) && product.name) ?? undefined,
    priceName: nameOf(price.name) ?? undefined,
  };
}
