import type { Instant } from '@paddlock/domain';

const RFC_3339 =
  /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])[Tt ](?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d{1,9})?(?:[Zz]|[+-](?:[01]\d|2[0-3]):[0-5]\d)$/;

/** Moves an RFC 3339 time to UTC, keeping its fraction digits. Null for anything else. */
export function readInstant(text: string): Instant | null {
  if (!RFC_3339.test(text)) return null;
  // `Date` would roll 30 February over into March.
  const day = text.slice(8, 10);
  if (day > '28' && new Date(text.slice(0, 10)).getUTCDate() !== Number(day)) return null;
  if (text[10] === 'T' && text.endsWith('Z')) return text;
  const fraction = /\.\d+/.exec(text)?.[0] ?? '';
  const zone = text.slice(19 + fraction.length).toUpperCase();
  const utc = new Date(`${text.slice(0, 10)}T${text.slice(11, 19)}${zone}`).toISOString();
  // An offset can carry the year out of four digits, where times no longer sort as text.
  return utc.length === 24 ? `${utc.slice(0, 19)}${fraction}Z` : null;
}
