import type { Instant } from '@paddlock/domain';
import { afterCycle } from '../../cycles.ts';
import type { Cycle } from '../timeline.ts';

const WITHOUT_MINOR_UNITS = new Set(['CLP', 'JPY', 'KRW', 'VND']);

function minorUnitsPerMajor(currency: string): number {
  return WITHOUT_MINOR_UNITS.has(currency) ? 1 : 100;
}

/** Classic writes two decimals even for yen. */
export function decimal(amount: number, currency: string): string {
  return (amount / minorUnitsPerMajor(currency)).toFixed(2);
}

/** Null unless the text is an exact amount in the currency. */
export function amountIn(text: string, currency: string): number | null {
  if (!/^\d+(\.\d{1,2})?$/.test(text)) return null;
  const amount = (Math.round(Number(text) * 100) * minorUnitsPerMajor(currency)) / 100;
  return Number.isSafeInteger(amount) ? amount : null;
}

export function classicTime(instant: Instant): string {
  return instant.slice(0, 19).replace('T', ' ');
}

export function midnightOf(date: string): Instant {
  return `${date}T00:00:00.000000Z`;
}

export function dateAfter(date: string, cycle: Cycle): string {
  return afterCycle(midnightOf(date), cycle).slice(0, 10);
}

/** The API writes ids as numbers. Those of a very large seed stay text, to stay exact. */
export function numberOf(id: string): number | string {
  return /^\d+$/.test(id) && Number.isSafeInteger(Number(id)) ? Number(id) : id;
}
