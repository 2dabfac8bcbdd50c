import { z } from 'zod';
import { ownerInput } from '../../model/owner-input.ts';
import { LONGEST_ID } from '../../values/ids.ts';
import { currencyInput } from '../../values/input.ts';
import { BadCell, quoted } from './problems.ts';

export type ProviderName = 'billing' | 'classic';

/** How database exports spell "no value". */
const NULLS = new Set(['NULL', '\\N', '0000-00-00', '0000-00-00 00:00:00']);
const EXPONENT = /^\d([.,]\d+e\+?|e\+)\d+$/i;
const FORMATTED_NUMBER = /^(\d+\.00?|\d{1,3}(,\d{3})+)$/;
/** No-break and zero-width spaces, soft hyphens and direction marks, as text copied from a page has them. */
const INVISIBLE = /[\u00a0\u00ad\u200b\u200e\u200f\u202a-\u202f\u2060\ufeff]/;
/** What scripts and column defaults write for a missing id. */
const PLACEHOLDER = /^(0|null|none|nil|nan|na|undefined|false)$/i;
const CLASSIC_CHECKOUT_ID = /^\d+-chre/i;
const SPREADSHEET_ERROR = /^#(n\/a|[a-z/0]+[!?]|#+)$/i;
const BILLING_ID = /^(txn|sub|pro|pri|ctm)_/i;

/** What a cell holds, without padding, or the quotes and `="…"` that keep a spreadsheet from changing it. */
export function contentOf(cell: string): string {
  const trimmed = cell.trim();
  if (NULLS.has(trimmed)) return '';
  const isWrapped = trimmed.endsWith('"') && /^(=|\s+)"./.test(cell);
  return isWrapped ? trimmed.slice(trimmed.indexOf('"') + 1, -1).replaceAll('""', '"') : trimmed;
}

/** An account is exact text, so anything that may have changed it on the way is refused. */
export function readAccount(cell: string): string | BadCell {
  if (EXPONENT.test(cell)) return rounded(cell);
  if (SPREADSHEET_ERROR.test(cell)) return new BadCell(`${quoted(cell)} is a spreadsheet's error`);
  if (/\p{Cc}/u.test(cell)) return new BadCell('it holds a line break, a tab or another control character');
  if (INVISIBLE.test(cell))
    return new BadCell('it holds a no-break space or an invisible character. Type the account again');
  if (FORMATTED_NUMBER.test(cell))
    return new BadCell(`${quoted(cell)} is an id that was formatted as a number. Export the column as text`);
  if (cell.includes('\uFFFD')) return notUtf8();
  const { data, error } = ownerInput.safeParse(cell);
  return data ?? new BadCell(error?.issues[0]?.message ?? 'it is not an account');
}

export function readProvider(cell: string): ProviderName | BadCell {
  const name = /^(?:paddle[ _-]?)?(billing|classic)$/.exec(cell.toLowerCase())?.[1];
  return (name as ProviderName | undefined) ?? new BadCell(`${quoted(cell)} is neither billing nor classic`);
}

/** `prefix` is how Billing's ids of this kind begin. */
export function readId(cell: string, provider: ProviderName, prefix: string): string | BadCell {
  if (EXPONENT.test(cell)) return rounded(cell);
  // A spreadsheet takes Classic's ids for numbers, and formats them so.
  const id = /^\d+[.,]00?$/.test(cell)
    ? cell.replace(/\D.*/, '')
    : cell.replace(/^\d{1,3}([, ]\d{3})+$/, (grouped) => grouped.replace(/\D/g, ''));
  if (id.length > LONGEST_ID || !/^\w[\w-]*$/.test(id)) return new BadCell(`${quoted(cell)} is not an id`);
  if (provider === 'classic') {
    if (BILLING_ID.test(id)) return new BadCell(`${quoted(cell)} is Billing's, but the provider is classic`);
    if (CLASSIC_CHECKOUT_ID.test(id))
      return new BadCell(`${quoted(cell)} is a checkout's id, and Classic files a sale under its order id`);
    return PLACEHOLDER.test(id)
      ? new BadCell(`${quoted(cell)} is not an id. Where there is none, leave it empty`)
      : id;
  }
  const lower = id.toLowerCase();
  return lower.startsWith(prefix)
    ? lower
    : new BadCell(`${quoted(cell)} does not start with ${prefix}, as it would on billing`);
}

export function readCurrency(cell: string): string | BadCell {
  return currencyInput.safeParse(cell).data ?? new BadCell(`${quoted(cell)} is not a code such as USD`);
}

/** The message leaves the value out, since it may reach a log. */
export function readEmail(cell: string): string | BadCell {
  if (cell.includes('\uFFFD')) return notUtf8();
  const isEmail = z.regexes.unicodeEmail.test(cell) && !/\p{Cc}/u.test(cell);
  return isEmail ? cell : new BadCell('it is not an email address. Mend it, or leave it empty');
}

function rounded(cell: string): BadCell {
  return new BadCell(
    `${quoted(cell)} is an id that a spreadsheet has rounded. Export the file again, and keep the column as text`,
  );
}

function notUtf8(): BadCell {
  return new BadCell('it is not UTF-8. Save the file as "CSV UTF-8"');
}
