import type { Paddlock } from '@paddlock/domain';
import { isPseudonym, LONGEST_ACCOUNT, unwrapped } from '@paddlock/domain/ports';
import type { VNode } from 'preact';
import { Banner } from '../parts/blocks.tsx';
import { Mistake } from './action.ts';

/** Anywhere in the text, as in a pasted link or between brackets. */
const OTHER_ID = /\b(ord|txn|sub|evt|adj|case|ref|ntc|pri|pro)_[a-z\d]{20,}/i;
const MOST_SUGGESTIONS = 3;

export interface TypedAccount {
  readonly account: string;
  readonly isNew: boolean;
  /** Accounts that the text leads to as an email or a customer, or in small letters. */
  readonly similar: string[];
}

/** Without quotes and spaces at its ends, or invisible marks anywhere. Joiners are a part of some names. */
export const cleaned = (typed: string): string =>
  unwrapped(typed).replace(/(?!\p{Join_Control})\p{Cf}/gu, '');

/** `isPseudonym` is a type guard, which would leave a string that fails it with the type `never`. */
export const isErased = (account: string): boolean => isPseudonym(account);

async function accountsFound(paddlock: Paddlock, text: string): Promise<string[]> {
  return (await paddlock.search(text)).flatMap((match) => (match.kind === 'account' ? match.account : []));
}

/** An account that really has spaces or quotes in its name is taken as typed. No new one gets them. */
export async function readTypedAccount(paddlock: Paddlock, typed: string): Promise<TypedAccount> {
  const name = cleaned(typed);
  if (name === '') throw new Mistake('Type the name of an account.');
  if (typed.length > LONGEST_ACCOUNT)
    throw new Mistake(`An account's name has at most ${LONGEST_ACCOUNT} characters.`);
  if (isErased(name)) throw new Mistake('That account was erased, so nothing can be given to it.');
  const found = await accountsFound(paddlock, typed);
  if (found.includes(typed)) return { account: typed, isNew: false, similar: [] };
  const others = [
    ...found,
    ...(await accountsFound(paddlock, name)),
    ...(await accountsFound(paddlock, name.toLowerCase())),
  ];
  if (others.includes(name)) return { account: name, isNew: false, similar: [] };
  const [id] = OTHER_ID.exec(name) ?? [];
  if (id) throw new Mistake(`${id} is an id, and not the name of an account.`);
  return { account: name, isNew: true, similar: [...new Set(others)].slice(0, MOST_SUGGESTIONS) };
}

export function NewAccountWarning({ account, isNew, similar }: TypedAccount): VNode | null {
  if (!isNew) return null;
  return (
    <Banner tone="warn">
      <p>
        No account “<bdi>{account}</bdi>” has bought anything, so this makes a new one. Check its spelling and
        capitals against your app.
        {similar.length > 0 && ` Did you mean ${similar.map((name) => `“${name}”`).join(' or ')}?`}
      </p>
    </Banner>
  );
}
