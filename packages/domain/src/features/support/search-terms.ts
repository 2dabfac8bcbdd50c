import { type CustomerRecord, customerKeyOf, emailKeyOf } from '../../model/customer.ts';
import type { OrderRecord } from '../../model/order.ts';
import type { Store } from '../../ports/store.ts';

const MOST_CUSTOMERS = 10;
/** Of one customer or one receipt number. An account's page lists all of its own. */
const MOST_SALES = 20;

/** What a buyer's own words lead to. */
export interface Leads {
  readonly customers: CustomerRecord[];
  /** The accounts that the email was vouched for. */
  readonly accounts: string[];
  readonly orders: OrderRecord[];
  /** Of orders, subscriptions and events. */
  readonly ids: string[];
}

/** Looks the text up as an email, a customer id, an invoice or order number, and a declined transaction. */
export async function followTerms(store: Store, text: string, providers: readonly string[]): Promise<Leads> {
  const emails = await store.emails.get(text.includes('@') ? [emailKeyOf(text)] : []);
  const customerKeys = [
    ...emails.flatMap((email) => email.customerKeys.slice(-MOST_CUSTOMERS)),
    ...providers.flatMap((provider) => customerKeyOf({ provider, customerId: text }) ?? []),
  ];
  const newest = { limit: MOST_SALES, newestFirst: true };
  const number = withoutNumberSign(text);
  const orders = [...(await store.orders.list({ ...newest, receipt: number })).data];
  const ids = (await store.aliases.get([number])).flatMap(({ targetIds }) => targetIds);
  for (const customer of customerKeys) {
    orders.push(...(await store.orders.list({ ...newest, customer })).data);
    ids.push(...(await store.subscriptions.list({ ...newest, customer })).data.map(({ id }) => id));
  }
  const customers = (await store.customers.get(customerKeys)).filter(({ email }) => email !== null);
  return {
    customers,
    accounts: emails.flatMap(({ vouchedFor }) => vouchedFor.slice(0, MOST_SALES)),
    orders,
    ids,
  };
}

const MAIL_ADDRESS = /<([^\s<>@]+@[^\s<>@]+)>$|^mailto:([^\s?]+)/i;
const WHOLE_ID = /\b(?:ord|txn|sub|ctm|evt|case)_[a-z\d]{26}\b/i;

/** The email or id in what was copied from a mail program or a ticket, such as `Ada <ada@example.com>` or a link. */
export function termIn(text: string): string {
  const [, bracketed, linked] = MAIL_ADDRESS.exec(text) ?? [];
  if (text.includes('@')) return bracketed ?? linked ?? text;
  return WHOLE_ID.exec(text)?.[0].toLowerCase() ?? text;
}

/** Classic's receipts show an order number as `#123`. */
export function withoutNumberSign(text: string): string {
  return text.replace(/^#\s*(?=\S)/, '');
}
