import { createHmac, generateKeyPairSync, type KeyObject, sign } from 'node:crypto';

export interface SignedRequest {
  readonly path: string;
  readonly headers: Record<string, string>;
  readonly body: string;
}

export function signBilling(body: string, secret: string, atMs: number): SignedRequest {
  const timestamp = Math.floor(atMs / 1000);
  const digest = createHmac('sha256', secret).update(`${timestamp}:`).update(body).digest('hex');
  return {
    path: '/webhooks/paddle/billing',
    headers: { 'content-type': 'application/json', 'paddle-signature': `ts=${timestamp};h1=${digest}` },
    body,
  };
}

let keyPair: { publicKey: KeyObject; privateKey: KeyObject } | undefined;

/** Making a key is slow, so all fakes in a process share one, made on first use. */
function classicKeys(): { publicKey: KeyObject; privateKey: KeyObject } {
  keyPair ??= generateKeyPairSync('rsa', { modulusLength: 2048 });
  return keyPair;
}

export function classicPublicKey(): string {
  return classicKeys().publicKey.export({ type: 'spki', format: 'pem' }).toString();
}

/** Serializes by hand: sharing the verifier's library would hide a mistake in its use. */
export function signClassic(fields: Record<string, string>): SignedRequest {
  const entries = Object.entries(fields).sort(([a], [b]) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
  const strings = entries.flat().map((text) => `s:${Buffer.byteLength(text)}:"${text}";`);
  const signature = sign(
    'sha1',
    Buffer.from(`a:${entries.length}:{${strings.join('')}}`),
    classicKeys().privateKey,
  );
  return {
    path: '/webhooks/paddle/classic',
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
    body: new URLSearchParams([...entries, ['p_signature', signature.toString('base64')]]).toString(),
  };
}
