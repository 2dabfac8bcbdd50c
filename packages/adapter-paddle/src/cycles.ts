import type { Instant } from '@paddlock/domain';
import { DAY_MS } from '@paddlock/domain/ports';

/** A month after 31 January is the last day of February. An unknown interval counts as a month. */
export function afterCycle(
  start: Instant,
  { interval, frequency }: { readonly interval: string; readonly frequency: number },
): Instant {
  const date = new Date(start);
  if (interval === 'day' || interval === 'week') {
    date.setTime(date.getTime() + frequency * (interval === 'week' ? 7 : 1) * DAY_MS);
  } else {
    const day = date.getUTCDate();
    date.setUTCMonth(date.getUTCMonth() + frequency * (interval === 'year' ? 12 : 1));
    if (date.getUTCDate() !== day) date.setUTCDate(0);
  }
  return date.toISOString().slice(0, 19) + start.slice(19);
}
