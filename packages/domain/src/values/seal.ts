import { createCipheriv, createHmac, hkdfSync, timingSafeEqual } from 'node:crypto';

const TAG_BYTES = 16;

export interface SealKey {
  readonly signing: Buffer;
  readonly encrypting: Buffer;
}

export function sealKeyOf(secret: string): SealKey {
  const keys = Buffer.from(hkdfSync('sha256', secret, '', 'paddlock checkout seal', 64));
  return { signing: keys.subarray(0, 32), encrypting: keys.subarray(32) };
}

/**
 * Encrypts `contents`, and authenticates them together with `label`, which has no line break. The tag
 * is also the cipher's IV (the SIV construction), so the same input gives the same text and needs no nonce.
 */
export function seal(key: SealKey, label: string, contents: Buffer): string {
  const tag = tagOf(key, label, contents);
  return Buffer.concat([tag, applyCipher(key, tag, contents)]).toString('base64url');
}

/** Null unless it is whole, and was sealed with this key and label. */
export function unseal(key: SealKey, label: string, text: string): Buffer | null {
  const sealed = Buffer.from(text, 'base64url');
  if (sealed.length <= TAG_BYTES) return null;
  const tag = sealed.subarray(0, TAG_BYTES);
  const contents = applyCipher(key, tag, sealed.subarray(TAG_BYTES));
  return timingSafeEqual(tag, tagOf(key, label, contents)) ? contents : null;
}

function tagOf({ signing }: SealKey, label: string, contents: Buffer): Buffer {
  return createHmac('sha256', signing).update(`${label}\n`).update(contents).digest().subarray(0, TAG_BYTES);
}

/** In counter mode, encrypting and decrypting are the same. */
function applyCipher({ encrypting }: SealKey, tag: Buffer, bytes: Buffer): Buffer {
  return createCipheriv('aes-256-ctr', encrypting, tag).update(bytes);
}
