import { PaddlockError } from '@paddlock/domain';

/** Room for the longest key, a delivery's id, with four bytes to each character. */
export const LONGEST_KEY_BYTES = 1200;

const MOST_BYTES_PER_CODE_UNIT = 3;

/** A MySQL session that is not strict would cut a long key short, and so merge it with another. */
export function key<Text extends string | null>(text: Text): Text {
  if (
    text !== null &&
    text.length * MOST_BYTES_PER_CODE_UNIT > LONGEST_KEY_BYTES &&
    Buffer.byteLength(text) > LONGEST_KEY_BYTES
  ) {
    throw new PaddlockError('invalid', `An id, account or name is longer than ${LONGEST_KEY_BYTES} bytes.`);
  }
  return text;
}
