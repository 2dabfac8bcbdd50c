import type { Instant } from '@paddlock/domain';
import { type Revision, revisionOf, type Stamp } from '@paddlock/domain/ports';
import { z } from 'zod';
import { readInstant } from '../instants.ts';
import { notUnderstood, textAs } from '../values.ts';
import { DECIMAL, fitsMinorUnits, minorUnits } from './money.ts';

export const CLASSIC = 'classic';

/** Leaves room for a prefix such as `dispute:`. */
export const LONGEST_ALERT_ID = 100;

/** An alert that bears on the books, with what all of them have in common. */
export interface Alert {
  readonly id: string;
  readonly name: string;
  readonly time: Instant;
  readonly stamp: Stamp;
  readonly seal: string | undefined;
  readonly account: string | null;
  readonly unowned: boolean;
  readonly customerId: string | null;
  /** Without the empty ones, which is how a form says "none". */
  readonly fields: Readonly<Record<string, string>>;
}

export function revisionOfAlert(
  alert: Alert,
  statusRank: number,
  final: boolean,
  updatedAt = alert.time,
): Revision {
  // Padded, so that alert 10 sorts after alert 9.
  return revisionOf({
    final,
    updatedAt,
    occurredAt: alert.time,
    statusRank,
    eventId: alert.id.padStart(20, '0'),
  });
}

/** Classic's times are UTC with no zone mark, and a date alone means midnight. */
export function readTime(text: string): Instant | null {
  return readInstant(text.length === 10 ? `${text}T00:00:00Z` : `${text}Z`) ?? readInstant(text);
}

export const time = textAs('a date or time', readTime);

export const count = textAs('a whole number', (text) => (/^\d{1,9}$/.test(text) ? Number(text) : null));

export const signedDecimal = z.string().regex(DECIMAL, 'expected a decimal amount');

export const decimal = signedDecimal.refine((text) => !text.startsWith('-'), 'expected no minus sign');

export function isSet(flag: string | undefined): boolean {
  return flag === '1' || flag?.toLowerCase() === 'true';
}

/** Money that changed hands is never rounded, unlike the tax and fees that Paddle works out from it. */
export function exactAmount(alert: Alert, field: string, given: string, currency: string): number {
  if (!fitsMinorUnits(given, currency)) {
    throw notUnderstood(`${alert.name} alert`, `${field}: expected no more decimals than ${currency} has`);
  }
  return minorUnits(given, currency);
}

export function optionalAmount(given: string | undefined, currency: string): number | null {
  return given === undefined ? null : minorUnits(given, currency);
}
