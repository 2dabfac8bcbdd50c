import { blankCustomer, customerKeyOf } from '../../model/customer.ts';
import type { Fact } from '../../model/fact.ts';
import { isPseudonym } from '../../model/pseudonym.ts';
import { without } from '../../values/lists.ts';
import type { Books } from '../books.ts';

/**
 * Leaves a record with no email or name. `staysErased` goes by that record to ignore what Paddle later sends
 * of the customer.
 */
export function eraseCustomer(books: Books, customerKey: string): void {
  const customer = books.customers.get(customerKey);
  for (const email of books.emails.getAll(customer.sightings.map(({ emailKey }) => emailKey)))
    email.customerKeys = without(email.customerKeys, customerKey);
  const { version, provider, customerId, keepsBareId } = customer;
  const kept = { version, provider, customerId, keepsBareId };
  Object.assign(customer, blankCustomer(customerKey), kept, { erasedAtMs: books.nowMs });
}

export function touchesErasedSale({ orders, subscriptions }: Books): boolean {
  const isErased = ({ account }: { account: string | null }): boolean => isPseudonym(account);
  return orders.touched.some(isErased) || subscriptions.touched.some(isErased);
}

/**
 * An erased sale can turn out to have a customer who was not erased with it: version 0.1 kept none, and a move
 * from Classic to Billing makes a new one. Deferred work erases that one too, unless another account has its sales.
 */
export function noteErasedBuyers(books: Books, facts: readonly Fact[]): void {
  if (!touchesErasedSale(books)) return;
  for (const fact of facts) {
    const key = customerKeyIn(fact);
    const customer = key === null ? null : books.customers.get(key);
    if (customer === null || customer.erasedAtMs !== null || customer.hasErasedSale) continue;
    customer.hasErasedSale = true;
    customer.dueAtMs = books.nowMs;
  }
}

function customerKeyIn(fact: Fact): string | null {
  if (fact.type === 'payment') return customerKeyOf(fact.snapshot);
  if (fact.type !== 'subscription') return null;
  return customerKeyOf({ provider: fact.provider, customerId: fact.fields.customerId ?? null });
}
