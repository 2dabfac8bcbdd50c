import type { Instant } from '@paddlock/domain';

const RFC_3339 =
  /^(\d{4})-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])[Tt ]((?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d)(\.\d{1,9})?([Zz]|[+-](?:[01]\d|2[0-3]):[0-5]\d)$/;

/** Moves an RFC 3339 time to UTC, keeping its fraction digits. Null for anything else. */
export function readInstant(text: string): Instant | null {
  const match = RFC_3339.exec(text);
  if (!match) return null;
  const [, year, month, day, time, fraction = '', zone = ''] = match;
  const dayOfMonth = Number(day);
  if (dayOfMonth > 28 && dayOfMonth > new Date(Date.UTC(Number(year), Number(month), 0)).getUTCDate()) {
    return null;
  }
  if (zone === 'Z' && text[10] === 'T') return text;
  const utc = new Date(`${year}-${month}-${day}T${time}${zone.toUpperCase()}`).toISOString();
  // An offset can carry the year out of four digits, where times no longer sort as text.
  return utc.length === 24 ? `${utc.slice(0, 19)}${fraction}Z` : null;
}
