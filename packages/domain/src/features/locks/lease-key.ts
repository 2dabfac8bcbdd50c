import { PaddlockError } from '../../values/errors.ts';
import { digest } from '../../values/ids.ts';

export interface LeaseTerms {
  readonly resource: string;
  readonly owner: string;
  readonly fence: number;
  readonly ttlMs: number;
}

const KEY = /^lease\.([0-9a-f]{26})\.([0-9a-f-]{36})\.(\d{1,15})\.(\d{1,11})\.[0-9a-f]{8}$/;

/** Ends in a checksum, so that a damaged key cannot pass for one with another fence or a shorter life. */
export function writeLeaseKey({ resource, owner, fence, ttlMs }: LeaseTerms): string {
  const text = `lease.${resource}.${owner}.${fence}.${ttlMs}`;
  return `${text}.${digest(text).slice(0, 8)}`;
}

export function readLeaseKey(key: unknown): LeaseTerms {
  const [whole, resource = '', owner = '', fence, ttlMs] =
    (typeof key === 'string' && KEY.exec(key.trim())) || [];
  const terms = { resource, owner, fence: Number(fence), ttlMs: Number(ttlMs) };
  if (whole === writeLeaseKey(terms)) return terms;
  throw new PaddlockError(
    'invalid',
    'key: Invalid lease key: expected the `key` of an acquired lease, whole and unchanged',
  );
}
