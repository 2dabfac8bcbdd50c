import type { Actor } from '../../model/action.ts';
import type { Claim, CustomerRecord, EmailRecord } from '../../model/customer.ts';
import type { Checkout } from '../../model/order.ts';
import { including, keepIfEqual, without } from '../../values/lists.ts';
import type { Books } from '../books.ts';

/** The host has verified that the email is the account's. That claims it, unless another account came first. */
export function vouch(books: Books, claim: Claim): EmailRecord {
  const email = books.emails.get(claim.emailKey);
  email.vouchedFor = including(email.vouchedFor, claim.account);
  if (email.claim === null) setClaim(books, email, claim);
  return email;
}

/**
 * A checkout goes ahead even where the email is another account's: one person may buy for several.
 * Returns whether it has claimed a customer who has unowned sales.
 */
export function vouchAtCheckout(
  books: Books,
  { account, emailKey }: Pick<Checkout, 'account' | 'emailKey'>,
): boolean {
  if (emailKey === undefined) return false;
  const wasUnclaimed = books.emails.get(emailKey).claim === null;
  const { customerKeys } = vouch(books, { emailKey, account, actor: 'checkout' });
  return wasUnclaimed && books.customers.getAll(customerKeys).some(({ unownedCount }) => unownedCount > 0);
}

/** The account that a merge goes into, and who made it. */
export type Heir = Actor & { readonly account: string };

/**
 * Hands what the host vouched for one account to its heir. With null, it is withdrawn. The old claim's
 * actor and note do not go along: they may name `from`, whose erasure could no longer find them.
 */
export function passVouch(books: Books, emailKey: string, from: string, to: Heir | null): void {
  const email = books.emails.get(emailKey);
  if (!email.vouchedFor.includes(from)) return;
  const others = without(email.vouchedFor, from);
  email.vouchedFor = to === null ? others : including(others, to.account);
  if (email.claim?.account === from) setClaim(books, email, to && { emailKey, ...to });
}

/** Only a claim is indexed. An email that another account claimed first is found by the checkout that gave it. */
export function passCheckoutVouches(books: Books, from: string, to: Heir): void {
  const emailKeys = books.orders.touched.flatMap(({ checkout }) => checkout?.emailKey ?? []);
  for (const { id, claim } of books.emails.getAll(emailKeys)) {
    if (claim?.account !== from) passVouch(books, id, from, to);
  }
}

function setClaim(books: Books, email: EmailRecord, claim: Claim | null): void {
  email.claim = claim;
  for (const customer of books.customers.getAll(email.customerKeys)) copyClaim(email, customer);
}

export function copyClaim({ id, claim }: EmailRecord, customer: CustomerRecord): void {
  const others = customer.claims.filter(({ emailKey }) => emailKey !== id);
  customer.claims = keepIfEqual(customer.claims, claim === null ? others : [...others, claim]);
}
