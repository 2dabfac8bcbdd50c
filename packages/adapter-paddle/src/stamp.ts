import { LONGEST_ACCOUNT, type Stamp } from '@paddlock/domain/ports';
import { parseJson } from './json.ts';
import { id, isRecord, textOfAtMost, textOrNull } from './values.ts';

/** Far above Paddle's own limit of about 1,000 characters. */
const LONGEST_CUSTOM_DATA = 20_000;

export const account = textOfAtMost(LONGEST_ACCOUNT);
const seal = textOfAtMost(1000);
const NO_STAMP: Stamp = { store: null, attemptId: null };

/** A buyer can edit custom data, so junk in it counts as absent and never fails a sale. */
export function stampIn(customData: unknown): Stamp {
  if (!isRecord(customData)) return NO_STAMP;
  return {
    store: textOrNull(id, customData.paddlock_store),
    attemptId: textOrNull(id, customData.paddlock_attempt),
  };
}

export function sealIn(customData: unknown): string | undefined {
  return (isRecord(customData) && textOrNull(seal, customData.paddlock_seal)) || undefined;
}

export function accountIn(customData: unknown, accountField: string | undefined): string | null {
  if (accountField === undefined || !isRecord(customData)) return null;
  // Paddle puts the passthrough of a subscription that it has moved from Classic under this key.
  const passthrough = customData.classic_passthrough;
  const carried = typeof passthrough === 'string' ? customDataIn(passthrough) : passthrough;
  return accountOf(customData[accountField]) ?? (isRecord(carried) ? accountOf(carried[accountField]) : null);
}

/** Classic's passthrough is free text, which may hold JSON. */
export function customDataIn(text: string | undefined): unknown {
  return text?.includes('{') && text.length <= LONGEST_CUSTOM_DATA ? parseJson(text) : undefined;
}

function accountOf(value: unknown): string | null {
  // A larger number has lost digits, and could name someone else's account.
  if (typeof value === 'number') return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? String(value) : null;
  // A blank name would be one account for every buyer whose form left it so.
  const name = textOrNull(account, value);
  return name?.trim() ? name : null;
}
