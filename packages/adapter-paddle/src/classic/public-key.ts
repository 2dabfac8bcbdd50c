import { createPublicKey, type KeyObject } from 'node:crypto';

/** Takes the PEM text however it was pasted: only its base64 matters. Null unless an RSA public key. */
export function readPublicKey(pasted: string): KeyObject | null {
  if (pasted.includes('PRIVATE KEY')) return null;
  const base64 = pasted.replace(/-----[A-Z ]+-----|\\+[rnt]|[\s"'`]/g, '');
  const type = pasted.includes('RSA PUBLIC KEY') ? 'pkcs1' : 'spki';
  try {
    const key = createPublicKey({ key: Buffer.from(base64, 'base64'), format: 'der', type });
    return key.asymmetricKeyType === 'rsa' ? key : null;
  } catch {
    return null;
  }
}
