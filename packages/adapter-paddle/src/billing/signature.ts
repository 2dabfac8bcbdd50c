import { createHmac, createSecretKey, timingSafeEqual } from 'node:crypto';
import { PaddlockError } from '@paddlock/domain';
import { SECOND_MS, type WebhookRequest } from '@paddlock/domain/ports';

const MOST_SIGNATURES = 16;
const LONGEST_HEADER = 2048;

export function billingVerifier(
  secrets: readonly string[],
  windowMs: number,
): (request: WebhookRequest, nowMs: number) => void {
  const keys = secrets.map((secret) => createSecretKey(secret, 'utf8'));
  return (request, nowMs) => {
    const { timestamp, signatures } = readHeader(request.header('paddle-signature'));
    const signed = keys.some((key) => {
      const hex = createHmac('sha256', key).update(`${timestamp}:`).update(request.body).digest('hex');
      // Through hex text, since that lands in Node's shared pool and a raw digest needs memory of its own.
      const expected = Buffer.from(hex, 'hex');
      return signatures.some((signature) => timingSafeEqual(signature, expected));
    });
    if (!signed) throw refusal('wrong: no webhook secret matches this body');
    // Checked last, so that "stale" always points at a clock or a queue, never at the secret.
    const ageMs = nowMs - Number(timestamp) * SECOND_MS;
    if (!(Math.abs(ageMs) <= windowMs)) {
      const seconds = Math.ceil(Math.abs(ageMs) / SECOND_MS);
      const when = ageMs > 0 ? 'ago' : "ahead of this server's clock";
      throw refusal(`stale: signed ${seconds} s ${when}, and the window is ${windowMs / SECOND_MS} s`, {
        cause: 'clock',
      });
    }
  };
}

function readHeader(header: string | null | undefined): { timestamp: string; signatures: Buffer[] } {
  if (!header) throw refusal('missing');
  if (header.length > LONGEST_HEADER) throw refusal(`unreadable: above ${LONGEST_HEADER} characters`);
  const timestamps: string[] = [];
  const signatures: Buffer[] = [];
  for (const spaced of header.split(';')) {
    const part = spaced.trim();
    if (part.startsWith('ts=')) timestamps.push(part.slice(3));
    else if (/^h1=[\da-fA-F]{64}$/.test(part)) signatures.push(Buffer.from(part.slice(3), 'hex'));
  }
  const [timestamp = ''] = timestamps;
  if (timestamps.length > 1 || !/^\d{1,15}$/.test(timestamp) || signatures.length === 0) {
    throw refusal('unreadable: expected ts=SECONDS;h1=HEX');
  }
  if (signatures.length > MOST_SIGNATURES)
    throw refusal(`unreadable: more than ${MOST_SIGNATURES} h1 values`);
  return { timestamp, signatures };
}

function refusal(why: string, options?: ErrorOptions): PaddlockError {
  return new PaddlockError('bad_signature', `The Paddle-Signature header is ${why}`, options);
}
