import { type KeyObject, verify } from 'node:crypto';
import { PaddlockError } from '@paddlock/domain';
import type { WebhookRequest } from '@paddlock/domain/ports';
import { serialize } from 'php-serialize';
import { type Form, parseForm } from './form.ts';

const SIGNATURE_FIELD = 'p_signature';
const INTEGER_KEY = /^(0|-?[1-9]\d{0,14})$/;

export function classicVerifier(key: KeyObject): (request: WebhookRequest) => void {
  return ({ body }) => {
    const form = parseForm(new TextDecoder().decode(body), 'bad_signature');
    // A plus sign that was not escaped arrives as a space.
    const base64 = form.get(SIGNATURE_FIELD)?.replaceAll(' ', '+').trim();
    if (!base64) throw refusal('missing');
    const signature = Buffer.from(base64, 'base64');
    if (signature.toString('base64') !== base64) throw refusal('unreadable: expected base64');
    if (!signedTexts(form).some((text) => verify('sha1', Buffer.from(text), key, signature))) {
      throw refusal('wrong: the public key does not match these fields');
    }
  };
}

/** A Map, because an object would move numeric keys first and lose `__proto__`. */
function signedTexts(form: Form): string[] {
  const fields = [...form]
    .filter(([name]) => name !== SIGNATURE_FIELD)
    .map((field) => ({ field, nameBytes: Buffer.from(field[0]) }))
    .sort((a, b) => Buffer.compare(a.nameBytes, b.nameBytes))
    .map(({ field }) => field);
  const withTextKeys = serialize(new Map(fields));
  if (!fields.some(([name]) => INTEGER_KEY.test(name))) return [withTextKeys];
  // PHP itself turns such keys into integers. Both spellings stand for the same fields.
  const asPhp = fields.map(([name, value]) => [INTEGER_KEY.test(name) ? Number(name) : name, value] as const);
  return [withTextKeys, serialize(new Map(asPhp))];
}

function refusal(cause: string): PaddlockError {
  return new PaddlockError('bad_signature', `The ${SIGNATURE_FIELD} field is ${cause}`);
}
