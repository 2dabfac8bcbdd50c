import { type ErrorCode, PaddlockError } from '@paddlock/domain';

const MOST_FIELDS = 1000;

export type Form = ReadonlyMap<string, string>;

/**
 * A repeated key keeps its last value, as in PHP. Verifying and reading share this one decoding,
 * so that what is booked is what was signed.
 */
export function parseForm(text: string, codeIfTooLarge: ErrorCode): Form {
  if (text.split('&', MOST_FIELDS + 1).length > MOST_FIELDS) {
    throw new PaddlockError(codeIfTooLarge, `The form is unreadable: more than ${MOST_FIELDS} fields`);
  }
  return new Map(new URLSearchParams(text));
}
