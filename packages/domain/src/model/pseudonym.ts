import { createHash, randomBytes } from 'node:crypto';

const PREFIX = 'erased_';
const PSEUDONYM = /^erased_[0-9a-f]{32}$/;

/** Stands where free text was. */
export const ERASED = '[erased]';

export function newPseudonym(): string {
  return PREFIX + randomBytes(16).toString('hex');
}

/** For a rule, which must decide the same each time that it runs. */
export function pseudonymOfSale(saleId: string): string {
  return PREFIX + createHash('sha256').update(saleId).digest('hex').slice(0, 32);
}

/** The name is kept nowhere, so its pseudonym is the only sign that a record has been erased. */
export function isPseudonym(account: string | null | undefined): account is string {
  return account?.startsWith(PREFIX) === true && PSEUDONYM.test(account);
}
