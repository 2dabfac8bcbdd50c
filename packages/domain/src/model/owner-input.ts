import { accountInput } from '../values/input.ts';
import { isPseudonym } from './pseudonym.ts';

/** An account that is to be given something. */
export const ownerInput = accountInput
  .refine((account) => /[^\s\p{Cf}]/u.test(account), { error: 'Invalid account: it is blank' })
  .refine((account): boolean => !isPseudonym(account), {
    error: 'Invalid account: it is the pseudonym of one that was erased',
  });
