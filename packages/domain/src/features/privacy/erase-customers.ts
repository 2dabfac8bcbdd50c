// The part of an erasure that concerns customers and claims.

import { customerKeyOf, emailKeyOf } from '../../model/customer.ts';
import { customerKey, emailKey } from '../../model/keys.ts';
import { isPseudonym } from '../../model/pseudonym.ts';
import { saleIn } from '../../model/sale-terms.ts';
import { passVouch } from '../../rules/customers/claims.ts';
import { eraseCustomer } from '../../rules/privacy/erase-customer.ts';
import { digest } from '../../values/ids.ts';
import { emailInput } from '../../values/input.ts';
import { customersOn, salesWith } from '../customers/read-customers.ts';
import type { Database } from '../shared/database.ts';
import type { Needs } from '../shared/needs.ts';
import { recordsThatMayName } from './records-naming.ts';

/** Who is to be erased, as found from an account or an email. */
export interface Person {
  /** The text that was given comes first. */
  readonly accounts: readonly string[];
  /** The customers who have had the email that was given. These go, whoever has their sales. */
  readonly namedCustomerKeys: readonly string[];
  /** The other customers of those accounts. Each goes unless another account has its sales. */
  readonly otherCustomerKeys: readonly string[];
  /** The claims and vouches to withdraw. */
  readonly vouches: readonly { readonly emailKey: string; readonly account: string }[];
}

export async function findPerson(database: Database, given: string): Promise<Person> {
  const accounts = new Set([given]);
  const key = emailInput.safeParse(given).success ? emailKeyOf(given) : null;
  const [named] = await database.use(({ emails }) => emails.get(key === null ? [] : [key]));
  const namedCustomerKeys = named?.customerKeys ?? [];
  for (const customer of namedCustomerKeys) {
    for await (const sale of salesWith(database, { customer })) {
      // What a sale that names no account is booked under: the customer's id, or the email as it was typed.
      const fallbacks =
        'payments' in sale
          ? sale.payments.map(saleIn).filter((each) => each && customerKeyOf(each) === customer)
          : [{ unowned: sale.fields.unowned?.value, account: sale.fields.account?.value }];
      for (const each of fallbacks) if (each?.unowned && each.account) accounts.add(each.account);
      if (sale.buyer?.account && `classic:${sale.buyer.account}` === customer)
        accounts.add(sale.buyer.account);
    }
  }
  const claimant = named?.claim?.account;
  if (claimant !== undefined && (await isOnePerson(database, claimant, namedCustomerKeys)))
    accounts.add(claimant);

  const others = new Set<string>();
  for (const account of accounts) {
    if (isPseudonym(account)) accounts.delete(account);
    else for (const each of await customerKeysOf(database, account)) others.add(each);
  }
  const vouches: Person['vouches'][number][] = [];
  const emails = new Map(named ? [[named.id, named]] : []);
  for await (const email of recordsThatMayName(database, 'emails', [...accounts]))
    emails.set(email.id, email);
  for (const email of emails.values()) {
    const withdrawn = email.vouchedFor.filter((account) => email.id === key || accounts.has(account));
    for (const account of withdrawn) vouches.push({ emailKey: email.id, account });
    if (withdrawn.length === 0 || withdrawn.length < email.vouchedFor.length) continue;
    for (const each of email.customerKeys) others.add(each);
  }
  for (const each of namedCustomerKeys) others.delete(each);
  return { accounts: [...accounts], namedCustomerKeys, otherCustomerKeys: [...others], vouches };
}

/**
 * Erasing the sales takes away the trail to the rest, so it is kept in settings under `prefix` until the
 * end. Returns the person with whatever an earlier try had found.
 */
export async function keepTrail(database: Database, prefix: string, found: Person): Promise<Person> {
  const merged = async (part: 'accounts' | 'otherCustomerKeys'): Promise<string[]> => {
    const earlier = await database.use(({ settings }) => settings.list(`${prefix}${part}:`));
    for (const text of found[part])
      await database.use(({ settings }) =>
        settings.put(`${prefix}${part}:${digest(text)}`, JSON.stringify(text)),
      );
    return [...new Set([...found[part], ...[...earlier.values()].map((json): string => JSON.parse(json))])];
  };
  return {
    ...found,
    accounts: await merged('accounts'),
    otherCustomerKeys: await merged('otherCustomerKeys'),
  };
}

export async function dropTrail(database: Database, prefix: string): Promise<void> {
  for (const key of (await database.use(({ settings }) => settings.list(prefix))).keys())
    await database.use(({ settings }) => settings.remove(key));
}

/** A team's account must not lose its access because one of its members asks to be forgotten. */
async function isOnePerson(database: Database, account: string, own: readonly string[]): Promise<boolean> {
  const claimed = await database.use(({ emails }) => emails.list({ account, limit: 2 }));
  return (
    claimed.data.length === 1 && (await customerKeysOf(database, account)).every((key) => own.includes(key))
  );
}

async function customerKeysOf(database: Database, account: string): Promise<string[]> {
  const keys = new Set<string>();
  for await (const sale of salesWith(database, { account })) {
    for (const [key] of customersOn(sale)) keys.add(key);
    const provider = 'payments' in sale ? (sale.payments[0]?.provider ?? null) : sale.provider;
    for (const emailKey of sale.recordedEmailKeys ?? [])
      keys.add(customerKeyOf({ provider, customerId: null, emailKey }) as string);
  }
  return [...keys];
}

/** Runs once the person's sales have their pseudonym. Returns how many customers were erased. */
export async function eraseCustomersAndClaims(
  needs: Needs<'database' | 'engine'>,
  { namedCustomerKeys, otherCustomerKeys, vouches }: Person,
): Promise<number> {
  let count = 0;
  for (const key of otherCustomerKeys) count += Number(await eraseUnlessShared(needs, key));
  // Before the claims go, so that an account that stays keeps the sales which it had claimed.
  for (const key of namedCustomerKeys) count += Number(await erase(needs, key));
  for (const { emailKey: id, account } of vouches)
    await needs.engine.change({
      keys: [emailKey(id)],
      decide: (books) => passVouch(books, id, account, null),
    });
  return count;
}

export async function eraseUnlessShared(
  needs: Needs<'database' | 'engine'>,
  customer: string,
): Promise<boolean> {
  // An erased sale names no customer, so whatever the index still holds is someone else's.
  for await (const { account } of salesWith(needs.database, { customer })) if (account !== null) return false;
  return erase(needs, customer);
}

function erase({ engine }: Needs<'engine'>, key: string): Promise<boolean> {
  return engine.change({
    keys: [customerKey(key)],
    decide(books) {
      const wasKnown = books.customers.get(key).email !== null;
      eraseCustomer(books, key);
      return wasKnown;
    },
    answer: (wasKnown) => wasKnown,
  });
}

/** Keeps out the customers with this email that Paddle has yet to tell of. Does nothing for other text. */
export async function keepEmailOut({ engine }: Needs<'engine'>, given: string): Promise<void> {
  if (!emailInput.safeParse(given).success) return;
  const id = emailKeyOf(given);
  await engine.change({
    keys: [emailKey(id)],
    decide(books) {
      books.emails.get(id).erasedAtMs = books.nowMs;
    },
  });
}
