import { blankCustomer, type CustomerRef, customerKeyOf, emailKeyOf } from '../../model/customer.ts';
import { buyerOfSubscription, type SaleRecord, saleIn } from '../../model/sale-terms.ts';
import type { Customer } from '../../model/shapes/customer.ts';
import type { Repositories } from '../../ports/store.ts';
import { viewCustomer } from '../../rules/customers/customer-view.ts';
import { byId } from '../../values/lists.ts';
import type { Database } from '../shared/database.ts';

/** So that an account with any number of orders is read in the same time. */
const NEWEST_SALES = 200;

/** Who paid for the sale, by customer key. */
export function customersOn(sale: SaleRecord): [key: string, ref: CustomerRef][] {
  const refs: CustomerRef[] =
    'payments' in sale
      ? sale.payments.flatMap((payment) => saleIn(payment) ?? [])
      : [buyerOfSubscription(sale)];
  return refs.flatMap((ref) => {
    const key = customerKeyOf(ref);
    return key === null ? [] : [[key, ref]];
  });
}

/** The customers of the account's newest orders and subscriptions, the newest order's first. */
export async function customersOfAccount(store: Repositories, account: string): Promise<Customer[]> {
  const query = { account, limit: NEWEST_SALES, newestFirst: true };
  const sales = [...(await store.orders.list(query)).data, ...(await store.subscriptions.list(query)).data];
  const refs = new Map(sales.flatMap(customersOn));
  const stored = byId(await store.customers.get([...refs.keys()]));
  const customers = [...refs].map(([key, { provider, customerId }]) =>
    viewCustomer({ ...(stored.get(key) ?? blankCustomer(key)), provider, customerId }),
  );

  // Anyone can type a stranger's email at checkout, and Paddle then books the sale to that stranger.
  const emails = await store.emails.get([...new Set(customers.flatMap(({ email }) => keysOf(email)))]);
  const vouched = new Set(
    emails.filter(({ vouchedFor }) => vouchedFor.includes(account)).map(({ id }) => id),
  );
  return customers.map((customer) =>
    keysOf(customer.email).some((key) => vouched.has(key)) ? customer : { ...customer, name: null },
  );
}

function keysOf(email: string | null): string[] {
  return email === null ? [] : [emailKeyOf(email)];
}

/** Every order, and then every subscription, that has this value in an index. */
export async function* salesWith(
  database: Database,
  filter: { readonly account: string } | { readonly customer: string },
): AsyncGenerator<SaleRecord> {
  yield* database.everyRow(({ orders }, page) => orders.list({ ...page, ...filter }));
  yield* database.everyRow(({ subscriptions }, page) => subscriptions.list({ ...page, ...filter }));
}
